//! Unique factorisation: one card for each prime power.

use std::collections::BTreeMap;

use super::{Card, Family, Rule, Scheme};
use crate::error::{Error, Result};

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
            return Err(Error::usage("1 is on no prime card, so there would be no cards")
                .hint("use --max 2 or more"));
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

    fn family(&self) -> Family {
        Family::Prime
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
