//! The filled cells of a file. Blank rows and cells are not stored, so a far-flung cell costs nothing.

use super::limits::{self, MAX_COLUMNS, MAX_ROWS};
use super::wording::listed;
use crate::error::Result;

pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Trimmed, and not empty unless there is a flaw.
    pub text: String,
    /// Why the cell cannot be an entry. It does no harm in a column that is not read.
    pub flaw: Option<Flaw>,
}

/// A workbook's cell that does not hold the text which the user sees in it.
#[derive(Clone, Copy)]
pub enum Flaw {
    Date,
    FormattedNumber,
    Error,
    UncalculatedFormula,
}

pub struct Row {
    /// From 1.
    pub line: usize,
    /// At least one, from left to right.
    pub cells: Vec<Cell>,
    /// The number of fields, blank ones too, where separators made the columns.
    pub fields: Option<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells
            .binary_search_by_key(&column, |cell| cell.column)
            .ok()
            .map(|index| &self.cells[index])
    }

    pub fn text(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    pub fn first_text(&self) -> &str {
        &self.cells[0].text
    }

    pub fn repeats(&self, other: &Row) -> bool {
        self.cells.len() == other.cells.len()
            && self.cells.iter().all(|cell| other.text(cell.column) == Some(&cell.text))
    }
}

pub struct Table {
    pub rows: Vec<Row>,
    /// What the user's editor calls a row.
    row_noun: &'static str,
}

impl Table {
    pub fn of_lines() -> Self {
        Self { rows: Vec::new(), row_noun: "line" }
    }

    pub fn of_sheet() -> Self {
        Self { rows: Vec::new(), row_noun: "row" }
    }

    /// Adds a row unless it is blank.
    pub fn push(&mut self, row: Row) -> Result<()> {
        if row.cells.len() > MAX_COLUMNS {
            return Err(limits::too_large(format!(
                "{} has more than {MAX_COLUMNS} columns",
                self.place(&[row.line])
            )));
        }
        if !row.cells.is_empty() {
            self.rows.push(row);
        }
        if self.rows.len() > MAX_ROWS { Err(limits::too_many_entries()) } else { Ok(()) }
    }

    pub fn has_gap_above(&self, index: usize) -> bool {
        index > 0 && self.rows[index].line > self.rows[index - 1].line + 1
    }

    /// "line 3", or "rows 3, 4 and 9".
    pub fn place(&self, lines: &[usize]) -> String {
        let plural = if lines.len() == 1 { "" } else { "s" };
        format!("{}{plural} {}", self.row_noun, listed(lines.iter().map(usize::to_string)))
    }
}

/// Spaces of every width, and the invisible filling that exports and web pages leave round a value.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The value of a row number as people write one: `3`, `3.`, `3)`, `(3)`, `#3` or `3.0`.
pub fn row_number(text: &str) -> Option<u64> {
    let digits = text
        .strip_suffix(".0")
        .unwrap_or(text)
        .trim_start_matches(['#', '('])
        .trim_end_matches(['.', ')']);
    digits.parse().ok()
}
