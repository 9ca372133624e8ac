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

use crate::kit::part::Part;
use crate::request::choices::target::role;
use crate::request::listing::Listing;

pub const LISTING: Listing = Listing {
    fields: fields::FIELDS,
    own_pack: &[Part::Cards, Part::StackingOrder, Part::Mat, Part::Handout],
    questions: questions::QUESTIONS,
    examples: EXAMPLES,
    lists: role::CARDS | role::PROPS | role::ENVELOPE | role::QUESTION,
    reads_pairs: true,
    rules: fields::rules,
    usual: fields::usual,
    ..Listing::new("match", "last two cards match", routine::PARTS, choosing::prepare)
};

const EXAMPLES: &[&str] = &[
    "pack classroom --trick match",
    "pack magician --trick match --look victorian",
    "pack match --pairs 8",
    "match check 'last two cards match'",
    "match check 'we all / match' --pairs 3",
    "match suggest --pairs 5 --with Oliver",
    "match suggest --pairs 26 --count 1",
    "match fit --pairs 6 poem.txt",
    "pdf worksheet --trick match",
];
