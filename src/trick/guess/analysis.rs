//! How many cards? The formulas of Guglielmo Vesco's paper (arXiv:2510.01844), and the cards that
//! are really needed.
//!
//! All of it is integer arithmetic: floating-point logarithms go wrong at exact powers.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::scheme::{self, REGISTRY, Tally};
use crate::basics::numbers::out_of_range;
pub(crate) use crate::trick::guess::scheme::{
    LARGEST_SIEVE, cards_by_formula, cards_by_place, cards_really,
};
use crate::trick::prelude::*;

/// The bases that are compared.
pub const BASES: RangeInclusive<u64> = 2..=10;
/// Where the charts stop: at each of these, the nine bases all have different figures.
pub const CHARTED_MAX: u64 = 200;
pub const CHARTED_CARDS: u64 = 18;
/// The ranges for which the paper plots cards against base.
pub const CHARTED_RANGES: RangeInclusive<u64> = 8..=16;
/// The range at which base 5 needs fewer cards than base 4.
pub const REVERSAL: u64 = 16;
const LARGEST_MAX: u64 = 1_000_000_000_000_000_000;
/// Binary's range with this many cards is the last that 128 bits can double.
const MOST_CARDS: u64 = 127;
/// What one scheme needs to cover a range.
#[derive(Serialize)]
pub struct Need {
    pub scheme: String,
    /// `None` if it would take too long to count.
    pub cards: Option<u64>,
    /// The paper's figure, which only yes/no bases have.
    pub formula: Option<u64>,
    /// The numbers on the fullest card.
    pub fullest: u64,
    /// Why `cards` is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<&'static str>,
}

/// How far one base reaches with so many cards.
#[derive(Serialize)]
pub struct Reach {
    pub scheme: String,
    pub max: u128,
    pub formula: u128,
}

pub fn range_by_formula(base: u64, cards: u64) -> u128 {
    u128::from(base).pow((cards / (base - 1)) as u32) - 1
}

/// Cards left over from the last whole block each add one more digit to the next place.
pub fn range_really(base: u64, cards: u64) -> u128 {
    (range_by_formula(base, cards) + 1) * u128::from(cards % (base - 1) + 1) - 1
}

/// The ranges up to `limit` at which a base needs just as many cards as binary, by this count.
pub fn ties_with_binary(base: u64, limit: u64, count: fn(u64, u64) -> u64) -> Vec<u64> {
    (1..=limit).filter(|&max| count(base, max) == count(2, max)).collect()
}

/// The bases in [`BASES`], then every other scheme that can cover the range.
pub fn needs(max: u64) -> Result<Vec<Need>> {
    if !(1..=LARGEST_MAX).contains(&max) {
        return Err(out_of_range(Field::MAX, max, 1..=LARGEST_MAX, 100));
    }
    let need = |scheme: &&(dyn scheme::Scheme + Sync)| {
        let Tally { cards, formula, fullest } = scheme.tally(max)?;
        let is_compared = scheme.profile().base().is_none_or(|base| BASES.contains(&base.into()));
        let note = cards.is_none().then_some("too many primes to count");
        is_compared.then(|| Need { scheme: scheme.name(), cards, formula, fullest, note })
    };
    Ok(REGISTRY.iter().filter_map(need).collect())
}

pub fn reaches(cards: u64) -> Result<Vec<Reach>> {
    if !(1..=MOST_CARDS).contains(&cards) {
        return Err(out_of_range(Field::CARDS, cards, 1..=MOST_CARDS, 10));
    }
    let reach = |base| {
        let scheme = scheme::named(&format!("base{base}"))?.name();
        Ok(Reach { scheme, max: range_really(base, cards), formula: range_by_formula(base, cards) })
    };
    BASES.map(reach).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::guess::deck::Deck;

    #[test]
    fn every_figure_agrees_with_the_deck_it_describes() {
        for max in (2..=130).chain([255, 256, 1000]) {
            for need in needs(max.into()).unwrap() {
                let deck = Deck::new(scheme::named(&need.scheme).unwrap(), max).unwrap();
                let counted = (Some(deck.cards().len() as u64), deck.fullest() as u64);
                assert_eq!((need.cards, need.fullest), counted, "{} to {max}", need.scheme);
            }
        }
    }

    #[test]
    fn theorem_1_no_base_needs_fewer_cards_than_binary() {
        for base in 3..=40 {
            for count in [cards_by_formula, cards_really] {
                assert!((1..=5000).all(|max| count(base, max) >= count(2, max)), "base {base}");
            }
            let ties: &[u64] = if base == 3 { &[2, 8] } else { &[] };
            assert_eq!(ties_with_binary(base, 5000, cards_by_formula), ties);
            let ties: &[u64] = if base == 3 { &[1, 2, 4, 5, 8, 16, 17] } else { &[1, 2] };
            assert_eq!(ties_with_binary(base, 5000, cards_really), ties, "base {base}");
        }
    }

    #[test]
    fn theorem_2_binary_reaches_furthest() {
        for (base, cards) in
            (3..=40).flat_map(|base| (1..=MOST_CARDS).map(move |cards| (base, cards)))
        {
            assert!(range_by_formula(base, cards) < range_by_formula(2, cards));
            assert!(range_really(base, cards) <= range_really(2, cards));
        }
    }

    #[test]
    fn the_real_range_is_the_last_that_the_cards_cover() {
        for (base, cards) in BASES.flat_map(|base| (1..=40).map(move |cards| (base, cards))) {
            let max = range_really(base, cards) as u64;
            assert_eq!((cards_really(base, max), cards_really(base, max + 1)), (cards, cards + 1));
        }
    }

    #[test]
    fn figures_are_exact_at_the_largest_power_of_ten() {
        assert_eq!(cards_by_formula(10, LARGEST_MAX - 1), 162);
        assert_eq!((cards_by_formula(10, LARGEST_MAX), cards_really(10, LARGEST_MAX)), (171, 163));
        assert_eq!(needs(LARGEST_MAX).unwrap()[0].fullest, LARGEST_MAX / 2);
    }
}
