//! Chooses the columns of a grid that hold the list.

mod headed;
mod requested;
mod selection;
mod unheaded;

pub use selection::Selection;

use super::grid::CellGrid;
use super::header;
use super::model::Reading;
use crate::error::Result;
use crate::locale::Field;

/// The grid must have a row.
pub fn select(grid: &CellGrid, reading: &Reading) -> Result<Selection> {
    let header = header::find(grid, reading.purpose).filter(|_| !grid.was_one_line);
    let selection = match (reading.column, header) {
        (Some(request), _) => requested::select(grid, header, request),
        (None, Some(header)) => headed::select(grid, header, reading.purpose),
        (None, None) => unheaded::select(grid, reading.purpose),
    };
    selection.map_err(|error| error.about(Field::COLUMN))
}
