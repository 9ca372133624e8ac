//! Words that none of our fonts can set, drawn by a browser and traced into one glyph each.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use unicode_segmentation::UnicodeSegmentation;

use super::{Face, Glyph, Line, Piece, Run, Span, Style, Weight};
use crate::graphics::geom::{BezPath, Point};

/// A font cannot hold a wider glyph. In ems.
const WIDEST: f64 = 30.0;

/// A line of text as pixels. It starts one em from the left, on a baseline one and a half down.
pub struct Drawn {
    /// Whether each is inked, row by row.
    pub pixels: Vec<bool>,
    /// The length of a row, of which an em at each end is spare.
    pub width: usize,
}

impl Drawn {
    /// Pixels to an em: 1,200 dpi at 24 pt.
    pub const EM: u16 = 400;

    /// Through the middles of the edges between ink and paper, which smooths the steps.
    fn outline(&self) -> BezPath {
        let [width, height] =
            [self.width, self.pixels.len() / self.width.max(1)].map(|it| it as i32);
        let is_inked = |x, y| {
            (0..width).contains(&x)
                && (0..height).contains(&y)
                && self.pixels[(y * width + x) as usize]
        };
        let mut edges: BTreeMap<(i32, i32), Vec<(i32, i32)>> = BTreeMap::new();
        for (x, y) in (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(|&(x, y)| is_inked(x, y))
        {
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
            for (ends, (across, down)) in
                corners.windows(2).zip([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)])
            {
                if !is_inked(across, down) {
                    edges.entry(ends[0]).or_default().push(ends[1]);
                }
            }
        }
        let (mut outline, em) = (BezPath::new(), f64::from(Self::EM));
        while let Some(mut from) = edges.keys().next().copied() {
            let mut middles = Vec::new();
            while let Some(to) = edges.get_mut(&from).and_then(Vec::pop) {
                middles.push(Point::new(f64::from(from.0 + to.0), f64::from(from.1 + to.1)));
                if edges[&from].is_empty() {
                    edges.remove(&from);
                }
                from = to;
            }
            let in_ems = |it: &Point| Point::new(it.x / 2.0 / em - 1.0, it.y / 2.0 / em - 1.5);
            outline.move_to(in_ems(&middles[0]));
            let turns =
                middles.windows(3).filter(|it| it[1] - it[0] != it[2] - it[1]).map(|it| &it[1]);
            turns.chain(middles.last()).for_each(|it| outline.line_to(in_ems(it)));
            outline.close_path();
        }
        outline
    }
}

/// Draws a text, in bold or not, unless it has no font for some of it either.
pub type Draw = fn(&str, bool) -> Option<Drawn>;

pub struct Lettering {
    draw: Draw,
    runs: Mutex<HashMap<(String, bool), Option<Word>>>,
}

/// With its width in ems.
type Word = (Arc<Run>, f64);

/// Some pieces, with a gap left for each word that is drawn.
pub struct Draft<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// For each of those, the piece that it came from, and any word that fills it.
    origins: Vec<(usize, Option<Filling>)>,
}

type Filling = (Arc<Run>, Style);

impl Lettering {
    pub fn new(draw: Draw) -> Self {
        Self { draw, runs: Mutex::default() }
    }

    fn word(&self, text: &str, is_bold: bool) -> Option<Word> {
        let make = || {
            let drawn = (self.draw)(text, is_bold)?;
            let width = Some(drawn.width as f64 / f64::from(Drawn::EM) - 2.0)
                .filter(|it| (0.0..WIDEST).contains(it))?;
            let (face, glyph) = (
                Face::of_lettering(drawn.outline(), width),
                Glyph { id: 1, x: 0.0, y: 0.0, text: 0..text.len() },
            );
            Some((
                Arc::new(Run {
                    face,
                    glyphs: vec![glyph],
                    text: text.into(),
                    reversed: Vec::new(),
                }),
                width,
            ))
        };
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.entry((text.into(), is_bold)).or_insert_with(make).clone()
    }

    pub fn draft<'a>(&self, pieces: &[Piece<'a>], can_set: impl Fn(char) -> bool) -> Draft<'a> {
        let mut all = Vec::new();
        for (index, &piece) in pieces.iter().enumerate() {
            let Piece::Text(text, style) = piece else {
                all.push((piece, (index, None)));
                continue;
            };
            let mut done = 0;
            for range in stretches(text, &can_set) {
                let Some((run, width)) =
                    self.word(&text[range.clone()], style.weight == Weight::Bold)
                else {
                    continue;
                };
                all.push((Piece::Text(&text[done..range.start], style), (index, None)));
                all.push((Piece::Gap(width * style.size), (index, Some((run, style)))));
                done = range.end;
            }
            all.push((Piece::Text(&text[done..], style), (index, None)));
        }
        let (pieces, origins) =
            all.into_iter().filter(|(piece, _)| !piece.text().is_empty()).unzip();
        Draft { pieces, origins }
    }
}

/// Each runs on over spaces and hyphens, so that a whole name reads in its own direction.
fn stretches(text: &str, can_set: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    let is_lacking = |it: char| it.is_alphanumeric() && !it.is_ascii() && !can_set(it);
    for (start, cluster) in text.grapheme_indices(true).filter(|(_, it)| it.contains(is_lacking)) {
        match stretches.last_mut() {
            Some(last)
                if !text[last.end..start]
                    .contains(|it: char| it.is_alphanumeric() || ",:;\n".contains(it)) =>
            {
                last.end = start + cluster.len()
            }
            _ => stretches.push(start..start + cluster.len()),
        }
    }
    stretches
}

impl Draft<'_> {
    pub fn has_words(&self) -> bool {
        self.origins.iter().any(|origin| origin.1.is_some())
    }

    /// Puts the drawn words into a line that was set from these pieces.
    pub fn fill(&self, line: &mut Line) {
        for (gap, x) in std::mem::take(&mut line.gaps) {
            match self.origins[gap].clone() {
                (_, Some((run, style))) => line
                    .spans
                    .insert(line.spans.partition_point(|it| it.x < x), Span { x, style, run }),
                (index, None) => line.gaps.push((index, x)),
            }
        }
    }
}
