//! Reads the glyphs out of a parley layout, and refuses those that would not print.

use std::sync::Arc;

use parley::PositionedLayoutItem;

use super::units::{Brush, points};
use super::{Cluster, Face, Glyph, Line, Piece, Run, Span};
use crate::error::{Error, Hint, Result};
use crate::locale::{Argument, Field};

/// Takes a line's glyphs out of parley, and trims the spaces at its ends from its measure.
/// `faces` are all those that parley was given.
pub fn read_line(
    line: &parley::Line<Brush>,
    text: &str,
    pieces: &[Piece],
    faces: &[Face],
) -> Result<Line> {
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
        let face = faces.iter().find(|face| face.id() == run.font().data.id());
        let face = face.ok_or_else(|| Error::bug("text was set in a font of unknown origin"))?;
        let mut x = points(glyph_run.offset());
        let clusters: Vec<_> = run.visual_clusters().collect();
        for alike in clusters.chunk_by(|a, b| a.style().brush == b.style().brush) {
            let Some(&Piece::Text(_, style)) = pieces.get(alike[0].style().brush) else { continue };
            let run = read_run(alike, face.clone(), style.size, text)?;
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
    let is_wrongly_blank = |cluster: &&parley::Cluster<Brush>| {
        text[cluster.text_range()].starts_with(must_be_seen)
            && !cluster.is_ligature_continuation()
            && !cluster.glyphs().any(|glyph| face.draws(glyph.id as u16))
    };
    if let Some(cluster) = drawn().filter(|_| !face.is_bundled()).find(is_wrongly_blank) {
        return Err(blank(&text[cluster.text_range()], &face));
    }
    let mut reversed = Vec::new();
    let mut glyphs = Vec::with_capacity(clusters.len());
    let mut pen = 0.0;
    for cluster in drawn() {
        let mut source = cluster.text_range();
        if cluster.is_ligature_start() {
            let later = std::iter::successors(cluster.next_logical(), |next| next.next_logical());
            let joined = later.take_while(|next| next.is_ligature_continuation()).last();
            source.end = joined.map_or(source.end, |last| last.text_range().end).min(end);
        }
        let (first, left, whole) = (glyphs.len(), pen, source.start - start..source.end - start);
        for glyph in cluster.glyphs() {
            let (x, y) = (points(pen + glyph.x) / size, points(glyph.y) / size);
            let text = source.start - start..source.end - start;
            glyphs.push(Glyph { id: glyph.id as u16, x, y, text });
            source.start = source.end;
            pen += glyph.advance;
        }
        if cluster.is_rtl() && glyphs.len() > first {
            let (x, width) = (points(left) / size, points(pen - left) / size);
            reversed.push(Cluster { x, width, glyphs: first..glyphs.len(), text: whole });
        }
    }
    Ok(Run { face, glyphs, text: text[start..end].into(), reversed })
}

/// Letters, digits, symbols and emoji, as opposed to spaces, marks and controls.
pub fn must_be_seen(character: char) -> bool {
    let is_a_symbol = matches!(character, '\u{2190}'..='\u{27ff}' | '\u{2900}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    is_a_symbol || character.is_alphanumeric()
}

fn missing(cluster: &str, face: &Face) -> Error {
    lacking(cluster.chars().find(|&c| !face.has(c)).unwrap_or(char::REPLACEMENT_CHARACTER))
}

pub fn lacking(character: char) -> Error {
    Error::failure("font-lacks-character")
        .with("character", character.escape_debug().to_string())
        .with("code", format!("{:04X}", u32::from(character)))
        .advise(Hint::new("font-hint-add").with("field", Field::FONT))
}

/// The character, if the error is that no font has it.
pub fn lacked(error: &Error) -> Option<char> {
    let Some(Argument::Text(code)) = error.diagnostic().argument("code") else { return None };
    let code = u32::from_str_radix(code, 16).ok();
    code.and_then(char::from_u32).filter(|_| error.diagnostic().id() == "font-lacks-character")
}

fn blank(cluster: &str, face: &Face) -> Error {
    let error = match face.has_colour_glyphs() {
        true => Error::failure("font-only-in-colour").advise("font-hint-plain"),
        false => Error::failure("font-draws-nothing")
            .advise(Hint::new("font-hint-replace").with("field", Field::FONT)),
    };
    error.with("font", face.name()).with("text", cluster).about(Field::FONT)
}
