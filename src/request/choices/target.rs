//! What can be made or asked, and the roles that decide which fields apply to it.

use std::fmt;
use std::str::FromStr;

use crate::basics::names::{self, choices};
use crate::error::{Error, Hint, Result};
use crate::export::format::Format;
use crate::locale::Field;
use crate::part::Part;
use crate::part::pack::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Part(Format, Part),
    Pack(Pack),
    Question(Question),
}

choices! {
    /// Something that is answered in text.
    Question {
        /// The deck.
        Show = "show",
        /// One secret, worked through.
        Explain = "explain",
        /// The trick, as a conversation.
        Play = "play",
        /// How many cards each scheme needs.
        Compare = "compare",
        /// Whether a phrase works.
        Check = "match check",
        /// Phrases that work.
        Suggest = "match suggest",
        /// Phrases that work in a text.
        Fit = "match fit",
        /// What a list gives.
        Read = "read",
        /// The names that fields take.
        List = "list",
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
        /// Has a deck of "guess my number".
        DECK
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
        /// Can be for "last two cards match" instead, and then has no deck.
        EITHER_TRICK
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
        CARDS DISPLAY BLANKS TICKETS ENVELOPE CALIBRATION MENU GIVEAWAY
        PACK CLASSROOM MAGICIAN MATCHING
        SHOW EXPLAIN COMPARE CHECK SUGGEST FIT READ LIST
    }

    pub const ANY: Roles = Roles::MAX;
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        let parts = |&(_, format): &(_, Format)| {
            let held = Part::NAMED.iter().filter(move |&&(_, part)| holds(format, part));
            held.map(move |&(_, part)| Self::Part(format, part))
        };
        let packs = Pack::NAMED.iter().map(|&(_, pack)| Self::Pack(pack));
        let questions = Question::NAMED.iter().map(|&(_, question)| Self::Question(question));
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
            Self::Pack(Pack::Classroom) => {
                PACK | PAGES | DECK | CLASS | PAPERS | CLASSROOM | EITHER_TRICK
            }
            Self::Pack(Pack::Magician) => {
                PACK | PAGES | DECK | SHEETS | DISGUISED | PROPS | MAGICIAN | EITHER_TRICK
            }
            Self::Pack(Pack::Match) => PACK | PAGES | SHEETS | MATCHING,
            Self::Question(question) => match question {
                Question::Show => DECK | SHOW,
                Question::Explain => DECK | EXPLAIN,
                Question::Play => DECK,
                Question::Compare => COMPARE,
                Question::Check => CHECK,
                Question::Suggest => SUGGEST,
                Question::Fit => FIT,
                Question::Read => READ,
                Question::List => LIST,
            },
        }
    }
}

fn holds(format: Format, part: Part) -> bool {
    !format.traits().needs_text || roles_of(part) & role::PROSE != 0
}

fn roles_of(part: Part) -> Roles {
    use role::*;
    match part {
        Part::Cards => DECK | PAGES | SHEETS | DISGUISED | CARDS,
        Part::Display => DECK | PAGES | DISPLAY,
        Part::Handout | Part::TakeHome => DECK | PAGES | PROSE | LEVELLED,
        Part::BlankCards => DECK | PAGES | BLANKS | LEVELLED,
        Part::Chart => PAGES | PROSE,
        Part::Worksheet | Part::Answers | Part::MarkingGrid => {
            DECK | PAGES | PROSE | CLASS | PAPERS
        }
        Part::Lesson => DECK | PAGES | PROSE | CLASS,
        Part::ExitTicket => DECK | PAGES | PROSE | LEVELLED | TICKETS,
        Part::Slides | Part::Poster => DECK | PAGES | WORDED | LEVELLED,
        Part::Crib => DECK | PAGES | PROPS,
        Part::Script => DECK | PAGES | PROSE | PROPS,
        Part::Envelope => DECK | PAGES | ENVELOPE,
        Part::Menu => DECK | PAGES | MENU,
        Part::Giveaway => DECK | PAGES | GIVEAWAY,
        Part::Calibration => CALIBRATION,
    }
}

impl FromStr for Target {
    type Err = Error;

    /// As it is typed after `cardgen`: `pdf`, `svg envelope`, `pack classroom`, `match check`.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
        if first == "pack" {
            return rest.parse().map(Self::Pack);
        }
        if let Ok(format) = first.parse::<Format>() {
            let part = match rest.trim() {
                "" if format.traits().is_for_screens => Part::Handout,
                "" => Part::Cards,
                // The pack's file has this name, so people will type it.
                "worksheets" => Part::Worksheet,
                part => part.parse()?,
            };
            if !holds(format, part) {
                let error = Error::refusal("output-not-text").with("part", part).about(Field::MAKE);
                return Err(error.advise(Hint::set(Field::MAKE, Self::Part(Format::Pdf, part))));
            }
            return Ok(Self::Part(format, part));
        }
        let packs = Pack::NAMED.iter().map(|&(_, pack)| Self::Pack(pack).to_string());
        let known =
            || [names::of(Format::NAMED), packs.collect(), names::of(Question::NAMED)].concat();
        text.parse().map(Self::Question).map_err(|_| names::unknown(&text, &known()))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Part(format, part) => write!(f, "{format} {part}"),
            Self::Pack(pack) => write!(f, "pack {pack}"),
            Self::Question(question) => question.fmt(f),
        }
    }
}
