//! Sizing and drawing a deck together with its companion or its menu.

use std::sync::Arc;

use crate::error::Result;
use crate::graphics::font::Line;
use crate::graphics::geom::{CardSize, Size};
use crate::guess::deck::Deck;
use crate::layout::card::{Design, ShapedDeck, check_room};
use crate::layout::sheet::{SheetPlan, choose_card_size, first_with_type_of};
use crate::options::{Layout, Options, Shop};

/// Type smaller than this prints, but is a strain to search.
pub const LEGIBLE_TYPE: f64 = 9.0;

/// A deck and the cards that go with it, ready to be tried at any one size.
pub struct ShapedDecks(Vec<ShapedDeck>);

impl ShapedDecks {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        check_room(deck, options)?;
        let decks = deck.with_companion().map(|deck| ShapedDeck::new(deck, options));
        decks
            .chain(ShapedDeck::menu_for(deck, options).transpose())
            .collect::<Result<_>>()
            .map(Self)
    }

    /// For cards that a whole room must read.
    pub fn for_a_room(mut self) -> Self {
        self.0.iter_mut().for_each(ShapedDeck::set_for_a_room);
        self
    }

    pub fn faces(&self) -> usize {
        self.0.iter().map(ShapedDeck::faces).sum()
    }

    pub fn type_size(&self, size: Size) -> f64 {
        self.0.iter().map(|shaped| shaped.type_size(size)).fold(f64::INFINITY, f64::min)
    }

    /// The size that suits `sets` of the deck, packed together on sheets.
    pub fn card_size(&self, sets: usize, note_depth: f64, options: &Options) -> CardSize {
        choose_card_size(sets * self.faces(), note_depth, options, |size| self.type_size(size))
    }

    /// Poker size, or the next size up that is legible, unless the options say.
    pub fn prop_size(&self, options: &Options) -> CardSize {
        if let Some(chosen) = options.fixed_card_size() {
            return chosen;
        }
        let on_sheets = options.shop.is_none() && options.layout != Layout::Single;
        let sizes = options.shop.map_or(CardSize::LADDER, Shop::sizes).iter().copied();
        let sizes = sizes.filter(|&card| !on_sheets || SheetPlan::best(card, options).is_some());
        first_with_type_of(LEGIBLE_TYPE, sizes, |size| self.type_size(size))
    }

    /// Puts a tag on each card in place of the question. Returns the tags, shaped.
    pub fn make_room_for(&mut self, tags: &[String]) -> Result<Vec<Line>> {
        self.0.iter_mut().try_fold(Vec::new(), |_, shaped| shaped.make_room_for(tags))
    }

    /// Every face in order: the design that draws it, and its index there.
    pub fn faces_at(&self, card: CardSize) -> Result<Vec<(Arc<Design>, usize)>> {
        let mut faces = Vec::new();
        for shaped in &self.0 {
            let design = Arc::new(shaped.design(card)?);
            faces.extend((0..shaped.faces()).map(|index| (design.clone(), index)));
        }
        Ok(faces)
    }
}
