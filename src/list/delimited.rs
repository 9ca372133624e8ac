//! Splits CSV and TSV into cells.
//!
//! People type these files too. A strict reader would take the spaces round a quoted field for
//! text, drop the quotes from `"Hi" she said`, and let an unclosed quote swallow the rest.

use std::borrow::Cow;

use super::grid::{Cell, CellGrid, Row, trim};
use super::limits::CellBudget;
use super::wording;
use crate::error::{Error, Result};

/// With no separator there is one column. The rows before a fault are kept.
pub fn split_into(grid: &mut CellGrid, mut rest: &str, separator: Option<u8>) -> Result<()> {
    let ends = ['\n', separator.map_or('\n', char::from)];
    let (mut line, mut budget) = (1, CellBudget::default());
    while !rest.is_empty() {
        let mut row = Row { line, cells: Vec::new(), fields: None, aside: None };
        for column in 0.. {
            let (text, after) = field(rest, ends).ok_or_else(|| {
                Error::failure("listfile-open-quote")
                    .advise("listfile-close-quote")
                    .within(wording::line(line))
            })?;
            line += text.matches('\n').count();
            if let Some(cell) = Cell::of(column, &text) {
                budget.spend(&cell.text)?;
                row.cells.push(cell);
            }
            (row.fields, rest) = (Some(column + 1), after.get(1..).unwrap_or_default());
            if after.is_empty() || after.starts_with('\n') {
                break;
            }
        }
        line += 1;
        grid.push(row)?;
    }
    Ok(())
}

/// The field that `source` starts with, and all from its end. `None` if its quote is not closed.
fn field(source: &str, ends: [char; 2]) -> Option<(Cow<'_, str>, &str)> {
    let is_space = |it: char| !ends.contains(&it) && trim(it.encode_utf8(&mut [0; 4])).is_empty();
    let (typed, after) = source.split_at(source.find(ends).unwrap_or(source.len()));
    let Some(inside) = source.trim_start_matches(is_space).strip_prefix('"') else {
        return Some((typed.into(), after));
    };
    let mut close = inside.find('"')?;
    while inside[close + 1..].starts_with('"') {
        close += 2 + inside[close + 2..].find('"')?;
    }
    let (quoted, beyond) = (&inside[..close], inside[close + 1..].trim_start_matches(is_space));
    match beyond.is_empty() || beyond.starts_with(ends) {
        true => Some((quoted.replace("\"\"", "\"").into(), beyond)),
        false => (!quoted.contains(ends)).then_some((typed.into(), after)),
    }
}
