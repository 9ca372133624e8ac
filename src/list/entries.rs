//! Makes a list of the selected cells, and accounts for every other row.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::columns::{self, Selection};
use super::corrections::Corrections;
use super::filter;
use super::grid::{CellGrid, HIDDEN, NOT_ASKED_FOR, Row, filled_columns};
use super::heading::recognise;
use super::limits::{self, MAX_COLUMNS, MAX_ENTRIES, MAX_ENTRY_CHARS};
use super::model::{Column, Entry, HowToRead, List};
use super::purpose::Purpose;
use super::rows::{RowDraft, markers, pupils, titles};
use super::wording::{ADDED, empty_list, excerpt, one_line, place};
use crate::prelude::*;

pub fn collect(grid: &CellGrid, reading: &HowToRead) -> Result<List> {
    let (selection, purpose) = (columns::select(grid, reading)?, reading.purpose);
    let header = selection.header.map(|index| &grid.rows[index]);
    let added = reading.corrections.map(Corrections::added_rows).unwrap_or_default();
    let mut drafts = sifted(grid, &selection, purpose);
    add(&mut drafts, &added);
    let rows = reading.corrections.map(|it| it.apply(&mut drafts)).unwrap_or_default();
    let (mut list, mut remarks) = (List { rows, ..List::default() }, Vec::new());
    let mut pass_over = |row: &Row, reason| {
        let text = one_line(&row.texts().collect::<Vec<_>>().join(" | "));
        let reason = Diagnostic::new(reason).with("count", 1);
        list.passed_over.push((Entry { line: row.line, text }, reason));
    };
    grid.directives.iter().for_each(|row| pass_over(row, "listrow-directive"));
    for draft in &drafts {
        let has_break = draft.text.contains(is_break).then_some("listrow-line-break");
        let said = if let Some(reason) = draft.passed_over {
            pass_over(draft.row, reason);
            Vec::from_iter(
                Some(reason)
                    .filter(|&reason| reason != "listrow-headings" && reason != NOT_ASKED_FOR),
            )
        } else {
            let as_it_is = || Entry { line: draft.row.line, text: one_line(&draft.text) };
            list.entries.push(match entry(draft, header) {
                Err(_) if reading.is_for_review => as_it_is(),
                entry => entry.map_err(|error| error.within(grid.place(draft.row)))?,
            });
            draft.doubts.iter().copied().chain(has_break).collect()
        };
        let is_news = !draft.is_overruled && draft.row.line != ADDED;
        remarks.extend(said.into_iter().filter(|_| is_news).map(|id| (id, draft.row)));
    }
    list.passed_over.sort_by_key(|(row, _)| row.line);
    limits::check(list.entries.len(), MAX_ENTRIES, "listlimit-entries")?;
    let heading = |column| header?.text(column).map(one_line);
    let mut used = selection.parts.concat();
    if list.entries.is_empty() && !reading.is_for_review {
        if remarks.iter().any(|&(reason, _)| reason == HIDDEN) {
            return Err(Error::failure("list-all-hidden").advise("list-show-rows"));
        }
        let Some(text) = heading(used[0]) else { return Err(empty_list()) };
        return Err(Error::failure("list-empty-column").with("text", text).advise("list-fill-in"));
    }
    if purpose == Purpose::Words && !reading.is_for_review {
        check_all_differ(grid, &list.entries)?;
    }

    drafts.retain(|draft| draft.is_kept() && draft.row.line != ADDED);
    used.retain(|&used| drafts.iter().flat_map(|it| &it.cells).any(|cell| cell.column == used));
    let table = &grid.rows[selection.header.unwrap_or(selection.start)..];
    let column = |&column| {
        let sample = drafts.iter().find_map(|draft| draft.row.text(column)).map(one_line);
        let (letter, used) = (lettered(column), used.contains(&column));
        let values =
            if used { Vec::new() } else { filter::choices(&grid.rows[selection.start..], column) };
        Column { letter, heading: heading(column), sample, used, values }
    };
    list.columns = filled_columns(table).iter().take(MAX_COLUMNS).map(column).collect();
    list.headings = used.into_iter().filter_map(heading).collect();
    let split = Diagnostic::new("list-one-line").with("count", list.entries.len());
    list.notes.extend(grid.was_one_line.then(|| split.within(grid.place(&grid.rows[0]))));
    list.notes.extend(selection.notes.into_iter().chain(notes(grid, remarks)));
    Ok(list)
}

/// Every row, with the reader's verdict on it.
fn sifted<'a>(grid: &'a CellGrid, selection: &Selection, purpose: Purpose) -> Vec<RowDraft<'a>> {
    let header = selection.header.map(|index| &grid.rows[index]);
    let mut drafts: Vec<_> = grid.rows.iter().map(|row| draft(row, selection, header)).collect();
    let (above, body) = drafts.split_at_mut(selection.start);
    for (index, draft) in above.iter_mut().enumerate() {
        let is_header = selection.header == Some(index);
        draft.passed_over = Some(if is_header { "listrow-headings" } else { "listrow-above" });
    }
    if !grid.is_verbatim {
        markers::strip(body, purpose);
        titles::sift(body, header, purpose);
        if purpose == Purpose::Roster {
            pupils::sift(body, header);
        }
    }
    drafts
}

