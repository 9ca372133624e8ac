//! The documents of a lesson.

mod lesson;
mod question;
mod young;

use super::Narrator;
use crate::text::notation::spaced;
use crate::trick::guess::exercise::Question;
use crate::trick::prelude::*;
use question::Asked;

pub use lesson::Lesson;

/// A worksheet with its answers in it. The pupil's copy and the key are both taken from this.
#[derive(Template)]
#[template(path = "guess/classroom/worksheet.xml")]
pub struct Worksheet<'a> {
    pub t: &'a Narrator,
    pub questions: &'a [Question],
    /// For young readers: whether the cards can be drawn, and secrets that make good examples.
    pub shows_cards: bool,
    pub examples: &'a [u32],
}

impl Worksheet<'_> {
    /// One that answers none of this pupil's questions, if there is one.
    fn example(&self) -> Option<u32> {
        let is_asked = |secret| self.questions.iter().any(|it| it.secret() == Some(secret));
        self.examples.iter().copied().find(|&secret| !is_asked(secret))
    }
}

impl Narrator {
    /// A message that names the deck, and that differs for a class of several levels.
    pub fn say_of_class(&self, id: &'static str) -> Saying {
        let said = self.say(id).with("deck", self.deck_name()).with("seed", self.options.seed);
        if self.options.is_mixed() { said.with("level", "mixed") } else { said }
    }

    pub fn ask<'a>(&'a self, question: &'a Question, is_brief: bool) -> Asked<'a> {
        Asked { t: self, question, is_brief }
    }
}
