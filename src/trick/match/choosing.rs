//! Turns the fields into pairs and a phrase. The pairs may be the user's own words or pictures.

use super::fields::USUAL_PAIRS;
use super::prose::published_phrase;
use super::routine::Routine;
use super::{Pairs, Phrase, suggest};
use crate::request::choices::kind;
use crate::request::input::lists::{self, texts};
use crate::request::input::{files, pictures};
use crate::trick::prelude::*;

pub fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let source = inputs.request.own_entries();
    let own = source.map(|(field, name)| own_pairs(inputs, field, name)).transpose()?;
    let (labels, listed) = own.unzip();
    let (pairs, phrase) = pairs_and_phrase(inputs, listed)?;
    let subject =
        source.map_or(format!("{}-pairs", pairs.get()), |(_, name)| files::slug(files::stem(name)));
    Ok((Box::new(Routine::new(pairs, phrase, labels)?), format!("match-{subject}")))
}

fn pairs(request: &Request) -> Result<Option<Pairs>> {
    request.read(Field::PAIRS, kind::whole_number)?.map(Pairs::new).transpose()
}

pub fn pairs_or_usual(request: &Request) -> Result<Pairs> {
    pairs(request)?.map_or(Pairs::new(USUAL_PAIRS), Ok)
}

/// A phrase of the user's, which sets the pairs unless they are given.
pub fn typed(inputs: &mut Inputs, text: &str) -> Result<(Pairs, Phrase)> {
    let phrase = Phrase::parse(text).map_err(|error| error.about(Field::PHRASE))?;
    warn_of_digits(inputs, Field::PHRASE);
    Ok((pairs(inputs.request)?.map_or_else(|| phrase.implied_pairs(), Ok)?, phrase))
}

/// Either gives the other, and with neither it is the published trick. `listed` is how
/// many pairs the user's own list has.
fn pairs_and_phrase(inputs: &mut Inputs, listed: Option<Pairs>) -> Result<(Pairs, Phrase)> {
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
    let mut best = suggest(pairs, 1, None, Options::default().seed, request.language())?;
    Ok((pairs, best.swap_remove(0)))
}

/// A spectator would spell a number out, and the trick would fail.
pub fn warn_of_digits(inputs: &mut Inputs, field: Field) {
    if inputs.request.get(field).is_some_and(|text| text.contains(char::is_numeric)) {
        inputs.warnings.push(Diagnostic::new("phrase-digits").about(field));
    }
}

fn own_pairs(inputs: &mut Inputs, field: Field, name: &str) -> Result<([Labels; 2], Pairs)> {
    let blame = |error: Error| error.within(name).about(field);
    let halves = if field == Field::WORDS {
        let [first, second] = mates(inputs, name)?.map(Labels::words);
        [first.map_err(blame)?, second.map_err(blame)?]
    } else {
        let labels = pictures::labels(inputs, name, |_, _| f64::INFINITY)?;
        [labels.clone(), labels]
    };
    let count = halves[0].items().len();
    let pairs = Pairs::new(count as u64).map_err(|_| {
        let (least, most) = (Pairs::all().next(), Pairs::all().last());
        let range = Hint::new("phrase-list-length").with("least", least.map_or(0, Pairs::get));
        blame(
            Error::failure("phrase-list-of-pairs")
                .with("count", count)
                .advise(range.with("most", most.map_or(0, Pairs::get))),
        )
    })?;
    Ok((halves, pairs))
}

/// One of each pair, and their mates. With two columns each row is a pair, and otherwise each word.
fn mates(inputs: &mut Inputs, name: &str) -> Result<[Vec<String>; 2]> {
    let list = lists::load(inputs, Field::WORDS, name)?;
    let [first, ..] = &list.mates[..] else {
        return Ok([texts(&list.entries), texts(&list.entries)]);
    };
    if list.headings.is_empty() {
        let note =
            Diagnostic::new("phrase-first-row-is-a-pair").with("first", &list.entries[0].text);
        inputs.summary.push(note.with("second", &first.text).within(name));
    }
    Ok([texts(&list.entries), texts(&list.mates)])
}
