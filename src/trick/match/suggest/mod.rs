//! Composing phrases from the grammar in a language's `phrases` folder.

mod bank;
mod compose;
mod expand;
mod grammar;
mod guest;
mod repertoire;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use super::spelling::count_letters;
use super::{Pairs, Phrase};
use crate::basics::numbers::out_of_range;
use crate::error::{Diagnostic, Error, Hint, Result};
use crate::locale::{Argument, Change, Field, Language, Message, ToArgument};
use compose::Composer;
use guest::Guest;
use repertoire::{MOST_PAIRS_FOR_SINGLE_WORDS, Repertoire};

const MOST_SUGGESTIONS: usize = 1000;
/// More than the phrases of any one size in which two names are a step each.
const MOST_SPELT_APART: usize = 60;

/// Different phrases that work, best first; fewer than `count` only if there are no more.
/// It is an error if the language has none.
///
/// For one seed, a shorter list is the start of a longer one.
pub fn suggest(
    pairs: Pairs,
    count: usize,
    with: Option<&str>,
    seed: u64,
    language: Language,
) -> Result<Vec<Phrase>> {
    if !(1..=MOST_SUGGESTIONS).contains(&count) {
        return Err(out_of_range(Field::COUNT, count as u64, 1..=MOST_SUGGESTIONS as u64, 10));
    }
    let guest = with.map(|word| Guest::new(word, language)).transpose()?;
    let phrases = compose(pairs, count, guest.as_ref(), seed, language);
    match guest {
        _ if !phrases.is_empty() => Ok(phrases),
        Some(guest) if has_phrases(pairs, None, language) => {
            Err(no_place_for(&guest, pairs, language))
        }
        guest => Err(beyond_the_language(pairs, guest.as_ref(), language)),
    }
}

/// A name in small letters makes nonsense, and only the user knows whether it is one.
pub fn doubt_about(with: &str, language: Language) -> Option<Diagnostic> {
    let name = Guest::new(with, language).ok()?.as_a_name()?;
    let doubt = Diagnostic::new("phrase-guest-has-no-capital").with("word", with);
    Some(doubt.about(Field::WITH).advise(give_a_capital(name)))
}

fn give_a_capital(name: String) -> Hint {
    Hint::new("phrase-guest-give-a-capital").setting(Field::WITH, name)
}

fn has_phrases(pairs: Pairs, guest: Option<&Guest>, language: Language) -> bool {
    !compose(pairs, 1, guest, 0, language).is_empty()
}

fn beyond_the_language(pairs: Pairs, guest: Option<&Guest>, language: Language) -> Error {
    let served = Pairs::all().filter(|&other| has_phrases(other, guest, language)).map(Pairs::get);
    let nearest = served.min_by_key(|other| other.abs_diff(pairs.get()));
    let search = [(Field::MAKE, "match fit".into()), (Field::PAIRS, pairs.get().to_string())];
    let search = Argument::all_of(search.map(|(field, value)| Change::new(field, Some(value))));
    Error::failure("phrase-none")
        .about(Field::PAIRS)
        .advise(Hint::new("phrase-search-instead").with("search", search))
        .advise(Hint::new("phrase-give-one").with("field", Field::PHRASE))
        .advise_each(nearest.map(|nearest| Hint::set(Field::PAIRS, nearest)))
}

/// "Priya, Tom" can be spoken to, but anything more needs "Priya and Tom". Those phrases take the
/// places of the faulty ones, and then follow.
fn compose(
    pairs: Pairs,
    count: usize,
    guest: Option<&Guest>,
    seed: u64,
    language: Language,
) -> Vec<Phrase> {
    let phrases = compose_as_typed(pairs, count, guest, seed, language);
    let Some((guest, joined)) = guest.zip(guest.and_then(Guest::joined)) else { return phrases };
    let others = compose_as_typed(pairs, count + MOST_SPELT_APART, Some(&joined), seed, language);
    let mut others = others.into_iter().filter(|it| it.to_string().contains(&joined.text));
    let mend = |phrase| if guest.is_in_a_clause(&phrase) { others.next() } else { Some(phrase) };
    let mut phrases: Vec<Phrase> = phrases.into_iter().filter_map(mend).collect();
    phrases.extend(others.take(count - phrases.len()));
    phrases
}

/// A later sentence takes the place of each unsound one, so every sound one keeps its own.
fn compose_as_typed(
    pairs: Pairs,
    count: usize,
    guest: Option<&Guest>,
    seed: u64,
    language: Language,
) -> Vec<Phrase> {
    let first = Repertoire::new(pairs, guest, language);
    // Expanding the grammar is most of the work, and these are seldom wanted.
    let later = LazyCell::new(|| Repertoire::later(pairs, guest, language));
    let mut later = std::iter::once_with(|| Composer::new(&later, seed)).flatten().flatten();
    let first = Composer::new(&first, seed).filter_map(|phrase| phrase.or_else(|| later.next()));
    let mut phrases: Vec<Phrase> = first.take(count).collect();
    phrases.extend(later.take(count - phrases.len()));
    phrases
}

fn no_place_for(guest: &Guest, pairs: Pairs, language: Language) -> Error {
    let takes_it = |&other: &Pairs| has_phrases(other, Some(guest), language);
    let others: Vec<usize> = Pairs::all().filter(takes_it).map(Pairs::get).collect();
    let fits = |name: &String| {
        Guest::new(name, language).is_ok_and(|name| has_phrases(pairs, Some(&name), language))
    };
    let as_a_name = guest.as_a_name().filter(fits);
    let id = match pairs.get() {
        _ if as_a_name.is_some() => "phrase-guest-fits-only-as-a-name",
        ..=MOST_PAIRS_FOR_SINGLE_WORDS => "phrase-guest-fits-no-sentence",
        _ => "phrase-guest-fits-no-verse",
    };
    let error = Error::failure(id).with("word", &guest.text).with("pairs", pairs.get());
    let error = error.advise_each(as_a_name.map(give_a_capital));
    let nearest = others.iter().min_by_key(|other| other.abs_diff(pairs.get()));
    error.with("letters", count_letters(&guest.text)).about(Field::WITH).advise(match nearest {
        Some(nearest) => Hint::new("phrase-guest-fits-with")
            .with("pairs", in_ranges(&others))
            .setting(Field::PAIRS, nearest),
        None => "phrase-guest-fits-nowhere".into(),
    })
}

/// Writes ascending numbers as "3, 5 or 7 to 26".
fn in_ranges(numbers: &[usize]) -> Argument {
    Argument::one_of(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => {
            vec![Message::new("phrase-span").with("first", first).with("last", last).to_argument()]
        }
        _ => run.iter().map(ToArgument::to_argument).collect(),
    }))
}
