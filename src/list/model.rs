//! What is asked of the reader, and what it gives back.

use serde::Serialize;

use crate::error::Diagnostic;
use crate::locale::Language;
use crate::options::Level;

/// What a list is for, which decides the headings looked for and whether an entry may be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Roster,
    Words,
}

/// The user's choices. Those that are unset are worked out from the file.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub purpose: Purpose,
    /// Whether two columns are a list of pairs.
    pub takes_pairs: bool,
    pub column: Option<&'a str>,
    pub level_column: Option<&'a str>,
    pub sheet: Option<&'a str>,
    pub encoding: Option<&'a str>,
    pub language: Language,
}

#[derive(Debug, Default)]
pub struct List {
    /// At least one, in the file's order.
    pub entries: Vec<Entry>,
    /// If a column of them was asked for, the level of each entry that has one.
    pub levels: Vec<Option<Level>>,
    /// If pairs were asked for and the file has two columns, each entry's mate.
    pub mates: Vec<Entry>,
    /// Every other row that holds anything, with the reason.
    pub passed_over: Vec<(Entry, Diagnostic)>,
    pub columns: Vec<Column>,
    /// Those of the columns used, in the order in which they were joined.
    pub headings: Vec<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// What the user should check.
    pub notes: Vec<Diagnostic>,
}

#[derive(Debug, Serialize)]
pub struct Entry {
    /// From 1, as the user's editor shows it.
    pub line: usize,
    /// Trimmed, composed and free of control characters.
    pub text: String,
}

#[derive(Debug, Serialize)]
pub struct Column {
    pub letter: String,
    pub heading: Option<String>,
    pub sample: Option<String>,
    pub used: bool,
}
