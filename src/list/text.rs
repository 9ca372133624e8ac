//! Makes printable text of cells, or says why it cannot be done.

use unicode_normalization::UnicodeNormalization;

use super::table::{Cell, Flaw, Row};
use super::wording::{column_letters, quoted};
use super::{MAX_ENTRY_CHARS, Purpose, heading};
use crate::error::{Error, Result};

/// The entry that these cells of one row make together.
pub fn of_cells(cells: &[&Cell], header: Option<&Row>) -> Result<String> {
    for cell in cells {
        check_cell(cell)?;
    }
    let mut texts: Vec<_> = cells.iter().map(|cell| cell.text.as_str()).collect();
    // A preferred name may be the whole name, surname and all.
    if let [first, surname] = cells
        && first.text.strip_suffix(&surname.text).is_some_and(|rest| rest.ends_with(' '))
        && let Some(heading) = header
            .and_then(|header| heading::recognise(header.text(first.column)?, Purpose::Roster))
        && heading.role == heading::Meaning::KnownAs
    {
        texts.pop();
    }
    let pieces = texts
        .iter()
        .flat_map(|text| text.split(is_break))
        .map(str::trim)
        .filter(|piece| !piece.is_empty());
    let joined = pieces.collect::<Vec<_>>().join(" ");
    let text: String = joined.nfc().collect();
    if text.chars().count() > MAX_ENTRY_CHARS { Err(too_long(&text)) } else { Ok(text) }
}

fn check_cell(cell: &Cell) -> Result<()> {
    // Room for four bytes a character, each decomposed into four. Anything longer is not worth normalising.
    if cell.text.len() > 16 * MAX_ENTRY_CHARS {
        return Err(too_long(&cell.text));
    }
    if let Some(control) = cell.text.chars().find(|&c| c.is_control() && !is_break(c)) {
        let (text, code) = (quoted(&cell.text), u32::from(control));
        return Err(Error::new(format!("{text} holds the control character U+{code:04X}"))
            .hint("type the entry again"));
    }
    let Some(flaw) = cell.flaw else { return Ok(()) };
    let as_shown =
        "save the sheet as CSV to keep what the cell shows, or format it as text and type it again";
    let (content, hint) = match flaw {
        Flaw::Date => ("a date or time, not text".to_owned(), as_shown),
        Flaw::FormattedNumber => {
            (format!("the number {}, formatted to look otherwise", cell.text), as_shown)
        }
        Flaw::Error => (
            format!("the error {}", quoted(&cell.text)),
            "correct the formula, or type the entry over it",
        ),
        Flaw::UncalculatedFormula => (
            "a formula with no saved result".to_owned(),
            "open the workbook in a spreadsheet and save it again",
        ),
    };
    Err(Error::new(format!("column {} holds {content}", column_letters(cell.column))).hint(hint))
}

fn too_long(text: &str) -> Error {
    Error::new(format!("{} is longer than the limit of {MAX_ENTRY_CHARS} characters", quoted(text)))
        .hint("shorten it, or put each entry on a line of its own")
}

pub fn is_break(c: char) -> bool {
    (c.is_control() && c.is_whitespace()) || matches!(c, '\u{2028}' | '\u{2029}')
}

pub fn of_heading(heading: &str) -> String {
    let words = heading
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").chars().take(MAX_ENTRY_CHARS).nfc().collect()
}
