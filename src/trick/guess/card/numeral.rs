//! Numerals made from digits that were shaped once.

use std::sync::Arc;

use crate::graphics::font::{Glyph, Line, Run, Span, Style};

pub fn numeral(number: u32, digits: &[Line], style: Style) -> Line {
    let text = number.to_string();
    let (mut runs, mut left) = (Vec::<Run>::new(), 0.0);
    for (place, character) in text.char_indices() {
        let digit = &digits[character as usize - '0' as usize];
        for Span { run: source, .. } in &digit.spans {
            if runs.last().is_none_or(|run| run.face.id() != source.face.id()) {
                runs.push(Run {
                    face: source.face.clone(),
                    glyphs: Vec::new(),
                    text: text.clone(),
                    reversed: Vec::new(),
                });
            }
            let moved =
                |glyph: &Glyph| Glyph { x: left + glyph.x, text: place..place + 1, ..*glyph };
            if let Some(run) = runs.last_mut() {
                run.glyphs.extend(source.glyphs.iter().map(moved));
            }
        }
        left += digit.width;
    }
    let spans = runs.into_iter().map(|run| Span { x: 0.0, style, run: Arc::new(run) });
    Line { spans: spans.collect(), gaps: Vec::new(), width: left }
}
