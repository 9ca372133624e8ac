//! Every entry, for the spectator to choose from, in an order that tells them nothing.

use super::Deck;
use crate::basics::random::Random;
use crate::label::Subject;
use crate::trick::guess::scheme::{Card, Group, Notation, Profile, Rule};

/// A card of any size has room for so many, however few the deck's own cards hold.
const ROOM_FOR_WORDS: usize = 12;
const ROOM_FOR_PICTURES: usize = 4;

impl Deck {
    /// Prime cards have no place for 1, so nobody could pick a list's first entry from them.
    pub(crate) fn leaves_an_entry_out(&self) -> bool {
        // Nobody looks up a playing card or a star sign before thinking of it.
        let is_known = matches!(self.labels.subject(), Subject::PlayingCard | Subject::Sign);
        // In any scheme only 1, the empty product, can be on no card.
        !self.labels.are_numbers() && !is_known && self.keys_of(1).is_empty()
    }

    /// On one card.
    pub(crate) fn menu(&self, seed: u64) -> Self {
        self.menu_on(1, seed)
    }

    /// The menu that must go with these cards, if any. It takes several cards sooner than make them
    /// all larger.
    pub(crate) fn menu_among_the_cards(&self, seed: u64) -> Option<Self> {
        let least = if self.labels.have_art() { ROOM_FOR_PICTURES } else { ROOM_FOR_WORDS };
        let room = self.fullest().max(least) as u32;
        self.leaves_an_entry_out().then(|| self.menu_on(self.max.div_ceil(room), seed))
    }

    /// It proves nothing, and its cards have no keys.
    fn menu_on(&self, cards: u32, seed: u64) -> Self {
        let share = |card| card * self.max / cards + 1..=(card + 1) * self.max / cards;
        Self {
            cards: (0..cards).map(|card| Card::new(vec![Group::new(0, share(card))])).collect(),
            labels: self.labels.in_order(&disorder(self.max, seed)),
            profile: Profile {
                colours_are_digits: false,
                notation: Notation::None,
                ..self.profile.clone()
            },
            rule: Rule::Sum,
            companion: None,
            ..self.clone()
        }
    }
}

/// The secrets with none in its own place and none beside its neighbour, as far as a short list allows.
fn disorder(max: u32, seed: u64) -> Vec<u32> {
    // About one shuffle in twenty has no such clue.
    const TRIES: usize = 400;
    let (mut random, mut secrets) = (Random::new(seed, "menu"), Vec::from_iter(1..=max));
    let clues = |secrets: &[u32]| {
        let in_place = secrets.iter().zip(1..).filter(|&(&secret, place)| secret == place).count();
        in_place + secrets.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count()
    };
    let mut best = secrets.clone();
    for _ in 0..TRIES {
        if clues(&best) == 0 {
            break;
        }
        random.shuffle(&mut secrets);
        if clues(&secrets) < clues(&best) {
            best.clone_from(&secrets);
        }
    }
    best
}
