//! Draws a deck's faces at one size.

use std::sync::Arc;

use super::arrange::{self, Cell};
use super::border::Border;
use super::entries::{Entries, Kind, Pen, Placed};
use super::window;
use crate::basics::random::Random;
use crate::graphics::colour::Colour;
use crate::graphics::font::Line;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{Affine, Rect, rounded_rectangle, star};
use crate::guess::deck::Deck;
use crate::guess::scheme::Stencil;
use crate::layout::face::{CardFace, draw_hole};
use crate::layout::grid::Grid;
use crate::options::{KeyPlace, Options};

/// How a deck fits one card size.
pub struct Fit {
    pub entries: Arc<Entries>,
    pub border: Border,
    pub grid: Grid,
    pub type_size: f64,
}

/// A deck's faces at one size.
pub struct Design {
    deck: Deck,
    entries: Arc<Entries>,
    border: Border,
    /// The grid of the fullest card.
    grid: Grid,
    pen: Pen,
    ornament: Arc<Frame>,
    key: KeyPlace,
    /// The seed to shuffle with, if the entries are shuffled.
    shuffle: Option<u64>,
}

impl Design {
    pub(super) fn new(deck: &Deck, fit: Fit, options: &Options) -> Self {
        let Fit { entries, border, grid, type_size } = fit;
        let ornament_scale = if entries.kind == Kind::Pictures { 2.0 } else { 1.0 };
        Self {
            deck: deck.clone(),
            pen: entries.pen(type_size, options.ink),
            ornament: Arc::new(ornament(type_size * ornament_scale)),
            key: options.key,
            shuffle: options.is_shuffled().then_some(options.seed),
            entries,
            border,
            grid,
        }
    }

    /// One card of one set. Sets differ only when they are shuffled.
    pub fn face(&self, index: usize, set: usize) -> CardFace {
        match self.deck.stencil() {
            Some(stencil) => self.window_face(stencil, index),
            None => self.listed_face(index, set),
        }
    }

    pub fn tagged_face(&self, index: usize, tag: &Line) -> CardFace {
        let mut face = self.face(index, 0);
        self.border.write_tag(&mut face.frame, tag);
        face
    }

    /// A card with its key, and a box to write in for each of its other entries.
    pub fn blank_face(&self, index: usize) -> CardFace {
        let card = &self.deck.cards()[index];
        // Every card has as many boxes, so that their number gives nothing away.
        let mut cells = vec![Cell::Blank; self.grid.cells()];
        if let Some(group) = card.group_of(card.key()) {
            cells[0] = Cell::Entry((card.key(), group));
        }
        let mut frame = self.border.frame(card.marks);
        self.draw_cells(&mut frame, self.grid, &cells);
        CardFace { frame, holes: Vec::new() }
    }

    /// The cell of a key that is in the upper left corner.
    pub fn key_cell(&self) -> Rect {
        let band = |stencil| window::bands(stencil, &self.deck.cards()[0], self.grid)[0].0;
        let grid = self.deck.stencil().map_or(self.grid, band);
        Rect::from_center_size(grid.first, grid.pitch)
    }

    /// The card at `index`, or the base card if that is one past the last.
    fn window_face(&self, stencil: Stencil, index: usize) -> CardFace {
        let mut frame = self.border.frame(0);
        let Some(card) = self.deck.cards().get(index) else {
            self.draw_cells(&mut frame, self.grid, &window::base_cells(stencil, self.deck.max()));
            return CardFace { frame, holes: Vec::new() };
        };
        for (band, cells) in window::bands(stencil, card, self.grid) {
            self.draw_cells(&mut frame, band, &cells);
        }
        let holes = window::holes(stencil, card.key(), self.grid);
        holes.iter().for_each(|hole| draw_hole(&mut frame, hole));
        CardFace { frame, holes }
    }

    fn listed_face(&self, index: usize, set: usize) -> CardFace {
        let card = &self.deck.cards()[index];
        let grid = self.grid.relaxed_for(card.count());
        let random = self.shuffle.map(|seed| Random::new(seed, &format!("set {set} card {index}")));
        let entries = arrange::fill_cells(card, grid, self.key, random).into_iter();
        let cells: Vec<Cell> =
            entries.map(|entry| entry.map_or(Cell::Spare, Cell::Entry)).collect();
        let mut frame = self.border.frame(card.marks);
        self.draw_cells(&mut frame, grid, &cells);
        CardFace { frame, holes: Vec::new() }
    }

    fn draw_cells(&self, frame: &mut Frame, grid: Grid, cells: &[Cell]) {
        let mut column_widths = vec![0.0_f64; grid.columns];
        for (place, cell) in cells.iter().enumerate() {
            if let Cell::Entry((secret, _)) = *cell {
                let widest = &mut column_widths[place % grid.columns];
                *widest = widest.max(self.entries.width(secret));
            }
        }
        let mut placed = Vec::with_capacity(cells.len());
        for (place, cell) in cells.iter().enumerate() {
            let (centre, column_width) = (grid.centre(place), column_widths[place % grid.columns]);
            match *cell {
                Cell::Entry((secret, group)) => {
                    placed.push(Placed { secret, group, centre, column_width })
                }
                Cell::Spare => frame.stamp(centre, &self.ornament),
                Cell::Blank => {
                    let room = Rect::from_center_size(centre, self.grid.pitch * 0.86);
                    frame.stroke(rounded_rectangle(room, 2.0), Stroke::new(Colour::GREY, 0.5));
                }
                Cell::Empty => {}
            }
        }
        frame.items.reserve(2 * placed.len());
        placed.iter().for_each(|&entry| self.entries.draw_art(frame, &self.pen, entry));
        placed.iter().for_each(|&entry| self.entries.draw_text(frame, &self.pen, entry));
    }
}

/// A small grey star, which no colour's shape resembles.
fn ornament(type_size: f64) -> Frame {
    let radius = (0.24 * type_size).min(12.0);
    let mut frame = Frame::new((2.0 * radius, 2.0 * radius));
    frame.fill(
        Affine::translate((radius, 1.08 * radius)) * star(5, radius, 0.44 * radius),
        Colour::GREY,
    );
    frame
}
