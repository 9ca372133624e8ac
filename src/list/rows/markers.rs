//! The numbers, letters and bullets that start the lines of a typed or pasted list.

use std::collections::HashSet;

use super::draft::{RowDraft, most_kept};
use crate::list::grid::{mostly, trim};
use crate::list::purpose::Purpose;

/// Those from U+F000 are Word's, in its symbol fonts.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤➔→►❖◆\u{F0B7}\u{F0A7}\u{F0D8}\u{F0FC}";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `•`, `- `, `1.` or `a)`.
    Clear,
    /// As in `2 turtle doves`.
    BareNumber,
    /// As in `A. Smith`.
    Initial,
    /// As in `-ing`.
    TightDash,
}

/// A marker's kind, its place in a count if it has one, and the text after it.
fn marker(text: &str) -> Option<(Kind, Option<u32>, &str)> {
    let opened = text.strip_prefix(['(', '#']).unwrap_or(text);
    let (label, rest) = opened.split_at(opened.find(|c: char| !c.is_ascii_alphanumeric())?);
    let number = label.parse().ok();
    let letter = label.bytes().next().filter(|_| label.len() == 1).map(|it| u32::from(it & 31));
    let is_roman = (1..7).contains(&label.len()) && label.chars().all(|c| "ivxIVX".contains(c));
    let mut chars = rest.trim_start_matches(' ').chars();
    let (mark, after) = (chars.next()?, chars.as_str());
    let is_spaced = after.starts_with(char::is_whitespace);
    let (kind, rest) = match (label, mark) {
        ("", _) if BULLETS.contains(mark) => (Kind::Clear, after),
        ("", '-' | '–' | '—' | '*' | '+') if is_spaced => (Kind::Clear, after),
        ("", '-' | '*') if after.starts_with(char::is_alphabetic) => (Kind::TightDash, after),
        ("o", '\t') => return Some((Kind::Clear, None, trim(after))),
        _ if number.is_some() => match (mark, trim(after).starts_with(char::is_alphabetic)) {
            ('.' | ')', true) => (Kind::Clear, after),
            ('.' | ')', _) | ('-' | '–' | ':', true) if is_spaced => (Kind::Clear, after),
            ('.', _) if after.starts_with(['-', ')']) => (Kind::Clear, &after[1..]),
            _ if mark.is_alphabetic() => (Kind::BareNumber, rest),
            _ => return None,
        },
        _ if letter.is_none() && !is_roman => return None,
        (_, '.') if is_spaced && label.starts_with(char::is_uppercase) => (Kind::Initial, after),
        (_, '.' | ')') if is_spaced || mark == ')' => (Kind::Clear, after),
        _ => return None,
    };
    Some((kind, number.or(letter), trim(rest))).filter(|marker| !marker.2.is_empty())
}

/// Whether the only tab in a line is the one after its marker.
pub fn follows_marker(line: &str) -> bool {
    marker(line).is_some_and(|(_, _, rest)| !rest.contains('\t'))
}

/// Markers are taken off if most lines have one, and those that have a value count up.
pub fn strip(drafts: &mut [RowDraft], purpose: Purpose) {
    let texts: Vec<_> = drafts.iter().map(|draft| draft.text.clone()).collect();
    let markers: Vec<_> = texts.iter().map(|text| marker(text)).collect();
    let found: Vec<_> = markers.iter().flatten().collect();
    let steps = found.windows(2).map(|pair| match (pair[0].1, pair[1].1) {
        (Some(before), Some(value)) => value == 1 || value.checked_sub(before) == Some(1),
        _ => true,
    });
    if !most_kept(drafts, |it| marker(&it.text).is_some()) || !mostly(steps) {
        return;
    }
    let kind = found[found.len() / 2].0;
    let rests: HashSet<_> = found.iter().map(|marker| marker.2).collect();
    let counts_from_one = found.iter().zip(1..).all(|(marker, place)| marker.1 == Some(place));
    let is_surname = |rest: &&str| rest.starts_with(char::is_uppercase) && !rest.contains(' ');
    let are_markers = match (kind, purpose) {
        (Kind::Clear, _) | (Kind::BareNumber | Kind::TightDash, Purpose::Roster) => true,
        (Kind::BareNumber, _) => counts_from_one && rests.len() == found.len(),
        (Kind::Initial, Purpose::Words) if found.len() > 4 && counts_from_one => true,
        (Kind::Initial, _) => counts_from_one && !mostly(rests.iter().map(is_surname)),
        (Kind::TightDash, _) => false,
    };
    let doubt = if are_markers { "listrow-marker-removed" } else { "listrow-marker-kept" };
    for (index, draft) in drafts.iter_mut().enumerate() {
        if let Some((own_kind, _, rest)) = markers[index] {
            draft.doubt_if(own_kind != Kind::Clear, doubt);
            draft.text = if are_markers { rest } else { &texts[index] }.into();
        } else if are_markers {
            // Copying often loses the first marker, so a title must stand before a new count.
            let next = markers[index..].iter().take(4).flatten().next();
            draft.pass_over_if(matches!(next, Some((Kind::Clear, Some(1), _))), "listrow-title");
            draft.doubt_if(true, "listrow-no-marker");
        }
    }
}
