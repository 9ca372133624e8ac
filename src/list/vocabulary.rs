//! Looks up text in `vocabulary.toml`, whatever its case, accents, spaces and punctuation.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The keys of `vocabulary.toml`, which describes them. Those up to `Detail` make up headings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sense {
    Aside,
    Pupil,
    Preferred,
    Legal,
    Word,
    Item,
    Name,
    FullName,
    FirstName,
    KnownAs,
    Particle,
    Surname,
    SecondSurname,
    OtherPerson,
    Identifier,
    Detail,
    Filler,
    Everyday,
    Summary,
    SummaryOrName,
    Title,
    Staff,
    Level,
}

const LONGEST_BYTES: usize = 200;

static TERMS: LazyLock<HashMap<String, BTreeSet<Sense>>> = LazyLock::new(|| {
    let languages: HashMap<String, HashMap<Sense, String>> =
        toml::from_str(include_str!("vocabulary.toml")).unwrap_or_default();
    let mut terms: HashMap<_, BTreeSet<_>> = HashMap::new();
    for (sense, list) in languages.values().flatten() {
        list.split(',').for_each(|term| _ = terms.entry(key(term)).or_default().insert(*sense));
    }
    terms
});

pub fn words(text: &str) -> Vec<String> {
    let text = if text.len() > LONGEST_BYTES { "" } else { text };
    let plain = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    let plain: String = plain.map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    plain.split_whitespace().map(String::from).collect()
}

/// A text without its case, accents, spaces or punctuation.
pub fn key(text: &str) -> String {
    words(text).concat()
}

pub fn means(key: &str, sense: Sense) -> bool {
    TERMS.get(key).is_some_and(|senses| senses.contains(&sense))
}

/// Whether some run of the words has this sense.
pub fn mentions(words: &[String], sense: Sense) -> bool {
    (1..=4).flat_map(|length| words.windows(length)).any(|run| means(&run.concat(), sense))
}

/// The senses of at most `most` terms that make up the whole of a heading, the longest first.
/// A term may end inside a word, as in `StudentName`, but a filler is a whole word between others.
pub fn senses(words: &[&str], most: usize) -> Option<Vec<Sense>> {
    let Some(first) = words.first() else { return Some(Vec::new()) };
    let (key, most) = (words.concat(), most.checked_sub(1)?);
    let start_with = |length: usize| {
        let own = Vec::from_iter(TERMS.get(key.get(..length)?)?.range(..=Sense::Detail).copied());
        let mut to_skip = length;
        let rest = words.iter().filter_map(|word| {
            let skipped = to_skip.min(word.len());
            to_skip -= skipped;
            Some(&word[skipped..]).filter(|rest| !rest.is_empty())
        });
        let rest = senses(&Vec::from_iter(rest), most).filter(|_| !own.is_empty())?;
        Some([own, rest].concat())
    };
    let is_filler = words.len() > 1 && means(first, Sense::Filler);
    let without_filler = || senses(&words[1..], most);
    (1..=key.len()).rev().find_map(start_with).or_else(|| is_filler.then(without_filler)?)
}
