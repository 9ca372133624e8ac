//! The performer's own keys: a number is on the cards of its greedy sum.

use super::{Card, Notation, Profile, Scheme};
use crate::basics::limits::MAX_RANGE;
use crate::basics::numbers::grouped;
use crate::error::{Error, Result};

const MAX_KEYS: usize = 64;

/// Rising keys that make every number up to their sum.
pub struct Keys(Vec<u32>);

impl Keys {
    pub fn new(keys: &[u32]) -> Result<Self> {
        if !(1..=MAX_KEYS).contains(&keys.len()) || keys.contains(&0) {
            return Err(Error::usage(format!(
                "a deck takes 1 to {MAX_KEYS} keys, each above zero"
            ))
            .hint("try --keys 1,2,4,8,15,28,56"));
        }
        let mut keys = keys.to_vec();
        keys.sort_unstable();
        if let Some(pair) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::usage(format!("the key {} is given twice", pair[0]))
                .hint("each card needs a key of its own, to stand in its corner"));
        }
        // Brown's criterion: no key may be more than one past the sum of those before it.
        let mut reach = 0_u64;
        for &key in &keys {
            let gap = reach + 1;
            if u64::from(key) > gap {
                return Err(Error::usage(format!("these keys cannot make {gap}"))
                    .hint(format!("add the key {gap}, or lower {key} to {gap} or less")));
            }
            reach += u64::from(key);
        }
        Ok(Self(keys))
    }

    fn reach(&self) -> u32 {
        self.0.iter().fold(0, |sum, &key| sum.saturating_add(key))
    }
}

impl Scheme for Keys {
    fn name(&self) -> String {
        "keys".into()
    }

    fn default_max(&self) -> u32 {
        self.reach().min(MAX_RANGE)
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        let reach = self.reach();
        if max > reach {
            return Err(Error::usage(format!("these keys cannot make {}", grouped(reach + 1)))
                .hint(format!("use --max {reach}, or add a key of up to {}", reach + 1)));
        }
        Ok(greedy_cards(&self.0, max))
    }

    fn profile(&self) -> Profile {
        Profile {
            prose: "keys",
            notation: Notation::Code,
            colours_are_digits: false,
            starter_max: self.default_max().min(20),
            extension_max: self.default_max(),
            stretches: None,
        }
    }
}

/// Puts each number on the cards of its greedy sum: the largest key that fits, then the next.
pub fn greedy_cards(rising_keys: &[u32], max: u32) -> Vec<Card> {
    let mut members = vec![Vec::new(); rising_keys.len()];
    for number in 1..=max {
        let mut left = number;
        for (card, &key) in members.iter_mut().zip(rising_keys).rev() {
            if key <= left {
                left -= key;
                card.push(number);
            }
        }
    }
    rising_keys.iter().zip(members).map(|(&key, members)| Card::yes_no(key, members)).collect()
}

/// A scheme with keys of the performer's choosing, which must make every number up to their sum.
pub fn from_keys(keys: &[u32]) -> Result<impl Scheme + use<>> {
    Keys::new(keys)
}
