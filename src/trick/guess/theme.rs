//! Decks of words and pictures that need no file.

use super::deck::Deck;
use super::scheme::Scheme;
use crate::basics::names::choices;
use crate::label::{Art, Subject};
use crate::trick::prelude::*;

choices! {
    /// A ready-made subject for a deck.
    Theme {
        /// A deck for the day and a deck for the month, performed together.
        Birthday = "birthday",
        /// January to December.
        Months = "months",
        /// The language's own alphabet: in English, A = 1 to Z = 26.
        Alphabet = "alphabet",
        /// The twelve star signs, with their symbols.
        Zodiac = "zodiac",
        /// Fifteen animals, in pictures.
        Animals = "animals",
        /// Fifteen fruits, in pictures.
        Fruit = "fruit",
        /// All 52, from ace to king in clubs, hearts, spades and diamonds.
        PlayingCards = "playing-cards",
    }
}

impl Theme {
    pub(crate) fn deck_in(self, scheme: &dyn Scheme, language: Language) -> Result<Deck> {
        let (subject, file) = match self {
            Self::Birthday | Self::Months => (Subject::Month, "months.txt"),
            Self::Alphabet => (Subject::Letter, "alphabet.txt"),
            Self::Zodiac => (Subject::Sign, "zodiac.txt"),
            Self::Animals => (Subject::Animal, "animals.txt"),
            Self::Fruit => (Subject::Fruit, "fruit.txt"),
            Self::PlayingCards => (Subject::PlayingCard, "playing-cards.txt"),
        };
        // Each line is a name, then perhaps an emoji or an index, and the name's grammar, with tabs between.
        let (items, forms): (Vec<_>, Vec<_>) = language
            .data(file)
            .lines()
            .map(|line| {
                let mut cells = line.splitn(3, '\t');
                let [name, emoji, forms] =
                    std::array::from_fn(|_| cells.next().unwrap_or_default());
                let art = match emoji.split_once(' ') {
                    Some((rank, suit)) => Art::Index { rank: rank.into(), suit: suit.into() },
                    None => Art::Emoji(emoji.into()),
                };
                ((name, (!emoji.is_empty()).then_some(art)), forms)
            })
            .unzip();
        let labels = Labels::new(subject, items)?.with_forms(forms);
        if self == Self::Birthday {
            Deck::birthday(scheme, labels)
        } else {
            Deck::labelled(scheme, labels)
        }
    }
}
