//! A proved set of cards for one range.

mod menu;
mod proof;

use std::sync::Arc;

use super::scheme::{Card, Profile, Rule, Scheme, Stencil, named};
use crate::basics::limits::{MAX_CARDS, MAX_RANGE};
use crate::basics::numbers::out_of_range;
use crate::label::{Subject, Theme};
use crate::trick::prelude::*;

/// Every built-in scheme can reach it.
const TRADITIONAL_MAX: u64 = 63;

/// The cards for the secrets 1 to `max`. Every `Deck` has been proved to give each secret back.
#[derive(Clone, Debug)]
pub struct Deck {
    name: String,
    profile: Profile,
    rule: Rule,
    max: u32,
    cards: Arc<[Card]>,
    labels: Labels,
    /// A second deck performed straight after this one, as months follow days.
    companion: Option<Box<Deck>>,
}

/// What the performer makes of a spectator's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The number that was thought of.
    pub secret: u32,
    /// The index of the card that was lied about, where the scheme allows a lie.
    pub lie: Option<usize>,
}

impl Deck {
    /// Builds the scheme's cards, and fails unless its rule recovers every secret from them.
    pub fn new(scheme: &dyn Scheme, max: u32) -> Result<Self> {
        check_range(max.into())?;
        let mut cards = scheme.cards(max)?;
        drop_empty(&mut cards);
        let name = scheme.name();
        if cards.is_empty() || cards.len() > MAX_CARDS {
            return Err(Error::refusal("deck-card-count")
                .with("scheme", name)
                .with("count", cards.len())
                .with("max", max)
                .about(Field::MAX)
                .advise(Hint::new("deck-change-range").with("most", MAX_CARDS)));
        }
        let deck = Self {
            name,
            profile: scheme.profile(),
            rule: scheme.rule(),
            max,
            cards: cards.into(),
            labels: Labels::numbers(Subject::Number),
            companion: None,
        };
        proof::prove(&deck)?;
        Ok(deck)
    }

    /// A deck that shows words or pictures in place of numbers: the first for 1, and so on.
    pub fn labelled(scheme: &dyn Scheme, labels: Labels) -> Result<Self> {
        let max = check_range(labels.items().len() as u64)?;
        Ok(Self { labels, ..Self::new(scheme, max)? })
    }

    /// A deck for the day of the month, followed by one for the month.
    pub(crate) fn birthday(scheme: &dyn Scheme, months: Labels) -> Result<Self> {
        let companion = Some(Box::new(Self::labelled(scheme, months)?));
        Ok(Self { labels: Labels::numbers(Subject::Day), companion, ..Self::new(scheme, 31)? })
    }

    /// The same cards in plain numbers, less those above `max` or above the last key that the rest need.
    pub(crate) fn restricted(&self, max: u32) -> Self {
        let mut cards = self.cards.to_vec();
        let groups = cards.iter_mut().flat_map(|card| &mut card.groups);
        groups.for_each(|group| group.members.retain(|&number| number <= max));
        drop_empty(&mut cards);
        let (labels, max) = (Labels::numbers(Subject::Number), max.min(self.max));
        let needed = cards
            .iter()
            .flat_map(|card| &card.groups)
            .map(|group| group.key)
            .fold(max + 1, u32::max);
        let deck = Self { max, cards: cards.into(), labels, companion: None, ..self.clone() };
        // The whole deck has been proved, so this comes to an end.
        if max == self.max || proof::prove(&deck).is_ok() { deck } else { self.restricted(needed) }
    }

    /// The same, or other cards of its scheme if these cannot stop so soon.
    pub(crate) fn shortened(&self, max: u32) -> Self {
        let same = self.restricted(max);
        let other = || Self::new(named(&self.name).ok()?, max).ok();
        (same.max > max).then(other).flatten().unwrap_or(same)
    }

    /// What is taken from the sum while it can be, if anything is.
    pub(crate) fn modulus(&self) -> Option<u32> {
        self.cards.iter().map(|card| card.divisor).product()
    }

    /// A list, or the days of a month, would not be the same trick with a smaller range.
    pub(crate) fn can_be_shortened(&self) -> bool {
        self.labels.are_numbers() && self.companion.is_none()
    }

    pub(crate) fn without_captions(&self) -> Self {
        Self { labels: self.labels.without_captions(), ..self.clone() }
    }

    /// The same secrets, on the cards of another scheme.
    pub(crate) fn with_scheme(&self, scheme: &dyn Scheme) -> Result<Self> {
        let companion = self.companion().map(|deck| deck.with_scheme(scheme)).transpose()?;
        let (labels, companion) = (self.labels.clone(), companion.map(Box::new));
        Ok(Self { labels, companion, ..Self::new(scheme, self.max)? })
    }

    /// The lists on window cards are plain binary, and the holes can be left for another day.
    pub(crate) fn without_windows(&self) -> Result<Self> {
        if self.stencil().is_some() { self.with_scheme(named("binary")?) } else { Ok(self.clone()) }
    }

    /// The name of its scheme.
    pub fn scheme(&self) -> &str {
        &self.name
    }

