//! Shaping, font fallback, bidirectional order and line breaking, all by parley.

use std::borrow::Cow;
use std::sync::Arc;

use parley::fontique::{Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontStyle, FontWeight, FontWidth,
    InlineBox, InlineBoxKind, LayoutContext, OverflowWrap, PositionedLayoutItem, StyleProperty,
    VerticalAlign,
};

use super::face::{BOLD, EMOJI, ITALIC, REGULAR};
use super::{Face, Glyph, Line, Piece, Run, Span, Style, Weight, Widths};
use crate::error::{Error, Result};

/// Text is shaped this many times too large, so that tiny sizes lose nothing to rounding.
const ENLARGEMENT: f64 = 16.0;
/// Stands in the text where a gap goes, as parley requires.
const GAP: char = '\u{FFFC}';

/// The brush that parley carries for us is the index of the piece.
type Brush = usize;

pub struct Shaper {
    fonts: FontContext,
    scratch: LayoutContext<Brush>,
}

impl Shaper {
    pub fn new(own: Option<&Face>) -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let bundled =
            [("regular", &REGULAR), ("bold", &BOLD), ("italic", &ITALIC), ("emoji", &EMOJI)];
        let faces = bundled.into_iter().map(|(name, face)| (name, &**face));
        for (name, face) in faces.chain(own.map(|face| ("own", face))) {
            // Each face is a family of one plain font, so parley never fakes or varies a style.
            let plain = FontInfoOverride {
                family_name: Some(name),
                weight: Some(FontWeight::NORMAL),
                style: Some(FontStyle::Normal),
                width: Some(FontWidth::NORMAL),
                axes: None,
            };
            collection.register_fonts(face.0.clone(), Some(plain));
        }
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self { fonts, scratch: LayoutContext::new() }
    }

    pub fn set(&mut self, pieces: &[Piece], width: Option<f64>) -> Result<Vec<Line>> {
        let (mut layout, text) = self.shape(pieces);
        layout.break_all_lines(width.map(enlarged));
        layout.lines().map(|line| read_line(&line, &text, pieces)).collect()
    }

    pub fn widths(&mut self, pieces: &[Piece]) -> Widths {
        let widths = self.shape(pieces).0.calculate_content_widths();
        // A little over, so that text set to one of these widths is sure to fit it.
        Widths { least: points(widths.min) + 0.01, most: points(widths.max) + 0.01 }
    }

    fn shape(&mut self, pieces: &[Piece]) -> (parley::Layout<Brush>, String) {
        let mut text = String::new();
        let mut ranges = Vec::with_capacity(pieces.len());
        for piece in pieces {
            let start = text.len();
            match piece {
                Piece::Text(words, _) => text.push_str(words),
                Piece::Gap(_) => text.push(GAP),
            }
            ranges.push(start..text.len());
        }

        let mut builder = self.scratch.ranged_builder(&mut self.fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        // Prose is English whatever it starts with; an entry on a card runs its own way.
        if !matches!(pieces, [Piece::Text(_, Style { on_card: true, .. })]) {
            builder.set_base_direction(BaseDirection::Ltr);
        }
        builder.push_default(families(Style::new(1.0)));
        for (index, (piece, range)) in pieces.iter().zip(ranges).enumerate() {
            match *piece {
                Piece::Text(_, style) => {
                    builder.push(StyleProperty::Brush(index), range.clone());
                    builder.push(StyleProperty::FontSize(enlarged(style.size)), range.clone());
                    builder.push(families(style), range);
                }
                Piece::Gap(width) => builder.push_inline_box(InlineBox {
                    id: index as u64,
                    kind: InlineBoxKind::InFlow,
                    index: range.start,
                    width: enlarged(width),
                    height: 1.0,
                    baseline: None,
                    vertical_align: VerticalAlign::BASELINE,
                }),
            }
        }
        (builder.build(&text), text)
    }
}

fn enlarged(points: f64) -> f32 {
    (points * ENLARGEMENT) as f32
}

fn points(enlarged: f32) -> f64 {
    f64::from(enlarged) / ENLARGEMENT
}

fn families(style: Style) -> StyleProperty<'static, Brush> {
    let bundled = match style.weight {
        Weight::Regular => "regular",
        Weight::Bold => "bold",
        Weight::Italic => "italic",
    };
    // The italic has fewer characters than the regular, which therefore follows it.
    let order = match style.on_card {
        true => ["own", bundled, "regular", "emoji"],
        false => [bundled, "regular", "own", "emoji"],
    };
    let names = order.map(|name| FontFamilyName::Named(Cow::Borrowed(name)));
    StyleProperty::FontFamily(FontFamily::List(Cow::Owned(names.to_vec())))
}

