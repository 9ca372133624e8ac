//! The trick's documents and questions.

use serde_json::{Value, json};

use super::{Piles, Shape, figures};
use crate::kit::act::{self, Section};
use crate::kit::label_cards::LabelCards;
use crate::trick::prelude::*;

/// A longer table would not fit a crib, which then gives the rule alone.
const MOST_TABLED: usize = 81;

#[derive(Clone, Copy)]
pub enum Kind {
    Narrow,
    Place,
    Gathers,
    Base,
    Size,
    Deals,
}

#[derive(Template)]
#[template(path = "piles/passages.xml")]
struct Passages<'a> {
    shape: Shape,
    t: &'a Teller<'a>,
    section: Section,
    labels: &'a Labels,
}

#[derive(Template)]
#[template(path = "piles/questions.xml")]
struct Question<'a> {
    shape: Shape,
    t: &'a Teller<'a>,
    kind: Kind,
    place: usize,
    /// A trick of another size.
    other: Shape,
}

impl Shape {
    /// A place whose gathers differ, and that does not read the same backwards.
    fn example(self) -> usize {
        2 + (self.piles - 1) * self.cards() / self.piles - usize::from(self.piles == 2)
    }

    /// The sum that gives a place.
    fn working(self, place: &usize, language: &Language) -> String {
        let times = language.times_sign();
        let terms = self
            .gathers(*place)
            .into_iter()
            .zip(self.worths())
            .map(|(above, worth)| format!("{above} {times} {worth} + "));
        format!("{}1 = {place}", String::from_iter(terms))
    }

    fn listed(self, place: &usize, language: &Language) -> Saying {
        language.series(self.gathers(*place))
    }

    fn digits(self, place: &usize, between: &str) -> String {
        Vec::from_iter(self.gathers(*place).iter().map(usize::to_string)).join(between)
    }

    /// One less than a place, in the piles' base.
    fn numeral(self, place: &usize) -> String {
        self.digits(place, "").trim_end_matches('0').chars().rev().collect()
    }

    /// The places, down the columns of a table.
    fn tabled(self) -> Vec<Vec<usize>> {
        let rows = if self.cards() <= MOST_TABLED { self.cards().div_ceil(3) } else { 0 };
        (1..=rows).map(|first| (first..=self.cards()).step_by(rows).collect()).collect()
    }
}

impl Act for Piles {
    const NAME: &'static str = "piles";
    const PARTS: &'static [Part] = act::parts!(Display);
    const TEACHES: &'static [Teaches] =
        &[Teaches::Remainders, Teaches::PlaceValue, Teaches::Powers];
    const SCRIPT: &'static str = act::script!("piles");
    const WORDS: &'static [&'static str] = &[
        "piles-play-think",
        "piles-play-point",
        "piles-play-pile",
        "piles-play-found",
        "piles-play-gather",
        "piles-play-deal",
        "piles-play-right",
        "piles-play-wrong",
    ];

    type Kind = Kind;

    fn facts(&self, _: Language) -> Vec<(&'static str, Argument)> {
        let Shape { piles, deals } = self.shape;
        let cards = self.shape.cards();
        [("piles", piles), ("deals", deals), ("cards", cards), ("each", cards / piles)]
            .map(|(name, it)| (name, it.to_argument()))
            .into()
    }

    fn json(&self, _: &Options) -> Value {
        let shape = self.shape;
        let cards = Vec::from_iter(self.labels.items().iter().map(|label| &label.text));
        let places = Vec::from_iter(
            (1..=shape.cards())
                .map(|place| json!({ "position": place, "above": shape.gathers(place) })),
        );
        json!({ "piles": shape.piles, "deals": shape.deals, "cards": cards, "places": places })
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.labels)
    }

    fn faces(&self, usage: Usage, t: &Teller) -> Result<Box<dyn Faces>> {
        LabelCards::of(&self.labels, t.own("name").text()).faces(usage, t.options)
    }

    fn passage(&self, section: Section, t: &Teller) -> String {
        Passages { shape: self.shape, t, section, labels: &self.labels }.to_string()
    }

    fn draw(&self, tag: &DrawTag, options: &Options) -> Result<Option<Frame>> {
        Ok(Some(match tag.text("kind") {
            "deal" => figures::deal(self.shape.piles, options)?,
            "turn" => figures::turn(options)?,
            "gather" => figures::gather(self.shape.piles, tag.value("above")?, options)?,
            _ => return Ok(None),
        }))
    }

    fn plan(level: Level) -> &'static [Asked<Kind>] {
        const NARROW: Asked<Kind> = (Kind::Narrow, 1, "narrow");
        const PLACE: Asked<Kind> = (Kind::Place, 1, "worth");
        const GATHERS: Asked<Kind> = (Kind::Gathers, 2, "gathers");
        const BASE: Asked<Kind> = (Kind::Base, 1, "gathers");
        const SIZE: Asked<Kind> = (Kind::Size, 1, "sizes");
        match level {
            Level::Starter => &[NARROW, PLACE, PLACE, NARROW, PLACE, GATHERS],
            Level::Core => &[NARROW, PLACE, GATHERS, PLACE, GATHERS, BASE, SIZE],
            Level::Extension => {
                &[PLACE, GATHERS, BASE, GATHERS, BASE, SIZE, (Kind::Deals, 2, "sizes")]
            }
        }
    }

    fn question(&self, kind: Kind, dice: &Dice, t: &Teller) -> String {
        let other = match kind {
            Kind::Narrow => {
                Shape { piles: 2 + dice.fresh(4), deals: 2 + t.options.level.rank().min(1) }
            }
            _ => Shape { piles: 2 + dice.fresh(4), deals: 3 + dice.random().below(2) },
        };
        Question {
            shape: self.shape,
            t,
            kind,
            place: 2 + dice.fresh(self.shape.cards() - 1),
            other,
        }
        .to_string()
    }
}
