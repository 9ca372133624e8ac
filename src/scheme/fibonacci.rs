//! Zeckendorf sums: keys 1, 2, 3, 5, 8 and so on.

use super::keys::greedy_cards;
use super::{Card, Family, Scheme};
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

    fn family(&self) -> Family {
        Family::Fibonacci
    }
}
