//! The schemes and the themes, with a few words on each.

use super::deck::Deck;
use super::scheme::{REGISTRY, Scheme};
use crate::label::Theme;
use crate::request::answers::topics::described;
use crate::request::choices::kind::Topic;
use crate::trick::prelude::*;

pub const TOPICS: &[Topic] = &[
    ("schemes", |_| {
        described(&Vec::from_iter(REGISTRY.iter().map(|&it| (it.name(), it))), |it| scheme(it))
    }),
    ("themes", |language| described(Theme::NAMED, |name| theme(name, language))),
];

fn scheme(scheme: &dyn Scheme) -> Result<Message> {
    let deck = Deck::new(scheme, scheme.default_max())?;
    let message = Message::new("summary-scheme").with("max", deck.max());
    Ok(message.with("cards", deck.cards().len()).with("fullest", deck.fullest()))
}

fn theme(theme: Theme, language: Language) -> Result<Message> {
    let deck = theme.deck_in(REGISTRY[0], language)?;
    let span = |deck: &Deck| {
        Message::new("summary-span")
            .with("first", deck.labels().text(1))
            .with("last", deck.labels().text(deck.max()))
    };
    Ok(match deck.companion() {
        Some(companion) => {
            Message::new("summary-then").with("first", span(&deck)).with("second", span(companion))
        }
        None => span(&deck),
    })
}
