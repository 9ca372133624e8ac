//! The things in a card's cells, and drawing them at any size.

use std::sync::Arc;

use rayon::prelude::*;

use super::badge;
use crate::graphics::meaning::Meaning;
use crate::layout::art::{for_print, recoloured};
use crate::look::Palette;
use crate::trick::prelude::*;

/// The bullet beside a word on a colour card.
const BULLET: f64 = 0.8;
const BULLET_ROOM: f64 = 1.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Numerals,
    Words,
    Pictures,
    /// Playing cards, whose two lines are a rank and a suit.
    Hands,
}

/// Every secret of a deck, ready to draw. Measures are in ems.
pub struct Entries {
    pub kind: Kind,
    /// That of whatever the entries stand on.
    pub(super) palette: Palette,
    /// Whether their own colours mean something, as a suit's does.
    pub(super) keep_their_colours: bool,
    pub(super) items: Vec<Entry>,
    pub(super) labels: Labels,
    /// What each group's colour and shape are called.
    pub(super) hue_names: Vec<String>,
    /// How many colours there are; 0 for plain yes/no cards.
    pub(super) colours: usize,
    /// The top and bottom of the ink of any line, from its baseline.
    pub(super) ink: (f64, f64),
    /// The room that the largest entry takes, with its badge if it has one.
    pub extent: Size,
    /// The side of a picture, if there are any.
    pub(super) picture: f64,
}

#[derive(Default)]
pub(super) struct Entry {
    pub(super) lines: Vec<Line>,
    pub(super) art: Option<Frame>,
}

/// What is needed to draw entries at one size.
pub struct Pen {
    pub size: f64,
    badges: Vec<Arc<Frame>>,
    /// For each secret, its art with no more pixels than this size can show.
    art: Vec<Option<Frame>>,
}

impl Entries {
    /// The room that an entry needs with its share of the space round it.
    pub fn cell(&self, spacing: f64) -> Size {
        self.extent
            + spacing
                * match self.kind {
                    Kind::Numerals if self.colours > 0 => Size::new(0.22, 0.2),
                    Kind::Numerals => Size::new(0.8, 0.72),
                    Kind::Words => Size::new(1.1, 0.35 + 0.2 * self.extent.height),
                    Kind::Pictures => Size::new(0.7, 0.7),
                    Kind::Hands => Size::new(0.1, 0.95),
                }
    }

