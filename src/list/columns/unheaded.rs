//! Tables with no known heading, which are read if one column is all that they hold besides numbering.

use std::collections::BTreeSet;

use super::first_full_row;
use crate::error::{Error, Result};
use crate::list::selection::Selection;
use crate::list::table::{Row, Table, row_number};
use crate::list::wording::{column_letters, listed, quoted};
use crate::list::{Purpose, heading};

const TITLE_WORDS: &str =
    "class export list names pupils register report roster spellings students week words year";

pub fn select(table: &Table, purpose: Purpose) -> Result<Selection> {
    let selection = lone_column(table)
        .or_else(|| numbered(table, purpose))
        .ok_or_else(|| several_columns(table))?;
    let column = selection.parts[0][0];
    let top = &table.rows[selection.header.unwrap_or(selection.start)];
    if let Some(text) =
        top.text(column).filter(|text| purpose == Purpose::Roster && heading::is_other_detail(text))
    {
        let place = table.place(&[top.line]);
        return Err(Error::new(format!(
            "{place}: the list is headed {}, not with pupils' names",
            quoted(text)
        ))
        .hint("add a column headed Name, or pick this one with --column"));
    }
    // Either the first row is a title, or the second is an entry that happens to be spelt like a heading.
    let second = table.rows.get(1).filter(|_| selection.start == 0);
    if let Some((line, text)) = second.and_then(|row| Some((row.line, row.text(column)?)))
        && text.starts_with(char::is_uppercase)
        && heading::recognise(text, purpose).is_some()
    {
        let (place, text) = (table.place(&[line]), quoted(text));
        return Err(Error::new(format!(
            "{place}: cannot tell whether {text} is a heading or an entry"
        ))
        .hint(format!("if it is a heading, say --column {text}"))
        .hint("if it is an entry, put the heading Word at the top"));
    }
    Ok(selection)
}

fn filled_columns(rows: &[Row]) -> BTreeSet<usize> {
    rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column).collect()
}

fn lone_column(table: &Table) -> Option<Selection> {
    let columns = filled_columns(&table.rows);
    let mut selection =
        Selection::single(None, 0, *columns.first().filter(|_| columns.len() == 1)?);
    // Exports put their details in comment lines.
    selection.start =
        table.rows.iter().position(|row| !row.first_text().starts_with("# ")).unwrap_or(0);
    if selection.start > 0 {
        return Some(selection);
    }
    let gap = (1..table.rows.len()).find(|&index| table.has_gap_above(index));
    let Some(gap) = gap.or((table.rows.len() > 2).then_some(1)) else { return Some(selection) };
    let (above, below) = table.rows.split_at(gap);
    let says_title = |row: &Row| is_title(row.first_text());
    if above.iter().all(says_title) && !below.iter().any(says_title) {
        selection.start = gap;
    } else if table.has_gap_above(1) && below.len() > 1 && !table.has_gap_above(2) {
        selection.notes.push(first_row_note(
            table,
            0,
            selection.parts[0][0],
            "remove it if it is a title",
        ));
    }
    Some(selection)
}

/// A phrase such as "Class 7B" or "Exported: 1 May". One word alone may well be an entry.
fn is_title(text: &str) -> bool {
    let is_title_word = |word| TITLE_WORDS.split(' ').any(|known| known == heading::key(word));
    text.contains(' ') && (text.contains(": ") || text.split(' ').take(10).any(is_title_word))
}

pub fn first_row_note(table: &Table, index: usize, column: usize, advice: &str) -> String {
    let row = &table.rows[index];
    let text = quoted(row.text(column).unwrap_or_default());
    format!("{}, {text}, was read as an entry: {advice}", table.place(&[row.line]))
}

/// One column beside row numbers. Whatever stands above the first number is a title or a header.
pub fn numbered(table: &Table, purpose: Purpose) -> Option<Selection> {
    let is_numbered = |row: &Row| {
        row.cells.len() == 2 && row.cells.iter().any(|cell| row_number(&cell.text).is_some())
    };
    let mut starts = table
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_numbered(row))
        .map(|(index, _)| index)
        .take(3);
    starts.find_map(|start| {
        let (above, rows) = table.rows.split_at(start);
        let [left, right] = Vec::from_iter(filled_columns(rows))[..] else { return None };
        let (numbers, column) =
            [(left, right), (right, left)].into_iter().find(|it| counts(rows, it.0, purpose))?;
        let header = above.last().filter(|row| row.cell(column).is_some());
        let has_own_heading = header
            .is_some_and(|row| row.cell(numbers).is_some_and(|it| row_number(&it.text).is_none()));
        // Neither unnumbered entries nor one whose number is mistyped must be taken for a title or a heading.
        let first_number = rows[0].text(numbers).and_then(row_number)?;
        let is_clear = if has_own_heading {
            first_number != 2
        } else {
            let rows_in_column = above.iter().filter(|row| row.cell(column).is_some()).count();
            above.len() < rows.len()
                && rows_in_column <= usize::from(numbers < column && first_number <= 1)
        };
        let skips_numbered_rows =
            above.iter().any(|row| row.text(numbers).and_then(row_number).is_some());
        (is_clear && !skips_numbered_rows)
            .then(|| Selection::single(header.map(|_| start - 1), start, column))
    })
}

/// Numbers such as years may be the entries of a word list, so there they must count up. They are never names.
fn counts(rows: &[Row], column: usize, purpose: Purpose) -> bool {
    let numbers: Option<Vec<_>> =
        rows.iter().filter_map(|row| row.text(column)).map(row_number).collect();
    numbers.is_some_and(|numbers| {
        let rises_from_one = numbers[0] <= 1 && numbers.is_sorted_by(|a, b| a < b);
        let steps_by_one =
            numbers.len() > 1 && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        purpose == Purpose::Roster || rises_from_one || steps_by_one
    })
}

fn several_columns(table: &Table) -> Error {
    let full = &table.rows[first_full_row(table)];
    let elsewhere = |row: &&Row| row.cells.iter().any(|cell| cell.column != full.cells[0].column);
    let row = std::iter::once(full).chain(&table.rows).find(elsewhere).unwrap_or(full);
    let cells = row
        .cells
        .iter()
        .map(|cell| format!("{} in column {}", quoted(&cell.text), column_letters(cell.column)));
    let place = table.place(&[row.line]);
    let error = Error::new(format!(
        "cannot tell which column holds the list: {place} has {}",
        listed(cells)
    ))
    .hint("pick one with --column, by its heading or its letter, or join two as in --column B+A")
    .hint("or put the entries down one column, headed Name or Word");
    if row.fields.is_some() {
        error.hint("if each whole line is one entry, end the file's name in .txt")
    } else {
        error
    }
}
