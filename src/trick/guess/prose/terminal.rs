//! What the command shows in the terminal.

use askama::Template;

use super::{Narrator, Working};
use crate::locale::Language;
use crate::trick::guess::analysis::{self, Need, Reach};

pub use super::dialogue::Dialogue;

#[derive(Template)]
pub enum Report<'a> {
    #[template(path = "guess/terminal/show.xml")]
    Show { t: &'a Narrator },
    #[template(path = "guess/terminal/explain.xml")]
    Explain { t: &'a Narrator, w: &'a Working },
    #[template(path = "guess/terminal/needs.xml")]
    Needs { lang: Language, max: u64, needs: &'a [Need] },
    #[template(path = "guess/terminal/reaches.xml")]
    Reaches { lang: Language, cards: u64, reaches: &'a [Reach] },
}
