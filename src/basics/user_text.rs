//! Titles, names and entries, as users give them.

use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_TITLE_CHARS;
use crate::error::{Error, Result};

/// A user's text as one tidy line that every format can hold. `what` names it in errors.
pub fn printable(what: &str, text: &str) -> Result<String> {
    let is_break = |c| matches!(c, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let line: String = text.trim().nfc().map(|c| if is_break(c) { ' ' } else { c }).collect();
    let unprintable =
        |c: &char| c.is_control() || matches!(c, '\u{fffc}' | '\u{fffe}' | '\u{ffff}');
    if let Some(code) = line.chars().find(unprintable).map(u32::from) {
        return Err(Error::usage(format!("{what} holds the unprintable character U+{code:04X}"))
            .hint("type it again without that character"));
    }
    match line.chars().count() {
        0 => {
            Err(Error::usage(format!("{what} is empty")).hint("give it some text, or leave it out"))
        }
        1..=MAX_TITLE_CHARS => Ok(line),
        count => Err(Error::usage(format!("{what} is {count} characters long"))
            .hint(format!("keep it to {MAX_TITLE_CHARS}"))),
    }
}
