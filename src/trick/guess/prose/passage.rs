//! The passages that differ from scheme to scheme.

use askama::filters::HtmlSafe;

use super::narrator::Number;
use super::{Example, Narrator};
use crate::trick::prelude::*;

/// The passages that each scheme's template supplies.
#[derive(Clone, Copy)]
pub enum Section {
    /// What the cards are called, to follow "with".
    Name,
    Why,
    ByHand,
    Try,
    /// List items on the slips peculiar to the scheme.
    Slips,
    Credit,
    /// For the magician's script: what this scheme can do that others cannot.
    Flourish,
    /// For the crib: a paragraph, if there is more to remember than the method.
    Reminder,
    /// For the lesson: the pattern that pupils should find.
    Pattern,
    /// For the lesson: list items.
    Misconceptions,
    /// For the lesson: what it covers of a curriculum.
    Topics,
    /// For the worksheet: a question that asks why, with a model answer.
    Reason,
}

#[derive(Template)]
#[template(path = "guess/schemes/any.xml")]
pub struct Passage<'a> {
    t: &'a Narrator,
    section: Section,
}

/// What the performer does with the answers, in a sentence or three.
#[derive(Template)]
#[template(path = "guess/method.xml")]
pub struct Method<'a> {
    t: &'a Narrator,
    place: Place,
}

/// Where a method is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Prose,
    /// Beside a table of suits, playing cards need fewer words.
    Crib,
    /// It has that table too, and its cards cannot be dealt into piles.
    Giveaway,
}

// Both are XML from templates that have already escaped what they were given.
impl HtmlSafe for Passage<'_> {}
impl HtmlSafe for Method<'_> {}

impl Narrator {
    pub fn passage(&self, section: Section) -> Passage<'_> {
        Passage { t: self, section }
    }

    pub fn deck_name(&self) -> Markup {
        Markup(self.passage(Section::Name).to_string())
    }

    pub fn method(&self) -> Method<'_> {
        self.method_for(Place::Prose)
    }

    pub fn method_for(&self, place: Place) -> Method<'_> {
        Method { t: self, place }
    }

    pub fn where_the_key_is(&self) -> Saying {
        match (self.key_is_hidden(), self.is_labelled()) {
            (true, _) => self.say("method-key-on-back"),
            (false, true) => self.say("method-key-of-entry"),
            (false, false) => self.say("method-key-in-corner"),
        }
    }
}
