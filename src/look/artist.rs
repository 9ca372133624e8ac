//! What a look must be able to draw.
//!
//! `unit` scales a measure that is given for a playing card. Everything on a back must look the same
//! after a half turn.

use kurbo::Circle;

use super::palette::Palette;
use crate::prelude::*;

pub struct Traits {
    pub palette: Palette,
    pub typeface: Typeface,
    pub weight: Weight,
    /// Whether its cards ask "Is your number here?". A performer asks that aloud.
    pub asks: bool,
    /// Whether it keeps to its own colours, except where the trick needs more.
    pub is_sober: bool,
    pub code: MarkCode,
    /// What its border takes from each side of a face, inside the safe area.
    pub border: f64,
}

/// How the twelve places of a back's mark are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkCode {
    Clock,
    /// Three across and four down, like the keys of a telephone.
    Keypad,
}

/// What a face's border must hold.
#[derive(Clone, Copy)]
pub struct Needs {
    pub card: Size,
    pub bleed: f64,
    pub unit: f64,
    pub title: Lettering,
    pub caption: Lettering,
    pub has_suits: bool,
    /// The height that they need, if a whole room must read them.
    pub large_suit: Option<f64>,
    /// Whether the spectator is asked for a colour, which the border must not suggest.
    pub has_hues: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Lettering {
    pub type_size: f64,
    pub width: f64,
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub struct Room {
    /// The border's own outer line.
    pub outline: Rect,
    /// What is left for the entries.
    pub area: Rect,
    /// The height of the middle of the title's first line, and of the caption's.
    pub title_y: f64,
    pub caption_y: f64,
    /// Its corners are the centres of the suits, which are `suit` tall.
    pub corners: Rect,
    pub suit: f64,
}

/// The cells of a face that hold entries.
pub struct Cells<'a> {
    /// Each one's column, row and centre.
    pub filled: &'a [(usize, usize, Point)],
    pub pitch: Size,
    /// Whether they touch, and are not spread over a sparse card.
    pub are_close: bool,
    /// Whether each entry has a shape of its own round it or beside it.
    pub has_hues: bool,
}

impl Needs {
    /// From bridge size up, this is within a print shop's safe area.
    pub fn safe(&self) -> Rect {
        self.card.to_rect().inset(-3.6 * MM * self.unit)
    }

    pub fn with_bleed(&self) -> Rect {
        self.card.to_rect().inset(self.bleed)
    }
}

pub trait Artist: Sync {
    fn traits(&self) -> Traits;

    /// The title and the caption stand inside the border, unless a look has a better place.
    fn room(&self, needs: &Needs) -> Room {
        let (outline, mm) = (needs.safe(), MM * needs.unit);
        let inside = outline.inset(-self.traits().border * needs.unit);
        let Needs { title, caption, .. } = needs;
        let (above, below) = (1.2 * title.type_size * title.lines as f64, 1.2 * caption.type_size);
        let corners = outline.inset(-2.5 * mm);
        // The suits stand in the corners, and the entries keep below them.
        let clear = if needs.has_suits { corners.y0 + 1.9 * mm - inside.y0 } else { 0.0 };
        Room {
            outline,
            area: Rect {
                y0: inside.y0 + above.max(clear),
                y1: inside.y1 - below.max(clear),
                ..inside
            },
            title_y: inside.y0 + 0.6 * title.type_size,
            caption_y: inside.y1 - 0.6 * caption.type_size,
            corners,
            suit: 3.1 * mm,
        }
    }

    /// Paints over the face's ground.
    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, palette: &Palette);

    /// What stands in a corner that has no suit.
    fn corner(&self, _: &mut Frame, _centre: Point, _: &Needs, _: &Palette) {}

    /// Paints under the entries.
    fn cells(&self, _: &mut Frame, _: &Cells, _: &Palette) {}

    /// A small ornament for a spare cell, unlike any colour's shape. It is about the origin.
    fn spare(&self, radius: f64, palette: &Palette) -> Frame;

    /// A large one, for the room that a sparse card leaves. It is open within `hole` of its radius.
    fn emblem(&self, radius: f64, hole: f64, palette: &Palette) -> Frame;

    /// The outline of a label.
    fn plaque(&self, rect: Rect, unit: f64) -> BezPath;

    /// The part of a back that its pattern covers, if that stops at a frame.
    fn panel(&self, _card: Rect, _unit: f64) -> Option<Rect> {
        None
    }

    /// Covers `panel`, leaving the `clear` places for the medallion and the marks.
    fn pattern(&self, art: &mut Frame, panel: Rect, clear: &[Circle], unit: f64, palette: &Palette);

    fn frame(&self, _: &mut Frame, _card: Rect, _unit: f64, _: &Palette) {}

    /// Its ornament is complete without the middle 0.7 of its radius, which a logo may hide.
    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette);

    /// Where the upper left of a back's four dials goes.
    fn dial_area(&self, card: Rect, unit: f64) -> Rect;

    /// Twelve of something, of which the one at `mark`, from 1, differs.
    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame;
}
