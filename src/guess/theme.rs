//! Decks of words and pictures that need no file.

use crate::basics::names::choices;
use crate::error::Result;
use crate::guess::deck::Deck;
use crate::guess::label::{Art, Labels, Subject};
use crate::guess::scheme::Scheme;

choices! {
    /// A ready-made subject for a deck.
    Theme {
        /// A deck for the day and a deck for the month, performed together.
        Birthday = "birthday",
        /// January to December.
        Months = "months",
        /// A = 1 to Z = 26.
        Alphabet = "alphabet",
        /// The twelve star signs, with their symbols.
        Zodiac = "zodiac",
        /// Fifteen animals, in pictures.
        Animals = "animals",
        /// Fifteen fruits, in pictures.
        Fruit = "fruit",
    }
}

macro_rules! list {
    ($name:literal) => {
        include_str!(concat!("../../locales/en-GB/themes/", $name, ".txt"))
    };
}

impl Theme {
    /// This theme's deck, in any scheme.
    pub fn deck(self, scheme: &dyn Scheme) -> Result<Deck> {
        let (subject, list) = match self {
            Self::Birthday | Self::Months => (Subject::Month, list!("months")),
            Self::Alphabet => (Subject::Letter, list!("alphabet")),
            Self::Zodiac => (Subject::Sign, list!("zodiac")),
            Self::Animals => (Subject::Animal, list!("animals")),
            Self::Fruit => (Subject::Fruit, list!("fruit")),
        };
        // Each line is a name, then perhaps a tab and an emoji.
        let items = list.lines().map(|line| match line.split_once('\t') {
            Some((name, emoji)) => (name, Some(Art::Emoji(emoji.into()))),
            None => (line, None),
        });
        let labels = Labels::new(subject, items)?;
        if self == Self::Birthday {
            Deck::birthday(scheme, labels)
        } else {
            Deck::labelled(scheme, labels)
        }
    }
}