/// A class that is pasted and then given as a file must not come out twice.
fn add<'a>(drafts: &mut Vec<RowDraft<'a>>, added: &'a [Row]) {
    let kept = drafts.iter().filter(|draft| draft.is_kept() && !added.is_empty());
    let known: HashSet<String> = kept.map(|draft| draft.text.to_lowercase()).collect();
    for row in added {
        let mut draft = RowDraft::new(row, vec![&row.cells[0]], row.cells[0].text.clone());
        draft.pass_over_if(known.contains(&draft.text.to_lowercase()), "listrow-in-the-file");
        drafts.push(draft);
    }
}

/// One note for each kind of remark, naming its rows.
fn notes(grid: &CellGrid, mut remarks: Vec<(&'static str, &Row)>) -> Vec<Diagnostic> {
    remarks.sort_by_key(|&(id, _)| id);
    let mut groups: Vec<_> = remarks.chunk_by(|a, b| a.0 == b.0).collect();
    groups.sort_by_key(|alike| alike[0].1.line);
    let quote = |&(_, row): &(_, &Row)| {
        let text = row.texts().find(|text| text.contains(char::is_alphabetic));
        let text = excerpt(text.unwrap_or(&row.cells[0].text));
        Message::new("list-quoted-row").with("number", row.line).with("text", text)
    };
    let place = |alike: &[_]| grid.places(&Vec::from_iter(alike.iter().map(quote)));
    let note = |alike: &[(_, _)]| Diagnostic::new(alike[0].0).with("count", alike.len());
    groups.iter().map(|alike| note(alike).within(place(alike))).collect()
}

fn draft<'a>(row: &'a Row, selection: &Selection, header: Option<&Row>) -> RowDraft<'a> {
    let parts = selection.parts.iter();
    let cells: Vec<_> = parts.filter_map(|part| part.iter().find_map(|&it| row.cell(it))).collect();
    // A preferred name may be the whole name, surname and all.
    let mut texts = Vec::from_iter(cells.iter().map(|cell| &*cell.text));
    if let [first, .., last] = cells[..]
        && first.text.strip_suffix(&last.text).is_some_and(|rest| rest.ends_with(' '))
        && header.and_then(|it| Some(recognise(it.text(first.column)?)?.preference)) > Some(0)
    {
        texts.truncate(1);
    }
    let is_partial = cells.len() + selection.optional_parts < selection.parts.len();
    let mut draft = RowDraft::new(row, cells.clone(), texts.join(" "));
    draft.passed_over = row.aside;
    draft.pass_over_if(cells.is_empty(), "listrow-blank");
    draft.doubt_if(is_partial, "listrow-part-of-name");
    draft
}

fn is_break(c: char) -> bool {
    (c.is_control() && c.is_whitespace()) || matches!(c, '\u{2028}' | '\u{2029}')
}

/// The printable text of a row, or why there can be none.
fn entry(draft: &RowDraft, header: Option<&Row>) -> Result<Entry> {
    let fault = |id, text: &str, hint| Error::failure(id).with("text", excerpt(text)).advise(hint);
    // An unquoted separator inside a value moves every later value into the wrong column.
    let width = header.and_then(|header| header.fields).unwrap_or(usize::MAX);
    let extra = draft.row.cells.last().filter(|cell| cell.column >= width);
    if let Some(extra) = extra.filter(|_| !draft.is_overruled) {
        return Err(fault("list-extra-field", &extra.text, "list-add-quotes"));
    }
    for cell in &draft.cells {
        if let Some(id) = cell.flaw {
            return Err(
                fault(id, &cell.text, "list-as-shown").with("column", lettered(cell.column))
            );
        }
    }
    let pieces = draft.text.split(is_break).map(str::trim).filter(|piece| !piece.is_empty());
    let text: String = Vec::from_iter(pieces).join(" ").nfc().take(MAX_ENTRY_CHARS + 1).collect();
    if let Some(control) = text.chars().find(|c| c.is_control()) {
        let code = format!("{:04X}", u32::from(control));
        Err(fault("list-control", &text, "list-type-again").with("code", code))
    } else if text.chars().count() > MAX_ENTRY_CHARS {
        Err(fault("list-long-entry", &text, "list-shorten").with("limit", MAX_ENTRY_CHARS))
    } else {
        Ok(Entry { line: draft.row.line, text })
    }
}

fn check_all_differ(grid: &CellGrid, entries: &[Entry]) -> Result<()> {
    let mut lines = HashMap::new();
    for entry in entries {
        // One kind of space looks like another on a card, and some characters do not show at all.
        let unseen = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
        let as_seen = Vec::from_iter(entry.text.replace(unseen, "").split_whitespace()).join(" ");
        if let Some(earlier) = lines.insert(as_seen, entry.line) {
            let error = Error::failure("list-repeat").with("text", excerpt(&entry.text));
            let place = match entry.line {
                ADDED => place(ADDED, false),
                line => grid.places(&[earlier, line]),
            };
            return Err(error.within(place).advise("list-change-one"));
        }
    }
    Ok(())
}
