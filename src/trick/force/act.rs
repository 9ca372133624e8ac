//! The trick's props, documents and questions.

use serde_json::{Value, json};

use super::grid::Grid;
use super::{Force, drawing};
use crate::kit::act::{self, Section};
use crate::kit::bordered::Bordered;
use crate::kit::leaflets::prediction;
use crate::trick::prelude::*;

/// Four to a sheet, with room to write.
const CARD: Size = Size::new(90.0 * MM, 120.0 * MM);
const SMALL_CARD: Size = Size::new(62.0 * MM, 68.0 * MM);

#[derive(Clone, Copy)]
pub enum Kind {
    Ring,
    Fill,
    Total,
    Missing,
    Headings,
    Make,
    Ways,
}

#[derive(Template)]
#[template(path = "force/passages.xml")]
struct Passages<'a> {
    t: &'a Teller<'a>,
    section: Section,
    grid: Grid,
    /// To teach with.
    small: Grid,
}

#[derive(Template)]
#[template(path = "force/questions.xml")]
struct Question<'a> {
    t: &'a Teller<'a>,
    kind: Kind,
    grid: Grid,
    /// A cell, counting along the rows.
    gap: usize,
    count: usize,
}

/// What a diagram shows of a grid.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Cells,
    AllBut(usize),
    Everything,
    Headings,
    /// The cells, and the first row's heading.
    OneHeading,
    Nothing,
}

impl Grid {
    fn drawn(&self, t: &Teller, shown: Shown, is_ringed: bool, pitch: u8) -> Markup {
        let (side, or_gap) =
            (
                self.rows.len(),
                |is_shown: bool, number: &usize| {
                    if is_shown { number.to_string() } else { "?".into() }
                },
            );
        let has_cell = |index| {
            !matches!(shown, Shown::Headings | Shown::Nothing) && shown != Shown::AllBut(index)
        };
        let cells = Vec::from_iter(
            self.cells()
                .concat()
                .iter()
                .enumerate()
                .map(|(index, cell)| or_gap(has_cell(index), cell)),
        );
        let mut rows = Vec::from_iter(cells.chunks(side).map(|row| row.join(" ")));
        if !matches!(shown, Shown::Cells | Shown::AllBut(_)) {
            let has_all = matches!(shown, Shown::Everything | Shown::Headings);
            for (index, row) in rows.iter_mut().enumerate() {
                *row = format!(
                    "{} {row}",
                    or_gap(
                        has_all || (index == 0 && shown == Shown::OneHeading),
                        &self.rows[index]
                    )
                );
            }
            rows.insert(
                0,
                self.columns
                    .iter()
                    .fold("+".into(), |row, column| format!("{row} {}", or_gap(has_all, column))),
            );
        }
        let rings = String::from_iter(
            (0..side).filter(|_| is_ringed).map(|row| self.ringed(row).to_string()),
        );
        let rows = rows.join("; ");
        let alt = t.say("force-figure-rows").with("rows", &rows);
        Markup(format!(
            r#"<draw kind="grid" rows="{rows}" rings="{rings}" pitch="{pitch}" alt="{alt}"/>"#
        ))
    }

    /// The column of a row's ring, in examples.
    fn ringed(&self, row: usize) -> usize {
        let side = self.rows.len();
        (1..side).step_by(2).chain((0..side).step_by(2)).nth(row).unwrap_or(0)
    }

    /// The sum of the example's rings, or of the headings that make them.
    fn sum(&self, is_by_headings: bool) -> String {
        let term = |(row, heading): (usize, &usize)| {
            let column = self.columns[self.ringed(row)];
            if is_by_headings {
                format!("({heading} + {column})")
            } else {
                (heading + column).to_string()
            }
        };
        format!(
            "{} = {}",
            Vec::from_iter(self.rows.iter().enumerate().map(term)).join(" + "),
            self.total()
        )
    }
}

impl Force {
    fn grids(&self, count: usize, options: &Options) -> Result<Vec<Grid>> {
        Grid::several(self.total, self.side, count, options.seed)
    }

