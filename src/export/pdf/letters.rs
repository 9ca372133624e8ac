//! Right-to-left text, recast as one glyph for each character.
//!
//! A reader copies such text by reversing what it finds from left to right, and readers disagree on
//! whether to reverse the inside of a ligature or of an `ActualText`. They agree if every glyph
//! stands for one character. So a cluster's first character draws all of it, and the rest are blanks.
//! A soft hyphen is written in the same way, so that it is not copied as an ordinary one.

use crate::graphics::font::{Face, Run};
use crate::graphics::geom::{Affine, BezPath};

/// Measures are in font units.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter {
    pub character: char,
    pub advance: u16,
    /// The face's glyphs that it draws, each with its x and y.
    parts: Vec<(u16, i32, i32)>,
}

pub fn are_needed(run: &Run) -> bool {
    !run.reversed.is_empty() && !run.text.trim().is_empty()
}

/// From left to right, each with its x in ems. A cluster's characters share its width.
pub fn of(run: &Run) -> Vec<(f64, Letter)> {
    let units = |ems: f64| (ems * f64::from(run.face.units_per_em())).round() as i32;
    let mut letters = Vec::new();
    for cluster in &run.reversed {
        let characters = run.text[cluster.text.clone()].chars().filter(|&c| !sets_direction(c));
        let characters: Vec<char> = characters.rev().collect();
        let share = cluster.width / characters.len() as f64;
        for (place, &character) in characters.iter().enumerate() {
            let x = cluster.x + share * place as f64;
            let is_first = place + 1 == characters.len();
            let glyphs = run.glyphs[cluster.glyphs.clone()].iter().filter(|_| is_first);
            let parts =
                glyphs.map(|glyph| (glyph.id, units(glyph.x - x), units(glyph.y))).collect();
            let advance = u16::try_from(units(share)).unwrap_or(0);
            letters.push((x, Letter { character, advance, parts }));
        }
    }
    letters
}

/// These have done their work once the glyphs are in order.
fn sets_direction(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Letter {
    /// In ems, with y running down.
    pub fn outline(&self, face: &Face) -> BezPath {
        let ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
        let placed = |&(glyph, x, y): &_| Affine::translate((ems(x), ems(y))) * face.outline(glyph);
        self.parts.iter().flat_map(placed).collect()
    }
}
