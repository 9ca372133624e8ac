mod columns;
mod corrections;
mod documents;
mod exports;
mod files;
mod filter;
mod properties;
mod refusals;
mod rosters;
mod typed;
mod workbooks;

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Purpose::{Roster, Words};
use super::{HowToRead, List, Purpose, Result};
use crate::locale::Language;

const XLS: &[u8] = include_bytes!("../../../tests/data/lists/two-classes.xls");
const ODS: &[u8] = include_bytes!("../../../tests/data/lists/two-classes.ods");

fn reading(purpose: Purpose) -> HowToRead<'static> {
    HowToRead { purpose, ..HowToRead::default() }
}

fn read(name: &str, bytes: &[u8], purpose: Purpose, column: Option<&str>) -> Result<List> {
    super::read(name, bytes, &HowToRead { column, ..reading(purpose) })
}

fn notes(list: &List) -> Vec<String> {
    list.notes.iter().map(|note| note.text(&Language::default())).collect()
}

/// The values that an error's hints propose.
#[track_caller]
fn proposals(result: Result<List>) -> Vec<String> {
    let error = result.unwrap_err();
    let changes = error.diagnostic().hints().iter().flat_map(|hint| hint.changes());
    changes.filter_map(|change| change.value.clone()).collect()
}

fn roster(csv: &str) -> Result<List> {
    read("class.csv", csv.as_bytes(), Roster, None)
}

fn words(csv: &str) -> Result<List> {
    read("words.csv", csv.as_bytes(), Words, None)
}

#[track_caller]
fn texts(list: Result<List>) -> Vec<String> {
    list.unwrap().entries.into_iter().map(|entry| entry.text).collect()
}

fn lines(list: &List) -> Vec<usize> {
    list.entries.iter().map(|entry| entry.line).collect()
}

/// Checks for an error with a hint, which between them say all of `expected`.
#[track_caller]
fn assert_refused(result: Result<List>, expected: &[&str]) {
    let error = result.unwrap_err();
    assert!(!error.hints().is_empty(), "no hint with: {error}");
    let said = format!("{error}\n{}", error.hints().join("\n")).replace(['“', '”'], "\"");
    for words in expected {
        assert!(said.contains(words), "{words:?} is not in: {said}");
    }
}

#[track_caller]
fn assert_noted(list: &List, expected: &str) {
    let notes = notes(list);
    assert!(notes.iter().any(|note| note.contains(expected)), "{expected:?} is not in {notes:?}");
}

fn utf_16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// A workbook with a sheet for each text, whose lines are rows and whose commas divide cells.
fn workbook(sheets: &[&str]) -> rust_xlsxwriter::Workbook {
    let mut book = rust_xlsxwriter::Workbook::new();
    for text in sheets {
        let sheet = book.add_worksheet();
        for (line, row) in text.lines().zip(0..) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    book
}

type Parts = Vec<(String, Vec<u8>)>;

fn zipped(parts: &Parts) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn parts_of(mut book: rust_xlsxwriter::Workbook) -> Parts {
    unzipped(&book.save_to_buffer().unwrap())
}

fn unzipped(bytes: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut content) = (archive.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut content).unwrap();
        Some((file.name().unwrap().to_string(), content))
    };
    // The document's properties hold the time, which would make every run different.
    (0..).map_while(part).filter(|(name, _)| !name.starts_with("docProps")).collect()
}
