//! Reads the sheets of an XLSX, ODS or XLS workbook.

mod hidden;
mod package;
mod value;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::Range;

use calamine::{DataRef, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx};

use super::format::{Format, damaged, unreadable};
use super::grid::{Cell, CellGrid, Flaw, Row};
use super::limits::{self, CellBudget, MAX_AREA};
use super::wording::{MOST_LISTED, empty_list, excerpt, one_line};
use crate::prelude::*;

const MAX_SHEETS: usize = 200;

#[derive(Default)]
pub struct Workbook {
    /// The one asked for, or else the visible ones that hold anything: at least one.
    pub sheets: Vec<(String, CellGrid)>,
    /// Of the visible sheets, less any found to be empty.
    pub names: Vec<String>,
    pub notes: Vec<Diagnostic>,
}

type Source<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn open(bytes: &[u8], format: Format, wanted: Option<&str>) -> Result<Workbook> {
    let survey = if format == Format::Xls { Default::default() } else { package::survey(bytes)? };
    let file = Cursor::new(bytes);
    let mut source = match (format, survey.is_ods) {
        (Format::Xls, _) => Sheets::Xls(open_xls(file)?),
        (_, true) => Sheets::Ods(Ods::new(file).map_err(|_| unreadable("office"))?),
        _ => Sheets::Xlsx(Xlsx::new(file).map_err(damaged)?),
    };
    let (mut book, mut hidden) = (Workbook::default(), Vec::new());
    for sheet in source.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        if is_visible { &mut book.names } else { &mut hidden }.push(sheet.name.clone());
    }
    limits::check(book.names.len(), MAX_SHEETS, "listlimit-sheets")?;
    let mut names = book.names.clone();
    if let Some(wanted) = wanted {
        let is_wanted = |name: &&String| name.trim().to_lowercase() == wanted.trim().to_lowercase();
        let numbered = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        let name = names.iter().chain(&hidden).find(is_wanted).or_else(numbered).cloned();
        let missing = || Error::failure("listfile-no-sheet").with("name", excerpt(wanted));
        (names, hidden) = (vec![name.ok_or_else(|| choose(missing(), &names))?], Vec::new());
    }
    let hidden_rows = match format {
        Format::Xls => hidden::in_xls(bytes).ok_or_else(|| unreadable("office"))?,
        _ => survey.hidden.finish(),
    };
    let hidden_rows = BTreeMap::from_iter(source.sheet_names().into_iter().zip(hidden_rows));
    let mut budget = CellBudget::default();
    for name in names {
        let hidden_rows = hidden_rows.get(&name).map_or(&[][..], Vec::as_slice);
        match grid(&mut source, &name, hidden_rows, &mut budget)? {
            grid if grid.rows.is_empty() => book.names.retain(|other| *other != name),
            grid => book.sheets.push((name, grid)),
        }
    }
    if book.sheets.is_empty() {
        return Err(choose(empty_list(), &[book.names, hidden].concat()));
    }
    let note = |name: &String| Diagnostic::new("listfile-hidden-sheet").with("name", excerpt(name));
    book.notes.extend(hidden.iter().take(MOST_LISTED).map(note));
    Ok(book)
}

/// Proposes each of the sheets.
pub fn choose(error: Error, names: &[String]) -> Error {
    let hints = names.iter().take(MOST_LISTED).map(|name| Hint::set(Field::SHEET, one_line(name)));
    error.about(Field::SHEET).advise_each(hints)
}

fn open_xls(file: Cursor<&[u8]>) -> Result<Xls<Cursor<&[u8]>>> {
    let mut options = calamine::XlsOptions::default();
    options.max_cells = MAX_AREA;
    // calamine trusts some of the lengths in a file, and panics if they are false.
    let opened = std::panic::catch_unwind(|| Xls::new_with_options(file, options));
    if let Ok(Err(XlsError::CellLimitExceeded { requested, .. })) = opened {
        limits::check(requested, MAX_AREA, "listlimit-area")?;
    }
    opened.ok().and_then(|opened| opened.ok()).ok_or_else(|| unreadable("office"))
}

fn grid(
    source: &mut Source,
    sheet: &str,
    hidden_rows: &[Range<u32>],
    budget: &mut CellBudget,
) -> Result<CellGrid> {
    let mut rows: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
    let mut keep = |row, cell: Option<Cell>| {
        let Some(cell) = cell else { return Ok(()) };
        budget.spend(&cell.text).map(|()| rows.entry(row).or_default().push(cell))
    };
    if let Sheets::Xlsx(source) = source {
        // Cell by cell, since a range fills the whole rectangle between the farthest cells.
        let mut reader = source.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            let ((row, column), value) = (cell.get_position(), cell.get_value().clone().into());
            keep(row, value::cell(column as usize, &value, Some(format)))?;
        }
        drop(reader);
        // Scripts write formulas without results, and such cells would otherwise pass for blanks.
        let mut reader = source.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let (column, flaw) = (cell.pos.1 as usize, Some(Flaw::Refused("list-no-result")));
            let is_uncalculated = cell.formula.is_some() && cell.value == DataRef::Empty;
            keep(cell.pos.0, is_uncalculated.then(|| Cell { column, text: String::new(), flaw }))?;
        }
    } else {
        let range = source.worksheet_range(sheet).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            keep(top + row as u32, value::cell(left as usize + column, value, None))?;
        }
    }
    let mut grid = CellGrid { is_sheet: true, ..CellGrid::default() };
    for (row, mut cells) in rows {
        cells.sort_by_key(|cell| cell.column);
        cells.dedup_by_key(|cell| cell.column);
        let is_hidden = hidden::is_among(hidden_rows, row);
        grid.push(Row { line: (row as usize).saturating_add(1), cells, fields: None, is_hidden })?;
    }
    Ok(grid)
}
