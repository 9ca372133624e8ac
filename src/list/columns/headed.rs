//! Chooses among the columns with known headings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::selection::{Part, Selection, choose};
use crate::list::grid::{Cell, CellGrid, Row, filled_columns, mostly};
use crate::list::heading::{self, Heading};
use crate::list::purpose::Purpose;
use crate::list::vocabulary::{Sense, key, means, mentions, words};
use crate::list::wording::{MOST_LISTED, excerpt};
use crate::prelude::*;

/// How many rows are looked at to judge what a column holds.
const SAMPLE_ROWS: usize = 50;

struct Headed<'a> {
    grid: &'a CellGrid,
    /// The header, and a sample of the rows under it.
    rows: &'a [Row],
    headings: BTreeMap<usize, Heading>,
}

pub fn select(grid: &CellGrid, header: usize, purpose: Purpose) -> Result<Selection> {
    let rows = &grid.rows[header..grid.rows.len().min(header + SAMPLE_ROWS)];
    let cells = rows[0].cells.iter().filter(|cell| !is_anothers(&grid.rows[..header], cell.column));
    let headings = cells.filter_map(|it| Some((it.column, heading::marking(&it.text, purpose)?)));
    let headed = Headed { grid, rows, headings: headings.collect() };

    let mut parts = match (headed.part(&[Sense::Word])?, headed.name()?) {
        (Some(words), name) if name.is_empty() => vec![words],
        (Some(_), _) => return Err(headed.doubt(headed.headings.keys().copied())),
        (None, name) if name.is_empty() => Vec::from_iter(headed.part(&[Sense::Item])?),
        (None, name) => name,
    };
    let mut notes = Vec::new();
    if purpose == Purpose::Roster {
        notes.extend(headed.complete(&mut parts)?);
    }
    let whole_parts = parts.len();
    let first = parts.first().ok_or_else(|| headed.doubt(filled_columns(rows)))?[0];
    let holds = headed.headings.get(&first).map_or(Sense::FirstName, |it| it.holds);
    let text = rows[0].text(first).unwrap_or_default();
    if whole_parts > 1 || holds == Sense::Surname {
        parts.splice(whole_parts - 1..whole_parts - 1, headed.part(&[Sense::Particle])?);
        parts.extend(headed.part(&[Sense::SecondSurname])?);
    }
    for index in (0..parts.len()).rev().filter(|_| holds >= Sense::Name) {
        let first = parts[index][0];
        for column in (first + 1..).take_while(|&column| headed.is_merged(column)) {
            notes.push(Diagnostic::new("listcolumn-merged").with("column", lettered(column)));
            parts.insert(index + column - first, vec![column]);
        }
    }
    if purpose == Purpose::Roster && parts.len() == 1 && holds == Sense::Surname {
        notes.push(Diagnostic::new("listcolumn-half").with("text", excerpt(text)));
    } else if purpose == Purpose::Roster && headed.most(first, is_login) {
        notes.push(Diagnostic::new("listcolumn-logins").with("text", excerpt(text)));
    }
    let notes = notes.into_iter().map(|note| note.within(grid.place(&rows[0]))).collect();
    let optional_parts = parts.len() - whole_parts;
    Ok(Selection { notes, optional_parts, ..Selection::new(Some(header), parts) })
}

/// A row above the header, such as "Pupil, , Parent", says whose the columns are.
fn is_anothers(above: &[Row], column: usize) -> bool {
    let Some(groups) = above.last() else { return false };
    let group = groups.cells.iter().rfind(|group| group.column <= column);
    let holds = group.and_then(|group| Some(heading::recognise(&group.text)?.holds));
    let mut known = groups.texts().filter_map(heading::recognise);
    holds == Some(Sense::OtherPerson) && known.any(|heading| heading.names_pupil)
}

/// Such as `S1001`, `ann.lee` or `LeeAnn`.
fn is_login(text: &str) -> bool {
    let is_run_on = |pair: &[u8]| {
        pair[0].is_ascii_lowercase() && (pair[1].is_ascii_uppercase() || b"._".contains(&pair[1]))
    };
    text.contains(|c: char| c.is_ascii_digit() || c == '@')
        || (!text.contains([' ', ',']) && text.as_bytes().windows(2).any(is_run_on))
}

