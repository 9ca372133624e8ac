//! The tiles to cut out, and their diagrams.

use std::sync::Arc;

use crate::kit::faces::Drawn;
use crate::layout::sheet::Stack;
use crate::trick::prelude::*;

/// Enough for a spectator's square of three.
const IN_A_SMALL_SET: usize = 16;

pub struct TileFaces {
    count: usize,
    side: f64,
    /// Whether both sides are on the front, for any printer.
    is_folded: bool,
    options: Options,
}

impl TileFaces {
    pub fn new(count: usize, usage: Usage, options: &Options) -> Self {
        let (count, side, is_folded) = match usage {
            Usage::Room => (count, 65.0, true),
            Usage::Sets(_) => (IN_A_SMALL_SET, 20.0 * Figures::new(options).zoom(), true),
            Usage::Hand | Usage::Blank => (count, 40.0, false),
        };
        Self { count, side: side * MM, is_folded, options: options.clone() }
    }

    /// It has no border, which a printer's drift would show up. The sides differ in shape as well as tone.
    fn side(&self, size: Size, is_dark: bool) -> Frame {
        let (mut frame, palette) = (Frame::new(size), self.options.dress().palette);
        let (centre, radius) = (frame.bounds().center(), 0.2 * size.min_side());
        let bleed = if self.is_folded { 0.0 } else { self.options.bleed.points() };
        frame.fill(
            rectangle(frame.bounds().inset(bleed)),
            if is_dark { palette.dark() } else { palette.light() },
        );
        if is_dark {
            let point = |index: u8| {
                centre
                    + Vec2::from_angle(f64::from(index) * std::f64::consts::FRAC_PI_8)
                        * radius
                        * [1.15, 0.5][usize::from(index % 2)]
            };
            frame.fill(polyline((0..=16).map(point)), palette.light());
        } else {
            frame.stroke(circle(centre, radius), Stroke::new(palette.dark(), 0.1 * radius));
        }
        frame.described(
            &self.options.lang.say(if is_dark { "parity-dark" } else { "parity-light" }).text(),
        )
    }
}

impl Faces for TileFaces {
    fn count(&self) -> usize {
        self.count
    }

    fn usual_size(&self) -> Option<CardSize> {
        Some(CardSize::of(Size::new(
            if self.is_folded { 2.0 * self.side } else { self.side },
            self.side,
        )))
    }

    fn draw(&self, card: CardSize) -> Result<Drawn> {
        let (size, bleed) = (card.size(), self.options.bleed.points());
        let (mut frame, mut backs) = (Frame::new(size), Vec::new());
        if self.is_folded {
            let (half, across) = match size.width >= size.height {
                true => {
                    (Size::new(size.width / 2.0, size.height), Point::new(size.width / 2.0, 0.0))
                }
                false => {
                    (Size::new(size.width, size.height / 2.0), Point::new(0.0, size.height / 2.0))
                }
            };
            // Neighbours would run together without a pale edge to cut along.
            frame.place(Point::ZERO, self.side(half, false));
            frame.place(across + 0.04 * half.to_vec2(), self.side(half * 0.92, true));
            frame.rule(
                across,
                (half.width, half.height),
                Stroke::new(Colour::BLACK, 0.5).dashed(&[3.0, 2.0]),
            );
            frame.stroke(rectangle(frame.bounds()), Stroke::new(Colour::GREY, 0.4));
        } else {
            frame.place(Point::ZERO, self.side(size, false));
            let mut back = Frame::new(size.to_rect().inset(bleed).size());
            back.place((bleed, bleed), self.side(size, true));
            backs.resize(self.count, Arc::new(back));
        }
        let stack = Stack {
            count: self.count,
            backs,
            ..Stack::of_one(size, CardFace { frame, holes: Vec::new() })
        };
        let about = self.options.lang.say(if self.is_folded {
            "parity-about-folded"
        } else {
            "parity-about-tiles"
        });
        Ok(Drawn { stack, about: about.text(), warnings: Vec::new() })
    }
}

/// `rows` has 1 for dark, 0 for light and ? for a tile to fill in. The lines that cross at `at` are outlined.
pub fn diagram(tag: &DrawTag, options: &Options) -> Result<Frame> {
    let (rows, pitch) =
        (Vec::from_iter(tag.text("rows").split(' ')), tag.value::<f64>("pitch")? * MM);
    let (palette, edge) = (options.on_white(), 0.15 * pitch);
    let size = Size::new(rows[0].len() as f64, rows.len() as f64) * pitch;
    let (mut frame, corner) =
        (Frame::new(size + Size::new(pitch, 2.0 * edge)), Point::new(pitch / 2.0, edge));
    for (row, tiles) in rows.iter().enumerate() {
        for (column, tile) in tiles.chars().enumerate() {
            let place = Rect::from_origin_size(
                corner + Vec2::new(column as f64, row as f64) * pitch,
                (pitch, pitch),
            );
            let (outline, line) = (
                rounded_rectangle(place.inset(-0.1 * pitch), 0.1 * pitch),
                Stroke::new(Colour::BLACK, 0.6),
            );
            frame.shape(
                outline,
                (tile == '1').then_some(palette.accent),
                Some(if tile == '?' { line.dashed(&[2.0, 1.5]) } else { line }),
            );
        }
    }
    if let Some((row, column)) = tag.value::<f64>("row").ok().zip(tag.value::<f64>("column").ok()) {
        for (offset, size) in [
            ((0.0, row * pitch), (size.width, pitch)),
            ((column * pitch, 0.0), (pitch, size.height)),
        ] {
            frame.stroke(
                rounded_rectangle(Rect::from_origin_size(corner + offset, size), 0.2 * pitch),
                Stroke::new(palette.hue(1), 1.5),
            );
        }
    }
    Ok(frame)
}
