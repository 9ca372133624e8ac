//! The performer's own keys: a number is on the cards of its greedy sum.

use super::{Card, Notation, Profile, Scheme};
use crate::basics::limits::MAX_RANGE;
use crate::trick::prelude::*;

const MAX_KEYS: usize = 64;

/// Rising keys that make every number up to their sum.
pub struct Keys(Vec<u32>);

impl Keys {
    pub fn new(keys: &[u32]) -> Result<Self> {
        if !(1..=MAX_KEYS).contains(&keys.len()) || keys.contains(&0) {
            return Err(Error::refusal("deck-key-count")
                .with("most", MAX_KEYS)
                .about(Field::KEYS)
                .advise(Hint::set(Field::KEYS, "1,2,4,8,15,28,56")));
        }
        let mut keys = keys.to_vec();
        keys.sort_unstable();
        let mended = mended(&keys);
        let refuse = |error: Error| {
            let list: Vec<String> = mended.iter().take(MAX_KEYS).map(u32::to_string).collect();
            Err(error.about(Field::KEYS).advise(Hint::set(Field::KEYS, list.join(","))))
        };
        if let Some(pair) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            return refuse(Error::refusal("deck-key-twice").with("key", pair[0]));
        }
        match mended.iter().find(|key| !keys.contains(key)) {
            Some(gap) => refuse(Error::refusal("deck-keys-leave-a-gap").with("number", gap)),
            None => Ok(Self(keys)),
        }
    }

    fn reach(&self) -> u32 {
        self.0.iter().fold(0, |sum, &key| sum.saturating_add(key))
    }
}

/// Rising keys, less repeats, and with a key added wherever they leave a gap.
fn mended(keys: &[u32]) -> Vec<u32> {
    let (mut mended, mut reach) = (Vec::new(), 0_u32);
    for &key in keys {
        // Brown's criterion: no key may be more than one past the sum of those before it.
        while mended.last() != Some(&key) {
            let next = key.min(reach.saturating_add(1));
            mended.push(next);
            reach = reach.saturating_add(next);
        }
    }
    mended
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
            return Err(Error::refusal("deck-keys-leave-a-gap")
                .with("number", reach + 1)
                .about(Field::MAX)
                .advise(Hint::set(Field::MAX, reach))
                .advise(Hint::new("deck-add-a-key").with("most", reach + 1)));
        }
        Ok(greedy_cards(&self.0, max))
    }

    fn profile(&self) -> Profile {
        Profile::new("keys", Notation::Code, [self.default_max().min(20), self.default_max()])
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
