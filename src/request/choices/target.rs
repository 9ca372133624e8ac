//! What can be made or asked, and the roles that decide which fields apply to it.

use std::fmt;
use std::str::FromStr;

use crate::export::format::{Format, Holds};
use crate::kit::part::Part;
use crate::prelude::*;
use crate::trick::REGISTRY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Part(Format, Part),
    Pack(Pack),
    Question(&'static Question),
}

/// A folder of parts for one purpose. A trick's own has the trick's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack(pub &'static str);

impl Pack {
    pub const CLASSROOM: Self = Self("classroom");
    pub const MAGICIAN: Self = Self("magician");

    pub fn named() -> Vec<(&'static str, Self)> {
        let own = REGISTRY.iter().filter(|it| !it.own_pack.is_empty()).map(|it| Self(it.name));
        [Self::CLASSROOM, Self::MAGICIAN].into_iter().chain(own).map(|it| (it.0, it)).collect()
    }
}

/// Something that is answered in text.
#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    /// As it is typed. A second word puts it under the first in the command.
    pub name: &'static str,
    pub help: &'static str,
    pub operand: Option<Field>,
    pub roles: Roles,
    /// The fields that it takes besides those of its roles.
    pub takes: &'static [Field],
}

impl Question {
    pub const fn new(
        name: &'static str,
        roles: Roles,
        takes: &'static [Field],
        help: &'static str,
    ) -> Self {
        Self { name, help, operand: None, roles, takes }
    }

    /// With the field that is typed after its name.
    pub const fn of(self, operand: Field) -> Self {
        Self { operand: Some(operand), ..self }
    }
}

/// A set of the roles below.
pub type Roles = u64;

pub mod role {
    use super::Roles;

