//! The user's rosters, word lists and texts.

use std::collections::HashSet;

use super::inputs::Inputs;
use super::kind::ListKind;
use super::{Request, files};
use crate::error::{Diagnostic, Hint, Result};
use crate::graphics::font::Style;
use crate::list::{self, Entry, List, Purpose, Reading};
use crate::locale::{Argument, Field, Message, ToArgument};
use crate::options::Level;

const TABLES: &[&str] = &["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];
const WORKBOOKS: &[&str] = TABLES.split_at(2).1;

/// The entries of the list that `field` names, if it is set.
pub fn entries(inputs: &mut Inputs, field: Field) -> Result<Option<Vec<String>>> {
    let Some(name) = inputs.request.get(field) else { return Ok(None) };
    Ok(Some(texts(&load(inputs, field, name, false)?.entries)))
}

/// The pupils' names, and their levels if a column of them is named.
pub fn roster(inputs: &mut Inputs) -> Result<(Vec<String>, Vec<Option<Level>>)> {
    let Some(name) = inputs.request.get(Field::ROSTER) else { return Ok(Default::default()) };
    let list = load(inputs, Field::ROSTER, name, false)?;
    Ok((texts(&list.entries), list.levels))
}

/// One of each pair, and their mates. With two columns each row is a pair, and otherwise each word.
pub fn mates(inputs: &mut Inputs, name: &str) -> Result<[Vec<String>; 2]> {
    let list = load(inputs, Field::WORDS, name, true)?;
    let [first, ..] = &list.mates[..] else {
        return Ok([texts(&list.entries), texts(&list.entries)]);
    };
    if list.headings.is_empty() {
        let note =
            Diagnostic::new("phrase-first-row-is-a-pair").with("first", &list.entries[0].text);
        inputs.summary.push(note.with("second", &first.text).within(name));
    }
    Ok([texts(&list.entries), texts(&list.mates)])
}

/// A text file of the user's, whole.
pub fn text(inputs: &mut Inputs, name: &str, limit: usize) -> Result<String> {
    let (encoding, language) = (inputs.request.get(Field::ENCODING), inputs.request.language());
    let read = |bytes: Vec<u8>| list::text_of(&bytes, encoding, language);
    let (text, note) = inputs.load(Field::FILE, name, limit, read)?;
    inputs.warnings.extend(note.map(|note| note.within(name)));
    Ok(text)
}

fn texts(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.text.clone()).collect()
}

/// With two lists, a column or a sheet is for the words if they can have one, or else the roster.
fn reading<'a>(request: &'a Request, field: Field, bytes: &[u8]) -> Reading<'a> {
    let are_words = field == Field::WORDS || request.valid(Field::AS) == Some(ListKind::Words);
    let words = request.get(Field::WORDS).filter(|_| request.has(Field::ROSTER));
    let is_for_this = |endings| words.is_none_or(|it| files::has_ending(it, endings) == are_words);
    // An encoding that is meant for one list would garble the other if that is in UTF-8.
    let needs_encoding = words.is_none() || str::from_utf8(bytes).is_err();
    Reading {
        purpose: if are_words { Purpose::Words } else { Purpose::Roster },
        takes_pairs: false,
        column: request.get(Field::COLUMN).filter(|_| is_for_this(TABLES)),
        level_column: request.get(Field::LEVEL_COLUMN).filter(|_| field == Field::ROSTER),
        sheet: request.get(Field::SHEET).filter(|_| is_for_this(WORKBOOKS)),
        encoding: request.get(Field::ENCODING).filter(|_| needs_encoding),
        language: request.language(),
    }
}

pub fn load(inputs: &mut Inputs, field: Field, name: &str, takes_pairs: bool) -> Result<List> {
    let request = inputs.request;
    let (mut list, reading) = inputs.load(field, name, list::MAX_FILE_BYTES, |bytes| {
        let reading = Reading { takes_pairs, ..reading(request, field, &bytes) };
        let list = list::read(files::file_name(name), &bytes, &reading)?;
        if request.takes(Field::FONT) {
            check_printable(inputs, &list)?;
        }
        Ok((list, reading))
    })?;
    if reading.sheet.is_some() && list.sheet.is_none() {
        let note = Diagnostic::new("listfile-has-no-sheets").advise(Hint::omit(Field::SHEET));
        list.notes.push(note.about(Field::SHEET));
    }
    let (entries, are_words) = (texts(&list.entries), reading.purpose == Purpose::Words);
    let mut seen = HashSet::new();
    let twin = entries.iter().find(|entry| are_words && !seen.insert(entry.to_lowercase()));
    list.notes.extend(twin.map(|twin| Diagnostic::new("list-only-capitals").with("text", twin)));
    inputs.warnings.extend(list.notes.iter().map(|note| note.clone().within(name).about(field)));

    let columns = Message::new("listreport-source").with("file", name);
    let source = match &list.headings[..] {
        [] => name.to_argument(),
        headings => columns.with("headings", Argument::all_of(headings)).to_argument(),
    };
    let summary = if are_words { "summary-read-words" } else { "summary-read-names" };
    inputs.note_read(summary, &entries, source);
    Ok(list)
}

/// Finds a character that no font has while its line is still known.
fn check_printable(inputs: &Inputs, list: &List) -> Result<()> {
    for entry in list.entries.iter().chain(&list.mates).filter(|entry| !entry.text.is_ascii()) {
        let place = Message::new(if list.sheet.is_some() { "list-rows" } else { "list-lines" });
        let line = inputs.fonts.line(&entry.text, Style::new(1.0).bold());
        line.map_err(|error| error.within(place.with("count", 1).with("numbers", entry.line)))?;
    }
    Ok(())
}
