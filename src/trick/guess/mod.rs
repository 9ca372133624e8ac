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
mod picture_size;
mod play;
mod prose;
mod questions;
pub mod scheme;
mod topics;

use super::prelude::*;

pub const LISTING: Listing = Listing {
    fields: fields::FIELDS,
    questions: questions::QUESTIONS,
    topics: topics::TOPICS,
    examples: include_str!("../../../templates/guess/examples.txt"),
    has_keys: true,
    shares: &[Field::THEME],
    fits_a_pocket: true,
    lists: role::LISTS,
    rules: fields::rules,
    usual: fields::usual,
    needs_a_crib: fields::needs_a_crib,
    ..Listing::new("guess", "guess my number", parts::PARTS, choosing::prepare)
};
