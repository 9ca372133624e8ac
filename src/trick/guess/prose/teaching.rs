//! What the slides work through, on the way from the keys to the mathematics behind them.

use super::working::Step;
use super::{Narrator, Working};
use crate::trick::guess::exercise::keys_to_reach;
use crate::trick::guess::scheme::{Notation, Profile, factorise};
use crate::trick::prelude::*;

/// The range on which the class compares three bases. Every worksheet's is larger.
pub const COMPARED_RANGE: u32 = 19;

impl Narrator {
    /// Whether anyone in the class is old enough to write numbers in the deck's own way.
    pub fn teaches_notation(&self) -> bool {
        self.deck.profile().has_notation() && self.options.levels() != [Level::Starter]
    }

    /// A message about that way, or else about splitting numbers into keys.
    pub fn say_of_notation(&self, id: &'static str) -> Saying {
        let kind = match self.deck.profile().notation {
            _ if !self.teaches_notation() => "keys",
            Notation::Code => "code",
            Notation::Factors => "factors",
            _ if self.base == 2 => "binary",
            _ => "base",
        };
        self.say(id).with("kind", kind)
    }

    /// A secret as this deck's scheme would write it.
    pub fn notation(&self, w: &Working) -> Markup {
        if self.is_greedy() {
            Markup(w.code())
        } else if self.adds() {
            w.in_base()
        } else {
            w.factorised()
        }
    }

    /// The same for the class's table with gaps.
    pub fn written(&self, w: &Working) -> Markup {
        if self.teaches_notation() { self.notation(w) } else { Markup(w.terms()) }
    }

    /// Each column's worth with the secret's digit there, highest first.
    pub fn columns(&self, w: &Working) -> Vec<(u32, u32)> {
        match self.is_greedy() {
            true => w.replies.iter().rev().map(|reply| (reply.card, reply.yes.into())).collect(),
            false => w.places().iter().map(|place| (place.value, place.digit)).collect(),
        }
    }

    /// Four secrets from across the range, other than those that have been worked through.
    pub fn secrets_to_try(&self, v: &Working, w: &Working) -> Vec<Working> {
        let mut fresh = self.worked_examples();
        fresh.retain(|&secret| secret != v.secret && secret != w.secret);
        if fresh.is_empty() {
            fresh = Vec::from_iter(1..=self.max.min(4));
        }
        fresh.sort_unstable();
        let mut picked =
            Vec::from_iter([0, 2, 1, 3].map(|quarter| fresh[(2 * quarter + 1) * fresh.len() / 8]));
        if fresh.len() < picked.len() {
            picked = fresh;
        }
        picked.into_iter().map(|secret| self.working(secret)).collect()
    }

    /// A range just short of any on the worksheets, whether plain binary cards stand in for the
    /// deck's own, and the keys that reach it.
    pub fn range_to_reach(&self) -> (u32, bool, Vec<u32>) {
        let stretches = self.deck.profile().stretches.clone();
        let is_binary = stretches.is_none();
        let max = stretches.unwrap_or(Profile::USUAL_STRETCHES)[0].start() - 1;
        let scheme = if is_binary { "binary" } else { self.deck.scheme() };
        (max, is_binary, keys_to_reach(scheme, max).unwrap_or_default())
    }

    pub fn bases_compared(&self) -> Vec<(u32, Vec<u32>)> {
        let keys = |scheme| keys_to_reach(scheme, COMPARED_RANGE).unwrap_or_default();
        vec![(2, keys("binary")), (3, keys("base3")), (10, keys("base10"))]
    }
}

impl Working {
    /// Dividing by the smallest prime that goes, again and again.
    pub fn prime_divisions(&self) -> Vec<Step> {
        let primes = factorise(self.secret).into_iter();
        let primes = primes.flat_map(|(prime, count)| std::iter::repeat_n(prime, count as usize));
        let divide = |left: &mut u32, by: u32| {
            let from = std::mem::replace(left, *left / by);
            Some(Step { from, by, result: *left, remainder: 0 })
        };
        primes.scan(self.secret, divide).collect()
    }
}
