//! What the slides work through, on the way from the keys to the mathematics behind them.

use super::working::{Reply, Step};
use super::{Narrator, Working};
use crate::text::notation::signed;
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
        let digits = || Vec::from_iter(self.columns(w).into_iter().map(|column| column.1));
        match self.deck.profile().notation {
            Notation::Code => Markup(w.code()),
            Notation::Factors => w.factorised(),
            Notation::Signs => Markup(digits().join("\u{a0}")),
            Notation::Remainders => Markup(format!("({})", digits().join(",\u{a0}"))),
            Notation::Places(_) | Notation::None => w.in_base(),
        }
    }

    /// The shape of a group, to stand in a line of text.
    pub fn shape(&self, group: usize, size: f64) -> String {
        format!(
            r#"<draw kind="badge" size="{size}" group="{group}" alt="{}"/>"#,
            self.say("hue").about(self.hue(group))
        )
    }

    /// What an answer is worth, and how that comes about.
    pub fn worth(&self, reply: &Reply) -> String {
        match self.deck.profile().notation {
            _ if self.has_colour_digits() => format!(
                "{} {} {} = {}",
                reply.group + 1,
                self.lang.times_sign(),
                reply.card,
                reply.value
            ),
            Notation::Signs if !reply.is_taken => format!("+{}", reply.value),
            _ => signed(reply.worth()),
        }
    }

    /// The steps that find a secret's cards, as a table's rows. Its shapes have this size.
    pub fn splitting(&self, w: &Working, size: f64) -> Vec<[Markup; 3]> {
        let shape = |it: &Reply| {
            if it.yes && self.shapes_matter() {
                self.shape(it.group, size) + "\u{a0}"
            } else {
                String::new()
            }
        };
        let divide = |reply: &Reply| {
            let (divisor, sign) = (reply.divisor?, self.lang.division_sign());
            Some([
                reply.card.to_string(),
                format!("{} {sign} {divisor}", w.secret),
                format!("{}<b>{}</b>", shape(reply), w.secret % divisor),
            ])
        };
        let take = |left: &mut i64, reply: &Reply| {
            let rest = if self.adds() { *left - reply.worth() } else { *left / reply.worth() };
            Some([
                signed(std::mem::replace(left, rest)),
                format!("{}<b>{}</b>", shape(reply), self.worth(reply)),
                signed(rest),
            ])
        };
        let biggest_first = w.replies.iter().rev().filter(|reply| reply.value > 0);
        let rows: Option<Vec<_>> = w.replies.iter().map(divide).collect();
        rows.unwrap_or_else(|| biggest_first.scan(w.secret.into(), take).collect())
            .into_iter()
            .map(|row| row.map(Markup))
            .collect()
    }

    /// The same for the class's table with gaps.
    pub fn written(&self, w: &Working) -> Markup {
        if self.teaches_notation() { self.notation(w) } else { Markup(w.terms()) }
    }

    /// Each column's heading with the secret's digit there, as they are written.
    pub fn columns(&self, w: &Working) -> Vec<(String, String)> {
        let by_key = |digits: [&str; 3]| {
            let column = |it: &Reply| {
                (it.card.to_string(), digits[usize::from(it.yes) + usize::from(it.is_taken)].into())
            };
            w.replies.iter().rev().map(column).collect()
        };
        let remainder = |by: u32| {
            (format!("{}\u{a0}{by}", self.lang.division_sign()), (w.secret % by).to_string())
        };
        match self.deck.profile().notation {
            Notation::Code => by_key(["0", "1", ""]),
            Notation::Signs => by_key(["0", "+", "−"]),
            Notation::Remainders => {
                w.replies.iter().filter_map(|it| it.divisor.map(remainder)).collect()
            }
            _ => w
                .places()
                .iter()
                .map(|place| (place.value.to_string(), place.digit.to_string()))
                .collect(),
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
