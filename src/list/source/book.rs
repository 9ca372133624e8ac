//! The sheets of a workbook or the tables of a document, and which of them the user wants.

use std::collections::BTreeMap;

use crate::list::grid::{Cell, CellGrid, HIDDEN, Row};
use crate::list::limits::{self, CellBudget};
use crate::list::wording::{MOST_LISTED, empty_list, excerpt, one_line};
use crate::prelude::*;

const MAX_SHEETS: usize = 200;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// Whether its cells are worth reading.
    pub is_wanted: bool,
    /// By their lines. A file may give its cells in any order.
    pub rows: BTreeMap<usize, Row>,
    /// Whether each row is a paragraph, to be read as a line of text is.
    pub is_prose: bool,
}

#[derive(Default)]
pub struct Book<'a> {
    /// The name or the number of the sheet to read.
    wanted: Option<&'a str>,
    sheets: Vec<Sheet>,
    budget: CellBudget,
}

#[derive(Default)]
pub struct Chosen {
    /// The one asked for, or else the visible ones that hold anything: at least one.
    pub sheets: Vec<(String, CellGrid)>,
    /// Of the visible sheets, less any found to be empty.
    pub names: Vec<String>,
    pub notes: Vec<Diagnostic>,
}

impl<'a> Book<'a> {
    pub fn new(wanted: Option<&'a str>) -> Self {
        Self { wanted: wanted.map(str::trim), ..Self::default() }
    }

    /// The next sheet, to be filled and then added.
    pub fn sheet(&self, name: String, is_hidden: bool) -> Sheet {
        let number = 1 + self.sheets.iter().filter(|sheet| !sheet.is_hidden).count();
        let is_asked_for = |wanted| is_called(&name, wanted) || wanted.parse() == Ok(number);
        let is_wanted = self.wanted.map_or(!is_hidden, is_asked_for);
        Sheet { name, is_hidden, is_wanted, ..Sheet::default() }
    }

    pub fn put(
        &mut self,
        sheet: &mut Sheet,
        line: usize,
        is_hidden: bool,
        cell: Cell,
    ) -> Result<()> {
        self.budget.spend(&cell.text)?;
        let aside = is_hidden.then_some(HIDDEN);
        let row = Row { line, cells: Vec::new(), fields: None, aside };
        // A cell from above may have begun the row, knowing nothing of it.
        let row = sheet.rows.entry(line).or_insert(row);
        row.aside = aside;
        row.cells.push(cell);
        Ok(())
    }

    pub fn add(&mut self, sheet: Sheet) -> Result<()> {
        self.sheets.push(sheet);
        limits::check(self.sheets.len(), MAX_SHEETS, "listlimit-sheets")
    }

    /// `prose` makes a grid of a document's paragraphs.
    pub fn chosen(self, prose: impl Fn(Vec<Row>) -> Result<CellGrid>) -> Result<Chosen> {
        let (mut visible, mut hidden): (Vec<_>, Vec<_>) =
            self.sheets.into_iter().partition(|sheet| !sheet.is_hidden);
        let names =
            |sheets: &[Sheet]| Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone()));
        let mut chosen = Chosen { names: names(&visible), ..Chosen::default() };
        if let Some(wanted) = self.wanted {
            let numbered = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let numbered = numbered.filter(|&index| index < visible.len());
            visible.append(&mut hidden);
            let missing = || {
                choose(
                    Error::failure("listfile-no-sheet").with("name", excerpt(wanted)),
                    &chosen.names,
                )
            };
            let index =
                visible.iter().position(|sheet| is_called(&sheet.name, wanted)).or(numbered);
            visible = vec![visible.swap_remove(index.ok_or_else(missing)?)];
        }
        for Sheet { name, rows, is_prose, .. } in visible {
            match Vec::from_iter(rows.into_values()) {
                rows if rows.is_empty() => chosen.names.retain(|other| *other != name),
                rows => {
                    chosen.sheets.push((name, if is_prose { prose(rows)? } else { table(rows)? }))
                }
            }
        }
        if chosen.sheets.is_empty() {
            return Err(choose(empty_list(), &[chosen.names, names(&hidden)].concat()));
        }
        let note = |sheet: &Sheet| {
            Diagnostic::new("listfile-hidden-sheet").with("name", excerpt(&sheet.name))
        };
        chosen.notes.extend(hidden.iter().take(MOST_LISTED).map(note));
        Ok(chosen)
    }
}

fn is_called(name: &str, wanted: &str) -> bool {
    name.trim().to_lowercase() == wanted.to_lowercase()
}

fn table(rows: Vec<Row>) -> Result<CellGrid> {
    let mut grid = CellGrid { is_sheet: true, ..CellGrid::default() };
    for mut row in rows {
        row.cells.sort_by_key(|cell| cell.column);
        row.cells.dedup_by_key(|cell| cell.column);
        grid.push(row)?;
    }
    Ok(grid)
}

/// Proposes each of the sheets.
pub fn choose(error: Error, names: &[String]) -> Error {
    let hints = names.iter().take(MOST_LISTED).map(|name| Hint::set(Field::SHEET, one_line(name)));
    error.about(Field::SHEET).advise_each(hints)
}
