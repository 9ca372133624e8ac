//! A card that holds one entry gives it away. The trick still works, so this is only a warning.

use super::deck::Deck;
use super::scheme::{self, Card, Rule, Scheme};
use crate::trick::prelude::*;

/// With two on a card, a yes still leaves an even chance.
const ENOUGH_TO_HIDE: usize = 3;
/// Base 16 needs the longest step, of up to two more rounds of its digits.
const FURTHEST: u32 = 48;

/// `field` is the one that set the deck's length.
pub fn warn_of_lone_entries(inputs: &mut Inputs, deck: &Deck, scheme: &dyn Scheme, field: Field) {
    let lone = Vec::from_iter(deck.cards().iter().filter(|card| card.count() == 1));
    // A deck of one entry has nothing to hide.
    let Some(last) = lone.last().filter(|_| deck.max() > 1) else { return };
    let lengths = if field == Field::THEME { Vec::new() } else { better_lengths(deck, scheme) };
    let hints: Vec<Hint> = match field {
        Field::MAX => lengths.iter().map(|max| Hint::set(Field::MAX, max)).collect(),
        _ if lengths.is_empty() => vec![better_scheme(deck)],
        _ => {
            let hint = Hint::new("deck-hides-better").with("least", ENOUGH_TO_HIDE);
            vec![hint.with("counts", Argument::one_of(lengths))]
        }
    };
    // A range of prime cards is chosen for its mathematics, and no other would do better.
    if field != Field::MAX || !hints.is_empty() {
        let entry = deck.labels().text(last.entries()[0].0);
        let warning = Diagnostic::new("deck-lone-entries").with("count", lone.len());
        inputs.warnings.push(warning.with("entry", entry).about(field).advise_each(hints));
    }
}

fn hides_every_entry(scheme: &dyn Scheme, max: u32) -> bool {
    let hides = |card: &Card| !(1..ENOUGH_TO_HIDE).contains(&card.count());
    scheme.cards(max).is_ok_and(|cards| cards.iter().all(hides))
}

/// The nearest shorter and longer decks.
fn better_lengths(deck: &Deck, scheme: &dyn Scheme) -> Vec<u32> {
    // There is always a prime in the top half of a range, and it is alone on its card.
    if scheme.rule() == Rule::Product {
        return Vec::new();
    }
    let is_better = |&max: &u32| hides_every_entry(scheme, max) && Deck::new(scheme, max).is_ok();
    let shorter = (1..deck.max()).rev().take(FURTHEST as usize).find(is_better);
    shorter.into_iter().chain((deck.max() + 1..=deck.max() + FURTHEST).find(is_better)).collect()
}

fn better_scheme(deck: &Deck) -> Hint {
    let hides = |name: &&str| scheme::named(name).is_ok_and(|it| hides_every_entry(it, deck.max()));
    let name = ["binary", "fibonacci"].into_iter().find(hides).unwrap_or("binary");
    Hint::set(Field::SCHEME, name)
        .omitting(Field::KEYS)
        .omitting(Field::MODULI)
        .omitting(Field::COLOUR)
}
