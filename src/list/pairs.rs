//! Lists of pairs: a word in the first of two columns, and its mate in the second.

use std::collections::HashSet;

use super::entries;
use super::grid::{CellGrid, filled_columns, row_number};
use super::model::{HowToRead, List};
use crate::prelude::*;

/// A list with its mates, or an ordinary list if the grid is not one of pairs.
pub fn collect(grid: &CellGrid, reading: &HowToRead) -> Result<List> {
    let filled = if reading.column.is_some() { Vec::new() } else { filled_columns(&grid.rows) };
    let [left, right] = filled[..] else {
        let mut list = entries::collect(grid, reading)?;
        list.notes.extend((filled.len() > 2).then(|| Diagnostic::new("phrase-not-two-columns")));
        return Ok(list);
    };
    // Numbers down the side of a list are not its mates.
    let numbers = grid.rows.iter().map(|row| row.text(left).and_then(row_number));
    let numbers = Vec::from_iter(numbers.skip_while(Option::is_none));
    if !grid.is_verbatim && numbers.first() == Some(&Some(1)) && numbers.is_sorted() {
        return entries::collect(grid, reading);
    }
    let column = |index: usize| {
        entries::collect(grid, &HowToRead { column: Some(&lettered(index)), ..*reading })
    };
    let (mut list, second) = (column(left)?, column(right)?);
    for (one, other) in [(&list, &second), (&second, &list)] {
        let mated: HashSet<usize> = other.entries.iter().map(|mate| mate.line).collect();
        let lone = one.entries.iter().find(|entry| !mated.contains(&entry.line));
        if let Some(lone) = lone.filter(|_| !reading.is_for_review) {
            let error = Error::failure("phrase-no-mate").with("text", &lone.text);
            return Err(error.advise("phrase-fill-both"));
        }
    }
    for note in second.notes {
        if !list.notes.contains(&note) {
            list.notes.push(note);
        }
    }
    // To choose a column, as some notes advise, would lose the mates.
    let chooses = |hint: &Hint| hint.changes.iter().any(|change| change.field == Field::COLUMN);
    list.notes.retain(|note| !note.hints.iter().any(chooses));
    list.headings.extend(second.headings);
    Ok(List { mates: second.entries, ..list })
}
