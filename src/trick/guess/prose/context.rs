//! The variables that every message about a deck is given. `docs/languages.md` lists them.

use crate::locale::{Argument, Facts, ToArgument};
use crate::options::Options;
use crate::trick::guess::deck::Deck;

/// English needs few of them in any one message, but a translator may choose by any.
#[derive(Clone)]
pub struct Context(Vec<(&'static str, Argument)>);

impl Context {
    pub fn of_deck(deck: &Deck, base: u32, options: &Options) -> Self {
        let (lang, subject) = (options.lang, deck.labels().subject());
        let gender = lang.say("noun.gender").with("subject", subject).text();
        Self(vec![
            ("subject", subject.to_argument()),
            ("gender", Argument::Text(gender)),
            ("ink", options.ink.to_argument()),
            ("paper", Argument::Text(options.paper.to_argument().text(&lang))),
            ("look", options.look.to_argument()),
            ("level", options.level.to_argument()),
            ("corner", options.key.to_argument()),
            ("max", deck.max().to_argument()),
            ("cards", deck.cards().len().to_argument()),
            ("base", base.to_argument()),
            ("modulus", deck.modulus().unwrap_or(0).to_argument()),
        ])
    }
}

impl Facts for Context {
    fn facts(&self) -> Vec<(&'static str, Argument)> {
        self.0.clone()
    }
}
