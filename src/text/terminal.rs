//! What the command shows in the terminal.

use askama::Template;

use super::{Caption, Section, Trick, Working, filters};
use crate::guess::analysis::{self, Need, Reach};
use crate::matching::{Check, Miss, Pairs, counts_that_work};

#[derive(Template)]
pub enum Report<'a> {
    #[template(path = "terminal/show.xml")]
    Show { t: &'a Trick },
    #[template(path = "terminal/explain.xml")]
    Explain { t: &'a Trick, w: &'a Working },
    #[template(path = "terminal/needs.xml")]
    Needs { max: u64, needs: &'a [Need] },
    #[template(path = "terminal/reaches.xml")]
    Reaches { cards: u64, reaches: &'a [Reach] },
    #[template(path = "terminal/check.xml")]
    Check { pairs: Pairs, check: &'a Check },
    #[template(path = "terminal/miss.xml")]
    Miss { pairs: Pairs, miss: &'a Miss },
}

/// The lines of `cardgen play`.
#[derive(Template)]
#[template(path = "terminal/play.txt")]
pub enum Dialogue<'a> {
    Welcome {
        t: &'a Trick,
    },
    Card {
        t: &'a Trick,
        index: usize,
    },
    Question {
        t: &'a Trick,
        groups: usize,
    },
    /// The replies that mean no, then those that mean each group: a line each, commas between.
    Replies {
        t: &'a Trick,
    },
    NotUnderstood,
    Lie {
        index: Option<usize>,
    },
    Verdict {
        workings: &'a [Working],
    },
    NothingFits {
        t: &'a Trick,
    },
}

/// The first few letter counts that work for a pile.
fn counts(pile: usize) -> String {
    let counts: Vec<String> =
        counts_that_work(pile).take(4).map(|count| count.to_string()).collect();
    counts.join(", ") + ", …"
}
