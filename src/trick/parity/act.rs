//! The trick's documents and questions.

use serde_json::{Value, json};

use super::Parity;
use super::drawing::{TileFaces, diagram};
use super::tiles::{Tiles, choose, rectangles};
use crate::kit::act::{self, Section};
use crate::trick::prelude::*;

#[derive(Clone, Copy)]
pub enum Kind {
    Row,
    Complete,
    Find,
    Bit,
    Cost,
    Hide,
    Rectangles,
}

#[derive(Template)]
#[template(path = "parity/passages.xml")]
struct Passages<'a> {
    full: usize,
    t: &'a Teller<'a>,
    section: Section,
}

#[derive(Template)]
#[template(path = "parity/questions.xml")]
struct Question<'a> {
    t: &'a Teller<'a>,
    kind: Kind,
    tiles: Tiles,
    /// Opposite corners of a rectangle.
    at: (usize, usize),
    opposite: (usize, usize),
    bits: String,
    count: usize,
}

fn example(full: usize, which: u64) -> Tiles {
    Tiles::even(full, &mut Random::new(which, "example"))
}

/// A diagram, with the lines through any tile outlined.
fn drawn(
    t: &Teller,
    rows: impl AsRef<str>,
    pitch: impl ToString,
    at: Option<(usize, usize)>,
) -> Markup {
    let (rows, pitch) = (rows.as_ref(), pitch.to_string());
    let crossing =
        at.map(|(row, column)| format!(r#" row="{row}" column="{column}""#)).unwrap_or_default();
    let alt = t.say("parity-figure-rows").with("rows", rows);
    Markup(format!(r#"<draw kind="tiles" rows="{rows}" pitch="{pitch}"{crossing} alt="{alt}"/>"#))
}

impl Question<'_> {
    fn parity_bit(&self) -> usize {
        self.bits.matches('1').count() % 2
    }

    /// With every corner of the rectangle turned but `at`.
    fn three_turned(&self) -> Tiles {
        let (at, far) = (self.at, self.opposite);
        self.tiles.turned(far).turned((at.0, far.1)).turned((far.0, at.1))
    }
}

impl Act for Parity {
    const NAME: &'static str = "parity";
    const PARTS: &'static [Part] = act::parts!(Display);
    const TEACHES: &'static [Teaches] = &[Teaches::Parity, Teaches::Bits];
    const SCRIPT: &'static str = act::script!("parity");
    const WORDS: &'static [&'static str] = &[
        "parity-play-lay",
        "parity-play-ready",
        "parity-play-turn",
        "parity-play-found",
        "parity-play-add",
        "parity-play-odd",
        "parity-play-find",
        "parity-play-right",
        "parity-play-wrong",
        "parity-play-dark",
        "parity-play-light",
    ];

    type Kind = Kind;

    fn facts(&self, _: Language) -> Vec<(&'static str, Argument)> {
        let full = self.side + 1;
        [("side", self.side), ("full", full), ("tiles", full * full)]
            .map(|(name, it)| (name, it.to_argument()))
            .into()
    }

    fn json(&self, _: &Options) -> Value {
        json!({ "grid": example(self.side + 1, 0).0 })
    }

    fn faces(&self, usage: Usage, t: &Teller) -> Result<Box<dyn Faces>> {
        Ok(Box::new(TileFaces::new((self.side + 1).pow(2), usage, t.options)))
    }

    fn passage(&self, section: Section, t: &Teller) -> String {
        Passages { full: self.side + 1, t, section }.to_string()
    }

    fn draw(&self, tag: &DrawTag, options: &Options) -> Result<Option<Frame>> {
        (tag.text("kind") == "tiles").then(|| diagram(tag, options)).transpose()
    }

    fn plan(level: Level) -> &'static [Asked<Kind>] {
        const ROW: Asked<Kind> = (Kind::Row, 1, "even");
        const COMPLETE: Asked<Kind> = (Kind::Complete, 2, "even");
        const FIND: Asked<Kind> = (Kind::Find, 1, "find");
        const BIT: Asked<Kind> = (Kind::Bit, 1, "bits");
        const COST: Asked<Kind> = (Kind::Cost, 1, "bits");
        const HIDE: Asked<Kind> = (Kind::Hide, 2, "turns");
        match level {
            Level::Starter => &[ROW, ROW, FIND, COMPLETE, FIND],
            Level::Core => &[BIT, COST, FIND, COMPLETE, HIDE],
            Level::Extension => &[BIT, COST, FIND, COMPLETE, HIDE, (Kind::Rectangles, 2, "turns")],
        }
    }

    fn question(&self, kind: Kind, dice: &Dice, t: &Teller) -> String {
        let (random, full) = (&mut dice.random(), 4 + t.options.level.rank());
        let at = (random.below(full), random.below(full));
        let opposite = (
            (at.0 + 1 + random.below(full - 1)) % full,
            (at.1 + 1 + random.below(full - 1)) % full,
        );
        let bits = format!("{:07b}", 1 + dice.fresh(126));
        Question {
            t,
            kind,
            tiles: Tiles::even(full, random),
            at,
            opposite,
            bits,
            count: 4 + dice.fresh(9),
        }
        .to_string()
    }
}