    /// The first of those.
    fn grid(&self, options: &Options) -> Grid {
        Grid::new(self.total, self.side, &mut Random::new(options.seed, "grids"))
    }
}

impl Act for Force {
    const NAME: &'static str = "force";
    const PARTS: &'static [Part] = act::parts!(Prediction);
    const OTHER_PROPS: &'static [Part] = &[Part::Prediction];
    const TEACHES: &'static [Teaches] = &[Teaches::Adding, Teaches::Algebra];
    const SCRIPT: &'static str = act::script!("force");
    const WORDS: &'static [&'static str] = &[
        "force-play-ring",
        "force-play-open",
        "force-play-add",
        "force-play-foretold",
        "force-play-practise",
        "force-play-hint",
        "force-play-right",
        "force-play-wrong",
    ];

    type Kind = Kind;

    fn facts(&self, _: Language) -> Vec<(&'static str, Argument)> {
        // As text, so that a year has no comma.
        vec![("total", self.total.to_string().to_argument()), ("side", self.side.to_argument())]
    }

    fn json(&self, options: &Options) -> Value {
        json!({ "total": self.total, "grid": self.grid(options).cells() })
    }

    fn faces(&self, usage: Usage, t: &Teller) -> Result<Box<dyn Faces>> {
        let (count, size, words) = match usage {
            Usage::Sets(tags) => {
                let digits_in_a_row = self.side * self.total.to_string().len();
                let small = SMALL_CARD * Figures::new(t.options).zoom();
                (tags.len(), if digits_in_a_row > 20 { CARD } else { small }, String::new())
            }
            _ => (0, CARD, t.say("force-on-card").text()),
        };
        let grids = self.grids(count.max(t.options.sets as usize), t.options)?;
        let paint = move |room, set: usize, options: &Options| {
            Ok(drawing::face(&grids[set], &words, room, options)?.map(|face| face.0))
        };
        Bordered {
            usual: CardSize::of(size),
            about: t.say("force-about").text(),
            paint: Box::new(paint),
        }
        .faces(usage, t.options)
    }

    fn passage(&self, section: Section, t: &Teller) -> String {
        let small = Grid { rows: vec![4, 1, 9], columns: vec![3, 7, 1] };
        Passages { t, section, grid: self.grid(t.options), small }.to_string()
    }

    fn draw(&self, tag: &DrawTag, options: &Options) -> Result<Option<Frame>> {
        (tag.text("kind") == "grid").then(|| drawing::diagram(tag, options)).transpose()
    }

    fn plan(level: Level) -> &'static [Asked<Kind>] {
        const RING: Asked<Kind> = (Kind::Ring, 1, "total");
        const TOTAL: Asked<Kind> = (Kind::Total, 1, "total");
        const MISSING: Asked<Kind> = (Kind::Missing, 1, "gaps");
        const HEADINGS: Asked<Kind> = (Kind::Headings, 2, "gaps");
        const MAKE: Asked<Kind> = (Kind::Make, 2, "make");
        match level {
            Level::Starter => &[RING, TOTAL, TOTAL, (Kind::Fill, 2, "table"), MISSING],
            Level::Core => &[TOTAL, MISSING, TOTAL, HEADINGS, MAKE],
            Level::Extension => &[TOTAL, MISSING, TOTAL, HEADINGS, MAKE, (Kind::Ways, 1, "ways")],
        }
    }

    fn question(&self, kind: Kind, dice: &Dice, t: &Teller) -> String {
        let (random, least) = (&mut dice.random(), [24, 45, 120][t.options.level.rank()]);
        let grid = Grid::new(least + dice.fresh(least / 2), 3, random);
        Question { t, kind, grid, gap: random.below(9), count: 4 + random.below(4) }.to_string()
    }

    fn prop(&self, part: Part, t: &Teller) -> Option<Result<Publication>> {
        (part == Part::Prediction).then(|| {
            prediction(&t.say("force-foretold").text(), &self.total.to_string(), t.options)
        })
    }

    fn pocket(&self, room: Size, t: &Teller) -> Result<Option<(Frame, f64)>> {
        drawing::face(&self.grids(1, t.options)?[0], "", room, t.options)
    }
}
