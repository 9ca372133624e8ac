//! The things in a card's cells, shaped once at a size of one point and drawn at any size.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::prelude::*;

use super::art::{draw_art, for_print, recoloured};
use super::numeral::numeral;
use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::font::{Fonts, Line, Piece, Style};
use crate::graphics::frame::Frame;
use crate::graphics::geom::{Point, Size};
use crate::guess::deck::Deck;
use crate::guess::label::Label;
use crate::layout::badge;
use crate::options::Ink;

const STYLE: Style = Style::new(1.0).bold().on_card();
/// The side of a picture, in ems. It grows to match its captions' width, within these bounds.
const PICTURE: RangeInclusive<f64> = 4.6..=9.0;
/// The bullet beside a word on a colour card.
const BULLET: f64 = 0.8;
const BULLET_ROOM: f64 = 1.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Numerals,
    Words,
    Pictures,
}

/// Every secret of a deck, ready to draw. Measures are in ems.
pub struct Entries {
    pub kind: Kind,
    items: Vec<Entry>,
    /// How many colours there are; 0 for plain yes/no cards.
    colours: usize,
    /// The top and bottom of the ink of any line, from its baseline.
    ink: (f64, f64),
    /// The room that the largest entry takes, with its badge if it has one.
    pub extent: Size,
    /// The side of a picture, if there are any.
    picture: f64,
}

#[derive(Default)]
struct Entry {
    lines: Vec<Line>,
    art: Option<Frame>,
}

/// What is needed to draw entries at one size.
pub struct Pen {
    pub size: f64,
    ink: Ink,
    badges: Vec<Arc<Frame>>,
    /// For each secret, its art with no more pixels than this size can show.
    art: Vec<Option<Frame>>,
}

impl Entries {
    /// The ways to set a deck's entries: on one line each, then wrapped ever narrower.
    pub fn variants(deck: &Deck, fonts: &Fonts) -> Result<Vec<Self>> {
        let labels = deck.labels().items();
        if labels.is_empty() {
            return Ok(vec![Self::numerals(deck, fonts)?]);
        }
        if !deck.labels().are_captioned() {
            return Ok(vec![Self::labelled(deck, fonts, None)?]);
        }
        deck.labels().check_print(fonts, STYLE)?;
        let widths = labels.iter().map(|label| fonts.widths(&[Piece::Text(&label.text, STYLE)]));
        let (least, most) =
            widths.fold((0.0_f64, 0.0_f64), |(a, b), w| (a.max(w.least), b.max(w.most)));
        let mut measures = vec![most, (0.62 * most).max(least), (0.42 * most).max(least)];
        measures.dedup();
        measures.into_iter().map(|width| Self::labelled(deck, fonts, Some(width))).collect()
    }

    fn numerals(deck: &Deck, fonts: &Fonts) -> Result<Self> {
        let digits = (0..10).map(|digit| fonts.line(&digit.to_string(), STYLE));
        let digits: Vec<Line> = digits.collect::<Result<_>>()?;
        let pitch = digits.iter().map(|digit| digit.width).fold(0.0, f64::max);
        let entry =
            |number| Entry { lines: vec![numeral(number, &digits, pitch, STYLE)], art: None };
        let items: Vec<Entry> = (1..=deck.max()).map(entry).collect();
        let ink = ink_range(digits.iter());
        let mut extent = Size::new(items.last().map_or(0.0, Entry::width), ink.1 - ink.0);
        if deck.colours() > 0 {
            // Room for two digits at least, or a lone digit's badge would look pinched.
            let text = Size::new(extent.width.max(1.6 * pitch) + 0.1, extent.height + 0.12);
            let side = badge::side_to_hold(text, deck.colours());
            extent = Size::new(side, side);
        }
        Ok(Self { kind: Kind::Numerals, items, colours: deck.colours(), ink, extent, picture: 0.0 })
    }

