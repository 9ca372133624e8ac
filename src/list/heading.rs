//! What a column's heading means.
//!
//! A heading must be known as a whole, so that `Parent first name` is never taken for a pupil's.

use super::purpose::Purpose;
use super::vocabulary::{self, Sense};

const MOST_TERMS: usize = 10;

#[derive(Clone, Copy)]
pub struct Heading {
    /// One of the senses from `Word` to `Detail`.
    pub holds: Sense,
    /// Whether it says that the name is the pupil's.
    pub names_pupil: bool,
    /// Above zero for a preferred name, and below for a legal one.
    pub preference: i8,
}

/// A heading whose column can be a list, or a part of its entries.
pub fn marking(text: &str, purpose: Purpose) -> Option<Heading> {
    let first = if purpose == Purpose::Words { Sense::Word } else { Sense::Name };
    recognise(text).filter(|heading| (first..=Sense::SecondSurname).contains(&heading.holds))
}

pub fn recognise(text: &str) -> Option<Heading> {
    use Sense::*;
    let senses_of = |text: &str| {
        let words = vocabulary::words(text);
        vocabulary::senses(&Vec::from_iter(words.iter().map(String::as_str)), MOST_TERMS)
    };
    // `<name>` and `Student E` are entries, and an unknown remark in brackets changes nothing.
    let is_entry = text.contains(['<', '=']) || matches!(text.as_bytes(), [.., b' ', b'A'..=b'Z']);
    // A form may number its questions.
    let text = text.split_once(". ").filter(|_| text.ends_with('?')).map_or(text, |it| it.1);
    let senses = senses_of(text).or_else(|| senses_of(text.split_once(['(', '['])?.0))?;
    let has = |sense| senses.contains(&sense);
    let mut kinds: Vec<_> = senses.iter().copied().filter(|&sense| sense >= Word).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let holds = match kinds[..] {
        _ if is_entry => return None,
        _ if has(OtherPerson) => OtherPerson,
        [] if has(Pupil) && text.contains('#') => Identifier,
        _ if text.contains('#') => return None,
        [] if has(Pupil) => Name,
        [Name] if has(Preferred) => KnownAs,
        [only] | [.., only @ (Identifier | Detail)] => only,
        [Name | FullName | FirstName, ..] => FullName,
        _ => return None,
    };
    let preference = i8::from(has(Preferred) || holds == KnownAs) - i8::from(has(Legal));
    Some(Heading { holds, names_pupil: has(Pupil), preference })
}
