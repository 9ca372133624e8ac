//! What the kit gives every teacher's guide: the slides' numbers, what to print, and the curricula.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::prelude::*;
use crate::text::notation::Markup;
use crate::text::slides::{SlideShow, Stage};

/// A template that extends `kit/lesson.xml` has one, as its field `scaffold`.
pub struct Scaffold<'a> {
    pub title: String,
    pub options: &'a Options,
    pub print_list: PrintList<'a>,
    pub slides: &'a SlideShow,
}

/// What a lesson covers of the curricula of England and the United States. It is shown only in English.
#[derive(Template)]
#[template(path = "kit/curriculum.xml")]
pub struct Curriculum<'a> {
    teaches: &'a [Teaches],
    options: &'a Options,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Teaches {
    Adding,
    Factors,
    Remainders,
    Bits,
    Powers,
    Sequences,
    Parity,
    PlaceValue,
}

impl<'a> Scaffold<'a> {
    pub fn curriculum(&self, teaches: &'a [Teaches]) -> Curriculum<'a> {
        Curriculum { teaches, options: self.options }
    }

    /// The heading of a stage, with its slides' numbers.
    pub fn stage(&self, heading: Saying, stage: Stage) -> Markup {
        let slides = self.slides.numbers_of(&stage, &self.options.lang);
        Markup(format!("<h3>{heading}\u{2003}{slides}</h3>"))
    }
}

impl HtmlSafe for Curriculum<'_> {}

impl Curriculum<'_> {
    fn has(&self, level: Level) -> bool {
        self.options.levels().contains(&level)
    }

    fn covers(&self, topic: Teaches) -> bool {
        self.teaches.contains(&topic)
    }
}

#[derive(Template)]
#[template(path = "kit/print-list.xml")]
pub struct PrintList<'a> {
    pub options: &'a Options,
    pub pupils: usize,
    /// How many of them share a set of cards.
    pub sharing: usize,
    pub rows: Vec<PrintRow>,
    /// If everyone has a sheet at each level, the pages that each level's are on.
    pub runs: Vec<(Level, RangeInclusive<usize>)>,
    /// Whether the cards have panels to cut out.
    pub has_holes: bool,
}

impl HtmlSafe for PrintList<'_> {}

pub struct PrintRow {
    /// The file's, which is the same in every language.
    pub name: String,
    /// The id of the message that says what it is.
    pub what: &'static str,
    pub pages: usize,
    pub copies: usize,
    pub sheets: usize,
    /// The sheets that it takes if paper is short.
    pub thrifty: usize,
}

impl PrintList<'_> {
    fn say(&self, id: &'static str) -> Saying {
        let paper = crate::locale::ToArgument::to_argument(&self.options.paper);
        self.options.lang.say(id).with("paper", paper.text(&self.options.lang))
    }

    fn sheets(&self) -> usize {
        self.rows.iter().map(|row| row.sheets).sum()
    }

    fn thrifty(&self) -> usize {
        self.rows.iter().map(|row| row.thrifty).sum()
    }
}
