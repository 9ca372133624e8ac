//! Makes a list of the selected rows, with notes on those passed over or in doubt.

use std::collections::HashMap;

use super::selection::Selection;
use super::table::{Row, Table};
use super::wording::quoted;
use super::{Entry, List, MAX_ENTRIES, Purpose, heading, limits, text};
use crate::error::{Error, Result};

/// Something the user is told about some of the rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remark {
    AboveList,
    NotAnEntry,
    NothingInColumn,
    PartOfName,
    NameAlone,
    LineBreak,
}

impl Remark {
    fn note(self, place: &str) -> String {
        match self {
            Self::AboveList => format!("passed over {place}, above the list"),
            Self::NotAnEntry => {
                format!("passed over {place}, taken for a footer or repeated headings")
            }
            Self::NothingInColumn => {
                format!("passed over {place}, with nothing in the column read")
            }
            Self::PartOfName => format!("found only part of a name on {place}"),
            Self::NameAlone => format!(
                "check {place}, where the name has nothing beside it and may be a subheading"
            ),
            Self::LineBreak => format!("put a space for a line break or tab on {place}"),
        }
    }
}

pub fn collect(table: &Table, selection: Selection, purpose: Purpose) -> Result<List> {
    let Selection { header, start, parts, mut notes } = selection;
    let above = &table.rows[..header.unwrap_or(start)];
    let mut remarks: Vec<_> = above.iter().map(|row| (Remark::AboveList, row.line)).collect();
    let (header, rows) = (header.map(|index| &table.rows[index]), &table.rows[start..]);
    let most_have_details =
        rows.iter().filter(|row| row.cells.len() > 1).count() * 4 > rows.len() * 3;
    let mut entries = Vec::new();
    let mut used_columns = Vec::new();

    for row in rows {
        let mut remark = |remark| remarks.push((remark, row.line));
        let within_row = |error: Error| error.within(table.place(&[row.line]));
        if header.is_some_and(|header| is_furniture(row, header, purpose)) {
            remark(Remark::NotAnEntry);
            continue;
        }
        header.map_or(Ok(()), |header| check_width(row, header)).map_err(within_row)?;
        let cells: Vec<_> = parts
            .iter()
            .filter_map(|part| part.iter().find_map(|&column| row.cell(column)))
            .collect();
        if cells.is_empty() {
            remark(Remark::NothingInColumn);
            continue;
        } else if cells.len() < parts.len() {
            remark(Remark::PartOfName);
        } else if purpose == Purpose::Roster && most_have_details && row.cells.len() == 1 {
            remark(Remark::NameAlone);
        }
        if cells.iter().any(|cell| cell.text.contains(text::is_break)) {
            remark(Remark::LineBreak);
        }
        if entries.len() == MAX_ENTRIES {
            return Err(within_row(limits::too_many_entries()));
        }
        entries.push(Entry {
            text: text::of_cells(&cells, header).map_err(within_row)?,
            line: row.line,
        });
        used_columns.extend(cells.iter().map(|cell| cell.column));
    }

    let headings =
        |columns: Vec<usize>| columns.into_iter().filter_map(|column| header?.text(column));
    if entries.is_empty() {
        return Err(match headings(parts.concat()).next() {
            Some(heading) => {
                Error::new(format!("the list is empty: there is nothing under {}", quoted(heading)))
                    .hint("fill in that column, or pick another with --column")
            }
            None => empty_list(),
        });
    }
    if purpose == Purpose::Words {
        check_all_differ(table, &entries)?;
    }
    remarks.sort_unstable();
    for alike in remarks.chunk_by(|a, b| a.0 == b.0) {
        notes.push(
            alike[0].0.note(&table.place(&alike.iter().map(|&(_, line)| line).collect::<Vec<_>>())),
        );
    }
    let used = parts.concat().into_iter().filter(|column| used_columns.contains(column)).collect();
    Ok(List { entries, columns: headings(used).map(text::of_heading).collect(), notes })
}

pub fn empty_list() -> Error {
    Error::new("the list is empty")
        .hint("put one entry on each line, and check that the file was saved")
}

/// What a report puts among its rows: the headings again on each page, a total, a date of printing, a rule.
fn is_furniture(row: &Row, header: &Row, purpose: Purpose) -> bool {
    let text = row.first_text();
    if row.repeats(header) && (purpose == Purpose::Roster || header.cells.len() > 1) {
        return true;
    }
    if purpose == Purpose::Words {
        return false;
    }
    let word = heading::key(text.split([' ', ':']).next().unwrap_or_default());
    // Page and Count are names too, so those need a figure in the same cell.
    let has_figure = text.contains(|c: char| c.is_ascii_digit());
    let is_footer = matches!(&*word, "total" | "totals" | "average")
        || (has_figure
            && matches!(
                &*word,
                "page" | "count" | "printed" | "generated" | "exported" | "created"
            ));
    is_footer
        || row
            .cells
            .iter()
            .all(|cell| cell.text.len() > 2 && cell.text.chars().all(|c| "-=_".contains(c)))
}

/// An unquoted separator inside a value moves every later value into the wrong column.
fn check_width(row: &Row, header: &Row) -> Result<()> {
    match (header.fields, row.cells.last()) {
        (Some(fields), Some(last)) if last.column >= fields => {
            Err(Error::new(format!("there are more fields than headings, and {} has none", quoted(&last.text)))
                .hint("put double quotes round any value that holds a comma or semicolon, or add the missing heading"))
        }
        _ => Ok(()),
    }
}

fn check_all_differ(table: &Table, entries: &[Entry]) -> Result<()> {
    let mut lines = HashMap::new();
    for entry in entries {
        // One kind of space looks like another on a card, and some characters do not show at all.
        let shown = entry
            .text
            .replace(['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'], "");
        let as_seen: Vec<_> = shown.split_whitespace().map(String::from).collect();
        if let Some(earlier) = lines.insert(as_seen, entry.line) {
            let place = table.place(&[earlier, entry.line]);
            return Err(Error::new(format!("{} is repeated, on {place}", quoted(&entry.text)))
                .hint("remove or change one of them, as the trick could not tell them apart"));
        }
    }
    Ok(())
}
