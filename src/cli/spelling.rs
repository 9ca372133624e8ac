//! `cardgen match`: phrases for "last two cards match".

use std::path::Path;

use super::flags::{COUNT, PAIRS, PHRASE, SEED, WITH};
use super::given::Given;
use super::{console, files, inspect};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::basics::numbers::counted;
use crate::error::{Error, Result};
use crate::matching::{self, Fit, Pairs, Phrase};
use crate::options::Options;
use crate::text::Caption;
use crate::text::terminal::Report;

/// The pairs of the published trick.
const USUAL_PAIRS: u64 = 5;

fn pairs(given: &Given) -> Result<Option<Pairs>> {
    given.number(PAIRS)?.map(Pairs::new).transpose()
}

fn pairs_or_usual(given: &Given) -> Result<Pairs> {
    pairs(given)?.map_or(Pairs::new(USUAL_PAIRS), Ok)
}

/// Returns whether the phrase works.
pub fn check(given: &Given) -> Result<bool> {
    let phrase = Phrase::parse(&given.operand()?.unwrap_or_default())?;
    let pairs = pairs(given)?.map_or_else(|| phrase.implied_pairs(), Ok)?;
    let check = &phrase.check(pairs);
    inspect::print(&Report::Check { pairs, check })?;
    warn_of_digits(&phrase.to_string());
    Ok(check.works())
}

pub fn suggest(given: &Given) -> Result<()> {
    let (count, seed) =
        (given.count(COUNT)?, given.number(SEED)?.unwrap_or(Options::default().seed));
    let phrases = matching::suggest(
        pairs_or_usual(given)?,
        count.unwrap_or(10) as usize,
        given.text(WITH)?,
        seed,
    )?;
    console::output(phrases.iter().map(|phrase| format!("{phrase}\n")).collect::<String>())?;
    if count.is_some_and(|count| phrases.len() < count as usize) {
        console::warn(format_args!("we can compose only {}", counted(phrases.len(), "phrase")));
    }
    warn_of_digits(given.text(WITH)?.unwrap_or_default());
    Ok(())
}

/// Returns whether any run of the text works.
pub fn fit(given: &Given) -> Result<bool> {
    let (pairs, path) = (pairs_or_usual(given)?, given.operand_path().unwrap_or(Path::new("-")));
    let bytes = match path == Path::new("-") {
        true => files::read_all(std::io::stdin(), MAX_TEXT_BYTES),
        false => files::read(path, MAX_TEXT_BYTES),
    };
    let fit = bytes.and_then(|bytes| matching::fit(pairs, &crate::list::text_of(&bytes)?));
    let fit = fit.map_err(|error| error.within(path.display().to_string()))?;
    match &fit {
        // One phrase a line and nothing else, so that each can be handed to --phrase.
        Fit::Found(runs) => runs.iter().try_for_each(|run| {
            console::note(format_args!("from line {}:", run.line));
            console::output(format!("{}\n", run.phrase))
        })?,
        Fit::Missed(miss) => inspect::print(&Report::Miss { pairs, miss })?,
    }
    Ok(matches!(fit, Fit::Found(_)))
}

/// For the pack. Either gives the other, and with neither it is the published trick.
pub fn pairs_and_phrase(given: &Given) -> Result<(Pairs, Phrase)> {
    if let Some(text) = given.text(PHRASE)? {
        let phrase = Phrase::parse(text)?;
        warn_of_digits(text);
        return Ok((pairs(given)?.map_or_else(|| phrase.implied_pairs(), Ok)?, phrase));
    }
    let (pairs, published) =
        (pairs_or_usual(given)?, Phrase::parse(&Caption::PublishedPhrase.text())?);
    if published.check(pairs).works() {
        return Ok((pairs, published));
    }
    let best = matching::suggest(pairs, 1, None, Options::default().seed)?.into_iter().next();
    Ok((
        pairs,
        best.ok_or_else(|| {
            Error::new("no phrase could be composed").hint("give one with --phrase")
        })?,
    ))
}

/// A spectator would spell a number out, and the trick would fail.
fn warn_of_digits(text: &str) {
    if text.contains(char::is_numeric) {
        console::warn("digits count for nothing: skip them when spelling, or write them as words");
    }
}