/// Takes a line's glyphs out of parley, and trims the spaces at its ends from its measure.
fn read_line(line: &parley::Line<Brush>, text: &str, pieces: &[Piece]) -> Result<Line> {
    let mut result = Line::default();
    let mut inked: Option<(f64, f64)> = None;
    let mut cover = |from: f64, to: f64| inked = Some((inked.map_or(from, |span| span.0), to));
    let mut last_run = None;
    for item in line.items() {
        let glyph_run = match item {
            PositionedLayoutItem::GlyphRun(glyph_run) => glyph_run,
            PositionedLayoutItem::InlineBox(gap) => {
                result.gaps.push((gap.id as usize, points(gap.x)));
                cover(points(gap.x), points(gap.x + gap.width));
                continue;
            }
        };
        // Parley yields a run once for each style in it; all of it is read the first time.
        let run = glyph_run.run();
        if last_run.replace(run.index()) == Some(run.index()) {
            continue;
        }
        let mut x = points(glyph_run.offset());
        let clusters: Vec<_> = run.visual_clusters().collect();
        for alike in clusters.chunk_by(|a, b| a.style().brush == b.style().brush) {
            let Some(&Piece::Text(_, style)) = pieces.get(alike[0].style().brush) else { continue };
            let run = read_run(alike, Face(run.font().data.clone()), style.size, text)?;
            result.spans.push(Span { x, style, run: Arc::new(run) });
            for cluster in alike {
                let end = x + points(cluster.advance());
                if !text[cluster.text_range()].trim().is_empty() {
                    cover(x, end);
                }
                x = end;
            }
        }
    }
    let (left, right) = inked.unwrap_or_default();
    result.spans.iter_mut().for_each(|span| span.x -= left);
    result.gaps.iter_mut().for_each(|gap| gap.1 -= left);
    result.width = right - left;
    Ok(result)
}

fn read_run(clusters: &[parley::Cluster<Brush>], face: Face, size: f64, text: &str) -> Result<Run> {
    let ranges = || clusters.iter().map(|cluster| cluster.text_range());
    let start = ranges().map(|range| range.start).min().unwrap_or(0);
    let end = ranges().map(|range| range.end).max().unwrap_or(0);
    let drawn = || clusters.iter().filter(|cluster| !cluster.is_hard_line_break());
    let lacking = drawn().filter(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0));
    if let Some(first) = lacking.map(|cluster| cluster.text_range()).min_by_key(|range| range.start)
    {
        return Err(missing(&text[first], &face));
    }
    let is_blank_letter = |cluster: &&parley::Cluster<Brush>| {
        let is_a_letter = text[cluster.text_range()].starts_with(char::is_alphanumeric);
        is_a_letter
            && !cluster.is_ligature_continuation()
            && !cluster.glyphs().any(|glyph| face.draws(glyph.id as u16))
    };
    if let Some(blank) = drawn().filter(|_| !face.is_bundled()).find(is_blank_letter) {
        return Err(Error::new(format!(
            "the font {} draws nothing for '{}'",
            face.name(),
            &text[blank.text_range()]
        ))
        .hint("it may be damaged: download it again, or choose another with --font"));
    }
    let mut glyphs = Vec::with_capacity(clusters.len());
    let mut pen = 0.0;
    for cluster in drawn() {
        let mut source = cluster.text_range();
        if cluster.is_ligature_start() {
            let later = std::iter::successors(cluster.next_logical(), |next| next.next_logical());
            let joined = later.take_while(|next| next.is_ligature_continuation()).last();
            source.end = joined.map_or(source.end, |last| last.text_range().end).min(end);
        }
        for glyph in cluster.glyphs() {
            let (x, y) = (points(pen + glyph.x) / size, points(glyph.y) / size);
            let text = source.start - start..source.end - start;
            glyphs.push(Glyph { id: glyph.id as u16, x, y, text });
            source.start = source.end;
            pen += glyph.advance;
        }
    }
    Ok(Run { face, glyphs, text: text[start..end].into() })
}

fn missing(cluster: &str, face: &Face) -> Error {
    let character = cluster.chars().find(|&c| !face.has(c)).unwrap_or(char::REPLACEMENT_CHARACTER);
    let (shown, code) = (character.escape_debug(), u32::from(character));
    Error::new(format!("no font has the character '{shown}' (U+{code:04X})"))
        .hint("leave it out, or name a font that has it with --font FILE")
}
