//! The classroom pack's documents.

use askama::Template;

use super::trick::Number;
use super::{Example, Section, Trick, filters};
use crate::guess::exercise::{Pupil, Question};
use crate::options::Level;

/// A worksheet with its answers in it. The pupil's copy and the key are both taken from this.
#[derive(Template)]
#[template(path = "classroom/worksheet.xml")]
pub struct Worksheet<'a> {
    pub t: &'a Trick,
    pub pupil: &'a Pupil,
    pub questions: &'a [Question],
}

/// The heading of the marking key.
#[derive(Template)]
#[template(path = "classroom/answers.xml")]
pub struct Answers<'a> {
    pub t: &'a Trick,
}

/// What a worksheet is labelled with, on the sheet and in the key.
#[derive(Template)]
#[template(path = "classroom/pupil.txt")]
pub struct PupilLabel<'a> {
    pub pupil: &'a Pupil,
}

#[derive(Template)]
#[template(path = "classroom/lesson.xml")]
pub struct Lesson<'a> {
    pub t: &'a Trick,
    pub pupils: usize,
    pub pages: PageCounts,
    /// The largest number on the blank cards.
    pub blank_max: u32,
}

/// How long each of the pack's other files is.
pub struct PageCounts {
    pub display: usize,
    pub cards: usize,
    /// How many pupils share a set of those cards.
    pub sharing: usize,
    pub blank_cards: usize,
    /// How many sets of blank cards that file holds.
    pub blank_sets: usize,
    pub handout: usize,
    pub worksheets: usize,
    pub answers: usize,
}

impl Worksheet<'_> {
    fn is_starter(&self) -> bool {
        self.t.options.level == Level::Starter
    }
}
