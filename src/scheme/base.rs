//! Place value: binary, yes/no cards in any base, and cards on which colours are digits.

use super::{Card, Family, Group, Scheme};
use crate::error::Result;

/// One card for each digit and power.
pub struct Base(pub u32);

/// One card for each power, with a colour for each digit.
pub struct ColourBase(pub u32);

impl Scheme for Base {
    fn name(&self) -> String {
        if self.0 == 2 { "binary".into() } else { format!("base{}", self.0) }
    }

    fn default_max(&self) -> u32 {
        match self.0 {
            // 80 would take eight cards; 26 is the set that teachers know.
            3 => 26,
            base => full_range(base, 100).max(base * base - 1),
        }
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        Ok(places(self.0, max).flatten().map(|group| Card::new(vec![group])).collect())
    }

    fn family(&self) -> Family {
        if self.0 == 2 { Family::Binary } else { Family::Base(self.0) }
    }
}

impl Scheme for ColourBase {
    fn name(&self) -> String {
        format!("base{}-colour", self.0)
    }

    fn default_max(&self) -> u32 {
        full_range(self.0, 125)
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        Ok(places(self.0, max).map(Card::new).collect())
    }

    fn family(&self) -> Family {
        Family::Colour(self.0)
    }
}

/// The powers of `base` up to `limit`, from 1.
pub fn powers(base: u32, limit: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1_u32), move |power| power.checked_mul(base))
        .take_while(move |&power| power <= limit)
}

/// The digits of a positive number, units first.
pub fn digits(number: u32, base: u32) -> Vec<u32> {
    powers(base, number).map(|power| number / power % base).collect()
}

/// The largest range up to `limit` that fills every card.
fn full_range(base: u32, limit: u32) -> u32 {
    powers(base, limit + 1).last().unwrap_or(base) - 1
}

/// For each power, a group for each digit but zero.
fn places(base: u32, max: u32) -> impl Iterator<Item = Vec<Group>> {
    powers(base, max).map(move |power| {
        let with_digit = |digit| (1..=max).filter(move |number| number / power % base == digit);
        (1..base).map(|digit| Group::new(digit * power, with_digit(digit))).collect()
    })
}
