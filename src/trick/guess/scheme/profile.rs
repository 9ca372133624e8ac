//! What a scheme says of itself, beyond its cards. These types cannot be named outside the crate.

use std::ops::RangeInclusive;

use super::Card;
use crate::locale::Argument;

/// It has no default, so a new question here must be answered by every built-in scheme.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The name of its template in `templates/schemes/`, and of its messages' file.
    pub prose: &'static str,
    pub notation: Notation,
    /// Whether each colour stands for a digit, which multiplies the card's key.
    pub colours_are_digits: bool,
    /// The largest secret for beginners, and for the oldest pupils.
    pub starter_max: u32,
    pub extension_max: u32,
    /// The ranges that a worksheet asks it to reach, at the core level and at the extension.
    /// `None` if it cannot simply be extended, and the question must be about binary cards.
    pub stretches: Option<[RangeInclusive<u32>; 2]>,
    /// Its own wordings of shared messages. Each id is `prose`, a hyphen and the shared one's.
    pub rewords: &'static [&'static str],
    /// Its own questions, in place of those about reach: one for each level, lowest first.
    pub puzzles: &'static [Puzzle],
}

#[derive(Debug)]
pub struct Puzzle {
    /// Of a message with an answer.
    pub id: &'static str,
    /// Its variables, for a secret. The slides' is `true`, and should differ from any pupil's.
    pub facts: fn(&[Card], u32, bool) -> Facts,
}

pub type Facts = Vec<(&'static str, Argument)>;

/// How a secret is written down to show its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Digits in this base.
    Places(u32),
    /// A 1 for each yes and a 0 for each no.
    Code,
    /// A product of primes.
    Factors,
    /// A plus, a minus or a nought for each key.
    Signs,
    /// The remainder for each card.
    Remainders,
    None,
}

/// The size of a deck, found without making it.
pub struct Tally {
    /// `None` if it would take too long to count.
    pub cards: Option<u64>,
    /// Vesco's figure (arXiv:2510.01844), which only yes/no bases have.
    pub formula: Option<u64>,
    /// The numbers on the fullest card.
    pub fullest: u64,
}

impl Profile {
    /// These suit a scheme whose cards grow with the logarithm of its range.
    pub const USUAL_STRETCHES: [RangeInclusive<u32>; 2] = [130..=500, 520..=2000];

    /// With the largest secrets for the starter and the extension level.
    pub(super) fn new(prose: &'static str, notation: Notation, ranges: [u32; 2]) -> Self {
        let ([starter_max, extension_max], colours_are_digits, stretches) = (ranges, false, None);
        Self {
            prose,
            notation,
            colours_are_digits,
            starter_max,
            extension_max,
            stretches,
            rewords: &[],
            puzzles: &[],
        }
    }

    /// Whether an answer is worth just its group's least number, or else a multiple of the card's.
    pub fn has_plain_keys(&self) -> bool {
        !matches!(self.notation, Notation::Signs | Notation::Remainders)
    }

    /// Whether the shapes have a meaning that is the same on every card.
    pub fn shapes_matter(&self) -> bool {
        self.colours_are_digits || !self.has_plain_keys()
    }

    /// There is nothing to convert in base 10.
    pub fn has_notation(&self) -> bool {
        !matches!(self.notation, Notation::None | Notation::Places(10))
    }

    /// The base of the place-value system behind the cards, if there is one.
    pub fn base(&self) -> Option<u32> {
        match self.notation {
            Notation::Places(base) => Some(base),
            _ => None,
        }
    }
}
