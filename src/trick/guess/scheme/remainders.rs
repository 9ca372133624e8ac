//! The Chinese remainder theorem: a card for each divisor, and a colour for each remainder.

use super::{Card, Facts, Group, Notation, Profile, Puzzle, Rule, Scheme};
use crate::basics::limits::MAX_GROUPS;
use crate::trick::prelude::*;

const MODULI: std::ops::RangeInclusive<u32> = 2..=MAX_GROUPS as u32 + 1;
const PUBLISHED: &str = "3,5,7";
/// With fewer, some card would have no second shape to be told from the first.
const LEAST_MAX: u32 = 3;

/// Its moduli, in rising order. With none, it takes the smallest that cover the range.
pub struct Remainders(Vec<u32>);

/// The least that two of them share, and those two.
fn common_factor(moduli: &[u32]) -> Option<[u32; 3]> {
    let mut pairs = moduli
        .iter()
        .enumerate()
        .flat_map(|(place, &one)| moduli[place + 1..].iter().map(move |&other| (one, other)));
    pairs.find_map(|(one, other)| {
        Some([(2..=one).find(|it| one % it == 0 && other % it == 0)?, one, other])
    })
}

impl Remainders {
    pub const USUAL: Self = Self(Vec::new());

    pub fn new(mut moduli: Vec<u32>) -> Result<Self> {
        moduli.sort_unstable();
        let error = match common_factor(&moduli) {
            _ if moduli.len() < 2 || moduli.iter().any(|it| !MODULI.contains(it)) => {
                Error::refusal("deck-moduli")
                    .with("least", MODULI.start())
                    .with("most", MODULI.end())
            }
            Some([factor, one, other]) => Error::refusal("deck-common-factor")
                .with("factor", factor)
                .with("first", one)
                .with("second", other),
            None => return Ok(Self(moduli)),
        };
        Err(error.about(Field::MODULI).advise(Hint::set(Field::MODULI, PUBLISHED)))
    }

    /// Those that it may use, from the shortest reach to the longest.
    fn choices(&self) -> Vec<Vec<u32>> {
        let subset = |bits: u32| Vec::from_iter(MODULI.filter(|it| bits >> (it - 2) & 1 == 1));
        let mut all = Vec::from_iter((0..1 << MODULI.count()).map(subset));
        all.retain(|it| {
            it.len() > 1 && common_factor(it).is_none() && (self.0.is_empty() || *it == self.0)
        });
        all.sort_by_key(|it| (it.iter().product::<u32>(), it.last().copied()));
        all
    }
}

impl Scheme for Remainders {
    fn name(&self) -> String {
        "remainders".into()
    }

    fn default_max(&self) -> u32 {
        if self.0.is_empty() { 59 } else { self.0.iter().product::<u32>() - 1 }
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        let (choices, product) = (self.choices(), |it: &Vec<u32>| it.iter().product::<u32>());
        let Some(moduli) = choices.iter().find(|it| product(it) > max && max >= LEAST_MAX) else {
            let most = choices.last().map_or(0, |it| product(it) - 1);
            let error = match max < LEAST_MAX {
                true => Error::refusal("deck-too-short").with("least", LEAST_MAX),
                false => Error::refusal("deck-remainders-repeat").with("most", most),
            };
            return Err(error
                .about(Field::MAX)
                .advise(Hint::set(Field::MAX, max.clamp(LEAST_MAX, most))));
        };
        let mut cards = Vec::new();
        for &divisor in moduli.iter().rev() {
            let group = |remainder: u32| {
                let multiples = (0..product(moduli)).step_by((product(moduli) / divisor) as usize);
                let worth = multiples.clone().find(|it| it % divisor == remainder).unwrap_or(0);
                let members = (remainder..=max).step_by(divisor as usize);
                // A short range may not reach it. Then the card is known by a number that no other is.
                let is_a_key = |number: &u32| {
                    moduli.iter().filter(|&&it| !number.is_multiple_of(it)).count() == 1
                };
                let is_free =
                    |it: &u32| cards.iter().all(|card: &Card| card.key() != *it) && !is_a_key(it);
                let key = if worth <= max {
                    worth
                } else {
                    members.clone().filter(is_free).last().unwrap_or(remainder)
                };
                Group { worth: Some(worth.into()), ..Group::new(key, members) }
            };
            cards.insert(
                0,
                Card { divisor: Some(divisor), ..Card::new((1..divisor).map(group).collect()) },
            );
        }
        Ok(cards)
    }

    fn rule(&self) -> Rule {
        Rule::SumModulo
    }

    fn profile(&self) -> Profile {
        let ranges = if self.0.is_empty() { [19, 104] } else { [self.default_max(); 2] };
        Profile {
            rewords: REWORDS,
            puzzles: PUZZLES,
            ..Profile::new("modular", Notation::Remainders, ranges)
        }
    }
}

const PUZZLES: &[Puzzle] = &[
    Puzzle { id: "modular-puzzle-sweets", facts: clues },
    Puzzle { id: "modular-puzzle-next", facts: next_alike },
    Puzzle { id: "modular-puzzle-shared", facts: shared_factor },
];

fn clues(cards: &[Card], secret: u32, _: bool) -> Facts {
    let clue = |divisor| {
        Message::new("modular-clue").with("divisor", divisor).with("remainder", secret % divisor)
    };
    vec![("clues", Argument::all_of(cards.iter().filter_map(|card| card.divisor.map(clue))))]
}

fn next_alike(cards: &[Card], secret: u32, _: bool) -> Facts {
    vec![(
        "next",
        (secret + cards.iter().filter_map(|card| card.divisor).product::<u32>()).to_argument(),
    )]
}

fn shared_factor(_: &[Card], secret: u32, is_worked: bool) -> Facts {
    let pairs: [[u32; 2]; 5] = [[6, 9], [4, 10], [6, 8], [6, 10], [8, 12]];
    let [first, second] = if is_worked { [4, 6] } else { pairs[secret as usize % pairs.len()] };
    let least = (1..=second).map(|times| times * first).find(|it| it % second == 0).unwrap_or(0);
    [("first", first), ("second", second), ("least", least)]
        .map(|(name, it)| (name, it.to_argument()))
        .into()
}

const REWORDS: &[&str] = &[
    "modular-method-digits",
    "modular-method-digit",
    "modular-young-add",
    "modular-young-why-keys",
    "modular-home-why-add",
    "modular-worksheet-rule-add",
    "modular-worksheet-rule-biggest",
    "modular-worksheet-to-base",
    "modular-worksheet-to-ordinary",
    "modular-table-take-away",
    "modular-slide-add-keys",
    "modular-slide-biggest-key",
    "modular-slide-notation",
    "modular-slide-written",
    "modular-slide-to-base",
    "modular-slide-from-columns",
    "modular-slide-build-split",
    "modular-slide-build-write-shapes",
    "modular-lesson-aim-most",
    "modular-lesson-biggest-key",
    "modular-lesson-apparatus",
    "modular-lesson-double-range",
    "modular-lesson-invent-keys",
    "modular-plenary-reach",
    "modular-plenary-reach-any",
    "modular-plenary-million",
    "modular-script-mend-sum",
    "modular-table-still-to-make",
    "modular-table-leaves",
    "modular-slide-keys",
    "modular-lesson-rule-of-keys",
    "modular-explain-add",
    "modular-script-glimpse",
    "modular-script-total",
];
