//! Reads the visible sheets of an XLSX workbook.

mod package;
mod value;

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::limits::{self, CellBudget};
use super::table::{Cell, Flaw, Row, Table};
use super::wording::{listed, quoted};
use crate::error::{Error, Result};

const MAX_SHEETS: usize = 200;

pub struct Workbook {
    /// The visible sheets that hold anything: at least one.
    pub sheets: Vec<Sheet>,
    pub notes: Vec<String>,
}

pub struct Sheet {
    pub name: String,
    pub table: Table,
}

type Source<'a> = Xlsx<Cursor<&'a [u8]>>;
/// A cell and its row, from 0.
type Placed = (u32, Cell);

impl Workbook {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let survey = package::survey(bytes)?;
        let mut source = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let worksheets = source
            .sheets_metadata()
            .iter()
            .filter(|sheet| sheet.typ == SheetType::WorkSheet)
            .cloned();
        let (visible, hidden): (Vec<_>, Vec<_>) =
            worksheets.partition(|sheet| sheet.visible == SheetVisible::Visible);
        if visible.len() > MAX_SHEETS {
            return Err(limits::too_large(format!(
                "the workbook has more than {MAX_SHEETS} sheets"
            )));
        }

        let mut budget = CellBudget::default();
        let mut sheets = Vec::new();
        for sheet in visible {
            let mut cells = values(&mut source, &sheet.name, &mut budget)?;
            if survey.has_formulas {
                cells.extend(uncalculated_formulas(&mut source, &sheet.name, &mut budget)?);
            }
            if !cells.is_empty() {
                sheets.push(Sheet { name: sheet.name, table: arrange(cells)? });
            }
        }

        let mut notes = Vec::new();
        if !hidden.is_empty() {
            let plural = if hidden.len() == 1 { "" } else { "s" };
            let names = listed(hidden.iter().map(|sheet| quoted(&sheet.name)));
            notes.push(format!("passed over the hidden sheet{plural} {names}"));
        }
        if sheets.is_empty() {
            let error = super::entries::empty_list();
            return Err(if hidden.is_empty() {
                error
            } else {
                error.hint("hidden sheets are not read: unhide the list")
            });
        }
        if survey.has_hidden_rows {
            notes.push(
                "the workbook has hidden or filtered rows, which are read like the rest".to_owned(),
            );
        }
        Ok(Self { sheets, notes })
    }
}

/// Cell by cell, since calamine's ranges fill the whole rectangle between the farthest cells.
fn values(source: &mut Source, sheet: &str, budget: &mut CellBudget) -> Result<Vec<Placed>> {
    let mut reader = source.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut cells = Vec::new();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        if let Some((text, flaw)) =
            value::shown(cell.get_value(), format.map(|format| &*format.format_code))
        {
            budget.spend(&text)?;
            let (row, column) = cell.get_position();
            cells.push((row, Cell { column: column as usize, text, flaw }));
        }
    }
    Ok(cells)
}

/// Scripts write formulas without results, and such cells would otherwise pass for blanks.
fn uncalculated_formulas(
    source: &mut Source,
    sheet: &str,
    budget: &mut CellBudget,
) -> Result<Vec<Placed>> {
    let mut reader = source.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            budget.spend("")?;
            let (row, column) = cell.pos;
            cells.push((
                row,
                Cell {
                    column: column as usize,
                    text: String::new(),
                    flaw: Some(Flaw::UncalculatedFormula),
                },
            ));
        }
    }
    Ok(cells)
}

fn arrange(mut cells: Vec<Placed>) -> Result<Table> {
    cells.sort_by_key(|(row, cell)| (*row, cell.column));
    cells.dedup_by_key(|(row, cell)| (*row, cell.column));
    let mut table = Table::of_sheet();
    let mut rest = cells.into_iter().peekable();
    while let Some(&(row, _)) = rest.peek() {
        let cells = std::iter::from_fn(|| rest.next_if(|next| next.0 == row))
            .map(|(_, cell)| cell)
            .collect();
        table.push(Row { line: row as usize + 1, cells, fields: None })?;
    }
    Ok(table)
}

/// The cause is left out, as it speaks of zip records and XML that the user never sees.
fn damaged<Cause>(_: Cause) -> Error {
    Error::new("the workbook is damaged or incomplete")
        .hint("download or export it again, or open it in a spreadsheet and save it as CSV or XLSX")
}
