//! The questions about decks that are answered in text or in JSON.

use serde_json::json;

use crate::basics::names;
use crate::basics::user_text::printable;
use crate::error::{Error, Hint, Result};
use crate::export::text;
use crate::graphics::frame::Frame;
use crate::guess::analysis;
use crate::guess::deck::Deck;
use crate::guess::scheme::{Card, Rule, suits};
use crate::locale::Field;
use crate::options::Options;
use crate::request::choices::kind::whole_number;
use crate::request::input::decks;
use crate::request::input::inputs::Inputs;
use crate::request::{Output, Request};
use crate::text::Trick;
use crate::text::document::Document;
use crate::text::terminal::Report;

pub fn trick(inputs: &mut Inputs) -> Result<Trick> {
    let (deck, _) = decks::chosen(inputs)?;
    Ok(Trick::new(&deck, &Options { lang: inputs.request.language(), ..Options::default() }))
}

pub fn worded(report: &Report) -> Result<String> {
    Ok(text::write(&document(report)?.blocks))
}

fn document(report: &Report) -> Result<Document> {
    Document::parse(&report.to_string(), &|_| Ok(Frame::default()))
}

pub fn in_json(name: &str, value: &impl serde::Serialize) -> Result<Output> {
    let text = serde_json::to_string(value).map_err(|why| Error::bug(why.to_string()))?;
    Ok(Output::text(&format!("{name}.json"), text + "\n"))
}

pub fn show(inputs: &mut Inputs) -> Result<Output> {
    let t = &trick(inputs)?;
    match inputs.request.has(Field::JSON) {
        true => in_json("deck", &deck_json(&t.deck)),
        false => Ok(Output::text("deck.txt", worded(&Report::Show { t })?)),
    }
}

fn deck_json(deck: &Deck) -> serde_json::Value {
    let card = |card: &Card| match deck.rule() {
        Rule::CorrectThenSum => json!({ "groups": card.groups, "marks": suits(card.marks) }),
        _ => json!({ "groups": card.groups }),
    };
    let cards: Vec<_> = deck.cards().iter().map(card).collect();
    let mut value = json!({ "scheme": deck.scheme(), "max": deck.max(), "cards": cards });
    if !deck.labels().are_numbers() {
        value["labels"] = deck.labels().items().iter().map(|label| label.text.as_str()).collect();
    }
    if let Some(companion) = deck.companion() {
        value["companion"] = deck_json(companion);
    }
    value
}

pub fn explain(inputs: &mut Inputs, asked: &str) -> Result<Output> {
    let of_secret = |error: Error| error.about(Field::SECRET);
    let asked = printable("secret", asked).map_err(of_secret)?;
    let tricks = trick(inputs)?.with_companion();
    // A birthday is a day and a month, in either order.
    let secrets =
        if tricks.len() > 1 { asked.split_whitespace().collect() } else { vec![asked.as_str()] };
    let explain = |secret| {
        let t = tricks
            .iter()
            .find(|t| t.is_labelled() != whole_number(secret).is_ok())
            .unwrap_or(&tricks[0]);
        worded(&Report::Explain {
            t,
            w: &t.working(find_secret(&t.deck, secret).map_err(of_secret)?),
        })
    };
    Ok(Output::text(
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
            let wider = crate::guess::scheme::named(deck.scheme())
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

pub fn compare(request: &Request) -> Result<Output> {
    /// A struct, because `json!` cannot hold numbers past 64 bits.
    #[derive(serde::Serialize)]
    struct Reaches<'a> {
        cards: u64,
        schemes: &'a [analysis::Reach],
    }
    if !request.has(Field::JSON) {
        let table = comparison(request, &str::to_owned)?;
        return Ok(Output::text("comparison.txt", text::write(&table.blocks)));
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
pub fn comparison(request: &Request, name: &dyn Fn(&str) -> String) -> Result<Document> {
    let lang = request.language();
    match compared(request)? {
        (Field::MAX, max) => {
            let mut needs = analysis::needs(max)?;
            needs.iter_mut().for_each(|need| need.scheme = name(&need.scheme));
            document(&Report::Needs { lang, max, needs: &needs })
        }
        (_, cards) => {
            let mut reaches = analysis::reaches(cards)?;
            reaches.iter_mut().for_each(|reach| reach.scheme = name(&reach.scheme));
            document(&Report::Reaches { lang, cards, reaches: &reaches })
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
