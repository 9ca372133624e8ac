//! Finds the row of headings among titles above it and entries that only look like headings.

use std::cmp::Reverse;

use super::grid::{Cell, CellGrid, Row, mostly, row_number};
use super::heading::{marking, recognise};
use super::purpose::Purpose;
use super::vocabulary::{Sense, key, means, mentions, words};

/// How many filled rows are searched for a header.
pub const SEARCH_DEPTH: usize = 30;

/// The index of the row that best marks a list by a known heading.
pub fn find(grid: &CellGrid, purpose: Purpose) -> Option<usize> {
    let rows = &grid.rows;
    let depth = if grid.was_one_line { 0 } else { rows.len().min(SEARCH_DEPTH) };
    let candidates = Vec::from_iter((0..depth).filter(|&it| could_head(grid, it, purpose)));
    let known = |index: usize| rows[index].texts().filter(|it| marking(it, purpose).is_some());
    // "Pupils", "Spellings" and "Name:" are as often titles above the real headings.
    let is_heading = |it: &str| !it.ends_with(':') && !mentions(&words(it), Sense::Title);
    let is_plain = |index| known(index).any(is_heading);
    let is_title = |it| !is_plain(it) && candidates.contains(&(it + 1)) && is_plain(it + 1);
    candidates.iter().copied().filter(|&index| !is_title(index)).max_by_key(|&index| {
        let cells = &rows[index].cells;
        let is_label_and_figure = cells.len() == 2 && row_number(&cells[1].text).is_some();
        // Of a report's several tables the first is the list, however wide the others.
        let is_table = cells.len() > 2 && rows.get(index + 1).is_some_and(|it| it.cells.len() > 2);
        let width = if is_table && is_plain(index) { usize::MAX } else { cells.len() };
        (!is_label_and_figure, known(index).count(), width, is_plain(index), Reverse(index))
    })
}

fn could_head(grid: &CellGrid, index: usize, purpose: Purpose) -> bool {
    let row = &grid.rows[index];
    let mut marked = row.cells.iter().filter(|it| marking(&it.text, purpose).is_some()).take(8);
    let Some(cell) = marked.clone().next() else { return false };
    // A run of rows that say "Student" in one column gives their role.
    let echoes = |it: &Row| it.text(cell.column) == Some(&cell.text) && !it.texts().eq(row.texts());
    let near = &grid.rows[index.saturating_sub(1)..grid.rows.len().min(index + 2)];
    let is_data = row_number(&row.cells[0].text).is_some()
        || (index > 0 && means(&key(&String::from_iter(row.texts())), Sense::Summary))
        || (cell.column != row.cells[0].column && near.iter().any(echoes));
    let is_alone = row.texts().filter_map(recognise).count() == 1;
    if is_data || (is_alone && means(&key(&cell.text), Sense::Everyday)) {
        return false;
    }
    purpose == Purpose::Roster
        || (only_titles_above(grid, index, cell) && marked.any(|it| heads_words(grid, index, it)))
}

/// Such as "Word" or "Meaning", as opposed to "word" or "Name".
pub fn is_unmistakable(text: &str) -> bool {
    recognise(text).is_some_and(|it| {
        it.holds >= Sense::Identifier || it.holds == Sense::Word && is_capital(text)
    })
}

fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// "name" and "word" are fair words to spell, so something must set them apart from the rest.
fn heads_words(grid: &CellGrid, index: usize, cell: &Cell) -> bool {
    let row = &grid.rows[index];
    let below = grid.rows[index + 1..].iter().filter_map(|row| row.text(cell.column));
    let differs = mostly(below.clone().map(|text| is_capital(text) != is_capital(&cell.text)));
    let holds = recognise(&cell.text).map(|heading| heading.holds);

    match (holds <= Some(Sense::Item), row.cells.len()) {
        (is_word, _) if grid.is_typed() => is_word && is_capital(&cell.text) && differs,
        _ if row.texts().any(is_unmistakable) => true,
        (true, width) => width < 3 || grid.rows.len() > 1,
        (false, 1) => {
            let heads_full_names = mostly(below.map(|text| text.contains(' ')));
            is_capital(&cell.text) && (differs || heads_full_names || cell.text.contains(' '))
        }
        (false, _) => grid.rows.len() > 1 && (differs || is_capital(&cell.text)),
    }
}

/// Part-way down a word list, a heading needs titles above it or a blank row.
fn only_titles_above(grid: &CellGrid, index: usize, cell: &Cell) -> bool {
    let (above, row) = (&grid.rows[..index], &grid.rows[index]);
    let is_narrower = |title: &Row| title.cells.len() < row.cells.len();
    let is_phrase = |title: &Row| title.texts().any(|text| text.contains([' ', ':']));
    let reads_as_titles = above.iter().all(|title| is_narrower(title) || is_phrase(title));
    let next = grid.rows.get(index + 1).and_then(|next| next.text(cell.column));
    let heads_small_letters = next.is_some_and(|next| next.starts_with(char::is_lowercase));
    let is_small = |title: &Row| title.cells[0].text.starts_with(char::is_lowercase);
    let is_near_top = index <= 2 && is_capital(&cell.text) && !above.iter().any(is_small);
    let is_set_apart = grid.has_gap_above(index);
    above.iter().all(is_narrower)
        || (reads_as_titles && is_set_apart)
        || (is_near_top && (reads_as_titles || is_set_apart || heads_small_letters))
}
