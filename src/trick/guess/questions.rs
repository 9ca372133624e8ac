//! The questions about decks that are answered in text or in JSON.

use std::sync::Arc;

use serde_json::json;

use super::analysis;
use super::choosing::chosen;
use super::deck::Deck;
use super::play::Conversation;
use super::prose::{Narrator, Prose};
use crate::basics::user_text::printable;
use crate::request::answers::text::{in_json, read, worded};
use crate::request::choices::kind::whole_number;
use crate::request::choices::target::Question;
use crate::request::choices::target::role::{SHOWN, TRICK};
use crate::trick::prelude::*;

fn narrator(inputs: &mut Inputs) -> Result<Narrator> {
    let (deck, _) = chosen(inputs)?;
    Ok(Narrator::new(&deck, &Options { lang: inputs.request.language(), ..Options::default() }))
}

pub const QUESTIONS: &[(Question, Answer)] = &[
    (
        Question::new("explain", SHOWN, &[], "Show which cards hold a secret, and the working")
            .of(Field::SECRET),
        explain,
    ),
    (Question::new("play", SHOWN, &[], "Have your mind read in the terminal"), |inputs| {
        let t = narrator(inputs)?;
        Ok(Plan::of_a_game(Arc::new(move |say, listen| Conversation { say, listen }.perform(&t))))
    }),
    (
        Question::new(
            "compare",
            TRICK,
            &[Field::MAX, Field::CARDS, Field::JSON],
            "Count the cards that each scheme needs",
        ),
        compare,
    ),
];

fn explain(inputs: &mut Inputs) -> Result<Plan> {
    let of_secret = |error: Error| error.about(Field::SECRET);
    let asked = printable("secret", inputs.request.needed(Field::SECRET)?).map_err(of_secret)?;
    let tricks = narrator(inputs)?.with_companion();
    // A birthday is a day and a month, in either order.
    let secrets =
        if tricks.len() > 1 { asked.split_whitespace().collect() } else { vec![asked.as_str()] };
    let explain = |secret| {
        let t = tricks
            .iter()
            .find(|t| t.is_labelled() != whole_number(secret).is_ok())
            .unwrap_or(&tricks[0]);
        worded(&Prose::Explain {
            t,
            w: &t.working(find_secret(&t.deck, secret).map_err(of_secret)?),
        })
    };
    Ok(Plan::of_text(
        "working.txt",
        secrets.into_iter().map(explain).collect::<Result<Vec<_>>>()?.join("\n"),
    ))
}

/// A label as typed, or else in any letter case, or else a number.
fn find_secret(deck: &Deck, asked: &str) -> Result<u32> {
    let labels: Vec<String> =
        deck.labels().items().iter().map(|label| label.text.clone()).collect();
    let exact = labels.iter().position(|label| label == asked);
    if let Some(index) = exact
        .or_else(|| labels.iter().position(|label| label.to_lowercase() == asked.to_lowercase()))
    {
        return Ok(index as u32 + 1);
    }
    match whole_number(asked) {
        Ok(number) if (1..=deck.max().into()).contains(&number) => Ok(number as u32),
        Ok(number) => {
            let reaches =
                |scheme| u32::try_from(number).is_ok_and(|max| Deck::new(scheme, max).is_ok());
            let wider = crate::trick::guess::scheme::named(deck.scheme())
                .is_ok_and(reaches)
                .then(|| Hint::set(Field::MAX, number));
            let error = Error::refusal("deck-no-such-secret").with("number", number);
            Err(error
                .advise(Hint::new("deck-secrets-run-to").with("max", deck.max()))
                .advise_each(wider))
        }
        Err(error) if labels.is_empty() => Err(error),
        Err(_) => Err(names::unknown(asked, &labels)),
    }
}

fn compare(inputs: &mut Inputs) -> Result<Plan> {
    /// A struct, because `json!` cannot hold numbers past 64 bits.
    #[derive(serde::Serialize)]
    struct Reaches<'a> {
        cards: u64,
        schemes: &'a [analysis::Reach],
    }
    let request = inputs.request;
    if !request.has(Field::JSON) {
        let plan = Plan::of_text("comparison.txt", worded(&comparison(request, &str::to_owned)?)?);
        let label = |scheme: &str| Field::SCHEME.label_of(scheme, request.language());
        return Ok(plan.with_table(read(&comparison(request, &label)?)?));
    }
    match compared(request)? {
        (Field::MAX, max) => {
            in_json("comparison", &json!({ "max": max, "schemes": analysis::needs(max)? }))
        }
        (_, cards) => {
            in_json("comparison", &Reaches { cards, schemes: &analysis::reaches(cards)? })
        }
    }
}

/// `name` gives what each scheme is to be called.
fn comparison(request: &Request, name: &dyn Fn(&str) -> String) -> Result<String> {
    let lang = request.language();
    match compared(request)? {
        (Field::MAX, max) => {
            let mut needs = analysis::needs(max)?;
            needs.iter_mut().for_each(|need| need.scheme = name(&need.scheme));
            Ok(Prose::Needs { lang, max, needs: &needs }.to_string())
        }
        (_, cards) => {
            let mut reaches = analysis::reaches(cards)?;
            reaches.iter_mut().for_each(|reach| reach.scheme = name(&reach.scheme));
            Ok(Prose::Reaches { lang, cards, reaches: &reaches }.to_string())
        }
    }
}

/// The range or the number of cards, whichever is given.
fn compared(request: &Request) -> Result<(Field, u64)> {
    match (request.read(Field::MAX, whole_number)?, request.read(Field::CARDS, whole_number)?) {
        (Some(max), None) => Ok((Field::MAX, max)),
        (None, Some(cards)) => Ok((Field::CARDS, cards)),
        _ => {
            let error = Error::refusal("request-one-or-other").with("first", Field::MAX);
            let error = error.with("second", Field::CARDS).about(Field::MAX);
            Err(error.advise(Hint::set(Field::MAX, 100)))
        }
    }
}
