//! What a scheme is, and the cards that it makes.

use super::{Card, Notation, Profile, Tally};
use crate::basics::limits::MAX_RANGE;
use crate::error::Result;

/// A way of sharing numbers among cards so that the answers give the secret away.
///
/// Implement it to print a scheme of your own. [`Deck::new`](crate::Deck::new) proves the cards
/// before anything is laid out.
pub trait Scheme {
    /// A short name, fit for a file name: `binary`, `base4-colour`.
    fn name(&self) -> String;

    /// The largest secret when the user does not choose one.
    fn default_max(&self) -> u32;

    /// The cards for the secrets 1 to `max`. Empty cards and groups are dropped afterwards.
    fn cards(&self, max: u32) -> Result<Vec<Card>>;

    /// What the performer does with the keys.
    fn rule(&self) -> Rule {
        Rule::Sum
    }

    /// What lessons and prose need to know of a built-in scheme.
    #[doc(hidden)]
    fn profile(&self) -> Profile {
        Profile::new("own", Notation::None, [self.default_max(); 2])
    }

    /// How many cards it takes to reach `max`, which may be far more than could be printed.
    #[doc(hidden)]
    fn tally(&self, max: u64) -> Option<Tally> {
        let cards = self.cards(u32::try_from(max).ok().filter(|&max| max <= MAX_RANGE)?).ok()?;
        let fullest = cards.iter().map(Card::count).max().unwrap_or(0) as u64;
        Some(Tally { cards: Some(cards.len() as u64), formula: None, fullest })
    }
}

/// How the performer gets from the answers to the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Add the keys.
    Sum,
    /// Multiply the keys.
    Product,
    /// Find the one false answer, if any, from the cards' marks; undo it; add the keys.
    CorrectThenSum,
    /// Stack the cards, upright for yes and turned for no, and look through the hole.
    Overlay,
    /// Add the keys, and take away the product of the cards' divisors while that can be done.
    #[doc(hidden)]
    SumModulo,
}
