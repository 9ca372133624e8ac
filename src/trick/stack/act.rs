//! The trick's documents and questions.

use serde_json::{Value, json};

use super::circle::Circle;
use super::{Stacked, Standing, figures};
use crate::kit::act::{self, Section};
use crate::kit::label_cards::LabelCards;
use crate::label::Art;
use crate::trick::prelude::*;

#[derive(Clone, Copy)]
pub enum Kind {
    Read,
    Locate,
    Patterns,
    People,
    Finish,
    Follow,
}

#[derive(Template)]
#[template(path = "stack/passages.xml")]
struct Passages<'a> {
    stacked: &'a Stacked,
    t: &'a Teller<'a>,
    section: Section,
    eight: Circle,
}

#[derive(Template)]
#[template(path = "stack/questions.xml")]
struct Question<'a> {
    t: &'a Teller<'a>,
    kind: Kind,
    circle: Circle,
    start: usize,
    people: u32,
}

fn beads(t: &Teller, marks: impl AsRef<str>, width: u8) -> Markup {
    let marks = marks.as_ref();
    Markup(format!(
        r#"<draw kind="beads" marks="{marks}" width="{width}" alt="{}"/>"#,
        t.say("stack-figure-circle").with("marks", marks)
    ))
}

impl Stacked {
    /// A playing card's index, which is quicker to read than its name.
    fn short_name(&self, place: usize) -> String {
        match &self.labels.items()[place] {
            Label { art: Some(Art::Index { rank, suit }), .. } => format!("{rank}{suit}"),
            label => label.text.clone(),
        }
    }

    /// Who stands and what everyone holds, with the fewest standing first.
    fn crib_lines(&self, language: &Language) -> Vec<(String, String)> {
        let standing = |start| {
            Vec::from_iter(
                self.circle.run(start).match_indices('1').map(|(seat, _)| (seat + 1).to_string()),
            )
        };
        let mut starts = Vec::from_iter(0..self.circle.0.len());
        starts.sort_by_key(|&start| (standing(start).len(), standing(start)));
        let line = |start| {
            let held = Vec::from_iter(
                self.circle.taken(start).into_iter().map(|place| self.short_name(place)),
            );
            let held = if self.is_of_playing_cards() {
                held.join("\u{a0}\u{a0}")
            } else {
                language.series(held).text()
            };
            (Some(standing(start).concat()).filter(|it| !it.is_empty()).unwrap_or("–".into()), held)
        };
        starts.into_iter().map(line).collect()
    }

    /// Those lines in a table's rows. Playing cards are short enough for two columns.
    fn crib_rows(&self, language: &Language) -> Vec<Vec<(String, String)>> {
        let lines = self.crib_lines(language);
        let rows = lines.len() >> usize::from(self.is_of_playing_cards());
        (0..rows).map(|row| lines[row..].iter().step_by(rows).cloned().collect()).collect()
    }

    fn is_of_playing_cards(&self) -> bool {
        matches!(self.standing, Standing::Red)
    }

    /// Where this pack has each card of a smaller one.
    fn places_of(&self, smaller: &Self) -> Vec<usize> {
        let place = |label: &Label| self.labels.items().iter().position(|it| it.text == label.text);
        smaller.labels.items().iter().filter_map(place).collect()
    }
}

impl Question<'_> {
    /// With gaps for three marks, which the other five leave one way to fill.
    fn unfinished(&self) -> String {
        let start = (0..8).find(|&start| self.circle.run(start) == "000").unwrap_or(0);
        // The 1s on each side of the noughts follow from the rule, and one more mark fixes the way round.
        let is_a_gap = |place: usize| [3, 5, 6].contains(&((place + 8 - start) % 8));
        self.circle
            .written()
            .char_indices()
            .map(|(place, mark)| if is_a_gap(place) { '?' } else { mark })
            .collect()
    }
}

