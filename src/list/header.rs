//! Finds the row of headings among titles above it and entries that only look like headings.

use std::cmp::Reverse;

use super::Purpose;
use super::heading::recognise;
use super::table::{Cell, Row, Table, row_number};

/// How many filled rows are searched for a header.
pub const SEARCH_DEPTH: usize = 30;

/// The index of the row that best marks a list by a known heading.
pub fn find(table: &Table, purpose: Purpose) -> Option<usize> {
    let depth = table.rows.len().min(SEARCH_DEPTH);
    let candidates: Vec<_> =
        (0..depth).filter_map(|index| Candidate::at(table, index, purpose)).collect();
    let is_title = |candidate: &Candidate| {
        candidate.is_title_like
            && candidates
                .iter()
                .any(|next| next.index == candidate.index + 1 && !next.is_title_like)
    };
    let merit = |candidate: &&Candidate| {
        let cells = &table.rows[candidate.index].cells;
        let is_label_and_figure = cells.len() == 2 && row_number(&cells[1].text).is_some();
        (
            !is_label_and_figure,
            candidate.known_headings,
            cells.len(),
            !candidate.is_title_like,
            Reverse(candidate.index),
        )
    };
    candidates
        .iter()
        .filter(|candidate| !is_title(candidate))
        .max_by_key(merit)
        .map(|candidate| candidate.index)
}

/// A row that could be the header.
struct Candidate {
    index: usize,
    known_headings: usize,
    /// "Pupils", "Spelling" and "Name:" can be headings, but are as often a title or a label above the real ones.
    is_title_like: bool,
}

impl Candidate {
    fn at(table: &Table, index: usize, purpose: Purpose) -> Option<Self> {
        let cells = &table.rows[index].cells;
        let known: Vec<_> =
            cells.iter().filter(|cell| recognise(&cell.text, purpose).is_some()).collect();
        let first = known.first()?;
        if is_data(table, index, first)
            || (purpose == Purpose::Words && !only_titles_above(table, index, first))
        {
            return None;
        }
        let is_plain = |cell: &&Cell| {
            ["name", "word"].iter().any(|end| cell.text.to_lowercase().ends_with(end))
        };
        Some(Self {
            index,
            known_headings: known.len(),
            is_title_like: !known.iter().any(is_plain),
        })
    }
}

/// A numbered row is not a header, and nor is one of a run that says "Student" in the same column.
fn is_data(table: &Table, index: usize, heading: &Cell) -> bool {
    let row = &table.rows[index];
    let echoes =
        |other: &Row| other.text(heading.column) == Some(&heading.text) && !other.repeats(row);
    let is_in_a_run = heading.column != row.cells[0].column
        && [index.checked_sub(1), Some(index + 1)]
            .into_iter()
            .filter_map(|near| table.rows.get(near?))
            .any(echoes);
    row_number(row.first_text()).is_some() || is_in_a_run
}

/// "name" is a fair word to spell, so part-way down a word list it is a heading only if it is set apart as one.
fn only_titles_above(table: &Table, index: usize, heading: &Cell) -> bool {
    let (above, row) = (&table.rows[..index], &table.rows[index]);
    let is_narrower = |title: &Row| title.cells.len() < row.cells.len();
    if above.iter().all(is_narrower) {
        return true;
    }
    let is_capital = |text: &str| text.starts_with(char::is_uppercase);
    let next = table.rows.get(index + 1).and_then(|next| next.text(heading.column));
    let reads_as_titles = above.iter().all(|title| {
        is_narrower(title)
            || title.cells.iter().any(|cell| cell.text.contains(|c: char| " :".contains(c)))
    });
    let is_set_apart = table.has_gap_above(index);
    if !is_capital(&heading.text) {
        return reads_as_titles && is_set_apart;
    }
    let heads_small_letters = next.is_some_and(|next| next.starts_with(char::is_lowercase));
    let is_near_top =
        index <= 2 && above.iter().all(|title| !title.first_text().starts_with(char::is_lowercase));
    (reads_as_titles && is_set_apart)
        || (is_near_top && (reads_as_titles || is_set_apart || heads_small_letters))
}
