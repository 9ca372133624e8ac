//! What is asked of the reader, and what it gives back.

use serde::Serialize;

use super::corrections::{Corrections, ReviewedRow};
use super::purpose::Purpose;
use crate::prelude::*;

/// The user's choices. Those that are unset are worked out from the file.
#[derive(Clone, Copy, Default)]
pub struct HowToRead<'a> {
    pub purpose: Purpose,
    /// Whether two columns are a list of pairs.
    pub takes_pairs: bool,
    pub column: Option<&'a str>,
    /// A column, `=` and a value: only the rows that have it.
    pub only_where: Option<&'a str>,
    pub level_column: Option<&'a str>,
    /// Whether 1 is the highest of the numbers in that column.
    pub counts_down: Option<bool>,
    pub size_column: Option<&'a str>,
    pub sheet: Option<&'a str>,
    pub encoding: Option<&'a str>,
    pub language: Language,
    pub corrections: Option<&'a Corrections>,
    /// Whether to let faulty entries through, so that the user can see and correct them.
    pub is_for_review: bool,
}

#[derive(Debug, Default)]
pub struct List {
    /// In the file's order. There is at least one, unless the list is for review.
    pub entries: Vec<Entry>,
    /// If a column of them was asked for or any was chosen, the level of each entry that has one.
    pub levels: Vec<Option<Level>>,
    /// The same for sizes of text, in points.
    pub sizes: Vec<Option<f64>>,
    /// If pairs were asked for and the file has two columns, each entry's mate.
    pub mates: Vec<Entry>,
    /// Every other row that holds anything, with the reason.
    pub passed_over: Vec<(Entry, Diagnostic)>,
    /// If corrections were given, every row that could be an entry.
    pub rows: Vec<ReviewedRow>,
    pub columns: Vec<Column>,
    /// The letters of the columns of those two.
    pub level_column: Option<String>,
    pub size_column: Option<String>,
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
    /// What its cells hold, if they sort the rows into a few groups.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
}
