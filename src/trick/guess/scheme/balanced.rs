//! Balanced ternary: each key is added, taken away or left out, as a weight goes on either pan.

use super::{Card, Facts, Group, Notation, Profile, Puzzle, Scheme, Tally};
use crate::trick::prelude::*;

/// With fewer, nothing is ever taken away.
const LEAST_MAX: u32 = 3;

pub struct Balanced;

/// The powers of three. The last is cut down to `max`, so that it is on its own card; the others
/// can still make up the difference.
fn keys(max: u64) -> Vec<i128> {
    let powers = std::iter::successors(Some(1_i128), |power| Some(3 * power));
    powers.take_while(|power| power / 2 < max.into()).map(|power| power.min(max.into())).collect()
}

/// Whether each key is added, left out or taken away. It is needed if the smaller ones fall short.
fn signs(keys: &[i128], mut left: i128) -> Vec<i128> {
    let mut signs = vec![0; keys.len()];
    for place in (0..keys.len()).rev() {
        signs[place] = if left.abs() > keys[..place].iter().sum() { left.signum() } else { 0 };
        left -= signs[place] * keys[place];
    }
    signs
}

impl Scheme for Balanced {
    fn name(&self) -> String {
        "balanced3".into()
    }

    fn default_max(&self) -> u32 {
        40
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        if max < LEAST_MAX {
            let error = Error::refusal("deck-too-short").with("least", LEAST_MAX).about(Field::MAX);
            return Err(error.advise(Hint::set(Field::MAX, self.default_max())));
        }
        let keys = keys(max.into());
        let all = Vec::from_iter((1..=max).map(|number| (number, signs(&keys, number.into()))));
        let card = |(place, &key): (usize, &i128)| {
            let group = |sign: i128| {
                let members = all.iter().filter(|it| it.1[place] == sign).map(|it| it.0);
                Group { worth: Some((sign * key) as i64), ..Group::new(key as u32, members) }
            };
            Card::new(vec![group(1), group(-1)])
        };
        Ok(keys.iter().enumerate().map(card).collect())
    }

    fn profile(&self) -> Profile {
        Profile {
            rewords: REWORDS,
            puzzles: PUZZLES,
            ..Profile::new("balanced", Notation::Signs, [13, 121])
        }
    }

    fn tally(&self, max: u64) -> Option<Tally> {
        let keys = keys(Some(max).filter(|&max| max >= LEAST_MAX.into())?);
        let ((&last, others), max) = (keys.split_last()?, i128::from(max));
        let reach: i128 = others.iter().sum();
        // How many numbers up to this one use a key, counting from some start: two runs in three.
        let using = |key: i128, number: i128| {
            let count = number + key / 2 + 1;
            2 * key * count.div_euclid(3 * key) + (count.rem_euclid(3 * key) - key).max(0)
        };
        let on_card = |&key: &i128| {
            using(key, reach) - using(key, 0) + using(key, max - last) - using(key, reach - last)
        };
        let fullest = others.iter().map(on_card).fold(max - reach, i128::max) as u64;
        Some(Tally { cards: Some(keys.len() as u64), formula: None, fullest })
    }
}

const PUZZLES: &[Puzzle] = &[
    Puzzle { id: "balanced-puzzle-weights", facts: pans },
    Puzzle { id: "balanced-puzzle-negative", facts: opposite },
    Puzzle { id: "balanced-puzzle-heaviest", facts: heaviest },
];

/// Biggest first.
fn worths(cards: &[Card], secret: u32) -> Vec<i64> {
    cards
        .iter()
        .rev()
        .filter_map(|card| Some(card.groups[card.group_of(secret)?].worth()))
        .collect()
}

fn pans(cards: &[Card], secret: u32, _: bool) -> Facts {
    let (added, taken): (Vec<_>, Vec<_>) =
        worths(cards, secret).into_iter().partition(|&it| it > 0);
    let list = |worths: &[i64]| Argument::all_of(worths.iter().map(|it| it.unsigned_abs()));
    vec![("added", list(&added)), ("taken", list(&taken)), ("count", taken.len().to_argument())]
}

fn opposite(cards: &[Card], secret: u32, _: bool) -> Facts {
    vec![(
        "opposite",
        crate::text::notation::signed_sum(worths(cards, secret).iter().map(|it| -it)).to_argument(),
    )]
}

fn heaviest(_: &[Card], secret: u32, is_worked: bool) -> Facts {
    let count = if is_worked { 5 } else { 6 + secret % 3 };
    vec![("count", count.to_argument()), ("reach", (3_u32.pow(count) / 2).to_argument())]
}

const REWORDS: &[&str] = &[
    "balanced-method-digits",
    "balanced-method-digit",
    "balanced-young-add",
    "balanced-young-why-keys",
    "balanced-home-why-add",
    "balanced-worksheet-rule-add",
    "balanced-worksheet-rule-biggest",
    "balanced-worksheet-to-base",
    "balanced-worksheet-to-ordinary",
    "balanced-table-take-away",
    "balanced-slide-add-keys",
    "balanced-slide-biggest-key",
    "balanced-slide-notation",
    "balanced-slide-written",
    "balanced-slide-to-base",
    "balanced-slide-from-columns",
    "balanced-slide-build-split",
    "balanced-slide-build-write-shapes",
    "balanced-lesson-aim-most",
    "balanced-lesson-biggest-key",
    "balanced-lesson-apparatus",
    "balanced-lesson-double-range",
    "balanced-lesson-invent-keys",
    "balanced-plenary-reach",
    "balanced-plenary-reach-any",
    "balanced-plenary-million",
    "balanced-script-mend-sum",
];
