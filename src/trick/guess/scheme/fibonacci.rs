//! Zeckendorf sums: keys 1, 2, 3, 5, 8 and so on.

use super::keys::greedy_cards;
use super::{Card, Notation, Profile, Scheme, Tally};
use crate::error::Result;

pub struct Fibonacci;

impl Scheme for Fibonacci {
    fn name(&self) -> String {
        "fibonacci".into()
    }

    fn default_max(&self) -> u32 {
        143
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        let pairs = std::iter::successors(Some((1_u32, 2)), |&(a, b)| Some((b, a.checked_add(b)?)));
        let keys: Vec<u32> = pairs.map(|(key, _)| key).take_while(|&key| key <= max).collect();
        Ok(greedy_cards(&keys, max))
    }

    fn profile(&self) -> Profile {
        let stretches = Some(Profile::USUAL_STRETCHES);
        Profile { stretches, ..Profile::new("fibonacci", Notation::Code, [20, 232]) }
    }

    fn tally(&self, max: u64) -> Option<Tally> {
        let counts = fibonacci_counts(max);
        Some(Tally {
            cards: Some(counts.len() as u64),
            formula: None,
            fullest: counts.into_iter().max()?,
        })
    }
}

/// How many numbers each Fibonacci card holds. The numbers from a key up are that key added to the
/// numbers from 0 up, so the counts below each key are built from those below the two before it.
fn fibonacci_counts(max: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1_u64, 2)), |&(a, b)| Some((b, a + b)));
    let keys: Vec<u64> = pairs.map(|pair| pair.0).take_while(|&key| key <= max).collect();
    let count_for = |card: usize| {
        let mut below_key = vec![0; keys.len()];
        for next in card + 1..keys.len() {
            below_key[next] = match next - card {
                1 => keys[next] - keys[card],
                _ => below_key[next - 1] + below_key[next - 2],
            };
        }
        let (mut left, mut count) = (max, 0);
        for (index, &key) in keys.iter().enumerate().rev() {
            if key <= left {
                left -= key;
                count += below_key[index] + if index == card { left + 1 } else { 0 };
            }
        }
        count
    };
    (0..keys.len()).map(count_for).collect()
}
