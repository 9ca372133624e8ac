//! Pieces of messages, kept short and safe for a terminal whatever the file holds.

const MOST_QUOTED_CHARS: usize = 40;
const MOST_LISTED: usize = 12;

/// The user's text in quotes, cut short if it is long.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(MOST_QUOTED_CHARS).collect();
    let cut = if chars.next().is_some() { "…" } else { "" };
    format!("\"{start}{cut}\"")
}

/// "a, b and c", or "a, b and 9 more".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(MOST_LISTED).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// A spreadsheet's name for a column counted from 0: A, B, … Z, AA.
pub fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
