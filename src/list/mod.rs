//! The one reader of users' lists: class rosters and word lists.
//!
//! A file becomes a [`Table`] of cells, a `Selection` says which of them are the list, and `entries` checks those.

mod columns;
mod delimited;
mod encoding;
mod entries;
mod format;
mod header;
mod heading;
mod limits;
mod plain;
mod selection;
mod separator;
mod table;
mod text;
mod wording;
mod workbook;

#[cfg(test)]
mod tests;

pub use limits::MAX_FILE_BYTES;
use limits::{MAX_ENTRIES, MAX_ENTRY_CHARS, MAX_UNPACKED_BYTES};

use crate::error::{Error, Result};
use format::Format;
use table::Table;
use wording::{listed, quoted};
use workbook::Workbook;

/// What a list is for, which decides the headings looked for and whether an entry may be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Pupils' names. Two pupils may share one.
    Roster,
    /// The entries of a deck, all different.
    Words,
}

/// One name or word, trimmed and in Unicode's composed form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Never empty, and free of control characters.
    pub text: String,
    /// The line or spreadsheet row, from 1, as the user's editor shows it.
    pub line: usize,
}

/// What was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// At least one, in the file's order.
    pub entries: Vec<Entry>,
    /// The headings of the columns used, if they have any.
    pub columns: Vec<String>,
    /// What the user should be told, such as rows passed over. Worded like errors.
    pub notes: Vec<String>,
}

/// Reads a text, CSV, TSV or XLSX file. `column` is the user's `--column`.
pub fn read(file_name: &str, bytes: &[u8], purpose: Purpose, column: Option<&str>) -> Result<List> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let format = Format::of(file_name, bytes)?;
    if format == Format::Workbook {
        return read_workbook(Workbook::open(bytes)?, purpose, column);
    }
    let decoded = encoding::decode(bytes)?;
    let text = format::without_fence(&decoded.text);
    format::refuse_markup(text)?;
    let mut list = match separator::detect(text, format, purpose) {
        Some(dialect) => read_table(&delimited::split(text, dialect)?, purpose, column)?,
        None => plain::read(text, purpose, column)?,
    };
    list.notes.extend(decoded.note);
    Ok(list)
}

/// A plain text file in any of the encodings that lists come in.
pub fn text_of(bytes: &[u8]) -> Result<String> {
    let not_text = || Error::new("this is not plain text").hint("save it as a text (.txt) file");
    match Format::of("", bytes) {
        Ok(Format::Workbook) | Err(_) => Err(not_text()),
        Ok(_) => Ok(encoding::decode(bytes)?.text),
    }
}

fn read_table(table: &Table, purpose: Purpose, column: Option<&str>) -> Result<List> {
    if table.rows.is_empty() {
        return Err(entries::empty_list());
    }
    entries::collect(table, columns::select(table, purpose, column)?, purpose)
}

/// Reads the only sheet in use or, of several, the only one with a heading that marks a list.
fn read_workbook(workbook: Workbook, purpose: Purpose, column: Option<&str>) -> Result<List> {
    let Workbook { sheets, mut notes } = workbook;
    let is_marked = |table: &Table| match column {
        Some(_) => columns::select(table, purpose, column).is_ok(),
        None => header::find(table, purpose).is_some(),
    };
    let mut list = if let [only] = &sheets[..] {
        read_table(&only.table, purpose, column)?
    } else {
        let marked: Vec<_> = sheets.iter().filter(|sheet| is_marked(&sheet.table)).collect();
        let [sheet] = marked[..] else {
            let names = listed(sheets.iter().map(|sheet| quoted(&sheet.name)));
            return Err(Error::new(format!("cannot tell which sheet holds the list: {names}"))
                .hint("save the sheet you want as CSV, or hide the others"));
        };
        let place = format!("sheet {}", quoted(&sheet.name));
        notes.push(format!("read {place} and passed over the rest"));
        read_table(&sheet.table, purpose, column).map_err(|error| error.within(place))?
    };
    list.notes.append(&mut notes);
    Ok(list)
}
