//! What a lesson has to print, and how much paper that takes.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::locale::Saying;
use crate::options::{Level, Options};

#[derive(Template)]
#[template(path = "classroom/print-list.xml")]
pub struct PrintList<'a> {
    pub options: &'a Options,
    pub pupils: usize,
    pub rows: Vec<PrintRow>,
    /// If everyone has a sheet at each level, the pages that each level's are on.
    pub runs: Vec<(Level, RangeInclusive<usize>)>,
    /// Whether the cards have panels to cut out.
    pub has_windows: bool,
}

impl HtmlSafe for PrintList<'_> {}

pub struct PrintRow {
    /// The file's, which is the same in every language.
    pub name: String,
    pub what: Printable,
    pub pages: usize,
    pub copies: usize,
    pub sheets: usize,
    /// The sheets that it takes if paper is short.
    pub thrifty: usize,
}

#[derive(Clone, Copy)]
pub enum Printable {
    Slides,
    Display,
    /// So many pupils share a set. If paper is short, only the first pages are needed.
    Cards {
        sharing: usize,
    },
    BlankCards,
    Worksheets,
    Answers,
    MarkingGrid,
    ExitTicket,
    TicketKey,
    TakeHome,
    Handout,
    YoungHandout,
    Poster,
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
