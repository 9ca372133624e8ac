//! One class from a year's list: only the rows with some value in a column.

use std::collections::BTreeMap;

use super::columns::named_column;
use super::grid::{CellGrid, NOT_ASKED_FOR, Row, trim};
use super::header;
use super::purpose::Purpose;
use super::wording::{MOST_LISTED, excerpt, listed, one_line};
use crate::prelude::*;

/// A column with more values than this is not offered.
const MOST_CHOICES: usize = 100;

/// Sets the other rows aside. The condition is a column, `=` and a value.
pub fn apply(grid: &mut CellGrid, condition: &str, purpose: Purpose) -> Result<()> {
    let shapeless = || {
        Error::refusal("listcolumn-no-condition").advise("listcolumn-condition").about(Field::WHERE)
    };
    let (name, wanted) = condition.split_once('=').ok_or_else(shapeless)?;
    let with_the_value = |mut diagnostic: Diagnostic| {
        let changes = diagnostic.hints.iter_mut().flat_map(|hint| &mut hint.changes);
        changes
            .flat_map(|change| &mut change.value)
            .for_each(|column| *column += &format!("={wanted}"));
        diagnostic
    };
    let found = named_column(grid, header::find(grid, purpose), name, Field::WHERE);
    let (header, column) = found.map_err(|error| error.amended(with_the_value))?;
    let rows = &mut grid.rows[header.map_or(0, |index| index + 1)..];
    // Letter case and spaces never matter. Other marks do, as in A and A+.
    let plain = |text: &str| trim(text).to_lowercase().replace(char::is_whitespace, "");
    let is_wanted = |row: &Row| plain(row.text(column).unwrap_or_default()) == plain(wanted);
    if !rows.iter().any(is_wanted) {
        let values = values(rows, column);
        let error = Error::failure("listcolumn-no-match")
            .with("name", excerpt(name))
            .with("value", excerpt(wanted));
        let hints = values
            .iter()
            .take(MOST_LISTED)
            .map(|value| Hint::set(Field::WHERE, format!("{name}={value}")));
        let error = error.with("values", listed(values.iter().map(|value| excerpt(value))));
        return Err(error.about(Field::WHERE).advise_each(hints).advise(Hint::omit(Field::WHERE)));
    }
    for row in rows.iter_mut().filter(|row| !is_wanted(row)) {
        // A blank may lie under a merged cell, so the user is told of it.
        let is_blank = row.cell(column).is_none() && row.aside.is_none();
        row.aside = Some(if is_blank { "listrow-no-value" } else { NOT_ASKED_FOR });
    }
    Ok(())
}

/// Each once, in natural order.
fn values(rows: &[Row], column: usize) -> Vec<String> {
    let cells = rows.iter().rev().filter_map(|row| row.text(column));
    let spellings = BTreeMap::from_iter(cells.map(|text| (text.to_lowercase(), text)));
    let mut values = Vec::from_iter(spellings.into_values().map(one_line));
    alphanumeric_sort::sort_str_slice(&mut values);
    values
}

/// A column's values, if they sort the rows into groups.
pub fn choices(rows: &[Row], column: usize) -> Vec<String> {
    let filled = rows.iter().filter_map(|row| row.text(column)).count();
    Some(values(rows, column))
        .filter(|all| (2..filled.min(MOST_CHOICES)).contains(&all.len()))
        .unwrap_or_default()
}
