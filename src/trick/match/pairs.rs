//! The size of the trick, and the letter counts that each size of pile allows.

use std::ops::RangeInclusive;

use crate::basics::numbers::out_of_range;
use crate::trick::prelude::*;

/// How many mated pairs are in play: from two up to a whole deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pairs(usize);

impl Pairs {
    const ALLOWED: RangeInclusive<usize> = 2..=26;

    pub fn new(n: u64) -> Result<Self> {
        usize::try_from(n)
            .ok()
            .filter(|n| Self::ALLOWED.contains(n))
            .map(Self)
            .ok_or_else(|| out_of_range(Field::PAIRS, n, 2..=26, 5))
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// The size of each pile at each step. The last pair needs no step.
    pub fn piles(self) -> impl Iterator<Item = usize> {
        (2..=self.0).rev()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALLOWED.map(Self)
    }
}

/// The letter counts that bring mates to the top of two piles of N: N - 1, 2N - 1, and so on.
pub fn counts_that_work(pile: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(pile.checked_sub(1), move |count| count.checked_add(pile))
}

pub(super) fn count_works(letters: usize, pile: usize) -> bool {
    pile > 0 && letters % pile == pile - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_run_from_two_to_a_whole_deck() {
        assert!(Pairs::new(2).is_ok() && Pairs::new(26).is_ok());
        for n in [0, 1, 27, u64::MAX] {
            let error = Pairs::new(n).unwrap_err();
            assert!(error.is_wrong_usage() && !error.hints().is_empty());
        }
    }

    #[test]
    fn the_listed_counts_are_the_ones_that_work() {
        for pile in 0..=26 {
            let listed = counts_that_work(pile).take_while(|&count| count < 100);
            assert!(listed.eq((0..100).filter(|&count| count_works(count, pile))));
        }
    }
}
