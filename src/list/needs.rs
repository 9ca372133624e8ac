//! Each pupil's level and size of text, from columns of the roster or as the user has chosen them.

use super::columns::named_column;
use super::grid::{CellGrid, Row};
use super::model::{HowToRead, List};
use super::vocabulary::{Sense, key, mentions, words};
use super::wording::excerpt;
use super::{entries, header};
use crate::basics::limits::TEXT_SIZES;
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

/// What "large" comes to, in points: the usual size of large print.
const LARGE: f64 = 18.0;

/// The list of a grid, with what each entry needs.
pub fn collect(grid: &CellGrid, reading: &HowToRead) -> Result<List> {
    let known_header = header::find(grid, reading.purpose);
    let find = |name: Option<&str>, field| {
        name.map(|it| named_column(grid, known_header, it, field)).transpose()
    };
    let levels = find(reading.level_column, Field::LEVEL_COLUMN)?;
    let sizes = find(reading.size_column, Field::TEXT_SIZE_COLUMN)?;
    let named = Vec::from_iter(levels.into_iter().chain(sizes));
    let mut list =
        match named.first().filter(|_| known_header.is_none() && reading.column.is_none()) {
            // With no heading to go by, those columns could be taken for surnames.
            Some(&(header, _)) => entries::collect(&without(grid, header, &named), reading)?,
            None => entries::collect(grid, reading)?,
        };
    let heading =
        levels.and_then(|(header, column)| grid.rows[header?].text(column)).unwrap_or_default();
    let chosen = reading.corrections.map(|it| [&it.levels, &it.sizes]);
    let mut blanks = Vec::new();
    for (index, entry) in list.entries.iter().enumerate() {
        let (row, shown) =
            (grid.row_at(entry.line), list.rows.iter_mut().find(|it| it.entry == Some(index)));
        let choice = |which: usize| Some(chosen?[which].get(&shown.as_ref()?.key)?.as_str());
        let cell = |named: Option<(_, usize)>| row?.text(named?.1);
        let [level, size] = [choice(0).or(cell(levels)), choice(1).or(cell(sizes))];
        blanks.extend(row.filter(|_| levels.is_some() && level.is_none()).map(|row| row.line));
        let level =
            level.filter(|it| !it.is_empty()).map(|text| read(text, heading, reading)).transpose();
        let size = size.map(size_of).transpose().map(Option::flatten);
        let (level, size) = match reading.is_for_review {
            true => (level.unwrap_or_default(), size.unwrap_or_default()),
            false => level
                .and_then(|level| Ok((level, size?)))
                .map_err(|it| it.within(grid.places(&[entry.line])))?,
        };
        shown
            .into_iter()
            .for_each(|it| (it.level, it.size) = (level.map(|it| it.to_string()), size));
        list.levels.push(level);
        list.sizes.push(size);
    }
    if levels.is_none() && list.levels.iter().all(Option::is_none) {
        list.levels.clear();
    }
    if sizes.is_none() && list.sizes.iter().all(Option::is_none) {
        list.sizes.clear();
    }
    // In a list that cardgen saved, the user has left them so.
    if !blanks.is_empty() && !grid.is_verbatim {
        let note = Diagnostic::new("listlevel-blank").with("count", blanks.len());
        list.notes.push(note.within(grid.places(&blanks)).about(Field::LEVEL_COLUMN));
    }
    let [level_column, size_column] = [levels, sizes].map(|named| Some(lettered(named?.1)));
    Ok(List { level_column, size_column, ..list })
}

/// `None` for the class's own size.
fn size_of(text: &str) -> Result<Option<f64>> {
    let wanted = key(text);
    let is_among =
        |id| Language::all().any(|it| it.say(id).text().split(',').any(|word| key(word) == wanted));
    let number =
        text.to_lowercase().trim_end_matches(|it: char| "ptk. ".contains(it)).replace(',', ".");
    match number.parse() {
        Ok(points) if TEXT_SIZES.contains(&points) => Ok(Some(rounded(points, 1))),
        _ if text.trim_matches(['-', '–', ' ']).is_empty() || is_among("listlevel-usual") => {
            Ok(None)
        }
        _ if is_among("listlevel-large") => Ok(Some(LARGE)),
        _ => {
            let (least, most) = TEXT_SIZES.into_inner();
            let error = Error::failure("listlevel-unknown-size").with("text", excerpt(text));
            let hint = Hint::new("listlevel-sizes").with("least", least).with("most", most);
            Err(error.about(Field::TEXT_SIZE_COLUMN).advise(hint))
        }
    }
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

/// The rows under a header, less some columns.
fn without(grid: &CellGrid, header: Option<usize>, columns: &[(Option<usize>, usize)]) -> CellGrid {
    let rows = grid.rows[header.map_or(0, |index| index + 1)..].iter().map(|row| {
        let kept = row.cells.iter().filter(|cell| columns.iter().all(|it| it.1 != cell.column));
        Row { cells: kept.cloned().collect(), ..*row }
    });
    let rows = rows.filter(|row| !row.cells.is_empty()).collect();
    CellGrid { rows, directives: Vec::new(), ..*grid }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_teachers_write_them() {
        let sizes = [
            ("24", 24.0),
            ("24pt", 24.0),
            ("24 PT", 24.0),
            ("14,5", 14.5),
            ("20.00", 20.0),
            ("Large", 18.0),
            ("groß", 18.0),
        ];
        for (text, size) in sizes {
            assert_eq!(size_of(text), Ok(Some(size)), "{text}");
        }
        assert!(["", "-", "usual", "No"].iter().all(|text| size_of(text) == Ok(None)));
        assert!(
            ["8", "37", "-24", "24mm", "NaN", "huge", "?"]
                .iter()
                .all(|text| size_of(text).is_err())
        );
    }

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
