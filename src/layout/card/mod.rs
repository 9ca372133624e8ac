//! The faces of a deck's cards: one engine for every scheme and every kind of entry.

mod arrange;
mod art;
mod border;
mod design;
mod entries;
mod misfit;
mod numeral;
mod window;

use std::sync::Arc;

pub use border::{Border, Wording};
use design::Cell;
pub use design::Design;
use entries::{Entries, Kind};
pub use misfit::check_room;
pub use window::draw_hole;

use super::SMALLEST_TYPE;
use super::grid::Grid;
use crate::colour::Colour;
use crate::deck::Deck;
use crate::error::Result;
use crate::font::Line;
use crate::frame::{Frame, Stroke};
use crate::geom::{BezPath, CardSize, MM, Rect, Size, rounded_rectangle};
use crate::options::Options;
use crate::prose::Caption;

/// Under this size, a few words in two columns look lost on their card.
const AMPLE_FOR_WORDS: f64 = 18.0;

/// A card's front, with any holes to be cut in it.
#[derive(Clone, Default)]
pub struct Face {
    pub frame: Frame,
    pub holes: Vec<BezPath>,
}

/// A deck with its text shaped, ready to be tried at any card size.
pub struct Brief {
    deck: Deck,
    options: Options,
    variants: Vec<Arc<Entries>>,
    wording: Wording,
    /// Scales the space between entries.
    pub spacing: f64,
}

/// How a deck fits one card size.
struct Fit {
    entries: Arc<Entries>,
    border: Border,
    grid: Grid,
    type_size: f64,
}

impl Brief {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let (subject, ink) = (deck.labels().subject(), options.ink);
        let captions = match deck.colours() {
            0 => vec![Caption::IsItHere { subject }],
            _ => vec![Caption::HereAndHow { subject, ink }, Caption::WhichShape { subject, ink }],
        };
        let captions: Vec<String> = captions.iter().map(Caption::text).collect();
        // A coloured border would muddle the question "which colour?".
        let colour = if deck.colours() > 0 { Colour::SLATE } else { ink.of(Colour::NAVY) };
        let marked = deck.cards().iter().any(|card| card.marks != 0);
        Ok(Self {
            deck: deck.clone(),
            options: options.clone(),
            variants: Entries::variants(deck, &options.fonts)?.into_iter().map(Arc::new).collect(),
            spacing: 1.0,
            wording: Wording::new(options, &captions, colour, marked)?,
        })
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

    fn fit(&self, size: Size) -> Option<Fit> {
        let with_caption = self.fit_within(self.wording.border(size, true)?)?;
        if with_caption.type_size >= SMALLEST_TYPE {
            return Some(with_caption);
        }
        // The entries matter more than the question under them.
        self.fit_within(self.wording.border(size, false)?)
    }

    fn fit_within(&self, border: Border) -> Option<Fit> {
        let try_variant = |(entries, narrowing): (&Arc<Entries>, i32)| {
            let (grid, scale) = match self.deck.stencil() {
                Some(stencil) => window::grid(stencil, entries.cell(self.spacing), &border),
                None => self.grid(entries, border.area),
            };
            let largest = (0.3 * border.size.min_side()).max(2.0 * SMALLEST_TYPE);
            let type_size = (scale.min(largest) * 4.0).floor() / 4.0;
            // Wrapped phrases are harder to scan, so they must earn their place.
            let merit =
                type_size * if type_size < SMALLEST_TYPE { 0.5 } else { 0.9_f64.powi(narrowing) };
            (merit, entries.clone(), grid, type_size)
        };
        let tried = self.variants.iter().zip(0..).map(try_variant);
        let (_, entries, grid, type_size) = tried.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Fit { entries, border, grid, type_size })
    }

    /// Two rows and two columns at least, so that the key has a corner. Only words that would then
    /// be small get the whole width.
    fn grid(&self, entries: &Entries, area: Rect) -> (Grid, f64) {
        let best = |least| Grid::best(self.deck.fullest(), least, entries.cell(self.spacing), area);
        let cornered = best(2);
        if entries.kind == Kind::Words && cornered.1 < AMPLE_FOR_WORDS { best(1) } else { cornered }
    }

    pub fn design(&self, card: CardSize) -> Result<Design> {
        let fit = self.fit(card.size()).filter(|fit| fit.type_size >= SMALLEST_TYPE);
        Ok(Design::new(&self.deck, fit.ok_or_else(|| self.misfit(card))?, &self.options))
    }
}

/// A card on a page needs its edge drawn.
pub fn edged(card: Frame) -> Frame {
    let mut frame = Frame::new(card.size);
    let edge =
        rounded_rectangle(frame.bounds().inset(-0.25), (0.07 * card.size.min_side()).min(2.0 * MM));
    frame.shape(edge, Some(Colour::WHITE), Some(Stroke::new(Colour::GREY, 0.5)));
    frame.place((0.0, 0.0), card);
    frame
}
