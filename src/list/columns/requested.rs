//! The columns that the user asks for with `--column`: a heading, a letter or a number, or several joined by `+`.

use super::{first_full_row, unheaded};
use crate::error::{Error, Result};
use crate::list::header::SEARCH_DEPTH;
use crate::list::selection::{Part, Selection};
use crate::list::table::{Row, Table, trim};
use crate::list::wording::{column_letters, listed, quoted};
use crate::list::{Purpose, heading};

const NEAR_MISS: f64 = 0.8;

pub fn select(table: &Table, known_header: Option<usize>, request: &str) -> Result<Selection> {
    let request = trim(request);
    let likely_header = known_header.unwrap_or_else(|| first_full_row(table));
    for names in [vec![request], request.split('+').map(trim).collect()] {
        let positions: Option<Vec<_>> =
            names.iter().map(|name| Some(vec![position(table, name)?])).collect();
        // Where no header is known, a cell that says "B" or "2" is likelier to be data than a heading.
        let is_short = names.iter().all(|name| name.len() == 1 || name.parse::<usize>().is_ok());
        if known_header.is_some() || positions.is_none() || !is_short {
            for index in possible_headers(table, known_header, likely_header) {
                if let Some(parts) = parts_headed(table, index, &names)? {
                    return Ok(Selection::below(index, parts));
                }
            }
        }
        if let Some(parts) = positions {
            return Ok(by_position(table, known_header, parts));
        }
    }
    Err(not_found(table, &table.rows[likely_header], request))
}

/// The likely header, then the rows that could be the header if that is a title.
fn possible_headers(
    table: &Table,
    known: Option<usize>,
    likely: usize,
) -> impl Iterator<Item = usize> {
    let to_beat = known.map_or(0, |index| table.rows[index].cells.len());
    let others = (0..table.rows.len().min(SEARCH_DEPTH)).filter(move |&index| {
        table.rows[index].cells.len() > to_beat
            && (index <= likely + 1 || table.has_gap_above(index))
    });
    std::iter::once(likely).chain(others)
}

fn parts_headed(table: &Table, index: usize, names: &[&str]) -> Result<Option<Vec<Part>>> {
    names
        .iter()
        .map(|name| Ok(column_headed(table, &table.rows[index], name)?.map(|column| vec![column])))
        .collect()
}

/// Letter case never matters, and punctuation only where it tells two headings apart.
fn column_headed(table: &Table, row: &Row, name: &str) -> Result<Option<usize>> {
    let matching = |form: fn(&str) -> String| -> Vec<usize> {
        let wanted = form(name);
        row.cells
            .iter()
            .filter(|cell| !wanted.is_empty() && form(&cell.text) == wanted)
            .map(|it| it.column)
            .collect()
    };
    let exact = matching(str::to_lowercase);
    let columns = if exact.is_empty() { matching(heading::key) } else { exact };
    if columns.len() > 1 {
        let letters = listed(columns.into_iter().map(column_letters));
        return Err(Error::new(format!(
            "{}: columns {letters} are each headed {}",
            table.place(&[row.line]),
            quoted(name)
        ))
        .hint("give --column the letter of the one you want"));
    }
    Ok(columns.first().copied())
}

/// The column with this number or letter, if it holds anything.
fn position(table: &Table, name: &str) -> Option<usize> {
    let from_one =
        if (1..=3).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            name.to_ascii_uppercase()
                .bytes()
                .fold(0, |number, letter| number * 26 + usize::from(letter - b'A') + 1)
        } else {
            name.parse().ok()?
        };
    from_one
        .checked_sub(1)
        .filter(|&column| table.rows.iter().any(|row| row.cell(column).is_some()))
}

fn by_position(table: &Table, known_header: Option<usize>, parts: Vec<Part>) -> Selection {
    if let Some(header) = known_header {
        return Selection::below(header, parts);
    }
    if let Some(numbered) = unheaded::numbered(table, Purpose::Words) {
        return Selection { parts, ..numbered };
    }
    let full = first_full_row(table);
    let start = if table.has_gap_above(full) { full } else { 0 };
    let column = parts[0][0];
    let first = (start..table.rows.len()).find(|&index| table.rows[index].cell(column).is_some());
    let note = first.map(|index| {
        unheaded::first_row_note(table, index, column, "if it is a heading, give it to --column")
    });
    Selection { header: None, start, parts, notes: note.into_iter().collect() }
}

fn not_found(table: &Table, header: &Row, request: &str) -> Error {
    let wanted = heading::key(request);
    let likeness = |text: &str| strsim::jaro_winkler(&wanted, &heading::key(text));
    let nearest = header
        .cells
        .iter()
        .map(|cell| (likeness(&cell.text), cell))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let headings = listed(header.cells.iter().map(|cell| quoted(&cell.text)));
    let mut error = Error::new(format!(
        "there is no column {}: {} has {headings}",
        quoted(request),
        table.place(&[header.line])
    ));
    if let Some((_, cell)) = nearest.filter(|(likeness, _)| *likeness >= NEAR_MISS) {
        error = error.hint(format!("did you mean {}?", quoted(&cell.text)));
    }
    error.hint("give --column a heading, or the letter or number of a column that is not empty")
}
