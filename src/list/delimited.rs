//! Splits CSV and TSV into cells.
//!
//! The `csv` crate is too forgiving here: it lets an unclosed quote swallow the rest of the file, drops the quotes from
//! `"Hi" she said`, and misses a quoted field that follows a space.

use std::borrow::Cow;

use super::limits::CellBudget;
use super::table::{Cell, Row, Table, is_padding, trim};
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Dialect {
    /// `None` for a single column.
    pub separator: Option<char>,
    /// Whether the first line is Excel's `sep=` line.
    pub declared: bool,
}

pub fn split(text: &str, dialect: Dialect) -> Result<Table> {
    let mut table = Table::of_lines();
    split_into(&mut table, text, dialect)?;
    Ok(table)
}

/// As [`split`], but the rows before a fault are kept.
pub fn split_into(table: &mut Table, text: &str, dialect: Dialect) -> Result<()> {
    let mut fields = Fields { rest: text, line: 1, separator: dialect.separator.unwrap_or('\n') };
    if dialect.declared {
        fields.rest = text.split_once('\n').map_or("", |(_, rest)| rest);
        fields.line = 2;
    }
    let mut budget = CellBudget::default();
    while !fields.rest.is_empty() {
        let line = fields.line;
        let mut cells = Vec::new();
        for column in 0.. {
            let field = fields.take_field()?;
            let text = trim(&field);
            if !text.is_empty() {
                budget.spend(text)?;
                cells.push(Cell { column, text: text.to_owned(), flaw: None });
            }
            if !fields.take_separator() {
                table.push(Row { line, cells, fields: Some(column + 1) })?;
                break;
            }
        }
    }
    Ok(())
}

struct Fields<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Fields<'a> {
    fn ends_field(&self, c: char) -> bool {
        c == '\n' || c == self.separator
    }

    fn after_padding(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c| !self.ends_field(c) && is_padding(c))
    }

    fn take_field(&mut self) -> Result<Cow<'a, str>> {
        if let Some(opened) = self.after_padding(self.rest).strip_prefix('"') {
            let close = closing_quote(opened).ok_or_else(|| self.unclosed_quote())?;
            let (inside, after) = (&opened[..close], self.after_padding(&opened[close + 1..]));
            if after.chars().next().is_none_or(|c| self.ends_field(c)) {
                self.rest = after;
                self.line += inside.matches('\n').count();
                return Ok(inside.replace("\"\"", "\"").into());
            }
            // The quote that seemed to close this field opens a later one.
            if inside.contains(|c| self.ends_field(c)) {
                return Err(self.unclosed_quote());
            }
        }
        let (field, rest) =
            self.rest.split_at(self.rest.find(|c| self.ends_field(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        Ok(field.into())
    }

    /// Steps over whatever ended a field, and says whether the row goes on.
    fn take_separator(&mut self) -> bool {
        let mut chars = self.rest.chars();
        let goes_on = chars.next().is_some_and(|c| c != '\n');
        self.rest = chars.as_str();
        self.line += usize::from(!goes_on);
        goes_on
    }

    fn unclosed_quote(&self) -> Error {
        Error::new(format!(
            "line {}: a field opens with a quote that is not closed at its end",
            self.line
        ))
        .hint("add the closing quote, or remove the opening one")
    }
}

/// The first quote that is not one of a doubled pair.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
