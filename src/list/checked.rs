//! A list as cardgen saves it: just its entries, each to be read as it stands.
//!
//! Lists that any release has saved must go on opening.

use super::delimited;
use super::grid::CellGrid;
use super::model::List;
use crate::error::Result;

pub const HEADING: &str = "cardgen list";
/// The heading of a second column, if the entries have levels.
pub const LEVEL_HEADING: &str = "level";

/// As CSV, with a byte-order mark for Excel.
pub fn write(list: &List) -> Vec<u8> {
    let level = |level: &Option<_>| level.as_ref().map(ToString::to_string).unwrap_or_default();
    let beside = match (&list.levels[..], &list.mates[..]) {
        ([], []) => Vec::new(),
        ([], mates) => {
            ["mate".into()].into_iter().chain(mates.iter().map(|it| it.text.clone())).collect()
        }
        (levels, _) => [LEVEL_HEADING.into()].into_iter().chain(levels.iter().map(level)).collect(),
    };
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let entries = [HEADING].into_iter().chain(list.entries.iter().map(|entry| &*entry.text));
    let line = |(index, entry): (usize, &str)| match beside.get(index) {
        Some(other) => format!("{},{}\r\n", quoted(entry), quoted(other)),
        None => format!("{}\r\n", quoted(entry)),
    };
    format!("\u{feff}{}", String::from_iter(entries.enumerate().map(line))).into()
}

/// `None` unless the text is such a list. A spreadsheet may have saved it again in its own way.
pub fn grid(text: &str) -> Option<Result<CellGrid>> {
    let after = text.trim_start_matches('"').strip_prefix(HEADING)?.trim_start_matches('"');
    let next = after.bytes().next().filter(|next| b",;\t\n".contains(next))?;
    let mut grid = CellGrid { is_verbatim: true, ..CellGrid::default() };
    let separator = Some(next).filter(|&next| next != b'\n');
    Some(delimited::split_into(&mut grid, text, separator).map(|()| grid))
}
