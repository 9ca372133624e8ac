//! The one reader of users' lists: class rosters and word lists.
//!
//! A file becomes a grid of cells, `columns` says which of them hold the list, and `entries` sifts
//! and checks those. The words that mean something to the reader are in `vocabulary.toml`.

pub mod checked;
mod columns;
mod corrections;
mod decoding;
mod delimited;
mod entries;
mod format;
mod grid;
mod header;
mod heading;
mod limits;
mod model;
mod needs;
mod pairs;
mod purpose;
mod rows;
mod separator;
mod text_file;
mod vocabulary;
mod wording;
mod workbook;

#[cfg(test)]
mod tests;

pub use corrections::Corrections;
pub use limits::MAX_FILE_BYTES;
pub use model::{Entry, HowToRead, List};
pub use purpose::Purpose;
pub use vocabulary::key;
pub use wording::{one_line, place};

use crate::prelude::*;
use format::Format;
use grid::CellGrid;

/// Reads a text file, a table or a workbook.
pub fn read(file_name: &str, bytes: &[u8], reading: &HowToRead) -> Result<List> {
    limits::check(bytes.len(), MAX_FILE_BYTES, "listlimit-file")?;
    let format = Format::of(file_name, bytes)?;
    if matches!(format, Format::Zipped | Format::Xls) {
        return read_workbook(workbook::open(bytes, format, reading.sheet)?, reading);
    }
    let (text, note) = decoding::decode(bytes, reading.encoding, reading.language.tag())?;
    let mut list = match checked::grid(&text) {
        Some(grid) => read_checked(&grid?, reading)?,
        None => collect(&text_file::grid(&text, format, reading)?, reading)?,
    };
    list.notes.extend(note);
    Ok(list)
}

/// Its heading and its columns are ours, and of no interest to the user.
fn read_checked(grid: &CellGrid, reading: &HowToRead) -> Result<List> {
    let are_pairs = reading.takes_pairs && grid::filled_columns(&grid.rows).len() == 2;
    let column = (!are_pairs).then_some(checked::HEADING);
    let mut list = collect(grid, &HowToRead { column, ..*reading })?;
    list.rows.retain(|row| row.line != grid.rows[0].line);
    Ok(List { headings: Vec::new(), columns: Vec::new(), ..list })
}

/// A plain text file, with a note to check it if it was not in Unicode.
pub fn text_of(
    bytes: &[u8],
    encoding: Option<&str>,
    language: Language,
) -> Result<(String, Option<Diagnostic>)> {
    match Format::of("", bytes) {
        Ok(Format::Unnamed) => decoding::decode(bytes, encoding, language.tag()),
        _ => Err(Error::failure("listfile-not-plain").advise("listfile-save-as-text")),
    }
}

fn collect(grid: &CellGrid, reading: &HowToRead) -> Result<List> {
    match reading.purpose {
        _ if reading.takes_pairs => pairs::collect(grid, reading),
        Purpose::Roster => needs::collect(grid, reading),
        Purpose::Words => entries::collect(grid, reading),
    }
}

/// Reads the only sheet in use or, of several, the only one with a heading that marks a list.
fn read_workbook(mut book: workbook::Workbook, reading: &HowToRead) -> Result<List> {
    let is_marked = |grid| match reading.column {
        Some(_) => columns::select(grid, reading).is_ok(),
        None => header::find(grid, reading.purpose).is_some(),
    };
    let marked: Vec<_> = book.sheets.iter().filter(|sheet| is_marked(&sheet.1)).collect();
    let (name, mut list) = match (&book.sheets[..], &marked[..]) {
        ([(name, grid)], _) => (name, collect(grid, reading)?),
        (_, [(name, grid)]) => {
            let shown = wording::excerpt(name);
            book.notes.push(Diagnostic::new("listfile-one-sheet").with("name", &shown));
            let place = Message::new("listfile-sheet").with("name", shown);
            (name, collect(grid, reading).map_err(|error| error.within(place))?)
        }
        _ => return Err(workbook::choose(Error::failure("listfile-which-sheet"), &book.names)),
    };
    list.notes.append(&mut book.notes);
    Ok(List { sheet: Some(name.clone()), sheets: book.names, ..list })
}
