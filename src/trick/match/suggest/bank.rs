//! The files that a language's phrases are composed from.

use super::grammar::{Grammar, entries};
use crate::locale::Language;

pub fn sentences(language: Language) -> Grammar {
    Grammar::parse(&read("sentences.txt", language))
}

pub fn verses(language: Language) -> Grammar {
    Grammar::parse(&read("verses.txt", language))
}

/// The words that are taken for occasions, and not for names.
pub fn occasions(language: Language) -> &'static str {
    own("occasions.txt", language)
}

pub fn small_words(language: Language) -> impl Iterator<Item = &'static str> {
    entries(own("small-words.txt", language)).flat_map(|(_, line)| line.split(' '))
}

/// A regional language changes a few words of its parent's bank, and need not copy the rest.
fn read(name: &str, language: Language) -> String {
    let changes = entries(language.counted_data("substitutions.txt"));
    let changes = changes.filter_map(|(_, line)| line.split_once('\t'));
    changes.fold(own(name, language).into(), |bank, (old, new)| bank.replace(old, new))
}

/// No phrase at all is better than an English one that the spectator cannot spell.
fn own(name: &str, language: Language) -> &'static str {
    if language.has(name) { language.counted_data(name) } else { "" }
}
