//! Tells whether two lines would look the same in print.

use std::collections::HashMap;

use super::{Face, Line};
use crate::graphics::geom::Outline;

/// Stands for any amount of space between two glyphs.
const SPACE: usize = usize::MAX;
/// A blank glyph narrower than this, in ems, does not part its neighbours.
const LEAST_SPACE: f64 = 0.08;

/// Numbers glyphs by their outlines, since a font may draw a Latin A, a Greek one and a Cyrillic one
/// alike, and a thumb alike in every skin tone.
#[derive(Default)]
pub struct Likeness {
    shapes: HashMap<Vec<(i32, i32)>, usize>,
    /// `None` for a blank.
    glyphs: HashMap<(u64, u16), Option<usize>>,
}

impl Likeness {
    /// The shapes that a line shows, from left to right.
    pub fn of(&mut self, line: &Line) -> Vec<usize> {
        let (mut shapes, mut blank_from) = (Vec::new(), None);
        for span in &line.spans {
            for glyph in &span.run.glyphs {
                let x = span.x / span.style.size + glyph.x;
                let Some(shape) = self.shape(&span.run.face, glyph.id) else {
                    blank_from.get_or_insert(x);
                    continue;
                };
                if blank_from.take().is_some_and(|from| x - from >= LEAST_SPACE)
                    && !shapes.is_empty()
                {
                    shapes.push(SPACE);
                }
                shapes.push(shape);
            }
        }
        shapes
    }

    fn shape(&mut self, face: &Face, glyph: u16) -> Option<usize> {
        *self.glyphs.entry((face.id(), glyph)).or_insert_with(|| {
            let outline = face.outline(glyph);
            let left = outline.bounding_box().x0;
            let thousandths = |ems: f64| (1000.0 * ems).round() as i32;
            let ends = outline.iter().filter_map(|element| element.end_point());
            let mut points: Vec<_> =
                ends.map(|point| (thousandths(point.x - left), thousandths(point.y))).collect();
            // The same outline may start from any of its points.
            points.sort_unstable();
            points.dedup();
            let next = self.shapes.len();
            (!points.is_empty()).then(|| *self.shapes.entry(points).or_insert(next))
        })
    }
}
