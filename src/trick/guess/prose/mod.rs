//! The contexts of the templates.

mod caption;
pub mod classroom;
mod context;
pub mod dialogue;
mod example;
mod hue;
pub mod magician;
mod marks;
mod narrator;
mod passage;
mod play;
pub mod slides;
mod teaching;
#[cfg(test)]
mod tests;
mod working;

use super::analysis::{self, Need, Reach};
use super::exercise::Question;
use crate::text::notation::spaced;
use crate::trick::prelude::*;
use example::Example;
pub use narrator::Narrator;
use passage::{Place, Section};
pub use working::Working;

/// The documents that need nothing worked out beyond what a narrator knows.
#[derive(Template)]
pub enum Prose<'a> {
    /// The reminder of the method that is printed with a sheet of cards.
    #[template(path = "guess/guide.xml")]
    Guide { t: &'a Narrator, on_a_card: bool },
    #[template(path = "guess/handout.xml")]
    Handout { t: &'a Narrator, shows_cards: bool },
    #[template(path = "guess/classroom/young.xml")]
    YoungHandout { t: &'a Narrator, shows_cards: bool },
    #[template(path = "guess/classroom/take-home.xml")]
    TakeHome { t: &'a Narrator },
    #[template(path = "guess/classroom/poster.xml")]
    Poster { t: &'a Narrator },
    #[template(path = "guess/classroom/numbered-list.xml")]
    NumberedList { t: &'a Narrator },
    #[template(path = "guess/classroom/ticket.xml")]
    Ticket { t: &'a Narrator, questions: &'a [Question] },
    /// The method, for the back of a giveaway.
    #[template(path = "guess/magician/giveaway.xml")]
    Secret { t: &'a Narrator, columns: u32 },
    #[template(path = "guess/chart.xml")]
    Chart { lang: Language, title: Option<&'a str> },
    #[template(path = "guess/terminal/show.xml")]
    Show { t: &'a Narrator },
    #[template(path = "guess/terminal/explain.xml")]
    Explain { t: &'a Narrator, w: &'a Working },
    #[template(path = "guess/terminal/needs.xml")]
    Needs { lang: Language, max: u64, needs: &'a [Need] },
    #[template(path = "guess/terminal/reaches.xml")]
    Reaches { lang: Language, cards: u64, reaches: &'a [Reach] },
}
