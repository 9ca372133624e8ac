//! Splits CSV and TSV into cells.

use super::grid::{Cell, CellGrid, Row, trim};
use super::limits::CellBudget;
use super::wording;
use crate::error::{Error, Result};

/// With no separator there is one column. The rows before a fault are kept.
pub fn split_into(grid: &mut CellGrid, text: &str, separator: Option<u8>) -> Result<()> {
    let ends = ['\n', separator.map_or('\n', char::from)];
    let text = unpadded(text, ends);
    let mut reader = csv::ReaderBuilder::new();
    // No UTF-8 holds the byte FF.
    reader.has_headers(false).flexible(true).delimiter(separator.unwrap_or(0xFF));
    let (mut rest, mut next_line, mut budget) = (&*text, 1, CellBudget::default());
    for record in reader.from_reader(text.as_bytes()).records().map_while(|record| record.ok()) {
        let start = rest.trim_start_matches('\n');
        next_line += rest.len() - start.len();
        rest = start;
        let fields = Some(record.len());
        let mut row = Row { line: next_line, cells: Vec::new(), fields, is_hidden: false };
        for (column, field) in record.iter().enumerate() {
            let (text, length) = as_typed(field, rest, ends).ok_or_else(|| {
                let error = Error::failure("listfile-open-quote").advise("listfile-close-quote");
                error.within(wording::line(next_line))
            })?;
            rest = rest.get(length + 1..).unwrap_or_default();
            next_line += text.matches('\n').count();
            if !trim(text).is_empty() {
                budget.spend(text)?;
                row.cells.push(Cell { column, text: trim(text).into(), flaw: None });
            }
        }
        next_line += 1;
        grid.push(row)?;
    }
    Ok(())
}

/// The field that `source` starts with, and its length there. `csv` never fails: it would drop the
/// quotes from `"Hi" she said`, and lets an unclosed quote swallow the rest of the file.
fn as_typed<'a>(field: &'a str, source: &'a str, ends: [char; 2]) -> Option<(&'a str, usize)> {
    if !source.starts_with('"') {
        return Some((field, field.len()));
    }
    let quoted = format!("\"{}\"", field.replace('"', "\"\""));
    if source.starts_with(&quoted) {
        return Some((field, quoted.len()));
    }
    let typed = source.split(ends).next()?;
    (!field.contains(ends) && typed[1..].contains('"')).then_some((typed, typed.len()))
}

/// Removes the spaces round quoted fields, which `csv` would take for text.
fn unpadded(text: &str, ends: [char; 2]) -> String {
    let is_space = |c: char| !ends.contains(&c) && trim(c.encode_utf8(&mut [0; 4])).is_empty();
    let (mut result, mut pieces) = (String::new(), text.split('"').peekable());
    while let Some(mut piece) = pieces.next() {
        let after = piece.trim_start_matches(is_space);

        if result.is_empty() || (!result.ends_with("\"\"") && after.starts_with(ends)) {
            piece = after;
        }
        let before = piece.trim_end_matches(is_space);
        if before.ends_with(ends) && pieces.peek().is_some_and(|next| !next.is_empty()) {
            piece = before;
        }
        result.extend([piece, if pieces.peek().is_some() { "\"" } else { "" }]);
    }
    result
}
