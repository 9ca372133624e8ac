//! A list as cardgen saves it: just its entries, each to be read as it stands.
//!
//! Lists that any release has saved must go on opening.

use super::delimited;
use super::grid::CellGrid;
use super::model::List;
use crate::error::Result;

pub const HEADING: &str = "cardgen list";
/// The headings of further columns, if the entries have levels or sizes of text.
pub const LEVEL_HEADING: &str = "level";
pub const SIZE_HEADING: &str = "text size";

/// As CSV, with a byte-order mark for Excel.
pub fn write(list: &List) -> Vec<u8> {
    fn column<T: ToString>(heading: &str, cells: impl Iterator<Item = Option<T>>) -> Vec<String> {
        let cells = cells.map(|cell| cell.map(|it| it.to_string()).unwrap_or_default());
        [heading.into()].into_iter().chain(cells).collect()
    }
    let columns = [
        column(HEADING, list.entries.iter().map(|entry| Some(&entry.text))),
        column("mate", list.mates.iter().map(|entry| Some(&entry.text))),
        column(LEVEL_HEADING, list.levels.iter().copied()),
        column(SIZE_HEADING, list.sizes.iter().copied()),
    ];
    let line = |index: usize| {
        let cells = columns.iter().filter(|it| it.len() == columns[0].len()).map(|it| &it[index]);
        Vec::from_iter(cells.map(|text| format!("\"{}\"", text.replace('"', "\"\"")))).join(",")
            + "\r\n"
    };
    format!("\u{feff}{}", String::from_iter((0..=list.entries.len()).map(line))).into()
}

/// `None` unless the text is such a list. A spreadsheet may have saved it again in its own way.
pub fn grid(text: &str) -> Option<Result<CellGrid>> {
    let after = text.trim_start_matches('"').strip_prefix(HEADING)?.trim_start_matches('"');
    let next = after.bytes().next().filter(|next| b",;\t\n".contains(next))?;
    let mut grid = CellGrid { is_verbatim: true, ..CellGrid::default() };
    let separator = Some(next).filter(|&next| next != b'\n');
    Some(delimited::split_into(&mut grid, text, separator).map(|()| grid))
}
