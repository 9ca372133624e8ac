//! Sets each pupil's questions: their own numbers, drawn from pools of equal difficulty.

use std::ops::RangeInclusive;

use super::{Kind, Pupil, Question, Strip, plan};
use crate::analysis::cards_really;
use crate::deck::Deck;
use crate::options::Level;
use crate::random::Random;
use crate::scheme::{self, Card, Family, Rule};

/// A pool smaller than this would give too many pupils the same number.
const FAIR_POOL: usize = 4;
const MOST_BUILT_GROUPS: usize = 6;

pub struct Setter<'a> {
    deck: &'a Deck,
    level: Level,
    seed: u64,
    /// The secrets that need no keys, one key, two keys and so on.
    by_keys: Vec<Vec<u32>>,
    strips: Vec<Run<'a>>,
}

/// A card, one of its groups, and some neighbouring entries of that group.
type Run<'a> = (&'a Card, usize, &'a [u32]);

impl<'a> Setter<'a> {
    pub fn new(deck: &'a Deck, level: Level, seed: u64) -> Self {
        let mut by_keys = Vec::new();
        for (count, secret) in deck.key_counts().into_iter().zip(1..) {
            by_keys.resize(by_keys.len().max(count + 1), Vec::new());
            by_keys[count].push(secret);
        }
        Self { deck, level, seed, by_keys, strips: strips(deck, level) }
    }

    /// A kind of question that the deck is too small for is left out, for every pupil alike.
    pub fn questions(&self, pupil: &Pupil) -> Vec<Question> {
        let mut used = Vec::new();
        let set = |(index, &kind): (usize, &Kind)| {
            let mut random =
                Random::new(self.seed, &format!("question {index} for {}", pupil.identity()));
            self.question(kind, &mut random, &mut used)
        };
        plan(self.level).iter().enumerate().filter_map(set).collect()
    }

    fn question(&self, kind: Kind, random: &mut Random, used: &mut Vec<u32>) -> Option<Question> {
        let deck = self.deck;
        let mut secret = |keys| self.secret(keys, random, used);
        let has_notation = deck.family() != Family::Own;
        Some(match kind {
            Kind::Liar(keys) if deck.rule() == Rule::CorrectThenSum => {
                let keyed: Vec<usize> =
                    (0..deck.cards().len()).filter(|&card| deck.cards()[card].key() > 0).collect();
                Question::Liar { secret: secret(keys)?, lie: *pick(&keyed, random)? }
            }
            Kind::Magician(keys) | Kind::Liar(keys) => Question::Magician { secret: secret(keys)? },
            Kind::WhichCards(keys) => Question::WhichCards { secret: secret(keys)? },
            Kind::Encode(keys) => {
                Question::Encode { secret: secret(keys).filter(|_| has_notation)? }
            }
            Kind::Decode(keys) => {
                Question::Decode { secret: secret(keys).filter(|_| has_notation)? }
            }
            Kind::Gaps => self.gaps(random)?,
            Kind::Misprint => self.misprint(random)?,
            Kind::Build => self.build(random)?,
            Kind::HowMany => self.how_many(random)?,
            Kind::BestBase => {
                let (max, second) = (between(20..=99, random), between(3..=5, random));
                let bases = [2, second, between(6..=9, random)].map(u64::from);
                Question::BestBase {
                    max,
                    bases: bases.map(|base| (base, cards_really(base, max.into()))).into(),
                }
            }
            Kind::Reason => Question::Reason,
        })
    }

