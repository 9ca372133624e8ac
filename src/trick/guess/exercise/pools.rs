//! Pools of equally hard material to draw questions from.

use std::collections::BTreeMap;

use super::Strip;
use crate::options::Level;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::Card;

/// A pool smaller than this would give too many pupils the same number.
pub const FAIR_POOL: usize = 4;
pub const MOST_BUILT_GROUPS: usize = 6;

/// A card, one of its groups, and some neighbouring entries of that group.
pub type Run<'a> = (&'a Card, usize, &'a [u32]);

/// The secrets that need no keys, one key, two keys and so on.
pub fn secrets(deck: &Deck) -> Vec<Vec<u32>> {
    let mut by_keys: Vec<Vec<u32>> = Vec::new();
    for (count, secret) in deck.key_counts().into_iter().zip(1..) {
        by_keys.resize(by_keys.len().max(count + 1), Vec::new());
        by_keys[count].push(secret);
    }
    // Small numbers are easier than large ones with as many keys, so they go if enough are left.
    for pool in &mut by_keys {
        let small = pool.partition_point(|&secret| secret <= deck.max() / 4);
        if pool.len() - small >= 2 * FAIR_POOL {
            pool.drain(..small);
        }
    }
    by_keys
}

/// Every run of neighbouring entries, of a length that suits the level and the deck, on cards
/// whose entries have gaps between them. Early cards are left to beginners.
pub fn strips(deck: &Deck, level: Level) -> Vec<Run<'_>> {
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

/// The ranges to build cards for. Beginners start from 1. The rest take four numbers from anywhere,
/// out of those fours that take the same amount of writing.
pub fn ranges(deck: &Deck, level: Level) -> Vec<(u32, u32)> {
    let max = deck.max();
    let from_one = level == Level::Starter && deck.profile().base().is_none_or(|base| base <= 4);
    // With prime cards, 1 has no box to go in.
    let first = if deck.keys_of(1).is_empty() { 2 } else { 1 };
    let candidates: Vec<(u32, u32)> = match from_one {
        true => (5..=7).map(|to| (first, max.min(to))).collect(),
        false => (2..=max.saturating_sub(3).clamp(2, 100))
            .map(|from| (from, max.min(from + 3)))
            .collect(),
    };
    let mut by_work = BTreeMap::<(usize, usize), Vec<(u32, u32)>>::new();
    for (from, to) in candidates.into_iter().filter(|(from, to)| from < to) {
        let strips = strips_of_range(deck, from, to);
        if strips.len() <= MOST_BUILT_GROUPS {
            let written = strips.iter().map(|strip| strip.numbers.len()).sum();
            let work = if from_one { (0, 0) } else { (written, strips.len()) };
            by_work.entry(work).or_default().push((from, to));
        }
    }
    by_work.into_values().max_by_key(Vec::len).unwrap_or_default()
}

/// The numbers of a range, sorted on to the cards that have keys.
pub fn strips_of_range(deck: &Deck, from: u32, to: u32) -> Vec<Strip> {
    let keyed = deck.cards().iter().filter(|card| card.key() > 0);
    let strips = keyed.flat_map(|card| {
        (0..card.groups.len()).map(move |group| {
            let numbers = (from..=to).filter(|&number| card.group_of(number) == Some(group));
            Strip { card: card.key(), group, numbers: numbers.collect() }
        })
    });
    strips.filter(|strip| !strip.numbers.is_empty()).collect()
}
