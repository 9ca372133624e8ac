//! Breaks long words at the ends of lines. Parley draws no hyphens, so each is typed into the text,
//! which is then set again.

use std::sync::Arc;

use parley::BreakReason;

use super::line::SOFT_HYPHEN;
use super::units::{Brush, points};
use super::{Cluster, Glyph, Hyphenation, Line, Piece, Run, Span};

const SHORTEST_WORD: usize = 7;
/// The fewest letters on either side of a hyphen.
const SHORTEST_PART: usize = 3;
/// In ems. A line that falls short by less than this looks better than a broken word.
const FAIR_SHORTFALL: f64 = 3.0;
/// In ems, enough even for a typewriter's.
const HYPHEN_WIDTH: f64 = 0.62;

/// Some text, with the hyphens that it has been given so far.
pub(super) struct Draft<'a> {
    pieces: &'a [Piece<'a>],
    texts: Vec<String>,
    /// Those still open, in order.
    places: Vec<Place>,
    /// Where each hyphen ends in the whole text.
    hyphens: Vec<usize>,
}

/// Somewhere that a word may be broken.
#[derive(Clone, Copy)]
struct Place {
    piece: usize,
    /// The bytes from it to the end of its piece, which earlier hyphens do not change.
    from_end: usize,
    /// The bytes before it in the whole text, without hyphens.
    offset: usize,
    size: f64,
    fills_lines: bool,
}

impl<'a> Draft<'a> {
    pub fn new(pieces: &'a [Piece<'a>]) -> Self {
        let (mut places, mut start) = (Vec::new(), 0);
        for (index, piece) in pieces.iter().enumerate() {
            if let Piece::Text(text, style) = piece
                && let Some(Hyphenation { patterns, fills_lines }) = style.hyphenation
            {
                places.extend(breaks_in(text, patterns).into_iter().map(|at| Place {
                    piece: index,
                    from_end: text.len() - at,
                    offset: start + at,
                    size: style.size,
                    fills_lines,
                }));
            }
            start += piece.text().len();
        }
        let texts = pieces.iter().map(|piece| piece.text().into()).collect();
        Self { pieces, texts, places, hyphens: Vec::new() }
    }

    pub fn pieces(&self) -> Vec<Piece<'_>> {
        let pieces = self.pieces.iter().zip(&self.texts).map(|(piece, text)| match *piece {
            Piece::Text(_, style) => Piece::Text(text, style),
            Piece::Gap(width) => Piece::Gap(width),
        });
        pieces.collect()
    }

    /// If there was any word to break, returns the room that a line must have to spare for that.
    pub fn break_every_word(&mut self) -> Option<f64> {
        let places = std::mem::take(&mut self.places);
        places.iter().for_each(|&place| self.add_hyphen(place));
        places.iter().map(|place| HYPHEN_WIDTH * place.size).reduce(f64::max)
    }

    /// Breaks a word at the first line that needs it, and returns whether one did. `layout` and
    /// `text` are those of the draft as it stands.
    pub fn break_a_word(&mut self, layout: &parley::Layout<Brush>, text: &str, width: f64) -> bool {
        let at = |place: &Place| place.offset + self.hyphens.len();
        let best = |line: parley::Line<Brush>| {
            let (start, end) = (line.text_range().start, line.text_range().end);
            let spare = width - points(line.metrics().advance);
            let helps = |place: &Place| match line.break_reason() {
                BreakReason::Regular => {
                    let falls_short = place.fills_lines && spare > FAIR_SHORTFALL * place.size;
                    // The last word would leave a syllable alone on the last line.
                    falls_short && at(place) > end && text[at(place)..].contains(' ')
                }
                BreakReason::Emergency => (start + 1..=end).contains(&at(place)),
                _ => false,
            };
            let fits = |place: &Place| {
                let between = at(place).min(end)..at(place).max(end);
                let sign = if at(place) > end { 1.0 } else { -1.0 };
                ![" ", "\n", Piece::GAP].iter().any(|gap| text[between.clone()].contains(gap))
                    && sign * advance(layout, between) + HYPHEN_WIDTH * place.size <= spare
            };
            self.places.iter().rposition(|place| helps(place) && fits(place))
        };
        let Some(index) = layout.lines().find_map(best) else { return false };
        self.add_hyphen(self.places[index]);
        self.places.drain(..=index);
        true
    }

    fn add_hyphen(&mut self, place: Place) {
        let text = &mut self.texts[place.piece];
        text.insert(text.len() - place.from_end, '-');
        self.hyphens.push(place.offset + self.hyphens.len() + 1);
    }

    pub fn has_a_hyphen_ending(&self, line: &parley::Line<Brush>) -> bool {
        self.hyphens.contains(&line.text_range().end)
    }
}

