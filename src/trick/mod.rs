//! The registry: the one place that names every trick.

mod force;
pub mod guess;
mod r#match;
mod parity;
mod piles;
mod prelude;
mod stack;
#[cfg(test)]
#[path = "../../tests/tiny/mod.rs"]
mod tiny;

use crate::request::listing::Listing;

/// The first is the default.
pub static REGISTRY: &[&Listing] = &[
    &guess::LISTING,
    &r#match::LISTING,
    &piles::LISTING,
    &parity::LISTING,
    &force::LISTING,
    &stack::LISTING,
    #[cfg(test)]
    &tiny::LISTING,
];

/// Those that a giveaway can teach.
pub fn gifts() -> impl Iterator<Item = &'static Listing> {
    REGISTRY.iter().copied().filter(|trick| trick.fits_a_pocket)
}
