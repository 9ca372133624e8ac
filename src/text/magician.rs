//! The magician's pack's documents.

use askama::Template;

use super::passage::Place;
use super::spelling::Spell;
use super::trick::Number;
use super::{Example, Section, Trick};
use crate::basics::numbers::rounded;
use crate::graphics::geom::{Length, MM};
use crate::guess::label::Subject;
use crate::locale::{Language, Saying};
use crate::options::Duplex;

#[derive(Template)]
#[template(path = "magician/crib.xml")]
pub struct Crib<'a> {
    pub t: &'a Trick,
    /// How many columns the numbered list takes, if there is one.
    pub columns: u32,
}

#[derive(Template)]
#[template(path = "magician/script.xml")]
pub struct Script<'a> {
    pub t: &'a Trick,
}

/// The method, for the back of a giveaway.
#[derive(Template)]
#[template(path = "magician/giveaway.xml")]
pub struct Secret<'a> {
    pub t: &'a Trick,
    pub columns: u32,
}

#[derive(Template)]
#[template(path = "match/crib.xml")]
pub struct MatchCrib<'a> {
    pub s: Spell<'a>,
    pub first: Vec<String>,
    pub second: Vec<String>,
}

#[derive(Template)]
#[template(path = "match/script.xml")]
pub struct MatchScript<'a> {
    pub s: Spell<'a>,
    /// What the top half of the stack shows, and what the bottom half does.
    pub first: Vec<String>,
    pub second: Vec<String>,
}

/// How to make the wallet or box.
#[derive(Template)]
#[template(path = "magician/envelope.xml")]
pub struct Assembly {
    pub lang: Language,
    pub is_a_box: bool,
}

#[derive(Template)]
#[template(path = "magician/calibration.xml")]
pub struct Calibration {
    pub lang: Language,
    pub front: bool,
    pub sideways: bool,
    pub flip: Duplex,
    /// The offset that the sheet was made with, if there was one.
    pub offset: Option<(Length, Length)>,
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

/// The calibration sheet's scales are in millimetres, whatever the language's units.
fn millimetres(length: &Length) -> f64 {
    rounded(length.points() / MM, 2)
}

impl Trick {
    /// Whether the spectator's secret is theirs already, and is not chosen.
    pub fn is_its_owners(&self) -> bool {
        self.deck.labels().subject() == Subject::Sign
    }

    pub fn has_playing_cards(&self) -> bool {
        self.deck.labels().subject() == Subject::PlayingCard
    }

    /// Whether its pictures are Twemoji's, whose licence asks for a credit.
    pub fn shows_twemoji(&self) -> bool {
        let is_pictured = matches!(self.deck.labels().subject(), Subject::Animal | Subject::Fruit);
        is_pictured && !self.options.dress().palette.is_thrifty
    }

    /// The cards of the deck and its companion.
    pub fn face_count(&self) -> u32 {
        self.deck.with_companion().map(|deck| deck.cards().len() as u32).sum()
    }
}
