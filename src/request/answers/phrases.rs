//! The phrases of "last two cards match": checking, composing and finding them.

use serde_json::json;

use super::reports::{in_json, worded};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::error::{Diagnostic, Result};
use crate::locale::{Field, Message};
use crate::matching::{self, Fit, Pairs, Phrase, counts_that_work};
use crate::options::Options;
use crate::request::choices::{defaults, kind};
use crate::request::input::inputs::Inputs;
use crate::request::input::lists;
use crate::request::{Output, Request};
use crate::text::published_phrase;
use crate::text::terminal::Report;

fn pairs(request: &Request) -> Result<Option<Pairs>> {
    request.read(Field::PAIRS, kind::whole_number)?.map(Pairs::new).transpose()
}

fn pairs_or_usual(request: &Request) -> Result<Pairs> {
    pairs(request)?.map_or(Pairs::new(defaults::PAIRS), Ok)
}

/// A phrase of the user's, which sets the pairs unless they are given.
fn typed(inputs: &mut Inputs, text: &str) -> Result<(Pairs, Phrase)> {
    let phrase = Phrase::parse(text).map_err(|error| error.about(Field::PHRASE))?;
    warn_of_digits(inputs, Field::PHRASE);
    Ok((pairs(inputs.request)?.map_or_else(|| phrase.implied_pairs(), Ok)?, phrase))
}

/// The report, and whether the phrase works.
pub fn check(inputs: &mut Inputs, text: &str) -> Result<(Output, bool)> {
    let (pairs, phrase) = typed(inputs, text)?;
    let check = &phrase.check(pairs);
    if inputs.request.has(Field::JSON) {
        let steps = check.rows.iter().map(|row| {
            let counts: Vec<usize> = row.pile.into_iter().flat_map(counts_that_work).take(3).collect();
            let text = row.step.as_ref().map(|step| &step.text);
            json!({ "pile": row.pile, "text": text, "letters": row.letters, "works": row.works, "counts": counts })
        });
        let report = json!({ "pairs": pairs.get(), "works": check.works(), "steps": steps.collect::<Vec<_>>() });
        return Ok((in_json("check", &report)?, check.works()));
    }
    let report = Report::Check { lang: inputs.request.language(), pairs, check };
    Ok((Output::text("check.txt", worded(&report)?), check.works()))
}

pub fn suggest(inputs: &mut Inputs) -> Result<Output> {
    let request = inputs.request;
    let count = request.read(Field::COUNT, kind::count)?;
    let seed = request.read(Field::SEED, kind::whole_number)?.unwrap_or(Options::default().seed);
    let wanted = count.unwrap_or(defaults::SUGGESTIONS) as usize;
    let phrases = matching::suggest(
        pairs_or_usual(request)?,
        wanted,
        request.get(Field::WITH),
        seed,
        request.language(),
    )
    .map_err(|error| error.about(Field::WITH))?;
    if count.is_some() && phrases.len() < wanted {
        inputs
            .warnings
            .push(Diagnostic::new("phrase-only").with("count", phrases.len()).about(Field::COUNT));
    }
    warn_of_digits(inputs, Field::WITH);
    let doubt = |with| matching::doubt_about(with, request.language());
    inputs.warnings.extend(request.get(Field::WITH).and_then(doubt));
    Ok(one_to_a_line(&phrases))
}

/// The phrases or the nearest miss, and whether any run of the text works.
pub fn fit(inputs: &mut Inputs, name: &str) -> Result<(Output, bool)> {
    let pairs = pairs_or_usual(inputs.request)?;
    let fit = matching::fit(pairs, &lists::text(inputs, name, MAX_TEXT_BYTES)?);
    Ok(match fit.map_err(|error| error.within(name).about(Field::FILE))? {
        Fit::Found(runs) => {
            let note = |run: &matching::Run| {
                Diagnostic::new("summary-phrase-from")
                    .with("line", run.line)
                    .with("phrase", run.phrase.to_string())
            };
            inputs.summary.extend(runs.iter().map(note));
            if let Some(run) =
                runs.iter().find(|run| run.phrase.to_string().contains(char::is_numeric))
            {
                let place = Message::new("list-lines").with("count", 1).with("numbers", run.line);
                inputs.warnings.push(
                    Diagnostic::new("phrase-digits").within(place).within(name).about(Field::FILE),
                );
            }
            (one_to_a_line(runs.iter().map(|run| &run.phrase)), true)
        }
        Fit::Missed(miss) => (
            Output::text(
                "miss.txt",
                worded(&Report::Miss { lang: inputs.request.language(), pairs, miss: &miss })?,
            ),
            false,
        ),
    })
}

/// With nothing else, so that each can be handed back as a phrase.
fn one_to_a_line<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Output {
    Output::text("phrases.txt", phrases.into_iter().map(|phrase| format!("{phrase}\n")).collect())
}

/// For a pack. Either gives the other, and with neither it is the published trick. `listed` is how
/// many pairs the user's own list has.
pub fn pairs_and_phrase(inputs: &mut Inputs, listed: Option<Pairs>) -> Result<(Pairs, Phrase)> {
    let request = inputs.request;
    if let Some(text) = request.get(Field::PHRASE) {
        return typed(inputs, text).map(|(pairs, phrase)| (listed.unwrap_or(pairs), phrase));
    }
    let (pairs, published) = (
        listed.map_or_else(|| pairs_or_usual(request), Ok)?,
        Phrase::parse(&published_phrase(request.language()))?,
    );
    if published.check(pairs).works() {
        return Ok((pairs, published));
    }
    let mut best = matching::suggest(pairs, 1, None, Options::default().seed, request.language())?;
    Ok((pairs, best.swap_remove(0)))
}

/// A spectator would spell a number out, and the trick would fail.
fn warn_of_digits(inputs: &mut Inputs, field: Field) {
    if inputs.request.get(field).is_some_and(|text| text.contains(char::is_numeric)) {
        inputs.warnings.push(Diagnostic::new("phrase-digits").about(field));
    }
}