impl Act for Stacked {
    const NAME: &'static str = "stack";
    const PARTS: &'static [Part] = act::parts!(Display, StackingOrder);
    const OTHER_PROPS: &'static [Part] = &[Part::StackingOrder];
    const TEACHES: &'static [Teaches] = &[Teaches::Bits, Teaches::Powers];
    const SCRIPT: &'static str = act::script!("stack");
    const WORDS: &'static [&'static str] = &[
        "stack-say-stand",
        "stack-play-cut",
        "stack-play-cut-button",
        "stack-play-cuts",
        "stack-play-take",
        "stack-play-stand",
        "stack-play-ready",
        "stack-play-named",
        "stack-play-slip",
        "stack-play-practise",
        "stack-play-right",
        "stack-play-wrong",
    ];

    type Kind = Kind;

    fn facts(&self, language: Language) -> Vec<(&'static str, Argument)> {
        let first = self.circle.0.iter().position(|&mark| mark == 1).unwrap_or(0);
        let like = || language.say("stack-like").with("first", self.short_name(first)).text();
        let (kind, heading) = match &self.standing {
            Standing::Red => ("red", String::new()),
            Standing::Animal => ("animal", String::new()),
            Standing::Own(heading) => ("own", heading.clone().unwrap_or_else(like)),
        };
        vec![
            ("spectators", self.circle.spectators().to_argument()),
            ("cards", self.circle.0.len().to_argument()),
            ("kind", kind.to_argument()),
            ("heading", heading.to_argument()),
        ]
    }

    fn json(&self, _: &Options) -> Value {
        let card = |(place, mark)| json!({ "name": self.short_name(place), "mark": mark });
        json!({ "spectators": self.circle.spectators(), "cards": Vec::from_iter(self.circle.0.iter().enumerate().map(card)) })
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.labels)
    }

    fn faces(&self, usage: Usage, t: &Teller) -> Result<Box<dyn Faces>> {
        let labels =
            if let Usage::Sets(_) = usage { &self.of_eight()?.labels } else { &self.labels };
        LabelCards::of(labels, t.own("name").text()).faces(usage, t.options)
    }

    fn passage(&self, section: Section, t: &Teller) -> String {
        Passages { stacked: self, t, section, eight: Circle::new(3) }.to_string()
    }

    fn draw(&self, tag: &DrawTag, options: &Options) -> Result<Option<Frame>> {
        Ok(Some(match tag.text("kind") {
            "people" => figures::people(tag.text("marks"), options)?,
            "beads" => figures::beads(tag.text("marks"), tag.value::<f64>("width")? * MM, options)?,
            "graph" => figures::graph(options)?,
            _ => return Ok(None),
        }))
    }

    fn plan(level: Level) -> &'static [Asked<Kind>] {
        const READ: Asked<Kind> = (Kind::Read, 1, "window");
        const LOCATE: Asked<Kind> = (Kind::Locate, 1, "window");
        const PATTERNS: Asked<Kind> = (Kind::Patterns, 1, "patterns");
        const PEOPLE: Asked<Kind> = (Kind::People, 1, "patterns");
        const FINISH: Asked<Kind> = (Kind::Finish, 2, "circle");
        match level {
            Level::Starter => &[READ, PATTERNS, PEOPLE, LOCATE, FINISH],
            Level::Core => &[LOCATE, PATTERNS, PEOPLE, READ, FINISH],
            Level::Extension => &[LOCATE, PATTERNS, PEOPLE, FINISH, (Kind::Follow, 2, "graph")],
        }
    }

    fn question(&self, kind: Kind, dice: &Dice, t: &Teller) -> String {
        let people = 2 + 2 * t.options.level.rank() as u32 + dice.fresh(4) as u32;
        Question {
            t,
            kind,
            circle: Circle::new(3).varied(&mut dice.random()),
            start: dice.fresh(8),
            people,
        }
        .to_string()
    }
}
