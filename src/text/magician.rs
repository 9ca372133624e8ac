//! The magician's pack's documents.

use askama::Template;

use super::spelling::Spell;
use super::trick::Number;
use super::{Example, Section, Trick};
use crate::basics::numbers::rounded;
use crate::graphics::geom::{Length, MM};
use crate::guess::deck::back_code::{HOURS, clock};
use crate::guess::label::Subject;
use crate::guess::scheme::suits;
use crate::locale::{Language, Saying};
use crate::look::MarkCode;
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

/// What one marked back says.
#[derive(Clone)]
pub struct Mark {
    pub hour: usize,
    /// The key, with its suits if it has any.
    pub meaning: String,
    /// Whether the card belongs to the companion deck.
    pub second_deck: bool,
}

impl Trick {
    /// A message about the marks on the backs.
    pub fn say_of_marks(&self, id: &'static str) -> Saying {
        let is_a_clock = self.options.dress().artist.traits().code == MarkCode::Clock;
        self.say(id).with("code", if is_a_clock { "clock" } else { "keypad" })
    }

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

    /// The marks as one table, or as several of `few` columns if they are too wide for that.
    pub fn mark_tables(&self, few: u32) -> Vec<Vec<Vec<Mark>>> {
        const ROOM_FOR_CHARACTERS: usize = 24;
        let length = |mark: &Mark| mark.meaning.chars().count() + usize::from(mark.second_deck);
        let dozens = self.marks();
        let widest = |hour| dozens.iter().filter_map(|dozen| dozen.get(hour).map(length)).max();
        let characters: usize = (0..HOURS).filter_map(widest).sum();
        let across = if characters > ROOM_FOR_CHARACTERS { few as usize } else { HOURS };
        let table = |index| -> Vec<Vec<Mark>> {
            dozens
                .iter()
                .filter_map(|dozen| Some(dozen.chunks(across).nth(index)?.into()))
                .collect()
        };
        (0..).map(table).take_while(|table| !table.is_empty()).collect()
    }

    /// The marks of the deck and its companion, a dozen at a time.
    pub fn marks(&self) -> Vec<Vec<Mark>> {
        let decks = self.deck.with_companion().enumerate();
        let cards =
            decks.flat_map(|(deck, cards)| cards.cards().iter().map(move |card| (deck, card)));
        let mut dozens: Vec<Vec<Mark>> = Vec::new();
        for (index, (deck, card)) in cards.enumerate() {
            let key = Some(card.key())
                .filter(|&key| key > 0)
                .map(|key| key.to_string())
                .unwrap_or_default();
            dozens.resize_with(index / HOURS + 1, Vec::new);
            dozens[index / HOURS].push(Mark {
                hour: clock(index).0,
                meaning: key + &suits(card.marks),
                second_deck: deck > 0,
            });
        }
        dozens
    }
}
