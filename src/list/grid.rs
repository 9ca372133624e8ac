//! The filled cells of a file. Blanks are not stored, so a far-flung cell costs nothing.

use std::collections::BTreeSet;

use super::limits::{self, MAX_COLUMNS, MAX_ROWS};
use super::wording::{listed, place};
use crate::prelude::*;

#[derive(Clone)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Trimmed, and not empty unless there is a flaw.
    pub text: String,
    /// The id of the message that refuses it as an entry, if a workbook shows something else there.
    pub flaw: Option<&'static str>,
}

impl Cell {
    /// `None` for a blank.
    pub fn of(column: usize, text: &str) -> Option<Self> {
        Some(trim(text)).filter(|text| !text.is_empty()).map(|text| Self {
            column,
            text: text.into(),
            flaw: None,
        })
    }
}

/// Two of the reasons for a row to be set aside.
pub const HIDDEN: &str = "listrow-hidden";
pub const NOT_ASKED_FOR: &str = "listrow-not-asked-for";

pub struct Row {
    pub line: usize,
    /// At least one, from left to right.
    pub cells: Vec<Cell>,
    /// The number of fields, blank ones too, where separators made the columns.
    pub fields: Option<usize>,
    /// The id of the message that says why it is no entry, whatever it holds.
    pub aside: Option<&'static str>,
}

impl Row {
    pub fn whole(line: usize, text: &str) -> Self {
        let cells = vec![Cell { column: 0, text: text.into(), flaw: None }];
        Self { line, cells, fields: None, aside: None }
    }

    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.get(self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?)
    }

    pub fn text(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.text.as_str())
    }
}

#[derive(Default)]
pub struct CellGrid {
    pub rows: Vec<Row>,
    /// Lines that tell a program how to read the rest.
    pub directives: Vec<Row>,
    pub is_sheet: bool,
    /// Whether every row under the heading is an entry just as it stands.
    pub is_verbatim: bool,
    /// Whether one line was split to make the rows.
    pub was_one_line: bool,
}

impl CellGrid {
    /// Adds a row unless it is blank.
    pub fn push(&mut self, row: Row) -> Result<()> {
        limits::check(row.cells.len(), MAX_COLUMNS, "listlimit-columns")
            .map_err(|error| error.within(self.place(&row)))?;
        self.rows.extend(Some(row).filter(|row| !row.cells.is_empty()));
        limits::check(self.rows.len(), MAX_ROWS, "listlimit-rows")
    }

    /// Whether it came from plain text, with an entry on each line.
    pub fn is_typed(&self) -> bool {
        !self.is_sheet && self.rows[0].fields.is_none()
    }

    pub fn has_gap_above(&self, index: usize) -> bool {
        let pair = self.rows.get(index.saturating_sub(1)..=index);
        matches!(pair, Some([above, row]) if row.line - above.line > 1)
    }

    pub fn place(&self, row: &Row) -> Message {
        place(row.line, self.is_sheet)
    }

    /// The row on this line, unless the user added it.
    pub fn row_at(&self, line: usize) -> Option<&Row> {
        let row = self.rows.get(self.rows.partition_point(|row| row.line < line));
        row.filter(|row| row.line == line)
    }

    /// "line 3", or "rows 3, 4 and 9".
    pub fn places(&self, lines: &[impl ToArgument]) -> Message {
        let message = Message::new(if self.is_sheet { "list-rows" } else { "list-lines" });
        message.with("count", lines.len()).with("numbers", listed(lines.iter()))
    }
}

pub fn filled_columns(rows: &[Row]) -> Vec<usize> {
    let columns = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column);
    Vec::from_iter(BTreeSet::from_iter(columns))
}

/// Whether more than half are true.
pub fn mostly(results: impl Iterator<Item = bool>) -> bool {
    results.map(|holds| if holds { 1 } else { -1 }).sum::<isize>() > 0
}

/// Removes spaces of every width, and the invisible filling that exports and web pages leave.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\0\u{200B}\u{2060}\u{FEFF}".contains(c))
}

/// The value of a row number as people write one: `3`, `3.`, `3)`, `(3)`, `#3` or `3.0`.
pub fn row_number(text: &str) -> Option<u64> {
    let text = text.strip_suffix(".0").unwrap_or(text);
    text.trim_start_matches(['#', '(']).trim_end_matches(['.', ')']).parse().ok()
}

/// The column with this number or letter.
pub fn column_at(name: &str) -> Option<usize> {
    let add = |number, letter: u8| number * 26 + usize::from(letter.to_ascii_uppercase() - b'@');
    let is_letters = name.len() <= 3 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_letters { name.bytes().fold(0usize, add) } else { name.parse().ok()? }.checked_sub(1)
}
