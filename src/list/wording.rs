//! Pieces of messages, kept short and safe for a terminal whatever the file holds.

use super::limits::MAX_ENTRY_CHARS;
use crate::prelude::*;

/// The line of an entry that the user added, and that is in no file.
pub const ADDED: usize = 0;
const MOST_QUOTED_CHARS: usize = 40;
pub const MOST_LISTED: usize = 12;

/// The user's text on one line, cut short if it is longer than an entry may be.
pub fn one_line(text: &str) -> String {
    shortened(text, MAX_ENTRY_CHARS)
}

pub fn excerpt(text: &str) -> String {
    shortened(text, MOST_QUOTED_CHARS)
}

fn shortened(text: &str, most: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(most).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// "a, b and c", or "a, b and 9 more".
pub fn listed(mut items: impl Iterator<Item = impl ToArgument>) -> Argument {
    let shown: Vec<_> = items.by_ref().take(MOST_LISTED).map(|item| item.to_argument()).collect();
    let more = Some(items.count()).filter(|&count| count > 0);
    let more = more.map(|count| Message::new("list-more").with("count", count).to_argument());
    Argument::all_of(shown.into_iter().chain(more))
}

pub fn line(number: usize) -> Message {
    place(number, false)
}

/// Where an entry is, in a workbook or in a text.
pub fn place(line: usize, is_sheet: bool) -> Message {
    let id = match (line, is_sheet) {
        (ADDED, _) => "list-added",
        (_, true) => "list-rows",
        (_, false) => "list-lines",
    };
    Message::new(id).with("count", 1).with("numbers", line)
}

pub fn empty_list() -> Error {
    Error::failure("list-empty").advise("list-one-a-line")
}
