//! The user's rosters, word lists and texts.

use std::collections::HashSet;

use super::files;
use super::inputs::Inputs;
use crate::list::{self, Entry, HowToRead, List, Purpose};
use crate::prelude::*;
use crate::request::choices::kind::{ListKind, TopLevel};
use crate::request::{Files, Request};

const TABLES: &[&str] = &["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "html", "htm"];
const WORKBOOKS: &[&str] = TABLES.split_at(2).1;

/// The entries of the list that `field` names, if it is set.
pub fn entries(inputs: &mut Inputs, field: Field) -> Result<Option<Vec<String>>> {
    let Some(name) = inputs.request.get(field) else { return Ok(None) };
    Ok(Some(texts(&load(inputs, field, name)?.entries)))
}

/// The class list, which is empty if there is none.
pub fn roster(inputs: &mut Inputs) -> Result<List> {
    let name = inputs.request.get(Field::ROSTER);
    name.map_or(Ok(List::default()), |name| load(inputs, Field::ROSTER, name))
}

/// A text file of the user's, whole.
pub fn text(inputs: &mut Inputs, name: &str, limit: usize) -> Result<String> {
    let (encoding, language) = (inputs.request.get(Field::ENCODING), inputs.request.language());
    let read = |bytes: Vec<u8>| list::text_of(&bytes, encoding, language);
    let (text, note) = inputs.load(Field::FILE, name, limit, read)?;
    inputs.warnings.extend(note.map(|note| note.within(name)));
    Ok(text)
}

pub fn texts(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.text.clone()).collect()
}

/// With two lists, a column or a sheet is for the words if they can have one, or else the roster.
/// A choice of rows is for the roster.
fn reading<'a>(
    request: &'a Request,
    files: &'a dyn Files,
    field: Field,
    bytes: &[u8],
) -> HowToRead<'a> {
    let are_words = are_words(request, field);
    let words = request.get(Field::WORDS).filter(|_| request.has(Field::ROSTER));
    let is_for_this = |endings| words.is_none_or(|it| files::has_ending(it, endings) == are_words);
    // An encoding that is meant for one list would garble the other if that is in UTF-8.
    let needs_encoding = words.is_none() || str::from_utf8(bytes).is_err();
    let corrections = files.corrections(field);
    let chosen = |how: Field, is_meant: bool| match corrections {
        Some(corrections) => corrections.how.get(how.name()).map(String::as_str),
        None => request.get(how).filter(|_| is_meant),
    };
    HowToRead {
        purpose: if are_words { Purpose::Words } else { Purpose::Roster },
        takes_pairs: are_words && request.trick().reads_pairs,
        column: chosen(Field::COLUMN, is_for_this(TABLES)),
        only_where: chosen(Field::WHERE, words.is_none() || !are_words),
        level_column: request.get(Field::LEVEL_COLUMN).filter(|_| field == Field::ROSTER),
        size_column: request.get(Field::TEXT_SIZE_COLUMN).filter(|_| field == Field::ROSTER),
        counts_down: request.valid(Field::TOP_LEVEL).map(|top: TopLevel| top == TopLevel::One),
        sheet: chosen(Field::SHEET, is_for_this(WORKBOOKS)),
        encoding: chosen(Field::ENCODING, needs_encoding),
        language: request.language(),
        corrections,
        is_for_review: false,
    }
}

fn are_words(request: &Request, field: Field) -> bool {
    field == Field::WORDS || request.valid(Field::AS) == Some(ListKind::Words)
}

/// The list that a field names. Any error names the file.
pub fn read(
    request: &Request,
    files: &dyn Files,
    field: Field,
    is_for_review: bool,
) -> Result<List> {
    let name = request.get(field).unwrap_or_default();
    let read = |bytes: Vec<u8>| {
        let reading = HowToRead { is_for_review, ..reading(request, files, field, &bytes) };
        let mut list = list::read(files::file_name(name), &bytes, &reading)?;
        if reading.sheet.is_some() && list.sheet.is_none() {
            let note = Diagnostic::new("listfile-has-no-sheets").advise(Hint::omit(Field::SHEET));
            list.notes.push(note.about(Field::SHEET));
        }
        let (mut seen, mut texts) = (HashSet::new(), list.entries.iter().map(|entry| &entry.text));
        let twin = texts.find(|it| are_words(request, field) && !seen.insert(it.to_lowercase()));
        let twin = twin.map(|twin| Diagnostic::new("list-only-capitals").with("text", twin));
        list.notes.extend(twin);
        Ok(list)
    };
    let list = files::read(files, name, list::MAX_FILE_BYTES).and_then(read);
    list.map_err(|error| error.within(name).about(field))
}

pub fn load(inputs: &mut Inputs, field: Field, name: &str) -> Result<List> {
    let list = read(inputs.request, inputs.files, field, false)?;
    if inputs.request.takes(Field::FONT) {
        check_printable(inputs, &list).map_err(|error| error.within(name).about(field))?;
    }
    inputs.warnings.extend(list.notes.iter().map(|note| note.clone().within(name).about(field)));
    let columns = Message::new("listreport-source").with("file", name);
    let source = match &list.headings[..] {
        [] => name.to_argument(),
        headings => columns.with("headings", Argument::all_of(headings)).to_argument(),
    };
    let summary =
        if are_words(inputs.request, field) { "summary-read-words" } else { "summary-read-names" };
    inputs.note_read(summary, &texts(&list.entries), source);
    Ok(list)
}

/// Finds a character that no font has while its line is still known.
fn check_printable(inputs: &Inputs, list: &List) -> Result<()> {
    for entry in list.entries.iter().chain(&list.mates).filter(|entry| !entry.text.is_ascii()) {
        let line = inputs.fonts.line(&entry.text, Style::new(1.0).bold());
        line.map_err(|error| {
            error.within(&entry.text).within(list::place(entry.line, list.sheet.is_some()))
        })?;
    }
    Ok(())
}
