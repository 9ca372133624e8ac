//! Chooses the columns of a grid that hold the list.

mod headed;
mod requested;
mod selection;
mod unheaded;

pub use selection::Selection;

use super::grid::CellGrid;
use super::header;
use super::model::HowToRead;
use super::purpose::Purpose;
use super::vocabulary::key;
use super::wording::{empty_list, excerpt};
use crate::prelude::*;

pub fn select(grid: &CellGrid, reading: &HowToRead) -> Result<Selection> {
    grid.rows.first().ok_or_else(empty_list)?;
    let header = if grid.is_verbatim { Some(0) } else { header::find(grid, reading.purpose) };
    let selection = match (reading.column, header) {
        (Some(request), _) => requested::select(grid, header, request),
        (None, Some(header)) => headed::select(grid, header, reading.purpose),
        (None, None) => unheaded::select(grid, reading.purpose),
    };
    let mut selection = selection.map_err(|error| error.about(Field::COLUMN))?;
    // A first word that is spelt like a heading must not be lost in silence.
    if let (Purpose::Words, Some(row)) = (reading.purpose, header.map(|index| &grid.rows[index]))
        && let Some(text) = row.text(selection.parts[0][0])
        && reading.column.is_none_or(|request| key(request) != key(text))
        && !grid.is_verbatim
        && !row.texts().any(header::is_unmistakable)
    {
        let note = Diagnostic::new("listcolumn-as-heading").with("text", excerpt(text));
        selection.notes.push(note.within(grid.place(row)));
    }
    Ok(selection)
}

/// The column that the user names in a field, and the row that heads it if one does.
pub fn named_column(
    grid: &CellGrid,
    known_header: Option<usize>,
    name: &str,
    field: Field,
) -> Result<(Option<usize>, usize)> {
    grid.rows.first().ok_or_else(empty_list)?;
    let for_that_field = |mut diagnostic: Diagnostic| {
        let changes = diagnostic.hints.iter_mut().flat_map(|hint| &mut hint.changes);
        changes.for_each(|change| change.field = field);
        diagnostic
    };
    let selection = requested::select(grid, known_header, name)
        .map_err(|error| error.about(field).amended(for_that_field))?;
    Ok((selection.header, selection.parts[0][0]))
}
