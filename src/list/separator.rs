//! Chooses what separates the columns of a text, by how well each separator splits its start.

use super::format::Format;
use super::grid::{CellGrid, Row, mostly, trim};
use super::purpose::Purpose;
use super::{delimited, header, heading};

const SAMPLE_BYTES: usize = 32 * 1024;

/// `None` for a single column.
pub fn choose(text: &str, format: Format, purpose: Purpose) -> Option<u8> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    // On a tie the later wins: a comma is likelier than a tab to be part of an entry.
    let fits = b"|,;\t".map(|mark| Some((fit(sample, mark, format, purpose)?, mark)));
    fits.into_iter().flatten().max_by_key(|&(fit, _)| fit).map(|(_, separator)| separator)
}

/// Whether it splits a known header, and the most rows that it splits alike.
fn fit(sample: &str, separator: u8, format: Format, purpose: Purpose) -> Option<(bool, usize)> {
    let mut grid = CellGrid::default();
    // A fault may come of the wrong separator or the cut. A real one is met again later.
    let _ = delimited::split_into(&mut grid, sample, Some(separator));
    let mut widths = Vec::from_iter(grid.rows.iter().filter_map(|it| it.fields.filter(|&n| n > 1)));
    widths.sort_unstable();
    let even_rows = widths.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);

    let header = header::find(&grid, purpose).map(|index| &grid.rows[index]);
    let is_typed = format == Format::Text && purpose == Purpose::Words;
    let is_sure = |it: &Row| !is_typed || it.texts().filter_map(heading::recognise).count() > 1;
    let splits_header = header.is_some_and(|row| row.fields > Some(1) && is_sure(row));
    let mark = char::from(separator);
    let lines = sample.lines().map(trim).filter(|line| !line.is_empty());
    let is_usual = mostly(lines.clone().map(|line| line.contains(mark)));
    // A single column is often saved without quotes, so the comma in `salt, pepper` may be text.
    let only_punctuates = lines.clone().all(|line| {
        let unended = line.strip_suffix(mark).filter(|rest| !is_usual && !rest.is_empty());
        unended.unwrap_or(line).split(mark).skip(1).all(|after| after.starts_with(' '))
    });
    let splits = even_rows > 0 || lines.clone().any(|line| line.trim_matches(mark).is_empty());
    let is_plausible = match (mark, format) {
        ('\t', _) => splits && (is_usual || format == Format::Tsv),
        (',' | ';', Format::Csv) => splits && (!only_punctuates || (header.is_none() && is_usual)),
        _ => false,
    };
    (splits_header || is_plausible).then_some((splits_header, even_rows))
}
