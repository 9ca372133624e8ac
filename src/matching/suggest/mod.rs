//! Composing phrases from the grammar in `locales/en-GB/phrases`.

mod compose;
mod expand;
mod grammar;
mod guest;
mod plan;
#[cfg(test)]
mod tests;

use self::compose::Composer;
use self::guest::Guest;
use self::plan::{MOST_PAIRS_FOR_SINGLE_WORDS, Repertoire};
use super::spelling::count_letters;
use super::{Pairs, Phrase};
use crate::error::{Error, Result};

const MOST_SUGGESTIONS: usize = 1000;

/// Different phrases that work, best first; fewer than `count` only if there are no more.
///
/// For one seed, a shorter list is the start of a longer one.
pub fn suggest(pairs: Pairs, count: usize, with: Option<&str>, seed: u64) -> Result<Vec<Phrase>> {
    if !(1..=MOST_SUGGESTIONS).contains(&count) {
        return Err(Error::usage(format!("cannot suggest {count} phrases"))
            .hint(format!("ask for any number from 1 to {MOST_SUGGESTIONS}")));
    }
    let guest = with.map(Guest::new).transpose()?;
    let plan = Repertoire::new(pairs, guest.as_ref());
    let phrases: Vec<Phrase> = Composer::new(&plan, seed).take(count).collect();
    match guest {
        Some(guest) if phrases.is_empty() => Err(no_place_for(&guest, pairs)),
        _ => Ok(phrases),
    }
}

fn no_place_for(guest: &Guest, pairs: Pairs) -> Error {
    let letters = match count_letters(&guest.text) {
        1 => "1 letter".to_owned(),
        count => format!("{count} letters"),
    };
    let reason = if pairs.get() <= MOST_PAIRS_FOR_SINGLE_WORDS {
        format!("it must be a step by itself, and no sentence has a place for {letters}")
    } else {
        format!("no opening line has room for exactly {letters}")
    };
    let takes_it =
        |&other: &Pairs| Composer::new(&Repertoire::new(other, Some(guest)), 0).next().is_some();
    let others: Vec<usize> = Pairs::all().filter(takes_it).map(Pairs::get).collect();
    let message =
        format!("cannot work \"{}\" into a phrase for {} pairs: {reason}", guest.text, pairs.get());
    Error::new(message).hint(if others.is_empty() {
        "no number of pairs takes it, so try a shorter word or another one".to_owned()
    } else {
        format!("it fits with {} pairs", in_ranges(&others))
    })
}

/// Writes ascending numbers as "3, 5 or 7 to 26".
fn in_ranges(numbers: &[usize]) -> String {
    let mut parts: Vec<String> = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => parts.push(format!("{first} to {last}")),
            _ => parts.extend(run.iter().map(usize::to_string)),
        }
    }
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}
