//! A trick whose documents all have the usual shape, so that it need only fill them in.
//!
//! Its single paragraphs are messages that the templates in `templates/kit/act` ask for with `own`,
//! such as `NAME-effect`. Whatever has structure or drawings is one of its [`Section`]s.

mod documents;
mod teller;

pub use teller::{Dice, Teller};

use serde_json::Value;

use super::faces::{Faces, Usage};
use super::part::Part;
use super::scaffold::Teaches;
use crate::export::publication::Publication;
use crate::label::Labels;
use crate::prelude::*;
use crate::text::document::DrawTag;
use crate::text::slides::Stage;

/// The parts that every act has, and these.
macro_rules! parts {
    ($($own:ident),*) => {{
        use $crate::kit::part::Part::*;
        &[Cards, Handout, Worksheet, Answers, MarkingGrid, ExitTicket, Lesson, ToPrint, Slides, TakeHome, Crib, Script, Envelope, Giveaway, $($own),*]
    }};
}
pub(crate) use parts;

/// A game's script, after the one that all acts share.
macro_rules! script {
    ($name:literal) => {
        concat!(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/kit/act/act.js")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $name, "/game.js"))
        )
    };
}
pub(crate) use script;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    /// A figure of what the audience sees.
    Sight,
    /// What the performer does, step by step.
    Method,
    /// The same in brief, with anything to look up. It has no drawings.
    Crib,
    /// What `cardgen show` prints. Nor has this.
    Show,
    /// An example of why it works, to follow the reason in brief.
    Why,
    /// Handling and patter.
    Patter,
    /// List items on what can go wrong.
    Mishaps,
    /// The body of the sheet to take home.
    Home,
    /// A `<document>` for each of its own slides, which may say what it `teaches`. One that has a
    /// `<then>` is shown twice: without that, and with it.
    Slides(Stage),
    /// The body of a part of its own, or the secret of its giveaway.
    Own(Part),
}

/// A kind of question, its marks, and the idea that a slide must have taught first.
pub type Asked<Kind> = (Kind, u8, &'static str);

pub trait Act: Sync + Sized + 'static {
    /// The first word of its messages' ids.
    const NAME: &'static str;
    const PARTS: &'static [Part];
    const OTHER_PROPS: &'static [Part] = &[];
    const TEACHES: &'static [Teaches];
    const SCRIPT: &'static str;
    /// The ids of its game's words. The script fills in any `$number` and `$other`.
    const WORDS: &'static [&'static str];

    type Kind: Copy + 'static;

    /// The variables that every one of its messages is given.
    fn facts(&self, language: Language) -> Vec<(&'static str, Argument)>;

    /// For `show`, and for its game.
    fn json(&self, options: &Options) -> Value;

    /// What its cards show, if they are words or pictures. A figure draws one as a `face`.
    fn labels(&self) -> Option<&Labels> {
        None
    }

    fn faces(&self, usage: Usage, t: &Teller) -> Result<Box<dyn Faces>>;

    /// As XML.
    fn passage(&self, section: Section, t: &Teller) -> String;

    /// `None` for a kind of drawing that is not its own.
    fn draw(&self, tag: &DrawTag, options: &Options) -> Result<Option<Frame>>;

    /// The kit adds a last question, which asks why. An exit ticket has the first three.
    fn plan(level: Level) -> &'static [Asked<Self::Kind>];

    /// The XML inside a `<question>`.
    fn question(&self, kind: Self::Kind, dice: &Dice, t: &Teller) -> String;

    /// A part of its own that is not text.
    fn prop(&self, _: Part, _: &Teller) -> Option<Result<Publication>> {
        None
    }

    /// Its face for a giveaway, with the size of its type.
    fn pocket(&self, _room: Size, _: &Teller) -> Result<Option<(Frame, f64)>> {
        Ok(None)
    }
}
