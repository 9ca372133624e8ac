//! Titles, names and entries, as users give them.

use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_LINE_CHARS;
use crate::error::{Error, Hint, Result};

/// A user's text as one tidy line that every format can hold. `what` tells errors whether it is a
/// `title`, a `byline`, a `link`, a `name`, an `entry`, a `step` or a `secret`.
pub fn printable(what: &str, text: &str) -> Result<String> {
    let is_break = |c| matches!(c, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let line: String = text.trim().nfc().map(|c| if is_break(c) { ' ' } else { c }).collect();
    let unprintable =
        |c: &char| c.is_control() || matches!(c, '\u{fffc}' | '\u{fffe}' | '\u{ffff}');
    if let Some(code) = line.chars().find(unprintable).map(u32::from) {
        return Err(Error::refusal("typed-unprintable")
            .with("what", what)
            .with("code", format!("U+{code:04X}"))
            .advise("typed-type-again"));
    }
    match line.chars().count() {
        0 => Err(Error::refusal("typed-empty").with("what", what).advise("typed-fill-or-omit")),
        1..=MAX_LINE_CHARS => Ok(line),
        count => Err(Error::refusal("typed-too-long")
            .with("what", what)
            .with("count", count)
            .advise(Hint::new("typed-keep-to").with("most", MAX_LINE_CHARS))),
    }
}

/// As it would be typed in a Unix shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/+".contains(c);
    match !text.is_empty() && text.chars().all(is_plain) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
