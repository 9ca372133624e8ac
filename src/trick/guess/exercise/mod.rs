//! Worksheet questions, as data. They come from the deck, so they fit any scheme.
//!
//! A seed must give the same questions in every release. Each question therefore draws on a random
//! stream of its own, and neither the plans nor the way a question is drawn may change.

mod pools;
mod setter;

pub use pools::MOST_BUILT_GROUPS;
pub use setter::{Setter, keys_to_reach};

use super::scheme::Scheme;
use crate::kit::pupils::marks_for_a_reason;
use crate::options::Level;

pub const PUZZLE_IDEAS: [&str; 3] = ["story", "pattern", "limit"];

pub enum Question {
    /// Given the cards that got a yes, name the secret.
    Magician {
        secret: u32,
    },
    /// The same, with one answer false.
    Liar {
        secret: u32,
        lie: usize,
    },
    WhichCards {
        secret: u32,
    },
    /// Write a number in the deck's own notation.
    Encode {
        secret: u32,
    },
    Decode {
        secret: u32,
    },
    /// Fill in the entries at these places.
    Gaps {
        strip: Strip,
        gaps: Vec<usize>,
    },
    /// One entry of the strip has been changed to `wrong`, which does not belong.
    Misprint {
        strip: Strip,
        wrong: u32,
    },
    /// Put each number of a range on its cards. The strips are the answer.
    Build {
        from: u32,
        to: u32,
        strips: Vec<Strip>,
    },
    /// How many cards reach `max`? Plain binary ones, if the deck's scheme cannot be extended.
    HowMany {
        max: u32,
        binary: bool,
        keys: Vec<u32>,
    },
    /// Which base needs fewest cards to reach `max`? Each base comes with its count.
    BestBase {
        max: u32,
        bases: Vec<(u64, u64)>,
    },
    /// Explain why. The scheme's template has the words.
    Reason,
    /// One of the scheme's own.
    Puzzle {
        which: usize,
        secret: u32,
    },
    /// Which check cards hold a secret?
    CheckCards {
        secret: u32,
    },
    /// Given the cards that a liar says yes to, which suits are odd?
    OddSuits {
        secret: u32,
        lie: usize,
    },
}

impl Question {
    pub fn marks(&self, level: Level) -> u8 {
        match self {
            Self::Liar { .. } | Self::Gaps { .. } | Self::Build { .. } | Self::BestBase { .. } => 2,
            Self::Reason => marks_for_a_reason(level),
            _ => 1,
        }
    }

    /// The idea that a slide must have taught first.
    pub fn needs(&self) -> &'static str {
        match self {
            Self::Magician { .. } => "combining",
            Self::WhichCards { .. } | Self::Gaps { .. } | Self::Misprint { .. } => "splitting",
            Self::Encode { .. } | Self::Decode { .. } => "notation",
            Self::CheckCards { .. } => "checks",
            Self::Liar { .. } | Self::OddSuits { .. } => "lies",
            Self::Build { .. } => "building",
            Self::HowMany { .. } => "reach",
            Self::BestBase { .. } => "bases",
            Self::Reason => "why",
            Self::Puzzle { which, .. } => PUZZLE_IDEAS[*which],
        }
    }

    /// The number that it is about, if it is about just one.
    pub fn secret(&self) -> Option<u32> {
        match *self {
            Self::Magician { secret }
            | Self::Liar { secret, .. }
            | Self::WhichCards { secret }
            | Self::Encode { secret }
            | Self::Decode { secret }
            | Self::CheckCards { secret }
            | Self::OddSuits { secret, .. }
            | Self::Puzzle { secret, .. }
            | Self::Misprint { wrong: secret, .. } => Some(secret),
            _ => None,
        }
    }
}

/// Neighbouring entries of one group of one card.
pub struct Strip {
    /// The card's key.
    pub card: u32,
    pub group: usize,
    pub numbers: Vec<u32>,
}

/// A kind of question. A number is how many keys its secret should need.
#[derive(Clone, Copy)]
enum Kind {
    Magician(usize),
    /// A lie to catch if the deck allows one, or else a plain [`Kind::Magician`].
    Liar(usize),
    WhichCards(usize),
    Encode(usize),
    Decode(usize),
    Gaps,
    Misprint,
    Build,
    HowMany,
    BestBase,
    Reason,
    CheckCards(usize),
    OddSuits(usize),
    /// A lie about a check card, which changes nothing in the sum.
    CheckLiar(usize),
    /// The scheme's own puzzle of this number.
    Puzzle(usize),
}

/// What joins the plan if the deck allows a lie.
fn about_lies(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => &[CheckCards(2), OddSuits(1)],
        Level::Core => &[CheckCards(2), OddSuits(2), CheckLiar(2)],
        Level::Extension => &[CheckCards(4), CheckLiar(3), Liar(3)],
    }
}

/// Where a kind of question goes if the deck allows a lie, so that each step comes before the whole.
fn step_towards_a_lie(kind: Kind) -> usize {
    match kind {
        Kind::Magician(_) => 0,
        Kind::WhichCards(_) => 1,
        Kind::CheckCards(_) => 2,
        Kind::OddSuits(_) => 3,
        Kind::CheckLiar(_) => 4,
        Kind::Liar(keys) => 5 + keys,
        _ => usize::MAX,
    }
}

/// An exit ticket has the first three of these that the deck can support.
fn ticket_plan(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => &[Magician(2), WhichCards(2), Magician(3)],
        Level::Core => &[Liar(3), WhichCards(3), Encode(3), Magician(2)],
        Level::Extension => &[Liar(4), Encode(4), Decode(4), WhichCards(4), Magician(3)],
    }
}

fn plan(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => {
            &[Magician(2), Magician(3), WhichCards(2), WhichCards(3), Gaps, Misprint, Build, Reason]
        }
        Level::Core => &[
            Magician(3),
            Liar(4),
            WhichCards(3),
            Encode(4),
            Decode(3),
            Gaps,
            Misprint,
            Build,
            HowMany,
            Reason,
        ],
        Level::Extension => &[
            Liar(5),
            WhichCards(4),
            Encode(5),
            Decode(4),
            Misprint,
            Build,
            HowMany,
            BestBase,
            Reason,
        ],
    }
}

/// For a scheme with puzzles of its own.
fn plan_with_puzzles(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => {
            &[Magician(2), WhichCards(2), Puzzle(0), Magician(3), Gaps, Build, Reason]
        }
        Level::Core => &[
            Magician(3),
            WhichCards(3),
            Puzzle(0),
            Encode(3),
            Decode(3),
            Gaps,
            Build,
            Puzzle(1),
            Reason,
        ],
        Level::Extension => {
            &[Magician(4), Puzzle(0), Encode(4), Decode(4), Misprint, Puzzle(1), Puzzle(2), Reason]
        }
    }
}

/// The range that suits a level, when the teacher does not choose one.
pub fn range_for(level: Level, scheme: &dyn Scheme) -> u32 {
    match level {
        Level::Starter => scheme.profile().starter_max,
        Level::Core => scheme.default_max(),
        Level::Extension => scheme.profile().extension_max,
    }
}
