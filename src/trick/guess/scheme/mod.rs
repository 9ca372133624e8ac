//! The mathematics of "guess my number": which numbers go on which cards. Nothing here draws.

mod balanced;
mod base;
mod card;
mod definition;
mod fibonacci;
mod hamming;
mod keys;
mod lookup;
mod prime;
mod profile;
mod remainders;
mod window;

use base::{Base, ColourBase};
pub(crate) use base::{cards_by_formula, cards_by_place, cards_really, digits, powers};
pub use card::{Card, Group};
pub use definition::{Rule, Scheme};
pub(crate) use hamming::suits;
pub(crate) use keys::from_keys;
pub use lookup::named;
pub(crate) use prime::{LARGEST_SIEVE, factorise};
pub(crate) use profile::{Facts, Notation, Profile, Puzzle, Tally};
pub(crate) use remainders::Remainders;
pub(crate) use window::Stencil;

/// Every scheme that has a name.
pub(crate) const REGISTRY: &[&(dyn Scheme + Sync)] = &[
    &Base(2),
    &Base(3),
    &Base(4),
    &Base(5),
    &Base(6),
    &Base(7),
    &Base(8),
    &Base(9),
    &Base(10),
    &Base(11),
    &Base(12),
    &Base(13),
    &Base(14),
    &Base(15),
    &Base(16),
    &ColourBase(3),
    &ColourBase(4),
    &ColourBase(5),
    &ColourBase(6),
    &ColourBase(7),
    &fibonacci::Fibonacci,
    &prime::Prime,
    &hamming::Hamming,
    &window::Window,
    &balanced::Balanced,
    &Remainders::USUAL,
];
