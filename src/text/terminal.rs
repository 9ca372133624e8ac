//! What the command shows in the terminal.

use askama::Template;

pub use super::dialogue::Dialogue;
use super::spelling::counts;
use super::{Trick, Working};
use crate::guess::analysis::{self, Need, Reach};
use crate::locale::Language;
use crate::matching::{Check, Miss, Pairs};

#[derive(Template)]
pub enum Report<'a> {
    #[template(path = "terminal/show.xml")]
    Show { t: &'a Trick },
    #[template(path = "terminal/explain.xml")]
    Explain { t: &'a Trick, w: &'a Working },
    #[template(path = "terminal/needs.xml")]
    Needs { lang: Language, max: u64, needs: &'a [Need] },
    #[template(path = "terminal/reaches.xml")]
    Reaches { lang: Language, cards: u64, reaches: &'a [Reach] },
    #[template(path = "terminal/check.xml")]
    Check { lang: Language, pairs: Pairs, check: &'a Check },
    #[template(path = "terminal/miss.xml")]
    Miss { lang: Language, pairs: Pairs, miss: &'a Miss },
}
