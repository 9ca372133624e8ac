//! Chooses among the columns with known headings.

use std::cmp::Reverse;

use crate::error::{Error, Result};
use crate::list::Purpose;
use crate::list::heading::{self, Heading, Meaning, Version};
use crate::list::selection::{Part, Selection};
use crate::list::table::{Cell, Row, Table};
use crate::list::wording::{column_letters, listed, quoted};

/// How many rows are looked at to judge what a column holds.
const SAMPLE_ROWS: usize = 50;

struct Column<'a> {
    cell: &'a Cell,
    heading: Heading,
}

struct Headed<'a> {
    table: &'a Table,
    header: usize,
    columns: Vec<Column<'a>>,
}

pub fn select(table: &Table, header: usize, purpose: Purpose) -> Result<Selection> {
    let groups = group_row(table, header);
    let columns = table.rows[header]
        .cells
        .iter()
        .filter(|cell| !groups.is_some_and(|row| is_in_other_group(row, cell)));
    let columns = columns.filter_map(|cell| {
        Some(Column { cell, heading: heading::recognise(&cell.text, purpose)? })
    });
    let headed = Headed { table, header, columns: columns.collect() };

    let (words, name) = (headed.part(&[Meaning::Word])?, headed.name()?);
    let parts = match (words, name.is_empty()) {
        (Some(words), true) => vec![words],
        (Some(_), false) => return Err(headed.doubt(&headed.columns.iter().collect::<Vec<_>>())),
        (None, false) => name,
        (None, true) => vec![headed.part(&[Meaning::Item])?.ok_or_else(|| headed.no_name())?],
    };
    let is_surname_only =
        parts.len() == 1 && headed.heading(&parts[0]).is_some_and(|it| it.role == Meaning::Surname);
    let mut selection = Selection::below(header, parts);
    if is_surname_only && purpose == Purpose::Roster {
        selection.notes.push(
            "found surnames but no first names: join two columns as in --column B+A".to_owned(),
        );
    }
    Ok(selection)
}

/// A row such as "Pupil, , Parent" that says whose the columns below it are.
fn group_row(table: &Table, header: usize) -> Option<&Row> {
    let above = &table.rows[header.checked_sub(1)?];
    let names_pupil = |cell: &Cell| {
        heading::recognise(&cell.text, Purpose::Roster).is_some_and(|it| it.names_pupil)
    };
    above.cells.iter().any(names_pupil).then_some(above)
}

fn is_in_other_group(groups: &Row, cell: &Cell) -> bool {
    let to_the_left =
        &groups.cells[..groups.cells.partition_point(|group| group.column <= cell.column)];
    to_the_left.last().is_some_and(|group| heading::is_other_detail(&group.text))
}

