//! Which cells of a grid make up the list, and how to ask the user when that is in doubt.

use crate::list::grid::{CellGrid, Row};
use crate::list::wording::{MOST_LISTED, excerpt};
use crate::prelude::*;

#[derive(Default)]
pub struct Selection {
    /// The index of the row of headings.
    pub header: Option<usize>,
    /// The index of the first row that may hold an entry.
    pub start: usize,
    /// The parts of an entry, in the order in which they are joined.
    pub parts: Vec<Part>,
    /// How many of them a whole entry may lack, as most names have no particle.
    pub optional_parts: usize,

    pub notes: Vec<Diagnostic>,
}

/// The columns that may hold one part of an entry, best first. A row uses the first that it fills.
pub type Part = Vec<usize>;

impl Selection {
    pub fn new(header: Option<usize>, parts: Vec<Part>) -> Self {
        Self { header, start: header.map_or(0, |index| index + 1), parts, ..Self::default() }
    }
}

/// The first row that is as full as most: the header if there is one, or else the first entry.
pub fn first_full_row(grid: &CellGrid) -> usize {
    let mut widths: Vec<_> = grid.rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    grid.rows.iter().position(|row| row.cells.len() >= widths[widths.len() / 2]).unwrap_or(0)
}

/// Proposes each column by the first thing that it holds in these rows.
pub fn choose(error: Error, rows: &[Row], columns: impl IntoIterator<Item = usize>) -> Error {
    let propose = |column| {
        let text = excerpt(rows.iter().find_map(|row| row.text(column))?);
        Some(
            Hint::new("listcolumn-use").with("text", text).setting(Field::COLUMN, lettered(column)),
        )
    };
    error.advise_each(columns.into_iter().filter_map(propose).take(MOST_LISTED))
}

/// Owns up to a first entry that may be a heading.
pub fn first_entry_note(grid: &CellGrid, row: &Row, text: &str) -> Diagnostic {
    let hint = Hint::new("listcolumn-if-heading").setting(Field::COLUMN, excerpt(text));
    let note = Diagnostic::new("listcolumn-first-entry").with("text", excerpt(text));
    note.within(grid.place(row)).advise(hint)
}
