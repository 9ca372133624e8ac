//! The magician's pack's documents.

use super::narrator::Number;
use super::passage::Place;
use super::{Example, Narrator, Section};
use crate::label::Subject;
use crate::trick::prelude::*;

#[derive(Template)]
#[template(path = "guess/magician/crib.xml")]
pub struct Crib<'a> {
    pub t: &'a Narrator,
    /// How many columns the numbered list takes, if there is one.
    pub columns: u32,
}

#[derive(Template)]
#[template(path = "guess/magician/script.xml")]
pub struct Script<'a> {
    pub t: &'a Narrator,
}

impl Crib<'_> {
    fn heading(&self) -> String {
        self.t.options.title.clone().unwrap_or_else(|| self.t.invitation())
    }
}

impl Script<'_> {
    /// A message that describes the cards as a spectator sees them.
    fn say_of_cards(&self, id: &'static str) -> Saying {
        let amount = if self.t.face_count() <= 12 { "few" } else { "many" };
        self.t.say(id).with("amount", amount).with("marked", self.t.is_marked())
    }
}

impl Narrator {
    /// Whether the spectator's secret is theirs already, and is not chosen.
    pub fn is_its_owners(&self) -> bool {
        self.deck.labels().subject() == Subject::Sign
    }

    pub fn has_playing_cards(&self) -> bool {
        self.deck.labels().subject() == Subject::PlayingCard
    }

    /// Whether its pictures are Twemoji's, whose licence asks for a credit.
    pub fn shows_twemoji(&self) -> bool {
        self.deck.labels().are_twemoji() && !self.options.dress().palette.is_thrifty
    }

    /// The cards of the deck and its companion.
    pub fn face_count(&self) -> u32 {
        self.deck.with_companion().map(|deck| deck.cards().len() as u32).sum()
    }
}
