//! Running text, broken into lines.

use std::borrow::Cow;

use super::{Setting, Slice, keep_ends};
use crate::graphics::font::{Hyphenation, Piece, Span, Widths};
use crate::prelude::*;
use crate::text::document::{Align, Emphasis, Inline, Script};

/// Line spacing, and the share of it above the baseline, in ems.
const LEADING: f64 = 1.38;
pub const ASCENT: f64 = 1.0;
/// The height above the baseline on which a drawing in the line is centred, in ems.
const AXIS: f64 = 0.32;
const LARGEST_RUNNING: f64 = 12.0;

impl Setting<'_> {
    pub(super) fn lines(
        self,
        inlines: &[Inline],
        style: Style,
        align: Align,
        width: f64,
    ) -> Result<Vec<Slice>> {
        let style = if style.hyphenation.is_some() { style } else { self.hyphenated(style, false) };
        let lines = with_pieces(inlines, style, |pieces| self.fonts.set(pieces, Some(width)))?;
        let mut slices = Vec::new();
        for line in lines.iter().filter(|_| !inlines.is_empty()) {
            let drawings = line.gaps.iter().filter_map(|&(index, x)| match &inlines[index] {
                Inline::Drawing(drawing) => Some((x, drawing)),
                Inline::Text(..) => None,
            });
            let reach =
                drawings.clone().map(|(_, art)| art.frame.size.height / 2.0).fold(0.0, f64::max);
            let axis = AXIS * style.size;
            let above = (ASCENT * style.size).max(reach + axis);
            let below = ((LEADING - ASCENT) * style.size).max(reach - axis);
            let left = match align {
                Align::Left => 0.0,
                Align::Centre => (width - line.width) / 2.0,
                Align::Right => width - line.width,
            };
            let mut frame = Frame::new((width, above + below));
            // Each drawing goes in among the words, where it is to be read.
            let mut spans = &line.spans[..];
            for (x, art) in drawings {
                let (before, after) = spans.split_at(spans.partition_point(|span| span.x < x));
                self.write(&mut frame, (left, above).into(), before);
                frame
                    .place((left + x, above - axis - art.frame.size.height / 2.0), art.described());
                spans = after;
            }
            self.write(&mut frame, (left, above).into(), spans);
            slices.push(Slice { keep_with_next: line.is_hyphenated(), ..frame.into() });
        }
        keep_ends(&mut slices);
        Ok(slices)
    }

    /// A power or a base is put into words, or a listener would hear 5³ as 53.
    fn write(self, frame: &mut Frame, at: Point, spans: &[Span]) {
        for level in spans.chunk_by(|a, b| a.style.rise == b.style.rise) {
            let id = match level[0].style.rise {
                0.0 => {
                    frame.spans(at, level, 1.0, None);
                    continue;
                }
                0.0.. => "spoken-power",
                _ => "spoken-base",
            };
            let number: String = level.iter().map(|span| span.run.text.as_str()).collect();
            let words = format!(" {}", self.language.say(id).with("number", number).text());
            frame.with(Role::Span.read_as(words), |frame| frame.spans(at, level, 1.0, None));
        }
    }

    /// For text that reads on, where a broken word is better than a very short line. That is not
    /// so for those who need large print or a plainer face.
    pub(super) fn running(self, style: Style) -> Style {
        self.hyphenated(style, self.size <= LARGEST_RUNNING && self.fonts.text_font().is_none())
    }

    fn hyphenated(self, style: Style, fills_lines: bool) -> Style {
        Style { hyphenation: Hyphenation::of(self.language, fills_lines), ..style }
    }

    pub(super) fn widths(self, inlines: &[Inline], style: Style) -> Widths {
        with_pieces(inlines, style, |pieces| self.fonts.widths(pieces))
    }
}

fn with_pieces<T>(inlines: &[Inline], base: Style, work: impl FnOnce(&[Piece]) -> T) -> T {
    let texts: Vec<Cow<str>> = inlines.iter().map(isolated_text).collect();
    let piece = |(inline, text)| match inline {
        &Inline::Text(_, emphasis) => Piece::Text(text, emphasised(base, emphasis)),
        Inline::Drawing(drawing) => Piece::Gap(drawing.frame.size.width),
    };
    work(&inlines.iter().zip(texts.iter().map(AsRef::as_ref)).map(piece).collect::<Vec<_>>())
}

/// Fences a user's right-to-left text with Unicode's isolates, which is what `<bdi>` means.
fn isolated_text(inline: &Inline) -> Cow<'_, str> {
    let right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
    match inline {
        Inline::Text(text, emphasis) if emphasis.isolated && text.contains(right_to_left) => {
            format!("\u{2068}{text}\u{2069}").into()
        }
        Inline::Text(text, _) => text.into(),
        Inline::Drawing(_) => "".into(),
    }
}

fn emphasised(base: Style, emphasis: Emphasis) -> Style {
    let base = Style { hyphenation: base.hyphenation.filter(|_| !emphasis.isolated), ..base };
    let style = match emphasis {
        Emphasis { strong: true, .. } => base.bold(),
        Emphasis { italic: true, .. } => base.italic(),
        _ => base,
    };
    match emphasis.script {
        Script::Level => style,
        Script::Super => Style { size: 0.68 * base.size, rise: 0.37 * base.size, ..style },
        Script::Sub => Style { size: 0.68 * base.size, rise: -0.16 * base.size, ..style },
    }
}
