//! Checking, composing and finding phrases.

use serde_json::json;

use super::choosing::{pairs_or_usual, typed, warn_of_digits};
use super::fields::SUGGESTIONS;
use super::prose::Prose;
use super::{Fit, Phrase, counts_that_work};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::request::answers::text::{in_json, worded};
use crate::request::choices::kind;
use crate::request::choices::target::Question;
use crate::request::choices::target::role::TRICK;
use crate::request::input::lists;
use crate::trick::prelude::*;

pub const QUESTIONS: &[(Question, Answer)] = &[
    (
        Question::new(
            "match check",
            TRICK,
            &[Field::PAIRS, Field::JSON],
            "Say whether a phrase works, step by step",
        )
        .of(Field::PHRASE),
        check,
    ),
    (Question::new("match suggest", TRICK, SUGGESTING, "Compose phrases that work"), suggest),
    (
        Question::new("match fit", TRICK, FITTING, "Find phrases that work in a text of your own")
            .of(Field::FILE),
        fit,
    ),
];
const SUGGESTING: &[Field] = &[Field::PAIRS, Field::COUNT, Field::WITH, Field::SEED];
const FITTING: &[Field] = &[Field::PAIRS, Field::ENCODING];

fn check(inputs: &mut Inputs) -> Result<Plan> {
    let (pairs, phrase) = typed(inputs, inputs.request.needed(Field::PHRASE)?)?;
    let check = &phrase.check(pairs);
    if inputs.request.has(Field::JSON) {
        let steps = check.rows.iter().map(|row| {
            let counts: Vec<usize> = row.pile.into_iter().flat_map(counts_that_work).take(3).collect();
            let text = row.step.as_ref().map(|step| &step.text);
            json!({ "pile": row.pile, "text": text, "letters": row.letters, "works": row.works, "counts": counts })
        });
        let report = json!({ "pairs": pairs.get(), "works": check.works(), "steps": steps.collect::<Vec<_>>() });
        return Ok(in_json("check", &report)?.succeeding(check.works()));
    }
    let report = Prose::Check { lang: inputs.request.language(), pairs, check };
    Ok(Plan::of_text("check.txt", worded(&report)?).succeeding(check.works()))
}

fn suggest(inputs: &mut Inputs) -> Result<Plan> {
    let request = inputs.request;
    let count = request.read(Field::COUNT, kind::count)?;
    let seed = request.read(Field::SEED, kind::whole_number)?.unwrap_or(Options::default().seed);
    let wanted = count.unwrap_or(SUGGESTIONS) as usize;
    let (pairs, with) = (pairs_or_usual(request)?, request.get(Field::WITH));
    let phrases = super::suggest(pairs, wanted, with, seed, request.language())
        .map_err(|error| error.about(Field::WITH))?;
    if count.is_some() && phrases.len() < wanted {
        inputs
            .warnings
            .push(Diagnostic::new("phrase-only").with("count", phrases.len()).about(Field::COUNT));
    }
    warn_of_digits(inputs, Field::WITH);
    let doubt = |with| super::doubt_about(with, request.language());
    inputs.warnings.extend(with.and_then(doubt));
    Ok(one_to_a_line(&phrases))
}

/// The phrases, or else the nearest miss.
fn fit(inputs: &mut Inputs) -> Result<Plan> {
    let (name, pairs) = (inputs.request.needed(Field::FILE)?, pairs_or_usual(inputs.request)?);
    let fit = super::fit(pairs, &lists::text(inputs, name, MAX_TEXT_BYTES)?);
    Ok(match fit.map_err(|error| error.within(name).about(Field::FILE))? {
        Fit::Found(runs) => {
            let note = |run: &super::Run| {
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
            one_to_a_line(runs.iter().map(|run| &run.phrase))
        }
        Fit::Missed(miss) => {
            let report = Prose::Miss { lang: inputs.request.language(), pairs, miss: &miss };
            Plan::of_text("miss.txt", worded(&report)?).succeeding(false)
        }
    })
}

/// With nothing else, so that each can be handed back as a phrase.
fn one_to_a_line<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Plan {
    Plan::of_text("phrases.txt", phrases.into_iter().map(|phrase| format!("{phrase}\n")).collect())
}
