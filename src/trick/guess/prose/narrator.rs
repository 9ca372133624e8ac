//! Everything that a template may say about a deck. All of it is computed; none is typed in.

use std::borrow::Borrow;

use super::Working;
use super::context::Context;
use crate::text::notation::LONGEST_LIST;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::{Card, Group, Notation, Profile, Rule, powers, suits};
use crate::trick::prelude::*;

#[derive(Clone)]
pub struct Narrator {
    pub deck: Deck,
    pub options: Options,
    pub lang: Language,
    pub max: u32,
    /// How many cards are asked about.
    pub count: usize,
    /// The base of the place-value system behind the cards; 10 if there is none.
    pub base: u32,
    /// Has the variables that every message about this deck is given.
    context: Context,
}

impl Narrator {
    pub fn new(deck: &Deck, options: &Options) -> Self {
        let (max, count, base) =
            (deck.max(), deck.cards().len(), deck.profile().base().unwrap_or(10));
        let context = Context::of_deck(deck, base, options);
        let (deck, lang, options) = (deck.clone(), options.lang, options.clone());
        Self { deck, options, lang, max, count, base, context }
    }

    /// In the scheme's own words, if it has any for this message.
    pub fn say(&self, id: &'static str) -> Saying {
        let Profile { prose, rewords, .. } = self.deck.profile();
        let is_for_it =
            |own: &&str| own.strip_prefix(prose).and_then(|it| it.strip_prefix('-')) == Some(id);
        self.lang.say(rewords.iter().copied().find(is_for_it).unwrap_or(id)).about(&self.context)
    }

    /// A message about a secret, and about `$where` it is on the cards.
    pub fn say_where(&self, id: &'static str, w: &Working) -> Saying {
        let place = if self.is_coloured() && !w.keys.is_empty() {
            self.lang.all_of(w.yeses().into_iter().map(|reply| {
                self.say("where-shape").about(self.hue(reply.group)).with("key", reply.card)
            }))
        } else {
            self.say("where-keys")
                .with("key-count", w.keys.len())
                .with("keys", self.lang.all_of(&w.keys))
        };
        self.say(id).about(w).with("where", place)
    }

    /// A message that compares this deck with binary cards for the same range.
    pub fn say_against_binary(&self, id: &'static str) -> Saying {
        let binary = self.binary_cards();
        self.say(id).with("binary", binary).with("fewer", binary < self.count)
    }

    /// The same scheme in plain numbers, up to `max` at most.
    pub fn up_to(&self, max: impl Number) -> Self {
        Self::new(&self.deck.shortened(max.get()), &self.options)
    }

    pub fn companion(&self) -> Option<Self> {
        self.deck.companion().map(|deck| Self::new(deck, &self.options))
    }

    pub fn with_companion(&self) -> Vec<Self> {
        std::iter::once(self.clone()).chain(self.companion()).collect()
    }

    pub fn cards(&self) -> &[Card] {
        self.deck.cards()
    }

    /// The cards' keys, in order. Cards that only check the others have none.
    pub fn keys(&self) -> Vec<u32> {
        self.cards().iter().map(Card::key).filter(|&key| key > 0).collect()
    }

    /// The keys in words. A long list in a base is cut short place by place, to keep its pattern.
    pub fn key_list(&self) -> Saying {
        let (lang, keys) = (self.lang, self.keys());
        match self.deck.profile().notation {
            _ if keys.len() <= LONGEST_LIST => lang.all_of(keys),
            Notation::Places(3..) if !self.has_colour_digits() => {
                let places = self.places().into_iter();
                lang.clauses(places.map(|place| lang.cut_short(&self.keys_of_place(place), 3)))
            }
            Notation::Factors => lang.cut_short(&keys, 10),
            _ => lang.all_of(keys),
        }
    }

    /// `1 and 2; 3 and 6`.
    pub fn keys_by_place(&self) -> Saying {
        let places = self.places().into_iter();
        self.lang.clauses(places.map(|place| self.lang.all_of(self.keys_of_place(place))))
    }

    pub fn has_doubling_keys(&self) -> bool {
        self.keys().into_iter().all(u32::is_power_of_two)
    }

    pub fn last_key(&self) -> u32 {
        self.keys().last().copied().unwrap_or(1)
    }

    /// The place values that the deck uses, from 1.
    pub fn places(&self) -> Vec<u32> {
        powers(self.base, self.max).collect()
    }

    pub fn adds(&self) -> bool {
        self.deck.rule() != Rule::Product
    }

    pub fn allows_a_lie(&self) -> bool {
        self.deck.rule() == Rule::CorrectThenSum
    }

    /// The suits that are on any card.
    pub fn all_suits(&self) -> String {
        suits(self.cards().iter().fold(0, |all, card| all | card.marks))
    }

    pub fn stacks(&self) -> bool {
        self.deck.rule() == Rule::Overlay
    }

    pub fn is_coloured(&self) -> bool {
        self.deck.colours() > 0
    }

    /// Whether each colour stands for a digit, which multiplies the card's key.
    pub fn has_colour_digits(&self) -> bool {
        self.deck.profile().colours_are_digits
    }

    pub fn shapes_matter(&self) -> bool {
        self.deck.profile().shapes_matter()
    }

    /// Whether some keys are taken away.
    pub fn subtracts(&self) -> bool {
        self.deck.profile().notation == Notation::Signs
    }

