//! Place value: binary, yes/no cards in any base, and cards on which colours are digits.

use super::{Card, Group, Notation, Profile, Scheme, Tally};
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

    fn profile(&self) -> Profile {
        let (base, usual) = (self.0, place_value_profile(self.0, self.default_max()));
        match base {
            2 => Profile { prose: "binary", starter_max: 15, extension_max: 127, ..usual },
            3 => Profile { extension_max: 80, ..usual },
            _ => usual,
        }
    }

    fn tally(&self, max: u64) -> Option<Tally> {
        let base = self.0.into();
        let fullest = place_values(base, max).map(|place| with_digit(1, place, base, max)).max()?;
        Some(Tally {
            cards: Some(cards_really(base, max)),
            formula: Some(cards_by_formula(base, max)),
            fullest,
        })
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

    fn profile(&self) -> Profile {
        Profile {
            prose: "colour",
            colours_are_digits: true,
            ..place_value_profile(self.0, self.default_max())
        }
    }

    fn tally(&self, max: u64) -> Option<Tally> {
        let base = self.0.into();
        let on_card = |place| (1..base).map(|digit| with_digit(digit, place, base, max)).sum();
        let cards = Some(place_values(base, max).count() as u64);
        Some(Tally { cards, formula: None, fullest: place_values(base, max).map(on_card).max()? })
    }
}

fn place_value_profile(base: u32, usual_max: u32) -> Profile {
    let starter = if base == 3 { 17 } else { base * (32 / base).min(base) - 1 };
    let further = (2 * usual_max + 1).min(255).max(usual_max);
    let ranges = [starter, if base <= 6 { full_range(base, 255) } else { further }];
    let stretches = Some(Profile::USUAL_STRETCHES);
    Profile { stretches, ..Profile::new("base", Notation::Places(base), ranges) }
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

/// Whole blocks of `base - 1` cards, empty ones too.
pub fn cards_by_formula(base: u64, max: u64) -> u64 {
    (base - 1) * u64::from(max.ilog(base) + 1)
}

pub fn cards_really(base: u64, max: u64) -> u64 {
    cards_by_place(base, max).iter().sum()
}

/// The cards that each place really needs, from the units up.
pub fn cards_by_place(base: u64, max: u64) -> Vec<u64> {
    place_values(base, max).map(|place| (base - 1).min(max / place)).collect()
}

fn place_values(base: u64, max: u64) -> impl Iterator<Item = u64> {
    (0..=max.ilog(base)).map(move |exponent| base.pow(exponent))
}

/// How many numbers up to `max` have this non-zero digit in this place.
fn with_digit(digit: u64, place: u64, base: u64, max: u64) -> u64 {
    let (cycle, count) = (u128::from(place) * u128::from(base), u128::from(max) + 1);
    let in_last_cycle = (count % cycle).saturating_sub((digit * place).into()).min(place.into());
    (count / cycle * u128::from(place) + in_last_cycle) as u64
}
