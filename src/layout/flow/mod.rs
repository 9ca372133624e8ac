//! Typesetting: a document's blocks become slices, and slices are dealt on to pages.

mod blocks;
mod paginate;
mod table;
mod text;

use std::sync::Arc;

use super::SMALLEST_TYPE;
use crate::prelude::*;
use crate::text::document::Block;

pub use blocks::share;
pub use paginate::{Leaf, paginate, text_width};

/// Tables are set a little smaller than the text round them, and must still be legible.
const SMALLEST_FITTED: f64 = SMALLEST_TYPE + 0.5;
/// The air of small type on a card.
const CLOSE: f64 = 0.55;

/// The type and colour that blocks are set in.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    fonts: &'a Fonts,
    language: Language,
    /// The size of body text. Every other measure is a multiple of it.
    size: f64,
    /// Nothing but a power or an index is set smaller than this.
    least: f64,
    accent: Colour,
    /// Scales the space between blocks.
    air: f64,
    /// Whether room that a second page has to spare goes between the questions, to work in.
    shares_spare_room: bool,
}

/// A strip of a page that cannot be split: a line, a table row, a row of figures.
#[derive(Clone, Default)]
struct Slice {
    frame: Frame,
    /// Dropped at the top of a page.
    space_before: f64,
    keep_with_next: bool,
    starts_page: bool,
    /// Whether it is part of a question.
    asks: bool,
    /// Whether it must not follow a question on the same page.
    answers: bool,
    bookmark: Option<Bookmark>,
    /// The header to repeat if this table row opens a page.
    header: Option<Arc<Frame>>,
}

impl<'a> Setting<'a> {
    pub fn new(options: &'a Options, size: f64) -> Self {
        Self {
            fonts: &options.fonts,
            language: options.lang,
            size,
            least: 0.0,
            accent: options.dress().palette.accent,
            air: 1.0,
            shares_spare_room: false,
        }
    }

    pub fn no_smaller_than(self, least: f64) -> Self {
        Self { least, size: self.size.max(least), ..self }
    }

    /// At this size, with nothing smaller.
    pub fn at(self, size: f64) -> Self {
        Self { size, least: size, ..self }
    }

    /// At the size that the user has asked for, if they have.
    pub fn as_chosen(self, options: &Options) -> Self {
        options.text_size.map_or(self, |size| self.at(size))
    }

    pub fn with_air(self, air: f64) -> Self {
        Self { air, ..self }
    }

    pub fn with_room_to_work(self) -> Self {
        Self { shares_spare_room: true, ..self }
    }

    /// That of its body, and the least that anything may have.
    pub fn sizes(self) -> [f64; 2] {
        [self.size, self.least]
    }

    /// Sets blocks as one piece, as tall as it needs to be.
    pub fn frame(self, blocks: &[Block], width: f64) -> Result<Frame> {
        Ok(stack(self.slices(blocks, width)?, width))
    }

    /// Sets blocks in the middle of a card, in smaller type if need be. `None` if even the
    /// smallest type overflows.
    pub fn fitted(self, blocks: &[Block], card: Size, padding: f64) -> Result<Option<Frame>> {
        let area = card.to_rect().inset(-padding);
        let mut size = self.size.min((area.width() / 5.0).floor() / 2.0);
        while size >= SMALLEST_FITTED {
            let setting = Self { size, air: if size < 10.0 { CLOSE } else { self.air }, ..self };
            let text = setting.frame(blocks, area.width())?;
            if text.size.height <= area.height() {
                let mut frame = Frame::new(card);
                frame.place((area.x0, area.center().y - text.size.height / 2.0), text);
                return Ok(Some(frame));
            }
            // Text takes room as the square of its size.
            let likely = size * (area.height() / text.size.height).sqrt();
            size = ((2.0 * likely).floor() / 2.0).max(SMALLEST_FITTED).min(size - 0.5);
        }
        Ok(None)
    }

    /// The same for a card that folds in half, with nothing set across the crease.
    pub fn folded(self, blocks: &[Block], card: Size, padding: f64) -> Result<Option<Frame>> {
        let half = Size::new(card.width, card.height / 2.0);
        let area = half.to_rect().inset(-padding);
        let sizes = std::iter::successors(Some(self.size), |size| Some(size - 0.5));
        for size in sizes.take_while(|&size| size >= SMALLEST_FITTED) {
            let mut upper = Self { size, air: CLOSE, ..self }.slices(blocks, area.width())?;
            // The crease comes between paragraphs, unless only the smallest type would then fit.
            for index in (1..upper.len()).filter(|_| size > SMALLEST_FITTED) {
                upper[index - 1].keep_with_next |= upper[index].space_before == 0.0;
            }
            let lower = upper.split_off(paginate::page_length(&upper, area.height()));
            let halves = [upper, lower].map(|slices| stack(slices, area.width()));
            if halves.iter().all(|text| text.size.height <= area.height()) {
                let mut frame = Frame::new(card);
                for (text, top) in halves.into_iter().zip([0.0, half.height]) {
                    frame.place((area.x0, top + area.center().y - text.size.height / 2.0), text);
                }
                return Ok(Some(frame));
            }
        }
        Ok(None)
    }

    fn scaled(self, scale: f64) -> Self {
        Self { size: (scale * self.size).max(self.least), ..self }
    }

    fn body(self) -> Style {
        Style::new(self.size)
    }

    fn space(self, ems: f64) -> f64 {
        ems * self.size * self.air
    }
}

impl From<Frame> for Slice {
    fn from(frame: Frame) -> Self {
        Self { frame, ..Self::default() }
    }
}

fn stack(slices: Vec<Slice>, width: f64) -> Frame {
    let mut frame = Frame::new((width, 0.0));
    for (index, slice) in slices.into_iter().enumerate() {
        let top = frame.size.height + if index == 0 { 0.0 } else { slice.space_before };
        frame.size.height = top + slice.frame.size.height;
        frame.place((0.0, top), slice.frame);
    }
    frame
}

/// Makes the slices one thing, however they are dealt on to pages.
fn mean(slices: &mut [Slice], role: Role) {
    for (index, slice) in slices.iter_mut().enumerate() {
        slice.frame.mean(role.continued(index > 0));
    }
}

fn keep_together(slices: &mut [Slice]) {
    slices.iter_mut().rev().skip(1).for_each(|slice| slice.keep_with_next = true);
}

/// Leaves no line or row alone at the foot or the head of a page.
fn keep_ends(slices: &mut [Slice]) {
    let count = slices.len();
    keep_together(&mut slices[..count.min(2)]);
    keep_together(&mut slices[count.saturating_sub(2)..]);
}
