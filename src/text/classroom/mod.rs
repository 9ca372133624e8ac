//! The documents of a lesson on "guess my number".

mod lesson;
mod print_list;
mod question;
mod young;

use askama::Template;

pub use lesson::{Curriculum, Lesson};
pub use print_list::{PrintList, PrintRow, Printable};
use question::Asked;

use super::notation::spaced;
use super::{Example, Trick};
use crate::guess::exercise::{Pupil, Question};
use crate::locale::Saying;
use crate::options::{Level, Options};

/// Whom a worksheet is for, in either trick.
pub struct Seat<'a> {
    pub pupil: &'a Pupil,
    pub options: &'a Options,
}

/// A worksheet with its answers in it. The pupil's copy and the key are both taken from this.
#[derive(Template)]
#[template(path = "classroom/worksheet.xml")]
pub struct Worksheet<'a> {
    pub t: &'a Trick,
    pub seat: Seat<'a>,
    pub questions: &'a [Question],
    /// For young readers: whether the cards can be drawn, and secrets that make good examples.
    pub shows_cards: bool,
    pub examples: &'a [u32],
}

#[derive(Template)]
#[template(path = "classroom/ticket.xml")]
pub struct Ticket<'a> {
    pub t: &'a Trick,
    pub letters: &'a str,
    pub questions: &'a [Question],
}

/// The heading of a document whose body is put together from others.
#[derive(Template)]
#[template(path = "classroom/heading.xml")]
pub struct Heading<'a> {
    pub of: Headed,
    pub title: &'a str,
    /// What the worksheets are about.
    pub lead: &'a Saying,
    pub options: &'a Options,
}

#[derive(Clone, Copy)]
pub enum Headed {
    Answers,
    MarkingGrid,
    Tickets,
    TicketKey,
}

/// A single page that shows the cards, if it has room for them.
#[derive(Template)]
#[template(path = "classroom/young.xml")]
pub struct YoungHandout<'a> {
    pub t: &'a Trick,
    pub shows_cards: bool,
}

#[derive(Template)]
#[template(path = "classroom/take-home.xml")]
pub struct TakeHome<'a> {
    pub t: &'a Trick,
}

#[derive(Template)]
#[template(path = "classroom/poster.xml")]
pub struct Poster<'a> {
    pub t: &'a Trick,
}

impl Options {
    /// The seed and a letter for the level, which tells a child nothing.
    pub(crate) fn sheet_code(&self, level: Level) -> Saying {
        let letter = match level {
            Level::Starter => 'R',
            Level::Core => 'K',
            Level::Extension => 'M',
        };
        self.lang.say("verbatim").with("text", format!("{}{letter}", self.seed))
    }

    /// A level's name and its code, for the teacher.
    pub(crate) fn level_name(&self, level: Level) -> Saying {
        self.lang.say("answers-level").with("level", level).with("code", self.sheet_code(level))
    }
}

impl Seat<'_> {
    /// What it is labelled with, on the sheet and in the key.
    pub fn label(&self) -> String {
        let lang = self.options.lang;
        match self.pupil {
            Pupil::Named { name, occurrence: 1 } => name.clone(),
            Pupil::Named { name, occurrence } => {
                lang.say("worksheet-namesake").with("name", name).with("count", occurrence).text()
            }
            Pupil::Version { letters } => {
                lang.say("worksheet-version").with("letters", letters).text()
            }
        }
    }

    pub(super) fn is_named(&self) -> bool {
        matches!(self.pupil, Pupil::Named { .. })
    }

    pub(super) fn foot(&self) -> Saying {
        let code = self.options.sheet_code(self.options.level);
        self.options.lang.say("worksheet-title").with("code", code).with("pupil", self.label())
    }
}

impl Worksheet<'_> {
    fn total(&self) -> u32 {
        self.questions.iter().map(|question| u32::from(question.marks(self.t.options.level))).sum()
    }

    /// One that answers none of this pupil's questions, if there is one.
    fn example(&self) -> Option<u32> {
        let is_asked = |secret| self.questions.iter().any(|it| it.secret() == Some(secret));
        self.examples.iter().copied().find(|&secret| !is_asked(secret))
    }
}

impl Trick {
    /// A message that names the deck, and that differs for a class of several levels.
    pub fn say_of_class(&self, id: &'static str) -> Saying {
        let said = self.say(id).with("deck", self.deck_name()).with("seed", self.options.seed);
        if self.options.is_mixed() { said.with("level", "mixed") } else { said }
    }

    fn ask<'a>(&'a self, question: &'a Question, is_brief: bool) -> Asked<'a> {
        Asked { t: self, question, is_brief }
    }
}
