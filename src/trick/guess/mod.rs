//! "Guess my number": the spectator says which cards hold their secret, and the keys give it away.

mod analysis;
mod card;
mod choosing;
pub mod deck;
mod exercise;
mod fields;
mod figures;
mod lone_entries;
mod parts;
mod play;
mod prose;
mod questions;
pub mod scheme;
mod theme;
mod topics;

use crate::request::choices::target::role;
use crate::request::listing::Listing;

pub const LISTING: Listing = Listing {
    fields: fields::FIELDS,
    questions: questions::QUESTIONS,
    topics: topics::TOPICS,
    examples: EXAMPLES,
    has_keys: true,
    lists: role::LISTS,
    rules: fields::rules,
    usual: fields::usual,
    needs_a_crib: fields::needs_a_crib,
    ..Listing::new("guess", "guess my number", parts::PARTS, choosing::prepare)
};

const EXAMPLES: &[&str] = &[
    "pdf --scheme base4 --colour",
    "pdf --max 60 --card-size poker --paper letter",
    "pdf handout --scheme fibonacci",
    "png --theme animals --dpi 150",
    "html --scheme fibonacci",
    "html chart",
    "pack magician --scheme hamming --order shuffled",
    "pdf menu --theme animals --look party",
    "show --scheme base3 --max 8",
    "show --scheme prime --json",
    "explain 45",
    "explain owl --theme animals",
    "play",
    "play --scheme hamming",
    "compare --max 100",
    "compare --cards 10 --json",
];
