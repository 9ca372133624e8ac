//! Finds the grid and the type size at which a deck fits a card.

use std::sync::Arc;

use super::design::Fit;
use super::entries::{Entries, Kind};
use super::grid::Grid;
use super::{hands, window};
use crate::layout::border::{Measures, Wording};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::prose::Narrator;
use crate::trick::guess::scheme::suits;
use crate::trick::prelude::*;

/// Under this size, a few words in two columns look lost on their card.
const AMPLE_FOR_WORDS: f64 = 18.0;

/// A deck with its text shaped, ready to be tried at any card size.
pub struct ShapedDeck {
    pub(super) deck: Deck,
    pub(super) options: Options,
    pub(super) variants: Vec<Arc<Entries>>,
    pub(super) wording: Wording,
    /// Scales the space between entries.
    pub(super) spacing: f64,
}

impl ShapedDeck {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let asks = options.dress().artist.traits().asks;
        Self::captioned(
            deck,
            &if asks { Narrator::new(deck, options).questions() } else { Vec::new() },
            options,
        )
    }

    /// The menu that must go with a deck's cards, if any. Its title tells it from them.
    pub fn menu_for(deck: &Deck, options: &Options) -> Result<Option<Self>> {
        let Some(menu) = deck.menu_among_the_cards(options.seed) else { return Ok(None) };
        let (t, (order, key)) = (Narrator::new(deck, options), Default::default());
        let title = Some(t.say("card-menu").text());
        let options = &Options { title, order, key, sets: 1, ..options.clone() };
        Self::captioned(&menu, &[t.say("card-choose-one").text()], options).map(Some)
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// `captions` are wordings of one, from the longest to the shortest.
    pub fn captioned(deck: &Deck, captions: &[String], options: &Options) -> Result<Self> {
        let marked = deck.cards().iter().any(|card| card.marks != 0);
        Ok(Self {
            deck: deck.clone(),
            options: options.clone(),
            variants: Entries::variants(deck, options)?.into_iter().map(Arc::new).collect(),
            spacing: 1.0,
            wording: Wording::new(
                options,
                captions,
                deck.colours() > 0,
                &suits(if marked { u32::MAX } else { 0 }),
            )?,
        })
    }

    /// For a room to read. Very large type needs less space round it in proportion.
    pub fn set_for_a_room(&mut self) {
        self.spacing = 0.62;
        self.enlarge_suits();
    }

    pub fn enlarge_suits(&mut self) {
        self.wording.has_large_suits = true;
    }

    /// Puts a tag on each card in place of the question. Returns the tags, shaped.
    pub fn make_room_for(&mut self, tags: &[String]) -> Result<Vec<Line>> {
        self.wording.make_room_for(tags)
    }

    /// Window decks have a base card besides those that are asked about.
    pub fn faces(&self) -> usize {
        self.deck.cards().len() + usize::from(self.deck.stencil().is_some())
    }

    /// The size of the entries on a card of this size; 0 if even the title does not fit.
    pub fn type_size(&self, size: Size) -> f64 {
        self.fit(size).map_or(0.0, |fit| fit.type_size)
    }

    pub(super) fn fit(&self, size: Size) -> Option<Fit> {
        let with_caption = self.fit_within(self.wording.measure(size, true)?)?;
        if with_caption.type_size >= SMALLEST_TYPE {
            return Some(with_caption);
        }
        // The entries matter more than the question under them.
        self.fit_within(self.wording.measure(size, false)?)
    }

    fn fit_within(&self, measures: Measures) -> Option<Fit> {
        let try_variant = |(entries, narrowing): (&Arc<Entries>, i32)| {
            let (grid, scale) = match self.deck.stencil() {
                Some(stencil) => window::grid(stencil, entries.cell(self.spacing), &measures),
                None => self.grid(entries, measures.area()),
            };
            let largest = (0.3 * measures.card().min_side()).max(2.0 * SMALLEST_TYPE);
            // Digits are about 0.65 of the type size, and need be no taller than the suits.
            let suit = self.wording.large_suit(measures.card());
            let largest = suit.map_or(largest, |suit| (suit / 0.65).max(2.0 * SMALLEST_TYPE));
            let type_size = (scale.min(largest) * 4.0).floor() / 4.0;
            // Wrapped phrases are harder to scan, so they must earn their place.
            let merit =
                type_size * if type_size < SMALLEST_TYPE { 0.5 } else { 0.9_f64.powi(narrowing) };
            (merit, entries.clone(), grid, type_size)
        };
        let tried = self.variants.iter().zip(0..).map(try_variant);
        let (_, entries, grid, type_size) = tried.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Fit { entries, measures, grid, type_size })
    }

    /// Two rows and two columns at least, so that the key has a corner. Only words that would then
    /// be small get the whole width.
    fn grid(&self, entries: &Entries, area: Rect) -> (Grid, f64) {
        let overhang = if entries.kind == Kind::Hands { hands::OVERHANG } else { 0.0 };
        let area = area.inflate(-overhang * area.width(), 0.0);
        let best = |least| Grid::best(self.deck.fullest(), least, entries.cell(self.spacing), area);
        let cornered = best(2);
        if entries.kind == Kind::Words && cornered.1 < AMPLE_FOR_WORDS { best(1) } else { cornered }
    }
}