    macro_rules! roles {
        ($($(#[$doc:meta])* $name:ident)*) => {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Bit { $($name),* }
            $($(#[$doc])* pub const $name: Roles = 1 << Bit::$name as u32;)*
        };
    }

    roles! {
        /// Is of one trick or another.
        TRICK
        /// Differs with that trick's own choices.
        CHOICES
        /// Could show the user's words or pictures.
        LISTS
        /// Has pages, with ink and a title.
        PAGES
        /// Puts the user's cards on sheets, with every choice about how.
        SHEETS
        /// Can shuffle its entries, and move its keys.
        DISGUISED
        /// Sets questions for each pupil.
        CLASS
        /// Holds those questions or their answers.
        PAPERS
        /// Is for a performer, whose cards have marked backs unless they say otherwise.
        PROPS
        /// Is one part in one format.
        PART
        PIXELS
        CUTTABLE
        /// Is made of text, which can be set at any size.
        PROSE
        /// Has words that are fitted to its page.
        WORDED
        /// Differs with the level, even when the range is given.
        LEVELLED
        CARDS DISPLAY BLANKS TICKETS ENVELOPE CALIBRATION MENU GIVEAWAY GIFT MAT
        PACK CLASSROOM MAGICIAN QUESTION
    }

    pub const ANY: Roles = Roles::MAX;
    /// Shows a trick, with all its choices.
    pub const SHOWN: Roles = TRICK | CHOICES | LISTS;
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        let parts = |&(_, format): &(_, Format)| {
            let held = Part::NAMED.iter().filter(move |&&(_, part)| holds(format, part));
            held.map(move |&(_, part)| Self::Part(format, part))
        };
        let packs = Pack::named().into_iter().map(|(_, pack)| Self::Pack(pack));
        let questions = Question::all().map(|(question, _)| Self::Question(question));
        Format::NAMED.iter().flat_map(parts).chain(packs).chain(questions)
    }

    pub fn plays(self, roles: Roles) -> bool {
        self.roles() & roles != 0
    }

    fn roles(self) -> Roles {
        use role::*;
        match self {
            Self::Part(format, part) => {
                let (traits, has_outline) = (
                    format.traits(),
                    matches!(part, Part::Cards | Part::Crib | Part::Envelope | Part::Menu),
                );
                let only_if = |is_so: bool, roles| if is_so { roles } else { 0 };
                PART | roles_of(part)
                    | only_if(traits.has_pixels, PIXELS)
                    | only_if(traits.has_cuts && has_outline, CUTTABLE)
            }
            Self::Pack(Pack::CLASSROOM) => PACK | PAGES | SHOWN | CLASS | PAPERS | CLASSROOM,
            Self::Pack(Pack::MAGICIAN) => {
                PACK | PAGES | SHOWN | SHEETS | DISGUISED | PROPS | MAGICIAN
            }
            Self::Pack(_) => PACK | PAGES | TRICK | CHOICES | SHEETS,
            Self::Question(question) => QUESTION | question.roles,
        }
    }
}

fn holds(format: Format, part: Part) -> bool {
    match format.traits().holds {
        Holds::Pages => true,
        Holds::Text => roles_of(part) & role::PROSE != 0,
        Holds::Slides => part == Part::Slides,
    }
}

fn roles_of(part: Part) -> Roles {
    use role::*;
    match part {
        Part::Cards => SHOWN | PAGES | SHEETS | DISGUISED | CARDS,
        Part::Display => SHOWN | PAGES | DISPLAY,
        Part::Handout | Part::TakeHome => SHOWN | PAGES | PROSE | LEVELLED,
        Part::BlankCards => SHOWN | PAGES | BLANKS | LEVELLED,
        Part::Chart => TRICK | PAGES | PROSE,
        Part::StackingOrder => TRICK | CHOICES | PAGES | PROSE,
        Part::Mat => TRICK | CHOICES | PAGES | PROSE | MAT,
        Part::Worksheet | Part::Answers | Part::MarkingGrid => {
            SHOWN | PAGES | PROSE | CLASS | PAPERS
        }
        Part::Lesson => SHOWN | PAGES | PROSE | CLASS,
        Part::ToPrint => SHOWN | PAGES | CLASS | CLASSROOM,
        Part::ExitTicket => SHOWN | PAGES | PROSE | LEVELLED | TICKETS,
        Part::Slides | Part::Poster => SHOWN | PAGES | WORDED | LEVELLED,
        Part::Crib => SHOWN | PAGES | PROPS,
        Part::Script => SHOWN | PAGES | PROSE | PROPS,
        Part::Envelope => SHOWN | PAGES | ENVELOPE,
        Part::Menu | Part::PhraseCard => SHOWN | PAGES | MENU,
        Part::Giveaway => SHOWN | PAGES | GIVEAWAY | GIFT,
        Part::Prediction => TRICK | CHOICES | PAGES | GIVEAWAY,
        Part::Calibration => CALIBRATION,
    }
}

impl FromStr for Target {
    type Err = Error;

    /// As it is typed after `cardgen`: `pdf`, `svg envelope`, `pack classroom`, `show`.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
        if first == "pack" {
            return names::find(rest, &Pack::named()).map(Self::Pack);
        }
        if let Ok(format) = first.parse::<Format>() {
            let part = match rest.trim() {
                "" if format.traits().holds == Holds::Slides => Part::Slides,
                "" if format.traits().is_for_screens => Part::Handout,
                "" => Part::Cards,
                // The pack's file has this name, so people will type it.
                "worksheets" => Part::Worksheet,
                part => part.parse()?,
            };
            if !holds(format, part) {
                let is_for_text = format.traits().holds == Holds::Text;
                let error = Error::refusal(if is_for_text {
                    "output-not-text"
                } else {
                    "output-not-slides"
                })
                .with("part", part)
                .about(Field::MAKE);
                return Err(error.advise(Hint::set(Field::MAKE, Self::Part(Format::Pdf, part))));
            }
            return Ok(Self::Part(format, part));
        }
        let questions =
            Vec::from_iter(Question::all().map(|(it, _)| (it.name, Self::Question(it))));
        names::find(&text, &questions).map_err(|_| {
            let others = Self::all().filter(|it| !it.plays(role::PART)).map(|it| it.to_string());
            names::unknown(&text, &[names::of(Format::NAMED), others.collect()].concat())
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Part(format, part) => write!(f, "{format} {part}"),
            Self::Pack(Pack(name)) => write!(f, "pack {name}"),
            Self::Question(question) => f.pad(question.name),
        }
    }
}
