//! Draws a deck's faces at one size.

use std::sync::Arc;

use super::arrange::{Arrangement, CENTRE, Cell, Filler, arrange};
use super::entries::{Entries, Kind, Pen, Placed};
use super::grid::Grid;
use super::{hands, window};
use crate::layout::border::{Border, Measures, Wording};
use crate::layout::face::draw_hole;
use crate::look::{Cells, Dress};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::Stencil;
use crate::trick::prelude::*;

/// An emblem any smaller would be a blot.
const SMALLEST_EMBLEM: f64 = 2.2 * MM;

/// How a deck fits one card size.
pub struct Fit {
    pub entries: Arc<Entries>,
    pub measures: Measures,
    pub grid: Grid,
    pub type_size: f64,
}

/// A deck's faces at one size.
pub struct Design {
    deck: Deck,
    dress: Dress,
    language: Language,
    entries: Arc<Entries>,
    border: Border,
    /// The same with no question, for the card under a stack of window cards.
    silent_border: Option<Border>,
    area: Rect,
    /// The grid of the fullest card.
    grid: Grid,
    pen: Pen,
    ornament: Arc<Frame>,
    key: KeyPlace,
    /// The seed to shuffle with, if the entries are shuffled.
    shuffle: Option<u64>,
}

impl Design {
    pub(super) fn new(deck: &Deck, fit: Fit, wording: &Wording, options: &Options) -> Self {
        let silent =
            deck.stencil().and_then(|_| wording.measure(fit.measures.card(), wording.is_tagged()));
        let (border, silent_border) =
            (wording.paint(&fit.measures), silent.map(|it| wording.paint(&it)));
        let (Fit { entries, measures, grid, type_size }, dress) = (fit, options.dress());
        let radius =
            (type_size * if entries.kind == Kind::Pictures { 0.48 } else { 0.24 }).min(12.0);
        let ornament = dress.artist.spare(radius, &dress.palette);
        Self {
            deck: deck.clone(),
            pen: entries.pen(type_size),
            ornament: Arc::new(ornament.centred_in(Size::new(4.0, 4.0) * radius)),
            key: options.key,
            shuffle: options.is_shuffled().then_some(options.seed),
            area: measures.area(),
            language: options.lang,
            dress,
            entries,
            border,
            silent_border,
            grid,
        }
    }

    /// One card of one set. Sets differ only when they are shuffled.
    pub fn face(&self, index: usize, set: usize) -> CardFace {
        match self.deck.stencil() {
            Some(stencil) => self.window_face(stencil, index),
            None => self.plain_face(index, set),
        }
    }

    pub fn tagged_face(&self, index: usize, tag: &Line) -> CardFace {
        let mut face = self.face(index, 0);
        self.border.write_tag(&mut face.frame, tag);
        face
    }

    pub fn has_windows(&self, index: usize) -> bool {
        self.deck.stencil().is_some() && index < self.deck.cards().len()
    }

    /// A card with its key, and a box to write in for each of its other entries.
    pub fn blank_face(&self, index: usize) -> CardFace {
        let card = &self.deck.cards()[index];
        // Every card has as many boxes, so that their number gives nothing away.
        let mut cells = vec![Cell::Empty; self.grid.cells()];
        if let Some(group) = card.group_of(card.key()) {
            cells[0] = Cell::Entry((card.key(), group));
        }
        let mut frame = self.border.frame(card.marks);
        self.draw_cells(&mut frame, self.grid, &cells);
        let is_blank = |&cell: &usize| matches!(cells[cell], Cell::Empty);
        let boxes = Role::Figure(self.area).read_as(self.language.say("card-boxes").text());
        frame.with(boxes, |frame| {
            for cell in (0..cells.len()).filter(is_blank) {
                let room = Rect::from_center_size(self.grid.centre(cell), self.grid.pitch * 0.86);
                frame.stroke(rounded_rectangle(room, 2.0), Stroke::new(Colour::GREY, 0.5));
            }
        });
        CardFace { frame, holes: Vec::new() }
    }

    /// The cell of a secret on a card that is in order, or without one the cell of its key.
    pub fn cell_of(&self, index: usize, secret: Option<u32>) -> Rect {
        let card = &self.deck.cards()[index];
        let (grid, cells) = match self.deck.stencil() {
            Some(stencil) => {
                let [upper, _] = window::bands(stencil, card, self.grid, self.area);
                upper
            }
            None => {
                let Arrangement { grid, cells, .. } =
                    arrange(card, self.grid, self.entries.kind == Kind::Hands, self.key, None);
                (grid, cells)
            }
        };
        let is_it = |cell: &Cell| matches!(cell, Cell::Entry((own, _)) if secret.is_none_or(|it| it == *own));
        let place = cells.iter().position(is_it).unwrap_or(0);
        let fullest = self.deck.stencil().map_or(self.grid, |_| grid);
        Rect::from_center_size(grid.centre(place), fullest.pitch)
    }

