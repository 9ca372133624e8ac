//! Words and pictures that need no file.

use super::{Art, Labels, Subject};
use crate::basics::names::choices;
use crate::prelude::*;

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
        /// Sixteen of each, by turns.
        AnimalsAndFruit = "animals-and-fruit",
        /// All 52, from ace to king in clubs, hearts, spades and diamonds.
        PlayingCards = "playing-cards",
    }
}

impl Theme {
    /// For a birthday, the months.
    pub(crate) fn labels(self, language: Language) -> Result<Labels> {
        let lines = |file| language.data(file).lines();
        let (subject, lines): (_, Vec<_>) = match self {
            Self::Birthday | Self::Months => (Subject::Month, lines("months.txt").collect()),
            Self::Alphabet => (Subject::Letter, lines("alphabet.txt").collect()),
            Self::Zodiac => (Subject::Sign, lines("zodiac.txt").collect()),
            Self::Animals => (Subject::Animal, lines("animals.txt").collect()),
            Self::Fruit => (Subject::Fruit, lines("fruit.txt").collect()),
            Self::PlayingCards => (Subject::PlayingCard, lines("playing-cards.txt").collect()),
            Self::AnimalsAndFruit => {
                let pairs = lines("animals.txt").zip(lines("fruit.txt")).flat_map(<[_; 2]>::from);
                (Subject::Picture, pairs.chain(lines("sixteenth.txt")).collect())
            }
        };
        // Each line is a name, then perhaps an emoji or an index, and the name's grammar, with tabs between.
        let entry = |line: &'static str| {
            let mut cells = line.splitn(3, '\t');
            let [name, emoji, forms] = std::array::from_fn(|_| cells.next().unwrap_or_default());
            let art = match emoji.split_once(' ') {
                Some((rank, suit)) => Art::Index { rank: rank.into(), suit: suit.into() },
                None => Art::Emoji(emoji.into()),
            };
            (
                (name, (!emoji.is_empty()).then_some(art)),
                if subject == Subject::Picture { "" } else { forms },
            )
        };
        let (items, forms): (Vec<_>, Vec<_>) = lines.into_iter().map(entry).unzip();
        Ok(Labels::new(subject, items)?.with_forms(forms))
    }
}
