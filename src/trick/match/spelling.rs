//! What counts as a letter and as a word.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Composes accents and drops the invisible marks that word processors leave behind.
pub fn normalise(text: &str) -> String {
    let invisible = |c| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&c| !invisible(c)).nfc().collect()
}

pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    // Word by word, so that a stray mark counts the same alone as it does after a space.
    text.split(ends_word).flat_map(|word| word.graphemes(true)).filter(|g| is_letter(g))
}

/// Unicode also calls the modifier apostrophe, Roman numerals and a few emoji alphabetic.
fn is_letter(grapheme: &str) -> bool {
    grapheme.starts_with(|c: char| c.is_alphabetic() && !c.is_numeric() && c != '\u{2bc}')
        && !grapheme.contains('\u{fe0f}')
}

fn ends_word(c: char) -> bool {
    is_gap(c) || c == '—'
}

pub fn count_letters(text: &str) -> usize {
    if text.is_ascii() {
        text.bytes().filter(u8::is_ascii_alphabetic).count()
    } else {
        letters(text).count()
    }
}

/// A letter such as ß stays as it is, because its two capitals would be counted twice.
pub fn capital(letter: &str) -> String {
    let capital = letter.to_uppercase();
    if capital.chars().count() == letter.chars().count() { capital } else { letter.into() }
}

/// Whether `c` parts words and is never shown as itself inside a step.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == '/'
}

/// The text with every gap reduced to one space.
pub fn single_spaced(text: &str) -> String {
    text.split(is_gap).filter(|token| !token.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Where each word lies. Words part at gaps and after an em dash, but not at a hyphen.
///
/// A token without letters cannot be spelt, so it joins the word before it, or the word after it
/// when it opens a line.
pub fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut waiting: Option<usize> = None;
    let mut opens_line = true;
    let mut start = 0;
    for piece in text.split_inclusive(ends_word) {
        let token = piece.trim_end_matches(is_gap);
        let end = start + token.len();
        if count_letters(token) > 0 {
            words.push(waiting.take().unwrap_or(start)..end);
            opens_line = false;
        } else if !token.is_empty() {
            match words.last_mut() {
                Some(word) if !opens_line => word.end = end,
                _ => waiting = waiting.or(Some(start)),
            }
        }
        if piece.ends_with(['\n', '\r']) {
            // A line with no letters at all, such as a verse number, belongs to no word.
            (opens_line, waiting) = (true, None);
        }
        start += piece.len();
    }
    words
}