    /// Text is wrapped to `width`. Without one, there are only pictures.
    fn labelled(deck: &Deck, fonts: &Fonts, width: Option<f64>) -> Result<Self> {
        let stands = width.is_some() || deck.colours() > 0;
        let entry = |label: &Label| {
            let art = label.art.as_ref().map(|art| draw_art(art, stands, fonts)).transpose()?;
            let lines = width.map(|width| fonts.wrap(&label.text, STYLE, width)).transpose()?;
            Ok(Entry { lines: lines.unwrap_or_default(), art })
        };
        let items: Vec<Entry> = deck.labels().items().iter().map(entry).collect::<Result<_>>()?;
        let pictured = items.iter().any(|item| item.art.is_some());
        let kind = if pictured { Kind::Pictures } else { Kind::Words };
        let ink = ink_range(items.iter().flat_map(|item| &item.lines));
        let mut entries =
            Self { kind, items, colours: deck.colours(), ink, extent: Size::ZERO, picture: 0.0 };
        let widest =
            entries.items.iter().map(Entry::width).fold(0.0, f64::max) + entries.bullet_room();
        let lines = entries.items.iter().map(|item| item.lines.len()).max().unwrap_or(1);
        let side = widest.clamp(*PICTURE.start(), *PICTURE.end());
        entries.picture = side;
        entries.extent = match pictured {
            // A colour card's bullet has the caption's place to itself.
            true if width.is_none() => Size::new(side, side + entries.bullet_room()),
            true => Size::new(widest.max(side), side + 0.3 + entries.text_height(lines)),
            false => Size::new(widest, entries.text_height(lines)),
        };
        Ok(entries)
    }

    /// The room that an entry needs with its share of the space round it.
    pub fn cell(&self, spacing: f64) -> Size {
        self.extent
            + spacing
                * match self.kind {
                    Kind::Numerals if self.colours > 0 => Size::new(0.17, 0.17),
                    Kind::Numerals => Size::new(0.8, 0.72),
                    Kind::Words => Size::new(1.1, 0.35 + 0.2 * self.extent.height),
                    Kind::Pictures => Size::new(0.7, 0.7),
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

    pub fn pen(&self, size: f64, ink: Ink) -> Pen {
        let draw = |group| match self.kind {
            Kind::Numerals => badge::badge(group, self.extent.width * size, ink),
            _ => badge::bullet(group, BULLET * size, ink),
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
        Pen { size, ink, badges, art }
    }

    /// Draws an entry's badge and picture. All badges go down before any text, so that formats can
    /// write a card's text in one go.
    pub fn draw_art(&self, frame: &mut Frame, pen: &Pen, placed: Placed) {
        let Placed { secret, group, centre, .. } = placed;
        if let Some(Some(art)) = pen.art.get(secret as usize - 1) {
            let corner =
                centre - (self.picture * pen.size / 2.0, self.extent.height * pen.size / 2.0);
            let colour =
                if self.colours > 0 { badge::colour(group, pen.ink) } else { Colour::BLACK };
            frame.place(corner, recoloured(art.clone(), colour).scaled(self.picture * pen.size));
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

    pub fn draw_text(&self, frame: &mut Frame, pen: &Pen, placed: Placed) {
        let colour = (self.colours > 0).then(|| badge::colour(placed.group, pen.ink));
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
            Kind::Numerals if self.colours > 0 => (centred, -text_height / 2.0),
            // Units stand under units.
            Kind::Numerals => (placed.column_width / 2.0 - width, -text_height / 2.0),
            // Bullets stand under bullets.
            Kind::Words if self.colours > 0 => {
                (BULLET_ROOM - placed.column_width / 2.0, -text_height / 2.0)
            }
            Kind::Words => (centred, -text_height / 2.0),
            Kind::Pictures => (centred, self.picture + 0.3 - self.extent.height / 2.0),
        };
        let baseline = top - self.ink.0 + line as f64 * self.leading();
        placed.centre + (x * pen.size, baseline * pen.size)
    }

    fn bullet_room(&self) -> f64 {
        if self.colours > 0 && self.kind != Kind::Numerals { BULLET_ROOM } else { 0.0 }
    }

    fn leading(&self) -> f64 {
        (self.ink.1 - self.ink.0 + 0.08).max(1.02)
    }

    fn text_height(&self, lines: usize) -> f64 {
        self.ink.1 - self.ink.0 + lines.saturating_sub(1) as f64 * self.leading()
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
    fn width(&self) -> f64 {
        self.lines.iter().map(|line| line.width).fold(0.0, f64::max)
    }
}

fn ink_range<'a>(lines: impl Iterator<Item = &'a Line>) -> (f64, f64) {
    lines
        .map(Line::ink)
        .fold((-0.5, 0.0), |(top, bottom), ink| (top.min(ink.y0), bottom.max(ink.y1)))
}
