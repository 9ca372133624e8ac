//! The commands that answer in the terminal: `show`, `explain` and `compare`.

use serde_json::json;

use super::console;
use super::decks;
use super::flags::{CARDS, JSON, MAX};
use super::given::{Given, whole_number};
use super::inputs::Inputs;
use crate::basics::names;
use crate::basics::user_text::printable;
use crate::error::{Error, Result};
use crate::export::text;
use crate::graphics::frame::Frame;
use crate::guess::analysis;
use crate::guess::deck::Deck;
use crate::guess::scheme::{Card, Rule, suits};
use crate::options::Options;
use crate::text::Trick;
use crate::text::document::Document;
use crate::text::terminal::Report;

pub fn trick(given: &Given) -> Result<Trick> {
    let mut inputs = Inputs::new(given)?;
    let (deck, _) = decks::chosen(&mut inputs)?;
    inputs.notes.iter().for_each(console::note);
    inputs.warnings.iter().for_each(console::warn);
    Ok(Trick::new(&deck, &Options::default()))
}

pub fn print(report: &Report) -> Result<()> {
    let document = Document::parse(&report.to_string(), &|_| Ok(Frame::default()))?;
    console::output(text::write(&document.blocks))
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let text = serde_json::to_string(value).map_err(|why| Error::new(why.to_string()))?;
    console::output(text + "\n")
}

pub fn show(given: &Given) -> Result<()> {
    let t = &trick(given)?;
    if given.has(JSON) { print_json(&deck_json(&t.deck)) } else { print(&Report::Show { t }) }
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

pub fn explain(given: &Given) -> Result<()> {
    let asked = printable("the secret", &given.operand()?.unwrap_or_default())?;
    let tricks = trick(given)?.with_companion();
    // A birthday is a day and a month, in either order.
    let secrets =
        if tricks.len() > 1 { asked.split_whitespace().collect() } else { vec![asked.as_str()] };
    let deck_for = |secret| {
        tricks
            .iter()
            .find(|t| t.is_labelled() != whole_number(secret).is_ok())
            .unwrap_or(&tricks[0])
    };
    let found = secrets
        .into_iter()
        .map(|secret| Ok((deck_for(secret), find_secret(&deck_for(secret).deck, secret)?)));
    for (index, (t, secret)) in found.collect::<Result<Vec<_>>>()?.into_iter().enumerate() {
        console::output(if index > 0 { "\n" } else { "" })?;
        print(&Report::Explain { t, w: &t.working(secret) })?;
    }
    Ok(())
}

/// A label as typed, or else in any letter case, or else a number.
fn find_secret(deck: &Deck, asked: &str) -> Result<u32> {
    let labels: Vec<&str> = deck.labels().items().iter().map(|label| label.text.as_str()).collect();
    let exact = labels.iter().position(|label| *label == asked);
    if let Some(index) = exact
        .or_else(|| labels.iter().position(|label| label.to_lowercase() == asked.to_lowercase()))
    {
        return Ok(index as u32 + 1);
    }
    match whole_number(asked) {
        Ok(number) if (1..=deck.max().into()).contains(&number) => Ok(number as u32),
        Ok(number) => Err(Error::usage(format!("{number} is not in this deck"))
            .hint(format!("it runs from 1 to {}; --max changes that", deck.max()))),
        Err(error) if labels.is_empty() => Err(error),
        Err(_) => Err(names::unknown("secret", asked, &labels)),
    }
}

pub fn compare(given: &Given) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Reaches<'a> {
        cards: u64,
        schemes: &'a [analysis::Reach],
    }
    match (given.number(MAX)?, given.number(CARDS)?, given.has(JSON)) {
        (Some(max), None, true) => {
            print_json(&json!({ "max": max, "schemes": analysis::needs(max)? }))
        }
        (Some(max), None, false) => print(&Report::Needs { max, needs: &analysis::needs(max)? }),
        // A struct, because `json!` cannot hold numbers past 64 bits.
        (None, Some(cards), true) => {
            print_json(&Reaches { cards, schemes: &analysis::reaches(cards)? })
        }
        (None, Some(cards), false) => {
            print(&Report::Reaches { cards, reaches: &analysis::reaches(cards)? })
        }
        _ => Err(Error::usage("compare needs either --max or --cards")
            .hint("try 'cardgen compare --max 100'")),
    }
}
