//! Plain text: each line is one entry, and there is no header.

use super::selection::Selection;
use super::table::{Cell, Row, Table, trim};
use super::wording::quoted;
use super::{List, Purpose, entries, heading};
use crate::error::{Error, Result};

pub fn read(text: &str, purpose: Purpose, column: Option<&str>) -> Result<List> {
    if column.is_some() {
        return Err(Error::new(
            "--column does not apply to a text file, where each line is one entry",
        )
        .hint("leave out --column, or end the file's name in .csv if it is a table"));
    }
    let mut table = Table::of_lines();
    for (text, line) in text.split('\n').map(trim).zip(1..).filter(|(text, _)| !text.is_empty()) {
        table.push(Row {
            line,
            cells: vec![Cell { column: 0, text: text.to_owned(), flaw: None }],
            fields: None,
        })?;
    }
    let mut list = entries::collect(&table, Selection::single(None, 0, 0), purpose)?;
    let first = &list.entries[0];
    if first.text.split([',', ';']).any(|field| heading::recognise(field, purpose).is_some()) {
        let (line, text) = (first.line, quoted(&first.text));
        list.notes.push(format!(
            "line {line}, {text}, was read as an entry, since a text file has no headings"
        ));
    }
    Ok(list)
}