impl Headed<'_> {
    /// The parts of a person's name, or none if no heading speaks of one.
    fn name(&self) -> Result<Vec<Part>> {
        let first = self.part(&[Meaning::FirstName, Meaning::KnownAs])?;
        let surname = self.part(&[Meaning::Surname])?;
        let full = match self.part(&[Meaning::FullName]) {
            Err(_) if first.is_some() && surname.is_some() => None,
            full => full?,
        };
        Ok(match (full, first, surname) {
            (Some(full), Some(first), Some(surname)) => {
                // Beside "Pupil name", a bare "First name" that is no part of it is somebody else's.
                let is_the_only_pupil = self.names_pupil(&full)
                    && !self.names_pupil(&first)
                    && self.holds_names(full[0]);
                if is_the_only_pupil && !self.includes(&full, &first) {
                    vec![full]
                } else {
                    vec![first, surname]
                }
            }
            (Some(full), Some(first), None) if !self.holds_names(full[0]) => vec![first],
            // "Name" is the other half beside "Surname" or "Vorname", unless its cells hold both halves.
            (Some(full), Some(first), None) if self.is_half(&full, &first) => vec![first, full],
            (Some(full), None, Some(surname)) if self.is_half(&full, &surname) => {
                vec![full, surname]
            }
            (Some(full), ..) => vec![full],
            (None, first, surname) => first.into_iter().chain(surname).collect(),
        })
    }

    /// The columns with one of these roles, best first. Two that are equally good are a doubt.
    fn part(&self, roles: &[Meaning]) -> Result<Option<Part>> {
        let ranked = self.columns.iter().filter(|column| roles.contains(&column.heading.role));
        let mut ranked: Vec<_> = ranked.map(|column| (self.rank(column), column)).collect();
        ranked.sort_by_key(|&(rank, _)| Reverse(rank));
        let Some(&(best, _)) = ranked.first() else { return Ok(None) };
        let tied: Vec<_> =
            ranked.iter().filter(|(rank, _)| *rank == best).map(|&(_, column)| column).collect();
        if tied.len() > 1 {
            return Err(self.doubt(&tied));
        }
        // Only another version of the same name may fill a gap.
        ranked.retain(|(rank, _)| (rank.0, rank.1) == (best.0, best.1));
        Ok(Some(ranked.iter().map(|(_, column)| column.cell.column).collect()))
    }

    fn rank(&self, column: &Column) -> (bool, bool, Version, bool) {
        let Heading { role, version, names_pupil } = column.heading;
        // Nobody else on a roster has a preferred name, so it ranks with those that name the pupil.
        let rival_names_pupil =
            || self.columns.iter().any(|it| it.heading.role == role && it.heading.names_pupil);
        let is_pupils = names_pupil || version == Version::Preferred || !rival_names_pupil();
        (
            role != Meaning::FullName || self.holds_names(column.cell.column),
            is_pupils,
            version,
            role != Meaning::KnownAs,
        )
    }

    fn heading(&self, part: &Part) -> Option<Heading> {
        self.columns
            .iter()
            .find(|column| Some(&column.cell.column) == part.last())
            .map(|column| column.heading)
    }

    fn names_pupil(&self, part: &Part) -> bool {
        self.heading(part).is_some_and(|heading| heading.names_pupil)
    }

    fn is_half(&self, full: &Part, other: &Part) -> bool {
        let is_nickname =
            self.heading(other).is_some_and(|heading| heading.role == Meaning::KnownAs);
        let may_be_anothers =
            self.names_pupil(full) && self.mostly(|row| Some(row.text(full[0])?.contains(' ')));
        !is_nickname && !may_be_anothers && self.holds_names(full[0]) && !self.includes(full, other)
    }

    /// "Student" heads a column of numbers or email addresses as often as one of names.
    fn holds_names(&self, column: usize) -> bool {
        self.mostly(|row| {
            Some(!row.text(column)?.contains(|c: char| c.is_ascii_digit() || c == '@'))
        })
    }

    fn includes(&self, whole: &Part, piece: &Part) -> bool {
        let key = |row: &Row, part: &Part| {
            part.iter().rev().find_map(|&column| row.text(column)).map(heading::key)
        };
        self.mostly(|row| Some(key(row, whole)?.contains(&key(row, piece)?)))
    }

    /// Whether a test holds for most of the rows that it applies to.
    fn mostly(&self, test: impl Fn(&Row) -> Option<bool>) -> bool {
        let results: Vec<_> =
            self.table.rows[self.header + 1..].iter().take(SAMPLE_ROWS).filter_map(test).collect();
        results.iter().filter(|&&holds| holds).count() * 2 > results.len()
    }

    fn place(&self) -> String {
        self.table.place(&[self.table.rows[self.header].line])
    }

    fn doubt(&self, rivals: &[&Column]) -> Error {
        let named = |rival: &&Column| {
            format!("{} (column {})", quoted(&rival.cell.text), column_letters(rival.cell.column))
        };
        Error::new(format!(
            "{}: cannot tell which holds the list, of {}",
            self.place(),
            listed(rivals.iter().map(named))
        ))
        .hint("pick one with --column, by its heading or its letter")
    }

    fn no_name(&self) -> Error {
        Error::new(format!("{}: the only names here seem not to be pupils'", self.place()))
            .hint("pick a column with --column, by its heading or its letter")
    }
}