impl Headed<'_> {
    /// The parts of a person's name, or none if no heading speaks of one.
    fn name(&self) -> Result<Vec<Part>> {
        let first = self.part(&[Sense::FirstName, Sense::KnownAs])?;
        let surname = self.part(&[Sense::Surname])?;
        let full = match self.part(&[Sense::Name, Sense::FullName]) {
            Err(_) if first.is_some() && surname.is_some() => None,
            full => full?,
        };

        Ok(match (full, first, surname) {
            (Some(full), Some(first), Some(_)) if self.outranks(&full, &first) => vec![full],
            (_, Some(first), Some(surname)) => vec![first, surname],
            (Some(full), Some(first), None) if !self.holds_names(full[0]) => vec![first],
            (Some(full), None, Some(last)) if !self.holds_names(full[0]) => vec![last],

            // "Name" is the other half beside "Surname" or "Vorname", unless it holds both halves.
            (Some(full), Some(first), None) if self.is_half(&full, &first) => vec![first, full],
            (Some(full), None, Some(last)) if self.is_half(&full, &last) => vec![full, last],
            (full, first, surname) => Vec::from_iter(full.or(first).or(surname)),
        })
    }

    /// Where only half of a name has a known heading, finds the other half among the rest, or asks.
    fn complete(&self, parts: &mut Vec<Part>) -> Result<Option<Diagnostic>> {
        let [known] = &parts[..] else { return Ok(None) };
        let (known, is_a_surname) = (known[0], self.heading(known).holds == Sense::Surname);
        let says = |cell: &Cell, sense| mentions(&words(&cell.text), sense);
        let is_capitalised = |text: &str| {
            !text.starts_with(char::is_lowercase)
                && text.chars().nth(1).is_some()
                && !is_login(text)
        };
        let unknown = self.rows[0].cells.iter().filter(|it| {
            heading::recognise(&it.text).is_none()
                && !says(it, Sense::OtherPerson)
                && self.most(it.column, is_capitalised)
        });
        let says_it = |it: &&Cell| match is_a_surname {
            true => {
                says(it, Sense::FirstName)
                    && [Sense::Name, Sense::Pupil].into_iter().any(|sense| says(it, sense))
            }
            false => says(it, Sense::Surname) && !self.has_spaces(known),
        };
        let (mut rivals, halves) = (Vec::from_iter(unknown.clone().filter(says_it)), |other| {
            if is_a_surname { [other, known] } else { [known, other] }
        });
        if let [other] = rivals[..] {
            *parts = halves(other.column).map(|column| vec![column]).into();
            return Ok(Some(
                Diagnostic::new("listcolumn-other-half").with("text", excerpt(&other.text)),
            ));
        }
        rivals.extend(unknown.filter(|_| is_a_surname && rivals.is_empty()).collect::<Vec<_>>());
        let join = |other: &&Cell| {
            let sample = |row: &Row| {
                halves(other.column)
                    .map(|it| row.text(it).map(excerpt))
                    .into_iter()
                    .collect::<Option<Vec<_>>>()
            };
            let hint = Hint::new("listcolumn-join")
                .with("text", self.rows[1..].iter().find_map(sample)?.join(" "));
            Some(hint.setting(Field::COLUMN, halves(other.column).map(lettered).join("+")))
        };
        let hints = Vec::from_iter(rivals.iter().filter_map(join).take(MOST_LISTED));
        if hints.is_empty() {
            return Ok(None);
        }
        let error = Error::failure("listcolumn-half")
            .with("text", excerpt(self.rows[0].text(known).unwrap_or_default()));
        Err(choose(
            error.within(self.grid.place(&self.rows[0])).advise_each(hints),
            &self.rows[1..],
            [known],
        ))
    }

    /// The columns that hold one of these, best first. Two that are equally good are a doubt.
    fn part(&self, senses: &[Sense]) -> Result<Option<Part>> {
        let rivals = self.headings.iter().filter(|(_, heading)| senses.contains(&heading.holds));
        let mut ranked: Vec<_> = rivals.map(|(&column, _)| (self.rank(column), column)).collect();
        ranked.sort_by_key(|&(rank, _)| Reverse(rank));
        let Some(&(best, _)) = ranked.first() else { return Ok(None) };
        let tied: Part = ranked.iter().filter(|it| it.0 == best).map(|it| it.1).collect();
        if tied.len() > 1 {
            return Err(self.doubt(tied));
        }
        // Only another version of the same name may fill a gap.
        Ok(Some(ranked.iter().filter(|it| it.0.0 == best.0).map(|it| it.1).collect()))
    }

    /// How surely a column is the pupil's, and then how good its version of the name is.
    fn rank(&self, column: usize) -> ([bool; 2], i8, [bool; 2], bool) {
        let Heading { holds, names_pupil, preference } = self.headings[&column];
        let is_whole = |holds| matches!(holds, Sense::Name | Sense::FullName);
        let is_rival = |it: &Heading| it.holds == holds || (is_whole(it.holds) && is_whole(holds));
        let rival_names_pupil = self.headings.values().any(|it| is_rival(it) && it.names_pupil);
        // Nobody else on a roster has a preferred name.
        let is_pupils = names_pupil || preference > 0 || !rival_names_pupil;
        // A form's own Name column is filled from the account, and its question by hand.
        let heading = words(self.rows[0].text(column).unwrap_or_default());
        let is_question = heading.first().is_some_and(|word| means(word, Sense::Filler));
        let holds_names = !is_whole(holds) || self.holds_names(column);
        let version = [holds != Sense::KnownAs, is_whole(holds) && self.has_spaces(column)];
        ([holds_names, is_pupils], preference, version, !is_question)
    }

    fn heading(&self, part: &Part) -> Heading {
        self.headings[&part[part.len() - 1]]
    }

    /// Beside "Pupil name", a bare "First name" that is no part of it is somebody else's.
    fn outranks(&self, full: &Part, other: &Part) -> bool {
        let names_pupil = |part| self.heading(part).names_pupil;
        names_pupil(full) && !names_pupil(other) && self.stands_apart(full, other)
    }

    fn is_half(&self, full: &Part, other: &Part) -> bool {
        let is_whole = self.heading(full).holds == Sense::FullName || self.outranks(full, other);
        let is_whole = is_whole && self.has_spaces(full[0]);
        self.heading(other).holds != Sense::KnownAs && !is_whole && self.stands_apart(full, other)
    }

    /// Whether `full` holds names that do not include the other part.
    fn stands_apart(&self, full: &[usize], other: &[usize]) -> bool {
        let text = |row: &Row, of: &[usize]| of.iter().rev().find_map(|&it| row.text(it)).map(key);
        let includes = |row| Some(text(row, full)?.contains(&text(row, other)?));
        self.holds_names(full[0]) && !mostly(self.rows[1..].iter().filter_map(includes))
    }

    /// Whether a column with no heading carries on the name to its left, as under a merged cell.
    fn is_merged(&self, column: usize) -> bool {
        let is_name = |text: &str| text.starts_with(char::is_uppercase) && text.chars().count() > 1;

        self.rows[0].cell(column).is_none()
            && self.rows[0].fields.is_none_or(|fields| column < fields)
            && self.most(column, is_name)
            && self.stands_apart(&[column - 1], &[column])
            && self.holds_names(column)
            && !self.has_spaces(column - 1)
    }

    /// "Student" heads a column of numbers or logins as often as one of names.
    fn holds_names(&self, column: usize) -> bool {
        let starts = |column, case: fn(char) -> bool| self.most(column, |it| it.starts_with(case));
        let has_capitals = |&it: &usize| starts(it, char::is_uppercase);
        let is_small = starts(column, char::is_lowercase) && self.headings.keys().any(has_capitals);
        !is_small && self.most(column, |text| !is_login(text))
    }

    fn has_spaces(&self, column: usize) -> bool {
        self.most(column, |text| text.contains(' '))
    }

    /// Whether a test holds for most of a column's cells. A formula's zeros count as blanks.
    fn most(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let texts = self.rows[1..].iter().filter_map(|row| row.text(column));
        mostly(texts.filter(|&text| text != "0").map(test))
    }

    fn doubt(&self, rivals: impl IntoIterator<Item = usize>) -> Error {
        let error = Error::failure("listcolumn-which").within(self.grid.place(&self.rows[0]));
        choose(error, self.rows, rivals)
    }
}
