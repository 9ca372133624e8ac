//! The teacher's guide, and the advice in it that depends on the deck.

use crate::text::notation::spaced;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::prose::{Narrator, Section};
use crate::trick::guess::scheme;
use crate::trick::prelude::*;

const MILLION: u32 = 1_000_000;

#[derive(Template)]
#[template(path = "guess/classroom/lesson.xml")]
pub struct Lesson<'a> {
    pub t: &'a Narrator,
    pub scaffold: &'a Scaffold<'a>,
    /// The largest number on the blank cards.
    pub blank_max: u32,
}

impl Lesson<'_> {
    fn teaches(&self) -> &'static [Teaches] {
        use Teaches::*;
        match self.t.deck.profile().prose {
            "binary" | "window" => &[Adding, Bits, Powers],
            "base" | "colour" => &[Adding, Powers, PlaceValue],
            "hamming" => &[Adding, Bits, Parity],
            "fibonacci" => &[Adding, Sequences],
            "keys" => &[Adding],
            "prime" => &[Factors],
            "balanced" => &[Adding, Powers, Negatives],
            "modular" => &[Remainders],
            _ => &[],
        }
    }

    /// A short range that still has keys to combine, and that lets some cards be put away.
    fn fewer_cards(&self) -> Option<Narrator> {
        let ranges =
            self.t.keys().into_iter().map(|key| key - 1).filter(|max| (7..=40).contains(max));
        ranges.map(|max| self.t.up_to(max)).find(|small| {
            small.most_keys() > 1
                && small.count < self.t.count
                && self.t.keys().starts_with(&small.keys())
        })
    }

    /// How to make the trick reach one more than it does.
    fn reach_next(&self) -> Saying {
        let (t, next) = (self.t, self.t.max + 1);
        let fills_a_place = next.is_power_of_two();
        // Only with plain keys are the cards so far the same in a larger deck.
        let scheme = scheme::named(t.deck.scheme()).ok().filter(|it| it.profile().has_plain_keys());
        let larger = || Deck::new(scheme?, next).ok();
        let answer = if t.stacks() {
            t.say("plenary-reach-window").with("full", fills_a_place)
        } else if t.allows_a_lie() {
            // So many suits can tell one card fewer than a power of two apart.
            let has_spare_suits = !(t.count + 1).is_power_of_two();
            let needs = match (fills_a_place, has_spare_suits) {
                (false, _) => "nothing",
                (true, true) => "card",
                (true, false) => "suit",
            };
            t.say("plenary-reach-lie").with("needs", needs)
        } else if let Some(larger) = larger().map(|deck| Narrator::new(&deck, &t.options)) {
            let answer = larger.say_where("plenary-reach-known", &larger.working(next));
            answer.with("new", larger.count > t.count)
        } else {
            t.say("plenary-reach-any")
        };
        answer.with("next", next)
    }
}

impl Narrator {
    /// The question that ends the lesson, with its answer.
    pub fn plenary(&self) -> Saying {
        if self.is_for_beginners() {
            self.say("plenary-tonight")
        } else if self.allows_a_lie() {
            self.say("plenary-two-lies")
        } else if !self.adds() {
            self.say("plenary-primes")
        } else if self.deck.profile().prose == "fibonacci" {
            self.say("plenary-fibonacci")
        } else if self.has_colour_digits() {
            let needed = MILLION.ilog(self.base) + 1;
            self.say("plenary-shapes")
                .with("needed", needed)
                .with("reach", self.base.pow(needed) - 1)
        } else {
            self.say("plenary-million")
        }
    }
}