    /// The largest secret.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The cards, in the order they are printed.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The true answers for a secret: card by card, the index of the group that holds it.
    pub fn answers(&self, secret: u32) -> Vec<Option<usize>> {
        self.cards.iter().map(|card| card.group_of(secret)).collect()
    }

    /// Performs the trick. `None` means that the answers fit no secret.
    pub fn read(&self, answers: &[Option<usize>]) -> Option<Reading> {
        let held = answers.iter().enumerate().filter_map(|(card, group)| Some((card, (*group)?)));
        let reading = self.apply_rule(&held.collect::<Vec<_>>())?;
        let truth = self.answers(reading.secret);
        let agrees = |card| answers[card] == truth[card] || reading.lie == Some(card);
        (answers.len() == truth.len() && (0..truth.len()).all(agrees)).then_some(reading)
    }

    /// What the performer does, given the card and group of each yes.
    fn apply_rule(&self, yeses: &[(usize, usize)]) -> Option<Reading> {
        let key =
            |&(card, group): &(usize, usize)| Some(self.cards.get(card)?.groups.get(group)?.key);
        let mut keys = yeses.iter().map(key);
        let mut lie = None;
        let secret = match self.rule {
            Rule::Sum | Rule::SumModulo => {
                let worth = |&(card, group): &(usize, usize)| {
                    Some(self.cards.get(card)?.groups.get(group)?.worth())
                };
                let sum: i64 = yeses.iter().map(worth).sum::<Option<_>>()?;
                u32::try_from(if self.rule == Rule::Sum {
                    sum
                } else {
                    sum % i64::from(self.modulus()?)
                })
                .ok()?
            }
            Rule::Product => keys.try_fold(1_u32, |product, key| product.checked_mul(key?))?,
            Rule::CorrectThenSum => {
                let sum = keys.try_fold(0_u32, |sum, key| sum.checked_add(key?))?;
                match yeses.iter().fold(0, |odd, &(card, _)| odd ^ self.cards[card].marks) {
                    0 => sum,
                    odd => {
                        let card = self.cards.iter().position(|card| card.marks == odd)?;
                        lie = Some(card);
                        match yeses.iter().any(|yes| yes.0 == card) {
                            true => sum - self.cards[card].key(),
                            false => sum.checked_add(self.cards[card].key())?,
                        }
                    }
                }
            }
            Rule::Overlay => {
                let stencil = self.stencil()?;
                let mut open = stencil.cells().filter(|&cell| {
                    self.cards.iter().enumerate().all(|(index, card)| {
                        stencil.is_open(card.key(), yeses.iter().any(|yes| yes.0 == index), cell)
                    })
                });
                open.next().filter(|_| open.next().is_none())?
            }
        };
        (1..=self.max).contains(&secret).then_some(Reading { secret, lie })
    }

    /// What a secret's true answers are worth, in card order and without their signs.
    pub(crate) fn keys_of(&self, secret: u32) -> Vec<u32> {
        let keys =
            self.cards.iter().filter_map(|card| Some(card.groups[card.group_of(secret)?].size()));
        keys.filter(|&key| key > 0).collect()
    }

    /// For each secret in turn, how many keys it takes.
    pub(crate) fn key_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.max as usize];
        let groups = self.cards.iter().flat_map(|card| &card.groups).filter(|group| group.key > 0);
        groups
            .flat_map(|group| &group.members)
            .for_each(|&secret| counts[secret as usize - 1] += 1);
        counts
    }

    pub(crate) fn stencil(&self) -> Option<Stencil> {
        (self.rule == Rule::Overlay).then(|| Stencil::for_cards(self.cards.len()))
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn labels(&self) -> &Labels {
        &self.labels
    }

    pub(crate) fn companion(&self) -> Option<&Deck> {
        self.companion.as_deref()
    }

    /// This deck and its companion, if it has one.
    pub(crate) fn with_companion(&self) -> impl Iterator<Item = &Deck> {
        std::iter::once(self).chain(self.companion())
    }

    /// How many colours the cards use: 0 if they get a plain yes or no.
    pub(crate) fn colours(&self) -> usize {
        let most = self.cards.iter().map(|card| card.groups.len()).max().unwrap_or(0);
        if most > 1 || self.profile.shapes_matter() { most } else { 0 }
    }

    /// The number of entries on the fullest card.
    pub(crate) fn fullest(&self) -> usize {
        self.cards.iter().map(Card::count).max().unwrap_or(0)
    }
}

fn drop_empty(cards: &mut Vec<Card>) {
    cards.iter_mut().for_each(|card| card.groups.retain(|group| !group.members.is_empty()));
    cards.retain(|card| !card.groups.is_empty());
}

/// Returns a largest secret that is within bounds.
pub fn check_range(max: u64) -> Result<u32> {
    let bounded = u32::try_from(max).ok().filter(|max| (1..=MAX_RANGE).contains(max));
    bounded.ok_or_else(|| out_of_range(Field::MAX, max, 1..=MAX_RANGE.into(), TRADITIONAL_MAX))
}

impl Theme {
    pub(crate) fn deck_in(self, scheme: &dyn Scheme, language: Language) -> Result<Deck> {
        let make = if self == Self::Birthday { Deck::birthday } else { Deck::labelled };
        make(scheme, self.labels(language)?)
    }
}