    /// Whether each shape's worth can be read from the card, as the first number in that shape.
    pub fn shows_every_key(&self) -> bool {
        let mut groups = self.cards().iter().flat_map(|card| &card.groups);
        self.options.key == KeyPlace::TopLeft
            && !self.is_labelled()
            && self.companion().is_none()
            && groups.all(|it| it.key == it.size())
    }

    /// Card by card, what its shapes are worth.
    pub fn keys_by_card(&self) -> Saying {
        let keys = |card: &Card| self.lang.all_of(card.groups.iter().map(Group::size));
        self.lang.clauses(self.cards().iter().map(|card| {
            self.say("method-keys-of-card").with("key", card.key()).with("keys", keys(card))
        }))
    }

    /// One of the scheme's own questions, with its answer.
    pub fn puzzle(&self, which: impl Borrow<usize>, w: &Working, is_worked: bool) -> Saying {
        let puzzle = &self.deck.profile().puzzles[*which.borrow()];
        let asked =
            self.say(puzzle.id).about(w).with("terms", w.terms()).with("keys", self.key_list());
        let facts = (puzzle.facts)(self.cards(), w.secret, is_worked);
        facts.into_iter().fold(asked, |asked, (name, fact)| asked.with(name, fact))
    }

    pub fn in_colour(&self) -> bool {
        self.options.ink == Ink::Colour
    }

    /// Whether its notation is a string of yeses and noes, there being no base or factors to use.
    pub fn is_greedy(&self) -> bool {
        self.deck.profile().notation == Notation::Code
    }

    pub fn is_labelled(&self) -> bool {
        !self.deck.labels().are_numbers()
    }

    /// The menu that comes with the cards, if they need one.
    pub fn menu(&self) -> Option<Self> {
        self.deck
            .menu_among_the_cards(self.options.seed)
            .map(|menu| Self::new(&menu, &self.options))
    }

    /// A secret as the cards show it.
    pub fn label(&self, secret: impl Number) -> String {
        self.deck.labels().text(secret.get())
    }

    pub fn labels(&self, secrets: &[u32]) -> Vec<String> {
        secrets.iter().map(|secret| self.label(secret)).collect()
    }

    /// How many columns the numbered list can take in a line of so many characters.
    pub fn columns_in(&self, characters: u32) -> u32 {
        let labels = self.deck.labels().items().iter();
        let mut lengths: Vec<u32> = labels.map(|label| label.text.chars().count() as u32).collect();
        lengths.sort_unstable();
        // The longest few may wrap.
        let usual = lengths.get(lengths.len() * 4 / 5).copied().unwrap_or(0);
        (characters / (usual + 8)).clamp(1, 8)
    }

    /// How many columns the numbered list can take on a page.
    pub fn list_columns(&self) -> u32 {
        self.columns_in((80.0 * 12.0 / self.options.text_size.unwrap_or(12.0)) as u32)
    }

    /// Every secret in rows of `width`, reading down each column.
    pub fn in_columns(&self, width: impl Number) -> Vec<Vec<u32>> {
        let rows = self.max.div_ceil(width.get());
        (1..=rows).map(|first| (first..=self.max).step_by(rows as usize).collect()).collect()
    }

    pub fn key_is_hidden(&self) -> bool {
        self.options.key == KeyPlace::Hidden
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.options.back, Back::Marked)
    }

    /// The smallest of the secrets that give the performer most keys to combine.
    pub fn first_with_most_keys(&self) -> u32 {
        let counts = self.deck.key_counts();
        (1..=self.max).rev().max_by_key(|&secret| counts[secret as usize - 1]).unwrap_or(1)
    }

    pub fn most_keys(&self) -> usize {
        self.deck.keys_of(self.first_with_most_keys()).len()
    }

    /// How many cards hold a single number.
    pub fn lone_cards(&self) -> usize {
        self.cards().iter().filter(|card| card.count() == 1).count()
    }

    pub fn keys_of_place(&self, place: impl Number) -> Vec<u32> {
        let place = place.get();
        self.keys().into_iter().filter(|key| (place..place * self.base).contains(key)).collect()
    }

    /// Each key with the total of those before it.
    pub fn keys_with_totals(&self) -> Vec<(u32, u32)> {
        let total_before =
            |total: &mut u32, key| Some((key, std::mem::replace(total, *total + key)));
        self.keys().into_iter().scan(0, total_before).collect()
    }

    pub fn key_total(&self) -> u32 {
        self.keys().iter().sum()
    }

    /// A range that shows two places of the base at work, and is still short to write out.
    pub fn two_places(&self) -> u32 {
        self.base * if self.base > 6 { 2 } else { self.base.min(4) } - 1
    }

    /// The fewest yes/no cards that could tell this many secrets apart.
    pub fn binary_cards(&self) -> usize {
        self.max.ilog2() as usize + 1
    }

    pub fn working(&self, secret: impl Number) -> Working {
        Working::new(&self.deck, secret.get(), self.lang)
    }
}

/// A number, or any depth of reference to one, since templates pass their variables by reference.
pub trait Number {
    fn get(&self) -> u32;
}

impl Number for u32 {
    fn get(&self) -> u32 {
        *self
    }
}

impl<T: Number> Number for &T {
    fn get(&self) -> u32 {
        (*self).get()
    }
}
