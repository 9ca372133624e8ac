//! Grids with no known heading, which are read if they hold one column besides numbering.

use super::selection::{Selection, choose, first_entry_note, first_full_row};
use crate::list::grid::{CellGrid, Row, filled_columns, row_number};
use crate::list::heading;
use crate::list::purpose::Purpose;
use crate::list::vocabulary::Sense;
use crate::list::wording::excerpt;
use crate::prelude::*;

pub fn select(grid: &CellGrid, purpose: Purpose) -> Result<Selection> {
    let mut selection = match filled_columns(&grid.rows) {
        lone if lone.len() == 1 => Selection::new(None, vec![lone]),
        several => numbered(grid, purpose).ok_or_else(|| which_column(grid, several, purpose))?,
    };
    let column = selection.parts[0][0];
    let top = &grid.rows[selection.header.unwrap_or(selection.start)..];
    let text = excerpt(top[0].text(column).unwrap_or_default());
    let is_detail = heading::recognise(&text).is_some_and(|it| it.holds >= Sense::OtherPerson);
    if purpose == Purpose::Roster && is_detail && !grid.is_typed() {
        let hint = Hint::new("listcolumn-anyway").setting(Field::COLUMN, &text);
        let error = Error::failure("listcolumn-not-pupils").with("text", text);
        return Err(error.within(grid.place(&top[0])).advise("listcolumn-add-name").advise(hint));
    }
    // The second may be a heading under a title.
    let like_headings = top.iter().take(2).filter_map(|row| {
        let text = row.text(column).filter(|text| text.starts_with(char::is_uppercase))?;
        heading::marking(text, purpose).map(|_| first_entry_note(grid, row, text))
    });
    selection.notes.extend(like_headings);
    Ok(selection)
}

/// One column beside row numbers. Whatever stands above the first number is a title or a header.
pub fn numbered(grid: &CellGrid, purpose: Purpose) -> Option<Selection> {
    let is_numbered = |it: &Row| it.cells.len() == 2 && it.texts().find_map(row_number).is_some();
    let starts = (0..grid.rows.len()).filter(|&index| is_numbered(&grid.rows[index]));
    starts.take(3).find_map(|start| {
        let (above, rows) = grid.rows.split_at(start);
        let [left, right] = filled_columns(rows)[..] else { return None };
        let (numbers, column) =
            [(left, right), (right, left)].into_iter().find(|it| counts(rows, it.0, purpose))?;
        let number = |row: &Row| row.text(numbers).and_then(row_number);
        let header = above.last().filter(|row| row.cell(column).is_some());
        // Neither an unnumbered entry nor one whose number is mistyped must pass for a heading.
        let first = number(&rows[0])?;
        let in_column = above.iter().filter(|row| row.cell(column).is_some()).count();
        let is_clear = match header.and_then(|row| row.cell(numbers)) {
            Some(_) => first != 2,
            None => start < rows.len() && in_column <= usize::from(numbers < column && first <= 1),
        };
        let selection = Selection::new(header.map(|_| start - 1), vec![vec![column]]);
        let skips_numbers = above.iter().any(|row| number(row).is_some());
        (is_clear && !skips_numbers).then_some(Selection { start, ..selection })
    })
}

/// Numbers such as years may be a word list's entries, so there they must count up.
fn counts(rows: &[Row], column: usize, purpose: Purpose) -> bool {
    let numbers = rows.iter().filter_map(|row| row.text(column)).map(row_number);
    numbers.collect::<Option<Vec<_>>>().is_some_and(|numbers| {
        let rises_from_one = numbers[0] <= 1 && numbers.is_sorted_by(|a, b| a < b);
        let steps_by_one = numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        purpose == Purpose::Roster || rises_from_one || (numbers.len() > 1 && steps_by_one)
    })
}

fn which_column(grid: &CellGrid, columns: Vec<usize>, purpose: Purpose) -> Error {
    let rows = &grid.rows[first_full_row(grid)..];
    let is_wide = |row: &&Row| row.cells.iter().any(|it| it.column != rows[0].cells[0].column);
    let row = rows.iter().chain(&grid.rows).find(is_wide).unwrap_or(&rows[0]);
    let join = row.cells.get(..2).filter(|_| purpose == Purpose::Roster).map(|pair| {
        let value = format!("{}+{}", lettered(pair[1].column), lettered(pair[0].column));
        let text = excerpt(&format!("{} {}", pair[1].text, pair[0].text));
        Hint::new("listcolumn-join").with("text", text).setting(Field::COLUMN, value)
    });
    let error = choose(Error::failure("listcolumn-which").within(grid.place(row)), rows, columns);
    let as_text = row.fields.map(|_| Hint::new("listcolumn-whole-lines"));
    error.advise_each(join).advise("listcolumn-one-column").advise_each(as_text)
}