    /// The secret whose entry is widest.
    pub fn widest(&self) -> u32 {
        let widths = self.items.iter().map(Entry::width).zip(1..);
        widths.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, secret)| secret)
    }

    pub fn width(&self, secret: u32) -> f64 {
        self.items[secret as usize - 1].width() + self.bullet_room()
    }

    /// A playing card's rank and suit.
    pub fn index(&self, secret: u32) -> [&Line; 2] {
        [0, 1].map(|line| &self.items[secret as usize - 1].lines[line])
    }

    pub fn pen(&self, size: f64) -> Pen {
        let draw = |group| match self.kind {
            Kind::Numerals => badge::badge(group, self.extent.width * size, &self.palette),
            _ => badge::bullet(group, BULLET * size, &self.palette),
        };
        let badges = (0..self.colours).map(|group| Arc::new(draw(group))).collect();
        let art = match self.kind {
            Kind::Pictures => self
                .items
                .par_iter()
                .map(|item| item.art.clone().map(|art| for_print(art, self.picture * size)))
                .collect(),
            _ => Vec::new(),
        };
        Pen { size, badges, art }
    }

    /// What a listener hears of these entries: each in turn, with its colour and shape.
    pub fn spoken(&self, placed: &[Placed]) -> Meaning {
        let mut words = String::with_capacity(8 * placed.len());
        for Placed { secret, group, .. } in placed {
            words += if words.is_empty() {
                ""
            } else if self.colours > 0 {
                "; "
            } else {
                ", "
            };
            self.labels.write(*secret, &mut words);
            words.extend(self.hue_names.get(*group).into_iter().flat_map(|hue| [": ", hue]));
        }
        Role::Paragraph.read_as(words)
    }

    /// Draws the entries of one card.
    pub fn draw(&self, frame: &mut Frame, pen: &Pen, placed: &[Placed]) {
        frame.items.reserve(2 * placed.len());
        placed.iter().for_each(|&entry| self.draw_art(frame, pen, entry));
        placed.iter().for_each(|&entry| self.draw_text(frame, pen, entry));
    }

    /// Draws an entry's badge and picture. All badges go down before any text, so that formats can
    /// write a card's text in one go.
    pub fn draw_art(&self, frame: &mut Frame, pen: &Pen, placed: Placed) {
        let Placed { secret, group, centre, .. } = placed;
        if let Some(Some(art)) = pen.art.get(secret as usize - 1) {
            let corner =
                centre - (self.picture * pen.size / 2.0, self.extent.height * pen.size / 2.0);
            let art = match self.colours {
                0 => art.clone(),
                _ => recoloured(art.clone(), self.palette.hue(group)),
            };
            frame.place(corner, art.scaled(self.picture * pen.size));
        }
        if let Some(badge) = pen.badges.get(group) {
            let beside = (-(BULLET_ROOM - BULLET / 2.0) * pen.size, -0.32 * pen.size);
            let at = match self.kind {
                Kind::Numerals => centre,
                _ if self.items[secret as usize - 1].lines.is_empty() => {
                    centre + (0.0, (self.extent.height - BULLET) / 2.0 * pen.size)
                }
                _ => self.origin(pen, placed, 0) + beside,
            };
            frame.stamp(at, badge);
        }
    }

    fn draw_text(&self, frame: &mut Frame, pen: &Pen, placed: Placed) {
        let has_a_hue = self.colours > 0 && !self.keep_their_colours;
        self.write(frame, pen, placed, has_a_hue.then(|| self.palette.hue(placed.group)));
    }

    pub fn write(&self, frame: &mut Frame, pen: &Pen, placed: Placed, colour: Option<Colour>) {
        for (index, line) in self.items[placed.secret as usize - 1].lines.iter().enumerate() {
            frame.scaled_text(self.origin(pen, placed, index), line, pen.size, colour);
        }
    }

    /// The left end of the baseline of one of an entry's lines.
    fn origin(&self, pen: &Pen, placed: Placed, line: usize) -> Point {
        let lines = &self.items[placed.secret as usize - 1].lines;
        let (width, text_height) = (lines[line].width, self.text_height(lines.len()));
        let centred = (self.bullet_room() - width) / 2.0;
        let (x, top) = match self.kind {
            // Bullets stand under bullets.
            Kind::Words if self.colours > 0 => {
                (BULLET_ROOM - placed.column_width / 2.0, -text_height / 2.0)
            }
            Kind::Numerals | Kind::Words | Kind::Hands => (centred, -text_height / 2.0),
            Kind::Pictures => (centred, self.picture + 0.3 - self.extent.height / 2.0),
        };
        let baseline = top - self.ink.0 + line as f64 * self.leading();
        placed.centre + (x * pen.size, baseline * pen.size)
    }

    pub(super) fn bullet_room(&self) -> f64 {
        if self.colours > 0 && self.kind != Kind::Numerals { BULLET_ROOM } else { 0.0 }
    }

    fn leading(&self) -> f64 {
        (self.ink.1 - self.ink.0 + 0.08).max(1.02)
    }

    pub(super) fn text_height(&self, lines: usize) -> f64 {
        self.ink.1 - self.ink.0 + lines.saturating_sub(1) as f64 * self.leading()
    }
}

impl Pen {
    pub fn badge(&self, group: usize) -> Option<&Arc<Frame>> {
        self.badges.get(group)
    }
}

/// An entry and where it goes.
#[derive(Clone, Copy)]
pub struct Placed {
    pub secret: u32,
    pub group: usize,
    pub centre: Point,
    /// The width of the widest entry in its column, in ems.
    pub column_width: f64,
}

impl Entry {
    pub(super) fn width(&self) -> f64 {
        self.lines.iter().map(|line| line.width).fold(0.0, f64::max)
    }
}
