//! The registry: the one place that names every trick.

pub mod guess;
mod r#match;
mod prelude;
#[cfg(test)]
#[path = "../../tests/tiny/mod.rs"]
mod tiny;

use crate::request::listing::Listing;

/// The first is the default.
pub static REGISTRY: &[&Listing] = &[
    &guess::LISTING,
    &r#match::LISTING,
    #[cfg(test)]
    &tiny::LISTING,
];
