//! The columns that the user asks for: a heading, a letter or a number, or several joined by `+`.

use super::selection::{Part, Selection, choose, first_entry_note, first_full_row};
use super::unheaded;
use crate::basics::names::did_you_mean;
use crate::error::{Error, Result};
use crate::list::grid::{CellGrid, column_at, filled_columns, trim};
use crate::list::header::SEARCH_DEPTH;
use crate::list::purpose::Purpose;
use crate::list::vocabulary::key;
use crate::list::wording::excerpt;

pub fn select(grid: &CellGrid, known_header: Option<usize>, request: &str) -> Result<Selection> {
    let (request, filled) = (trim(request), filled_columns(&grid.rows));

    let likely = known_header.unwrap_or_else(|| first_full_row(grid));
    // The likely header may be a title, so wider rows that could head a table are tried too.
    let to_beat = known_header.map_or(0, |index| grid.rows[index].cells.len());
    let others = (0..grid.rows.len().min(SEARCH_DEPTH)).filter(|&index| {
        grid.rows[index].cells.len() > to_beat && (index <= likely + 1 || grid.has_gap_above(index))
    });
    for names in [vec![request], request.split('+').map(trim).collect()] {
        let at = |name: &&str| Some(vec![column_at(name).filter(|it| filled.contains(it))?]);
        let positions: Option<Vec<_>> = names.iter().map(at).collect();
        // Where no header is known, a cell that says "B" or "2" is likelier to be data.
        let is_short = names.iter().all(|name| name.len() == 1 || name.parse::<usize>().is_ok());
        if known_header.is_some() || positions.is_none() || !is_short {
            for index in std::iter::once(likely).chain(others.clone()) {
                let parts = names.iter().map(|name| part_headed(grid, index, name));
                if let Some(parts) = parts.collect::<Result<_>>()? {
                    return Ok(Selection::new(Some(index), parts));
                }
            }
        }
        if let Some(parts) = positions {
            return Ok(by_position(grid, known_header, parts));
        }
    }
    let headings = Vec::from_iter(grid.rows[likely].texts().map(excerpt));
    let hint = did_you_mean(&excerpt(request), &headings);
    let error = Error::failure("listcolumn-missing").with("name", excerpt(request));
    let error = error.within(grid.place(&grid.rows[likely])).advise_each(hint);
    Err(choose(error, &grid.rows[likely..], filled))
}

/// Letter case never matters, and punctuation only where it tells two headings apart.
fn part_headed(grid: &CellGrid, index: usize, name: &str) -> Result<Option<Part>> {
    let row = &grid.rows[index];
    let matching = |form: fn(&str) -> String| {
        let wanted = form(name);
        let cells = row.cells.iter().filter(|it| !wanted.is_empty() && form(&it.text) == wanted);
        Some(Vec::from_iter(cells.map(|cell| cell.column))).filter(|found| !found.is_empty())
    };
    match matching(str::to_lowercase).or_else(|| matching(key)) {
        Some(columns) if columns.len() > 1 => {
            let error = Error::failure("listcolumn-twins").with("name", excerpt(name));
            Err(choose(error.within(grid.place(row)), &grid.rows[index..], columns))
        }
        part => Ok(part),
    }
}

fn by_position(grid: &CellGrid, known_header: Option<usize>, parts: Vec<Part>) -> Selection {
    if known_header.is_some() {
        return Selection::new(known_header, parts);
    }
    if let Some(numbered) = unheaded::numbered(grid, Purpose::Words) {
        return Selection { parts, ..numbered };
    }
    let start = Some(first_full_row(grid)).filter(|&full| grid.has_gap_above(full)).unwrap_or(0);
    let mut rows = grid.rows[start..].iter();
    let note = rows.find_map(|row| Some(first_entry_note(grid, row, row.text(parts[0][0])?)));
    Selection { start, notes: Vec::from_iter(note), ..Selection::new(None, parts) }
}