    /// The card at `index`, or the base card if that is one past the last.
    fn window_face(&self, stencil: Stencil, index: usize) -> CardFace {
        let Some(card) = self.deck.cards().get(index) else {
            let mut frame = self.silent_border.as_ref().unwrap_or(&self.border).frame(0);
            let secrets = window::secrets(stencil, self.deck.max());
            window::reveal(&mut frame, self.grid, secrets, &self.entries, &self.dress.palette);
            return CardFace { frame, holes: Vec::new() };
        };
        let mut frame = self.border.frame(0);
        for (band, cells) in window::bands(stencil, card, self.grid, self.area) {
            self.draw_cells(&mut frame, band, &cells);
        }
        let holes = window::holes(stencil, card.key(), self.grid);
        let windows = Role::Figure(self.area).read_as(self.language.say("card-windows").text());
        frame.with(windows, |frame| holes.iter().for_each(|hole| draw_hole(frame, hole)));
        CardFace { frame, holes }
    }

    fn plain_face(&self, index: usize, set: usize) -> CardFace {
        let card = &self.deck.cards()[index];
        let random = self.shuffle.map(|seed| Random::new(seed, &format!("set {set} card {index}")));
        let arrangement =
            arrange(card, self.grid, self.entries.kind == Kind::Hands, self.key, random);
        let mut frame = self.border.frame(card.marks);
        self.decorate(&mut frame, &arrangement);
        self.draw_cells(&mut frame, arrangement.grid, &arrangement.cells);
        CardFace { frame, holes: Vec::new() }
    }

    /// Paints what goes under the entries, and in the room that they leave.
    fn decorate(&self, frame: &mut Frame, arrangement: &Arrangement) {
        let (Arrangement { grid, is_regular, cells, filler }, Dress { artist, palette }) =
            (arrangement, &self.dress);
        if self.entries.kind != Kind::Hands {
            let is_plain = |cell| *is_regular || cell != CENTRE;
            let filled = (0..cells.len())
                .filter(|&cell| matches!(cells[cell], Cell::Entry(_)) && is_plain(cell));
            let place = |cell| (cell % grid.columns, cell / grid.columns, grid.centre(cell));
            let (filled, has_hues) = (Vec::from_iter(filled.map(place)), self.deck.colours() > 0);
            artist.cells(
                frame,
                &Cells {
                    filled: &filled,
                    pitch: self.grid.pitch,
                    are_close: *is_regular,
                    has_hues,
                },
                palette,
            );
        }
        let widest = 0.3 * self.area.size().min_side();
        match *filler {
            Filler::None => {}
            Filler::Tailpiece(room) => {
                let (centre, radius) =
                    (room.center(), (0.38 * room.size().min_side()).min(0.8 * widest));
                self.emblem(frame, centre, radius, 0.0);
                for side in [-1.0, 1.0].into_iter().filter(|_| radius < 0.25 * room.width()) {
                    let [near, far] =
                        [1.3 * radius, 0.42 * room.width()].map(|x| centre + (side * x, 0.0));
                    frame.rule(near, far, Stroke::new(palette.faint, 0.4));
                }
            }
            Filler::Centrepiece { is_open } => {
                let (centre, entry) = (grid.centre(CENTRE), self.entries.extent * self.pen.size);
                let others = (0..cells.len())
                    .filter(|&cell| cell != CENTRE && !matches!(cells[cell], Cell::Empty));
                let clearance = |cell| {
                    let near = (grid.centre(cell) - centre).to_size();
                    let gap = |offset: f64, size: f64| (offset.abs() - 0.5 * size).max(0.0);
                    gap(near.width, entry.width).hypot(gap(near.height, entry.height))
                        - 0.5 * self.pen.size
                };
                let radius = others.map(clearance).fold(1.25 * widest, f64::min);
                let hole = 0.5 * entry.to_vec2().hypot() + 0.3 * self.pen.size;
                match is_open {
                    false => self.emblem(frame, centre, radius.min(widest), 0.0),
                    true if hole < 0.72 * radius => {
                        self.emblem(frame, centre, radius, (hole / radius).max(0.5))
                    }
                    true => {}
                }
            }
        }
    }

    fn emblem(&self, frame: &mut Frame, centre: Point, radius: f64, hole: f64) {
        if radius >= SMALLEST_EMBLEM {
            frame.place(centre, self.dress.artist.emblem(radius, hole, &self.dress.palette));
        }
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
                // A short hand is centred, and so has no spare places.
                Cell::Spare if self.entries.kind == Kind::Hands => {}
                Cell::Spare => frame.stamp(centre, &self.ornament),
                Cell::Empty => {}
            }
        }
        if placed.is_empty() {
            return;
        }
        let Self { entries, pen, .. } = self;
        frame.with(entries.spoken(&placed), |frame| match entries.kind {
            Kind::Hands => hands::draw(frame, &placed, grid == self.grid, self.grid, entries, pen),
            _ => entries.draw(frame, pen, &placed),
        });
    }
}
