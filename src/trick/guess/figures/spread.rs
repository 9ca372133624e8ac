//! A deck's cards drawn together, as large as some part of a page or a slide allows.

use crate::trick::guess::card::{Design, ShapedDeck};
use crate::trick::guess::deck::Deck;
use crate::trick::prelude::*;

/// Past these, the cards would swamp whatever they illustrate.
const MOST_CARDS_SHOWN: usize = 120;
const MOST_ENTRIES_SHOWN: usize = 8000;
/// The most that one side of a card may be of the other.
const LONGEST_SHAPE: f64 = 1.5;

/// A deck and its companion, shaped and ready to be tried at any size.
pub struct Spread(Vec<(Deck, ShapedDeck)>);

/// A size of card, and that of the type on it.
#[derive(Clone, Copy, Default)]
pub struct Sizing {
    pub card: Size,
    pub type_size: f64,
}

impl Spread {
    /// `None` if the deck is too large to picture.
    pub fn new(deck: &Deck, options: &Options) -> Result<Option<Self>> {
        let entries: usize = deck.cards().iter().map(|card| card.count()).sum();
        if deck.cards().len() > MOST_CARDS_SHOWN || entries > MOST_ENTRIES_SHOWN {
            return Ok(None);
        }
        let plain = Options { title: None, ..options.plain() };
        let shape = |deck: &Deck| Ok((deck.clone(), ShapedDeck::new(deck, &plain)?));
        Ok(Some(Self(deck.with_companion().map(shape).collect::<Result<_>>()?)))
    }

    /// The same for cards that are cut out, with any menu that they need as the second deck.
    pub fn with_menu(deck: &Deck, options: &Options) -> Result<Option<Self>> {
        let Some(mut spread) = Self::new(deck, options)? else { return Ok(None) };
        let menu = ShapedDeck::menu_for(deck, &options.plain())?;
        spread.0.extend(menu.map(|menu| (menu.deck().clone(), menu)));
        Ok(Some(spread))
    }

    /// Without the question in each border, which would be the smallest type on the page.
    fn uncaptioned(mut self) -> Result<Self> {
        self.0.iter_mut().try_for_each(|(_, shaped)| shaped.make_room_for(&[]).map(drop))?;
        Ok(self)
    }

    /// Pictures need no names on the cards, as a list beside them has those.
    pub fn for_beginners(deck: &Deck, options: &Options) -> Result<Option<Self>> {
        let Some(mut spread) = Self::new(&deck.without_captions(), options)? else {
            return Ok(None);
        };
        spread.0.iter_mut().for_each(|(_, shaped)| shaped.enlarge_suits());
        spread.uncaptioned().map(Some)
    }

    pub fn for_a_room(mut self) -> Result<Self> {
        self.0.iter_mut().for_each(|(_, shaped)| shaped.set_for_a_room());
        self.uncaptioned()
    }

    pub fn faces(&self) -> usize {
        self.0.iter().map(|(_, shaped)| shaped.faces()).sum()
    }

    fn sizing(&self, card: Size) -> Sizing {
        let sizes = self.0.iter().map(|(_, shaped)| shaped.type_size(card));
        Sizing { card, type_size: sizes.fold(f64::INFINITY, f64::min) }
    }

    /// The best size for `count` cards in rows that fill an area, with `foot` left under each.
    pub fn filling(&self, area: Size, count: usize, foot: f64) -> Sizing {
        let in_rows = |rows: usize| {
            let columns = count.div_ceil(rows);
            let (width, height) = (share(area.width, columns), share(area.height, rows) - foot);
            let longest = if count == 1 { f64::INFINITY } else { LONGEST_SHAPE };
            let sizing = self.sizing(Size::new(width, height.min(longest * width).max(1.0)));
            // A last row with gaps in it looks careless, and so does a card that is a mere strip.
            let fullness = (count as f64 / (rows * columns) as f64).sqrt();
            let stretch = (sizing.card.max_side() / sizing.card.min_side() / longest).max(1.0);
            (sizing, sizing.type_size * fullness / stretch)
        };
        let rows = (1..=count).filter(|rows| count.div_ceil(count.div_ceil(*rows)) == *rows);
        rows.map(in_rows).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0
    }

    /// The same for a screen, which has no true size: full cards are drawn large enough for their
    /// type, and then reduced. `None` if that is not enough.
    pub fn filling_a_screen(&self, area: Size, count: usize) -> Option<Sizing> {
        let mut sizings = [1.0, 2.0, 4.0].into_iter().map(|by| self.filling(area * by, count, 0.0));
        sizings.find(|sizing| sizing.type_size >= SMALLEST_TYPE)
    }

    /// The size that takes least of a page's height, of those with type of `wanted` points. Failing
    /// that, it settles for less.
    pub fn flowing(&self, wanted: f64, width: f64) -> Option<Sizing> {
        let across = (1..=5).filter(|&count| count == 1 || share(width, count) >= 30.0 * MM);
        let sizes = across.flat_map(|count| {
            let width = share(width, count);
            [0.66, 0.8, 1.0, 1.2, 1.4].map(|shape| {
                let size = Size::new(width, width * shape);
                // A last row with gaps in it counts as taller than it is.
                let faces = self.0[0].1.faces();
                let rows = faces.div_ceil(count);
                let gaps = (rows * count - faces) as f64 / count as f64;
                let squareness = if (0.9..1.1).contains(&shape) { 1.15 } else { 1.0 };
                (self.sizing(size), (rows as f64 + 0.7 * gaps) * size.height * squareness)
            })
        });
        let suits = |Size { height, .. }| height >= 36.0 * MM && height <= 1.21 * width;
        let sizes: Vec<_> = sizes.filter(|(sizing, _)| suits(sizing.card)).collect();
        let lesser = std::iter::successors(Some(wanted), |size| Some(0.8 * size));
        lesser.take_while(|&size| size > SMALLEST_TYPE).chain([SMALLEST_TYPE]).find_map(|least| {
            let legible = sizes.iter().filter(|(sizing, _)| sizing.type_size >= least);
            legible.min_by(|a, b| a.1.total_cmp(&b.1)).map(|&(sizing, _)| sizing)
        })
    }

    pub fn designs(&self, Sizing { card, .. }: Sizing) -> Result<Vec<(Deck, Design)>> {
        let design = |(deck, shaped): &(Deck, ShapedDeck)| {
            Ok((deck.clone(), shaped.design(CardSize::of(card))?))
        };
        self.0.iter().map(design).collect()
    }
}
