//! Sets each pupil's questions: their own numbers, drawn from pools of equal difficulty.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::pools::{FAIR_POOL, Run, ranges, secrets, strips, strips_of_range};
use super::{
    Kind, Question, Strip, about_lies, plan, plan_with_puzzles, step_towards_a_lie, ticket_plan,
};
use crate::trick::guess::analysis::cards_really;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::{self, Card, Profile, Rule};
use crate::trick::prelude::*;

pub struct Setter<'a> {
    deck: &'a Deck,
    level: Level,
    seed: u64,
    by_keys: Vec<Vec<u32>>,
    strips: Vec<Run<'a>>,
    ranges: Vec<(u32, u32)>,
}

/// What a worksheet holds so far.
#[derive(Default)]
struct Sheet {
    secrets: Vec<u32>,
    /// Numbers whose cards can be read off the sheet, and the keys of the cards that it shows.
    shown: Vec<u32>,
    cards: Vec<u32>,
}

impl<'a> Setter<'a> {
    pub fn new(deck: &'a Deck, level: Level, seed: u64) -> Self {
        let (strips, ranges) = (strips(deck, level), ranges(deck, level));
        Self { deck, level, seed, by_keys: secrets(deck), strips, ranges }
    }

    /// A kind of question that the deck is too small for is left out, for every pupil alike.
    pub fn questions(&self, pupil: &Pupil) -> Vec<Question> {
        // Those that show part of a card are set first, so that the rest can avoid their numbers.
        let lies = about_lies(self.level).iter().filter(|_| self.allows_a_lie());
        let plan = if self.deck.profile().puzzles.is_empty() { plan } else { plan_with_puzzles };
        let mut kinds: Vec<_> = plan(self.level).iter().chain(lies).copied().enumerate().collect();
        kinds.sort_by_key(|(_, kind)| !matches!(kind, Kind::Gaps | Kind::Misprint | Kind::Build));
        let mut sheet = Sheet::default();
        let set = |(index, kind)| {
            let mut random =
                Random::new(self.seed, &format!("question {index} for {}", pupil.identity()));
            let step = if self.allows_a_lie() { step_towards_a_lie(kind) } else { 0 };
            Some(((step, index), self.question(kind, &mut random, &mut sheet)?))
        };
        let questions: BTreeMap<_, Question> = kinds.into_iter().filter_map(set).collect();
        questions.into_values().collect()
    }

    /// So many tickets, each avoiding the numbers of those before it while it can.
    pub fn exit_tickets(&self, count: usize) -> Vec<Vec<Question>> {
        let mut sheet = Sheet::default();
        let mut ticket = |ticket: usize| {
            sheet.shown.append(&mut sheet.secrets);
            let set = |(index, &kind): (usize, _)| {
                let mut random =
                    Random::new(self.seed, &format!("ticket {ticket} question {index}"));
                self.question(kind, &mut random, &mut sheet)
            };
            ticket_plan(self.level).iter().enumerate().filter_map(set).take(3).collect()
        };
        (0..count).map(&mut ticket).collect()
    }

    fn allows_a_lie(&self) -> bool {
        self.deck.rule() == Rule::CorrectThenSum
    }

    /// One of the cards with keys, or else one of the check cards.
    fn card_to_lie_about(&self, has_a_key: bool, random: &mut Random) -> Option<usize> {
        let cards = self.deck.cards().iter().enumerate();
        let of_the_kind = cards.filter(|(_, card)| (card.key() > 0) == has_a_key);
        random.pick(&Vec::from_iter(of_the_kind.map(|(index, _)| index))).copied()
    }

    fn question(&self, kind: Kind, random: &mut Random, sheet: &mut Sheet) -> Option<Question> {
        let deck = self.deck;
        let mut secret = |keys| self.secret(keys, random, sheet);
        let has_notation = deck.profile().has_notation();
        Some(match kind {
            Kind::Liar(keys) if self.allows_a_lie() => {
                Question::Liar { secret: secret(keys)?, lie: self.card_to_lie_about(true, random)? }
            }
            Kind::CheckLiar(keys) => Question::Liar {
                secret: secret(keys)?,
                lie: self.card_to_lie_about(false, random)?,
            },
            Kind::OddSuits(keys) => Question::OddSuits {
                secret: secret(keys)?,
                lie: self.card_to_lie_about(true, random)?,
            },
            Kind::CheckCards(keys) => Question::CheckCards { secret: secret(keys)? },
            Kind::Magician(keys) | Kind::Liar(keys) => Question::Magician { secret: secret(keys)? },
            Kind::WhichCards(keys) => Question::WhichCards { secret: secret(keys)? },
            Kind::Encode(keys) => {
                Question::Encode { secret: secret(keys).filter(|_| has_notation)? }
            }
            Kind::Decode(keys) => {
                Question::Decode { secret: secret(keys).filter(|_| has_notation)? }
            }
            Kind::Puzzle(which) => Question::Puzzle { which, secret: secret(3)? },
            Kind::Gaps => self.gaps(random, sheet)?,
            Kind::Misprint => self.misprint(random, sheet)?,
            Kind::Build => self.build(random, sheet)?,
            Kind::HowMany => self.how_many(random)?,
            Kind::BestBase => {
                let (max, second) = (between(20..=99, random), between(3..=5, random));
                let mut bases = [2, second, between(6..=9, random)].map(u64::from);
                random.shuffle(&mut bases);
                Question::BestBase {
                    max,
                    bases: bases.map(|base| (base, cards_really(base, max.into()))).into(),
                }
            }
            // It asks about patterns, which the smallest decks do not show.
            Kind::Reason => {
                (deck.fullest() >= 3 || self.level != Level::Starter).then_some(Question::Reason)?
            }
        })
    }

