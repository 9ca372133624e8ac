//! Howard Adams's "last two cards match": the spectator spells a phrase, and every pair matches.

mod check;
mod choosing;
mod exercise;
mod fields;
mod figures;
mod fit;
mod handling;
mod lesson;
mod pairs;
mod phrase;
mod prose;
mod questions;
mod routine;
mod spelling;
mod suggest;

pub use check::Check;
pub use fit::{Fit, Miss, Run, fit};
pub use handling::{Card, Packet, Piles, Side};
pub use pairs::{Pairs, counts_that_work};
pub use phrase::{Phrase, Step};
pub use spelling::capital;
pub use suggest::{doubt_about, suggest};

use super::prelude::*;

pub const LISTING: Listing = Listing {
    fields: fields::FIELDS,
    own_pack: &[Part::Cards, Part::StackingOrder, Part::Mat, Part::Handout],
    questions: questions::QUESTIONS,
    examples: include_str!("../../../templates/match/examples.txt"),
    lists: role::CARDS | role::MENU | role::GIFT | role::PROPS | role::ENVELOPE | role::QUESTION,
    reads_pairs: true,
    rules: fields::rules,
    usual: fields::usual,
    ..Listing::new("match", "last two cards match", routine::PARTS, choosing::prepare)
};
