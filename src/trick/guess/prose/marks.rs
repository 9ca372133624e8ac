//! The marks on the backs, as the crib and the script explain them.

use super::Narrator;
use crate::layout::back_code::{HOURS, clock};
use crate::locale::Saying;
use crate::look::MarkCode;
use crate::trick::guess::scheme::suits;

/// What one marked back says.
#[derive(Clone)]
pub struct Mark {
    pub hour: usize,
    /// The key, with its suits if it has any.
    pub meaning: String,
    /// Whether the card belongs to the companion deck.
    pub second_deck: bool,
}

impl Narrator {
    /// A message about the marks on the backs.
    pub fn say_of_marks(&self, id: &'static str) -> Saying {
        let is_a_clock = self.options.dress().artist.traits().code == MarkCode::Clock;
        self.say(id).with("code", if is_a_clock { "clock" } else { "keypad" })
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