/// Words in capitals are left whole: they are codes, or their letters are to be counted.
fn breaks_in(text: &str, patterns: hypher::Lang) -> Vec<usize> {
    let (mut breaks, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if word.chars().count() >= SHORTEST_WORD && word.ends_with(char::is_lowercase) {
            let mut end = start;
            for part in hypher::hyphenate_bounded(word, patterns, SHORTEST_PART, SHORTEST_PART) {
                end += part.len();
                breaks.push(end);
            }
            breaks.pop();
        }
        start += piece.len();
    }
    breaks
}

fn advance(layout: &parley::Layout<Brush>, text: std::ops::Range<usize>) -> f64 {
    let first = parley::Cluster::from_byte_index(layout, text.start);
    let clusters = std::iter::successors(first, parley::Cluster::next_logical);
    let within = clusters.take_while(|cluster| cluster.text_range().start < text.end);
    within.map(|cluster| points(cluster.advance())).sum()
}

/// Gives a line's last glyph a run of its own, in which it stands for a soft hyphen. That tells
/// whatever copies, searches or speaks the text that the word goes on.
pub(super) fn soften_hyphen(line: &mut Line) {
    let Some(span) = line.spans.last_mut() else { return };
    let Some((hyphen, letters)) = span.run.glyphs.split_last() else { return };
    let (face, text) = (span.run.face.clone(), 0..SOFT_HYPHEN.len());
    let width = f64::from(face.advance(hyphen.id)) / f64::from(face.units_per_em());
    let run = Run {
        face: face.clone(),
        glyphs: vec![Glyph { x: 0.0, text: text.clone(), ..*hyphen }],
        text: SOFT_HYPHEN.into(),
        reversed: vec![Cluster { x: 0.0, width, glyphs: 0..1, text }],
    };
    let soft = Span { x: span.x + hyphen.x * span.style.size, style: span.style, run: run.into() };
    let text = span.run.text[..hyphen.text.start].into();
    span.run = Arc::new(Run { face, glyphs: letters.into(), text, reversed: Vec::new() });
    line.spans.push(soft);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::font::{Fonts, Style};
    use crate::locale::Language;

    const GERMAN: &str = "Die Schülerinnen vergleichen ihre Zahlenkarten und beschreiben \
        anschließend die Stellenwerttafel, bevor sie Multiplikationsaufgaben bearbeiten.";
    const POLISH: &str = "Uczniowie porównują przygotowane karty i\u{a0}zapisują spostrzeżenia \
        w\u{a0}zeszytach, a\u{a0}następnie sprawdzają przypuszczenia.";

    fn style(tag: &str, fills_lines: bool) -> Style {
        let hyphenation = Hyphenation::of(Language::nearest(tag).unwrap(), fills_lines);
        Style { hyphenation, ..Style::new(10.0) }
    }

    fn lines(text: &str, style: Style, width: f64) -> Vec<String> {
        let lines = Fonts::default().wrap(text, style, width).unwrap();
        assert!(lines.iter().all(|line| line.width <= width), "at {width}");
        let text = |line: &Line| line.spans.iter().map(|span| span.run.text.as_str()).collect();
        lines.iter().map(text).collect()
    }

    #[test]
    fn at_any_width_the_text_is_whole_and_each_hyphen_is_soft_and_ends_a_line() {
        for (tag, text) in [("de", GERMAN), ("pl", POLISH)] {
            let mut hyphens = 0;
            for width in (60..200).step_by(7) {
                let lines = lines(text, style(tag, true), width.into());
                hyphens += lines.iter().filter(|line| line.ends_with(SOFT_HYPHEN)).count();
                let parts = lines.iter().map(|line| line.trim_end_matches(SOFT_HYPHEN));
                assert_eq!(parts.collect::<String>(), text);
                let mut ends = lines.iter().map(|line| line.chars().next_back().unwrap());
                assert!(ends.all(|end| " .\u{ad}".contains(end)), "{lines:?}");
            }
            assert!(hyphens > 10, "{tag}");
        }
    }

    #[test]
    fn a_last_word_or_one_in_a_heading_is_broken_only_if_no_line_could_hold_it() {
        let text = "Die Stellenwerttafel";
        let longer = lines("Die Stellenwerttafel hilft", style("de", true), 75.0);
        assert_eq!(longer, ["Die Stellenwert\u{ad}", "tafel hilft"]);
        assert_eq!(lines(text, style("de", true), 75.0), ["Die ", "Stellenwerttafel"]);
        assert_eq!(lines(text, style("de", false), 75.0), ["Die ", "Stellenwerttafel"]);
        assert_eq!(lines(text, style("de", false), 60.0), ["Die ", "Stellenwert\u{ad}", "tafel"]);
    }

    #[test]
    fn english_and_words_in_capitals_stay_whole() {
        assert_eq!(style("en", true).hyphenation, None);
        assert_eq!(lines("Die ZAUBERKARTEN da", style("de", true), 75.0)[0], "Die ");
    }

    #[test]
    fn a_column_can_be_as_narrow_as_the_longest_syllable() {
        let least =
            |style| Fonts::default().widths(&[Piece::Text("Stellenwerttafel", style)]).least;
        assert!(least(style("de", true)) < 0.5 * least(Style::new(10.0)));
    }
}