    /// A secret not yet on the sheet, so that no question answers another. Which pool it comes
    /// from depends only on how many of each are used up, which is the same for every pupil.
    fn secret(&self, keys: usize, random: &mut Random, used: &mut Vec<u32>) -> Option<u32> {
        let unused = |pool: &Vec<u32>| {
            pool.iter().copied().filter(|secret| !used.contains(secret)).collect::<Vec<_>>()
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
        let secret = *pick(&pool, random)?;
        used.push(secret);
        Some(secret)
    }

    /// The ends are never gaps, so there is only one way to fill them.
    fn gaps(&self, random: &mut Random) -> Option<Question> {
        let &(card, group, run) = pick(&self.strips, random)?;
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
    fn misprint(&self, random: &mut Random) -> Option<Question> {
        let &(card, group, run) = pick(&self.strips, random)?;
        let options = (1..run.len() - 1).flat_map(|place| {
            (run[place - 1] + 1..run[place + 1])
                .filter(move |&wrong| wrong != run[place])
                .map(move |wrong| (place, wrong))
        });
        let &(place, wrong) = pick(&options.collect::<Vec<_>>(), random)?;
        let mut numbers = run.to_vec();
        numbers[place] = wrong;
        Some(Question::Misprint { strip: Strip { card: card.key(), group, numbers }, wrong })
    }

    /// Beginners start from 1. The rest take a few numbers from anywhere in the range.
    fn build(&self, random: &mut Random) -> Option<Question> {
        let strips_for = |from: u32, to: u32| -> Vec<Strip> {
            let keyed = self.deck.cards().iter().filter(|card| card.key() > 0);
            let strips = keyed.flat_map(|card| {
                card.groups.iter().enumerate().map(move |(group, members)| {
                    let numbers =
                        (from..=to).filter(|number| members.members.binary_search(number).is_ok());
                    Strip { card: card.key(), group, numbers: numbers.collect() }
                })
            });
            strips.filter(|strip| !strip.numbers.is_empty()).collect()
        };
        let max = self.deck.max();
        let small_base = self.deck.family().base().is_none_or(|base| base <= 4);
        let mut ranges: Vec<(u32, u32)> = match self.level {
            Level::Starter if small_base => (6..=7).map(|to| (1, max.min(to))).collect(),
            _ => (2..=max.saturating_sub(3).clamp(2, 60))
                .map(|from| (from, max.min(from + 3)))
                .collect(),
        };
        random.shuffle(&mut ranges);
        let mut built = ranges.into_iter().map(|(from, to)| (from, to, strips_for(from, to)));
        let (from, to, strips) =
            built.find(|(from, to, strips)| from < to && strips.len() <= MOST_BUILT_GROUPS)?;
        Some(Question::Build { from, to, strips })
    }

    fn how_many(&self, random: &mut Random) -> Option<Question> {
        let family = self.deck.family();
        let binary =
            matches!(family, Family::Keys | Family::Hamming | Family::Window | Family::Own);
        let max = match (family, self.level) {
            (Family::Prime, Level::Extension) => between(32..=50, random),
            (Family::Prime, _) => between(16..=30, random),
            (_, Level::Extension) => between(520..=2000, random),
            _ => between(130..=500, random),
        };
        let scheme = scheme::named(if binary { "binary" } else { self.deck.scheme() }).ok()?;
        let cards = Deck::new(scheme, max).ok()?;
        Some(Question::HowMany { max, binary, keys: cards.cards().iter().map(Card::key).collect() })
    }
}

/// Every run of neighbouring entries, of a length that suits the level and the deck, on cards
/// whose entries have gaps between them. Early cards are left to beginners.
fn strips(deck: &Deck, level: Level) -> Vec<Run<'_>> {
    let keyed = deck.cards().iter().filter(|card| card.key() > 0);
    let groups: Vec<_> =
        keyed.flat_map(|card| (0..card.groups.len()).map(move |group| (card, group))).collect();
    let wanted = if level == Level::Starter { 6 } else { 10 };
    let runs = |length: usize, skip_units: bool| {
        let groups = groups.iter().filter(|(card, _)| !(skip_units && card.key() == 1));
        let runs = groups.flat_map(|&(card, group)| {
            card.groups[group].members.windows(length).take(200).map(move |run| (card, group, run))
        });
        runs.filter(|(.., run)| (run[length - 1] - run[0]) as usize >= length).collect::<Vec<_>>()
    };
    let choices =
        (4..=wanted).rev().flat_map(|length| [(length, level != Level::Starter), (length, false)]);
    let mut pools = choices.map(|(length, skip_units)| runs(length, skip_units));
    pools
        .clone()
        .find(|pool| pool.len() >= FAIR_POOL)
        .or_else(|| pools.find(|pool| !pool.is_empty()))
        .unwrap_or_default()
}

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len()))
}

fn between(range: RangeInclusive<u32>, random: &mut Random) -> u32 {
    range.start() + random.below((range.end() - range.start() + 1) as usize) as u32
}
