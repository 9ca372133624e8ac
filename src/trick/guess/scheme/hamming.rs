//! One lie allowed: binary cards with the check cards of a Hamming code.
//!
//! Cards are numbered from 1 and carry their number as marks, one to a bit. A check card, at each
//! power of two, holds a secret when that evens up its mark. So true answers show every mark an
//! even number of times, and one lie leaves odd exactly the marks of the card lied about.

use super::{Card, Notation, Profile, Rule, Scheme, powers};
use crate::trick::prelude::*;

/// Four marks tell fifteen cards apart: eleven binary cards and four checks.
const LARGEST_MAX: u32 = 2047;

/// The marks as they are printed, one to each bit.
const SUITS: [char; 4] = ['♠', '♥', '♣', '♦'];

pub fn suits(marks: u32) -> String {
    SUITS
        .iter()
        .enumerate()
        .filter(|(bit, _)| marks >> bit & 1 == 1)
        .map(|(_, suit)| suit)
        .collect()
}

pub struct Hamming;

impl Scheme for Hamming {
    fn name(&self) -> String {
        "hamming".into()
    }

    fn default_max(&self) -> u32 {
        15
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        if max > LARGEST_MAX {
            return Err(Error::refusal("deck-too-many-marks")
                .with("most", LARGEST_MAX)
                .about(Field::MAX)
                .advise(Hint::new("deck-best-for-lies").setting(Field::MAX, 63)));
        }
        let free_places = (1_u32..).filter(|place| !place.is_power_of_two());
        let key_places: Vec<(u32, u32)> = powers(2, max).zip(free_places).collect();
        let odd_marks = |number: u32| {
            let held = key_places.iter().filter(|(key, _)| number & key != 0);
            held.fold(0, |marks, (_, place)| marks ^ place)
        };
        let last_place = key_places.last().map_or(0, |&(_, place)| place);
        let card = |place: u32| {
            let key = key_places.iter().find(|pair| pair.1 == place).map_or(0, |pair| pair.0);
            let holds = |number: &u32| match key {
                0 => odd_marks(*number) & place != 0,
                key => number & key != 0,
            };
            Card { marks: place, ..Card::yes_no(key, (1..=max).filter(holds)) }
        };
        Ok((1..=last_place).map(card).collect())
    }

    fn rule(&self) -> Rule {
        Rule::CorrectThenSum
    }

    fn profile(&self) -> Profile {
        Profile::new("hamming", Notation::Places(2), [15, 63])
    }
}
