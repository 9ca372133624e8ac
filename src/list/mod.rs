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
mod filter;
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
mod source;
mod text_file;
mod vocabulary;
mod wording;

#[cfg(test)]
mod tests;

pub use corrections::Corrections;
pub use grid::{HIDDEN, NOT_ASKED_FOR};
pub use limits::MAX_FILE_BYTES;
pub use model::{Entry, HowToRead, List};
pub use purpose::Purpose;
pub use vocabulary::key;
pub use wording::{one_line, place};

use crate::prelude::*;
use format::Format;
use grid::CellGrid;
use source::{Book, Chosen};

/// Reads a text file, a table, a workbook, a document or a web page.
pub fn read(file_name: &str, bytes: &[u8], reading: &HowToRead) -> Result<List> {
    limits::check(bytes.len(), MAX_FILE_BYTES, "listlimit-file")?;
    let format = Format::of(file_name, bytes)?;
    match format {
        Format::Zipped => return read_book(|book| source::zipped(bytes, book), reading),
        Format::Xls => return read_book(|book| source::xls(bytes, book), reading),
        _ => {}
    }
    let (text, note) = decoding::decode(bytes, reading.encoding, reading.language.tag())?;
    let mut list = match checked::grid(&text) {
        Some(grid) => read_checked(grid?, reading)?,
        None if format == Format::Page || source::is_a_page(&text) => {
            read_book(|book| source::web_page(&text, book), reading)?
        }
        None => collect(text_file::grid(&text, format, reading)?, reading)?,
    };
    list.notes.extend(note);
    Ok(list)
}

/// Its heading and its columns are ours, and of no interest to the user.
fn read_checked(grid: CellGrid, reading: &HowToRead) -> Result<List> {
    let are_pairs = reading.takes_pairs && grid::filled_columns(&grid.rows).len() == 2;
    let (column, top) = ((!are_pairs).then_some(checked::HEADING), grid.rows[0].line);
    let mut list = collect(grid, &HowToRead { column, ..*reading })?;
    list.rows.retain(|row| row.line != top);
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

fn collect(mut grid: CellGrid, reading: &HowToRead) -> Result<List> {
    reading.only_where.map_or(Ok(()), |it| filter::apply(&mut grid, it, reading.purpose))?;
    let grid = &grid;
    match reading.purpose {
        _ if reading.takes_pairs => pairs::collect(grid, reading),
        Purpose::Roster => needs::collect(grid, reading),
        Purpose::Words => entries::collect(grid, reading),
    }
}

/// Reads the only sheet in use or, of several, the only one with a heading that marks a list.
fn read_book(fill: impl FnOnce(&mut Book) -> Result<()>, reading: &HowToRead) -> Result<List> {
    let mut book = Book::new(reading.sheet);
    fill(&mut book)?;
    let Chosen { mut sheets, names, mut notes } =
        book.chosen(|rows| text_file::of_paragraphs(rows, reading))?;
    let is_one_of_several = sheets.len() > 1;
    sheets.retain(|(_, grid)| match reading.column {
        _ if !is_one_of_several => true,
        Some(_) => columns::select(grid, reading).is_ok(),
        None => header::find(grid, reading.purpose).is_some(),
    });
    let Ok([(name, grid)]) = <[_; 1]>::try_from(sheets) else {
        return Err(source::choose(Error::failure("listfile-which-sheet"), &names));
    };
    let (shown, mut list) = (wording::excerpt(&name), collect(grid, reading));
    if is_one_of_several {
        notes.push(Diagnostic::new("listfile-one-sheet").with("name", &shown));
        list =
            list.map_err(|error| error.within(Message::new("listfile-sheet").with("name", shown)));
    }
    let mut list = list?;
    list.notes.append(&mut notes);
    Ok(List { sheet: Some(name), sheets: names, ..list })
}
