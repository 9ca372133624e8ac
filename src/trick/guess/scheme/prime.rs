//! Unique factorisation: one card for each prime power.

use std::collections::BTreeMap;

use super::{Card, Notation, Profile, Rule, Scheme, Tally};
use crate::trick::prelude::*;

/// Prime cards are counted with a sieve, which takes a moment and a byte for each number.
pub const LARGEST_SIEVE: u64 = 20_000_000;

pub struct Prime;

impl Scheme for Prime {
    fn name(&self) -> String {
        "prime".into()
    }

    fn default_max(&self) -> u32 {
        100
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        if max < 2 {
            return Err(Error::refusal("deck-no-primes")
                .about(Field::MAX)
                .advise(Hint::set(Field::MAX, self.default_max())));
        }
        let mut members = BTreeMap::<u32, Vec<u32>>::new();
        for number in 1..=max {
            for (prime, exponent) in factorise(number) {
                members.entry(prime.pow(exponent)).or_default().push(number);
            }
        }
        Ok(members.into_iter().map(|(key, members)| Card::yes_no(key, members)).collect())
    }

    fn rule(&self) -> Rule {
        Rule::Product
    }

    fn profile(&self) -> Profile {
        let stretches = Some([16..=30, 32..=50]);
        Profile { stretches, ..Profile::new("prime", Notation::Factors, [20, 120]) }
    }

    fn tally(&self, max: u64) -> Option<Tally> {
        // No card beats those of the first few prime powers: the rest hold under a ninth.
        let on_card =
            [(2, 2), (3, 3), (4, 2), (5, 5)].map(|(key, prime)| max / key - max / key / prime);
        Some(Tally { cards: prime_powers(max), formula: None, fullest: on_card.into_iter().max()? })
    }
}

/// Each prime factor, smallest first, with its exponent.
pub fn factorise(mut number: u32) -> Vec<(u32, u32)> {
    let mut factors = Vec::new();
    let mut divisor = 2;
    while divisor <= number / divisor {
        let mut exponent = 0;
        while number.is_multiple_of(divisor) {
            number /= divisor;
            exponent += 1;
        }
        if exponent > 0 {
            factors.push((divisor, exponent));
        }
        divisor += 1;
    }
    if number > 1 {
        factors.push((number, 1));
    }
    factors
}

fn prime_powers(max: u64) -> Option<u64> {
    let size = (max <= LARGEST_SIEVE).then_some(max as usize)?;
    let (mut composite, mut count) = (vec![false; size + 1], 0);
    for number in 2..=size {
        if !composite[number] {
            count += u64::from(size.ilog(number));
            (number.saturating_mul(number)..=size)
                .step_by(number)
                .for_each(|multiple| composite[multiple] = true);
        }
    }
    Some(count)
}
