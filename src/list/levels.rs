//! Each pupil's level, from a column of the roster.

use super::columns::level_column;
use super::grid::{CellGrid, Row};
use super::model::{HowToRead, List};
use super::vocabulary::{Sense, key, mentions, words};
use super::wording::excerpt;
use super::{entries, header};
use crate::prelude::*;

/// What schools call the three. Single letters and colours are left out, as schools disagree on them.
const SYNONYMS: [(Level, &str); 3] = [
    (
        Level::Starter,
        "starter, 1, beginner, support, supported, foundation, easy, easier, low, lower, bottom, \
         emerging, below, below grade level, approaching, working towards, towards, WT, WTS, LA, \
         LPA, bronze, mild, fácil, básico, facile, leicht, einfach, łatwy",
    ),
    (
        Level::Core,
        "core, 2, middle, mid, medium, standard, intermediate, expected, at, on, on level, \
         on grade level, at grade level, meeting, working at, EXS, MA, MPA, silver, medio, moyen, mittel, \
         średni",
    ),
    (
        Level::Extension,
        "extension, 3, ext, extend, extended, advanced, challenge, stretch, hard, harder, high, \
         higher, top, exceeding, above, above grade level, greater depth, GD, GDS, HA, HPA, gold, \
         hot, enrichment, difícil, avanzado, avançado, difficile, avancé, avanzato, schwer, trudny",
    ),
];

/// The list of a grid, with each entry's level from the column of this name.
pub fn collect(grid: &CellGrid, reading: &HowToRead, name: &str) -> Result<List> {
    let known_header = header::find(grid, reading.purpose);
    let (header, column) = level_column(grid, known_header, name)?;
    let mut list = match known_header.is_some() || reading.column.is_some() {
        true => entries::collect(grid, reading)?,
        // With no heading to go by, the levels could be taken for surnames.
        false => entries::collect(&without(grid, header, column), reading)?,
    };
    let heading = header.and_then(|index| grid.rows[index].text(column)).unwrap_or_default();
    let mut blanks = Vec::new();
    for entry in &list.entries {
        let row = grid.row_at(entry.line);
        let text = row.and_then(|row| row.text(column)).filter(|text| !text.is_empty());
        blanks.extend(row.filter(|_| text.is_none()).map(|row| row.line));
        list.levels.push(match text.map(|text| read(text, heading, reading)).transpose() {
            Err(_) if reading.is_for_review => None,
            level => level.map_err(|error| error.within(grid.places(&[entry.line])))?,
        });
    }
    if !blanks.is_empty() {
        let note = Diagnostic::new("listlevel-blank").with("count", blanks.len());
        list.notes.push(note.within(grid.places(&blanks)).about(Field::LEVEL_COLUMN));
    }
    Ok(List { level_column: Some(lettered(column)), ..list })
}

/// Levels count upwards, but set 1 is usually the top set.
fn read(text: &str, heading: &str, reading: &HowToRead) -> Result<Level> {
    let fault = |id| Error::failure(id).with("text", excerpt(text));
    let unknown =
        || fault("listlevel-unknown").about(Field::LEVEL_COLUMN).advise("listlevel-names");
    let level = level_of(text).ok_or_else(unknown)?;
    let counts_up = [text, heading].iter().any(|text| mentions(&words(text), Sense::Level));
    match reading.counts_down {
        _ if level == Level::Core || !text.contains(char::is_numeric) => Ok(level),
        Some(true) if level == Level::Starter => Ok(Level::Extension),
        Some(true) => Ok(Level::Starter),
        None if !counts_up && !text.starts_with(['L', 'l']) => Err(fault("listlevel-which-way")
            .about(Field::TOP_LEVEL)
            .advise(Hint::new("listlevel-one-is-top").setting(Field::TOP_LEVEL, 1))
            .advise(Hint::new("listlevel-three-is-top").setting(Field::TOP_LEVEL, 3))),
        _ => Ok(level),
    }
}

fn level_of(text: &str) -> Option<Level> {
    // A spreadsheet may write 2 as 2.00, but 2.5, -1 and 1/2 are no levels.
    let number = text.replace(',', ".").parse::<f64>().ok();
    let wanted = match number {
        Some(number) => number.to_string(),
        None => key(text),
    };
    let is_plain = !text.contains(['+', '?', '<', '>']) && !text.ends_with('-');
    let bare =
        ["level", "tier", "l", "set", "group"].iter().filter_map(|word| wanted.strip_prefix(word));
    let forms: Vec<&str> = bare.chain([wanted.as_str()]).filter(|_| is_plain).collect();
    let is_named = |names: &str| names.split(',').any(|name| forms.contains(&key(name).as_str()));
    let is_our_name = |level: Level| {
        let name = |language: Language| {
            language.say("answers-level").with("level", level).with("code", "")
        };
        Language::all().any(|language| is_named(&name(language).text()))
    };
    let known = SYNONYMS.iter().find(|(_, names)| is_named(names)).map(|&(level, _)| level);
    known.or_else(|| Level::RISING.into_iter().find(|&level| is_our_name(level)))
}

/// The rows under a header, less one column.
fn without(grid: &CellGrid, header: Option<usize>, column: usize) -> CellGrid {
    let rows = grid.rows[header.map_or(0, |index| index + 1)..].iter().map(|row| {
        let kept = row.cells.iter().filter(|cell| cell.column != column);
        Row { cells: kept.cloned().collect(), ..*row }
    });
    let rows = rows.filter(|row| !row.cells.is_empty()).collect();
    CellGrid { rows, directives: Vec::new(), ..*grid }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_read_as_teachers_write_them() {
        for (text, level) in [
            ("STARTER", Level::Starter),
            ("Level 1", Level::Starter),
            ("Working Towards", Level::Starter),
            ("2.00", Level::Core),
            ("2,0", Level::Core),
            ("L2", Level::Core),
            ("03", Level::Extension),
            ("greater-depth", Level::Extension),
            ("Vertiefung", Level::Extension),
            ("découverte", Level::Starter),
            ("fácil", Level::Starter),
        ] {
            assert_eq!(level_of(text), Some(level), "{text}");
        }
        for text in
            ["0", "4", "2.5", "-1", "1/2", "2+", "2-", "core?", "A", "Set 4", "red", "level"]
        {
            assert_eq!(level_of(text), None, "{text}");
        }
    }
}