    /// A secret not yet on the sheet, so that no question answers another. Which pool it comes
    /// from depends only on how many of each are used up, which is the same for every pupil.
    fn secret(&self, keys: usize, random: &mut Random, sheet: &mut Sheet) -> Option<u32> {
        let unused = |pool: &Vec<u32>| {
            pool.iter()
                .copied()
                .filter(|secret| !sheet.secrets.contains(secret))
                .collect::<Vec<_>>()
        };
        let pools = self
            .by_keys
            .iter()
            .enumerate()
            .skip(1)
            .map(|(count, pool)| (count, pool.len(), unused(pool)));
        let open = pools.filter(|(_, _, left)| !left.is_empty());
        let (.., pool) = open
            .min_by_key(|&(count, size, _)| (count == 1, size < FAIR_POOL, count.abs_diff(keys)))?;
        let secret = *pick_best(&pool, |secret| sheet.shown.contains(secret), random)?;
        sheet.secrets.push(secret);
        Some(secret)
    }

    /// A run from a card that the sheet does not show yet, if there is one.
    fn strip(&self, random: &mut Random, sheet: &mut Sheet) -> Option<Run<'a>> {
        let &(card, group, run) =
            pick_best(&self.strips, |(card, ..)| sheet.cards.contains(&card.key()), random)?;
        sheet.cards.push(card.key());
        sheet.shown.extend(run);
        Some((card, group, run))
    }

    /// The ends are never gaps, so there is only one way to fill them.
    fn gaps(&self, random: &mut Random, sheet: &mut Sheet) -> Option<Question> {
        let (card, group, run) = self.strip(random, sheet)?;
        let mut gaps: Vec<usize> = (1..run.len() - 1).collect();
        random.shuffle(&mut gaps);
        gaps.truncate(run.len() / 3);
        gaps.sort_unstable();
        Some(Question::Gaps {
            strip: Strip { card: card.key(), group, numbers: run.to_vec() },
            gaps,
        })
    }

    /// The wrong number keeps the order, so it cannot be spotted without thought.
    fn misprint(&self, random: &mut Random, sheet: &mut Sheet) -> Option<Question> {
        let (card, group, run) = self.strip(random, sheet)?;
        let options = (1..run.len() - 1).flat_map(|place| {
            (run[place - 1] + 1..run[place + 1])
                .filter(move |&wrong| wrong != run[place])
                .map(move |wrong| (place, wrong))
        });
        let options: Vec<_> = options.collect();
        let &(place, wrong) =
            pick_best(&options, |(_, wrong)| sheet.shown.contains(wrong), random)?;
        sheet.shown.push(wrong);
        let mut numbers = run.to_vec();
        numbers[place] = wrong;
        Some(Question::Misprint { strip: Strip { card: card.key(), group, numbers }, wrong })
    }

    fn build(&self, random: &mut Random, sheet: &mut Sheet) -> Option<Question> {
        let overlap =
            |&(from, to): &(u32, u32)| (from..=to).any(|number| sheet.shown.contains(&number));
        let &(from, to) = pick_best(&self.ranges, overlap, random)?;
        sheet.shown.extend(from..=to);
        Some(Question::Build { from, to, strips: strips_of_range(self.deck, from, to) })
    }

    fn how_many(&self, random: &mut Random) -> Option<Question> {
        let stretches = self.deck.profile().stretches.clone();
        let binary = stretches.is_none();
        let [core, extension] = stretches.unwrap_or(Profile::USUAL_STRETCHES);
        let max = between(if self.level == Level::Extension { extension } else { core }, random);
        let keys = keys_to_reach(if binary { "binary" } else { self.deck.scheme() }, max)?;
        Some(Question::HowMany { max, binary, keys })
    }
}

pub fn keys_to_reach(scheme: &str, max: u32) -> Option<Vec<u32>> {
    let deck = Deck::new(scheme::named(scheme).ok()?, max).ok()?;
    Some(deck.cards().iter().map(Card::key).collect())
}

/// Picks an item that is not `unwanted`, unless they all are.
fn pick_best<'a, T>(
    items: &'a [T],
    unwanted: impl Fn(&T) -> bool,
    random: &mut Random,
) -> Option<&'a T> {
    let wanted: Vec<&T> = items.iter().filter(|item| !unwanted(item)).collect();
    if wanted.is_empty() { random.pick(items) } else { random.pick(&wanted).copied() }
}

fn between(range: RangeInclusive<u32>, random: &mut Random) -> u32 {
    range.start() + random.below((range.end() - range.start() + 1) as usize) as u32
}
