//! Chooses the columns of a table that hold the list.

mod headed;
mod requested;
mod unheaded;

use super::selection::Selection;
use super::table::Table;
use super::{Purpose, header};
use crate::error::Result;

/// The table must have a row.
pub fn select(table: &Table, purpose: Purpose, column: Option<&str>) -> Result<Selection> {
    match (column, header::find(table, purpose)) {
        (Some(request), header) => requested::select(table, header, request),
        (None, Some(header)) => headed::select(table, header, purpose),
        (None, None) => unheaded::select(table, purpose),
    }
}

/// The first row that is about as full as most: the header if there is one, and otherwise the first entry.
fn first_full_row(table: &Table) -> usize {
    let mut widths: Vec<_> = table.rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    table.rows.iter().position(|row| row.cells.len() >= usual).unwrap_or(0)
}
