//! Card backs: an ornament that looks the same either way up, marked or not, or a picture.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::SMALLEST_TYPE;
use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::font::Style;
use crate::graphics::frame::{Frame, Item, Stroke};
use crate::graphics::geom::{
    Affine, BezPath, CardSize, INCH, MM, Point, Rect, Size, circle, polyline, quarter_turns,
    rectangle, rounded_rectangle, star,
};
use crate::graphics::picture::Picture;
use crate::guess::deck::back_code::{HOURS, clock};
use crate::options::{Ink, Options};

/// The backs of one deck. They are larger than its cards by the bleed on every side.
pub struct Backs {
    common: Arc<Frame>,
    /// The centre of the upper left rosette, its radius and its colours; `None` for a picture.
    rosettes: Option<(Point, f64, Palette)>,
    marked: bool,
}

#[derive(Clone, Copy)]
struct Palette {
    ground: Colour,
    figure: Colour,
    trim: Colour,
}

impl Palette {
    fn of(ink: Ink) -> Self {
        match ink {
            Ink::Colour => {
                Self { ground: Colour::NAVY, figure: Colour::WHITE, trim: Colour::GOLD.tint(0.8) }
            }
            Ink::Black => {
                Self { ground: Colour::WHITE, figure: Colour::BLACK, trim: Colour::SLATE }
            }
        }
    }
}

impl Backs {
    pub fn ornament(card: Size, bleed: f64, ink: Ink, marked: bool) -> Self {
        let palette = Palette::of(ink);
        let unit = card.min_side() / CardSize::POKER.size().width;
        let mut art = Frame { clips: true, ..Frame::new(card.to_rect().inset(bleed).size()) };
        let panel = Rect::from_origin_size((bleed, bleed), card).inset(-4.4 * MM * unit.max(0.5));
        let radius = 7.4 * MM * unit;

        art.fill(rectangle(art.bounds()), palette.ground);
        let lattice = lattice(panel.center(), art.bounds(), 4.2 * MM * unit);
        let faint = if ink == Ink::Black { Colour::GREY } else { Colour::NAVY.tint(0.62) };
        art.stroke(lattice, Stroke::new(faint, 0.45 * unit.max(0.7)));
        let band = rounded_rectangle(panel, 2.0 * MM * unit);
        art.stroke(band.clone(), Stroke::new(palette.trim, 3.0 * unit));
        art.stroke(band, Stroke::new(palette.ground, 1.4 * unit));
        medallion(&mut art, panel.center(), 0.29 * card.min_side(), palette);

        let first = panel.origin() + (1.3 * radius, 1.3 * radius);
        Self { common: Arc::new(art), rosettes: Some((first, radius, palette)), marked }
    }

    /// Also returns the resolution, in dots per inch, at which the picture will print.
    pub fn picture(card: Size, bleed: f64, picture: &Picture) -> (Self, f64) {
        let mut art = Frame::new(card.to_rect().inset(bleed).size());
        let cropped = picture.cropped_to(art.size);
        let dpi = cropped.size().width / (art.size.width / INCH);
        art.items.push(Item::Picture(art.bounds(), cropped.for_print(art.size.width)));
        (Self { common: Arc::new(art), rosettes: None, marked: false }, dpi)
    }

    /// The backs for a deck of `count` cards. Those that are alike are one frame.
    pub fn for_deck(&self, count: usize) -> Vec<Arc<Frame>> {
        let Some((first, radius, palette)) = self.rosettes else {
            return vec![self.common.clone(); count];
        };
        let hours = std::iter::once(None).chain((1..=HOURS).map(Some));
        let dials: Vec<Arc<Frame>> =
            hours.map(|hour| Arc::new(rosette(radius, hour, palette))).collect();
        let size = self.common.size;
        let back = |(left, right): (usize, Option<usize>)| {
            let mut half = Frame::new(size);
            half.stamp(first, &dials[left]);
            half.stamp(Point::new(size.width - first.x, first.y), &dials[right.unwrap_or(0)]);
            let (half, mut frame) = (Arc::new(half), Frame::new(size));
            frame.stamp(frame.bounds().center(), &self.common);
            frame.place(Point::ZERO, half.clone());
            frame.place_with(quarter_turns(2, size), half);
            Arc::new(frame)
        };
        match self.marked {
            true => (0..count).map(clock).map(back).collect(),
            false => vec![back((0, None)); count],
        }
    }
}

/// A whole back for a figure, with the mark of the card at `index` if one is given.
pub fn specimen(index: Option<usize>, width: f64, options: &Options) -> Frame {
    let size = CardSize::POKER.size();
    let backs =
        Backs::ornament(size, 0.0, options.ink, index.is_some()).for_deck(index.unwrap_or(0) + 1);
    let mut frame = Frame::new(size);
    if let Some(back) = backs.last() {
        frame.place(Point::ZERO, back.clone());
    }
    frame.stroke(
        rectangle(frame.bounds().inset(-0.5)),
        Stroke::new(options.ink.of(Colour::NAVY), 1.0),
    );
    frame.scaled(width / size.width)
}

/// One marked rosette for a figure, with its hour and what it means under it.
pub fn dial(hour: usize, width: f64, [note, label]: [&str; 2], options: &Options) -> Result<Frame> {
    let size = (0.2 * width).max(SMALLEST_TYPE);
    let note = options.fonts.line(note, Style::new(size).coloured(Colour::SLATE))?;
    let label = options.fonts.line(label, Style::new(1.35 * size).bold())?;
    let mut frame = Frame::new((width.max(note.width).max(label.width), width + 2.5 * size));
    let middle = frame.size.width / 2.0;
    frame.place(
        (middle - width / 2.0, 0.0),
        rosette(width / 2.0, Some(hour), Palette::of(options.ink)),
    );
    frame.centred_text((middle, width + size), &note);
    frame.centred_text((middle, width + 2.3 * size), &label);
    Ok(frame)
}

/// A rosette whose petal at `hour`, if there is one, is hollow.
fn rosette(radius: f64, hour: Option<usize>, palette: Palette) -> Frame {
    let mut frame = Frame::new((2.0 * radius, 2.0 * radius));
    let centre = frame.bounds().center();
    let line = 0.03 * radius;
    frame.shape(
        circle(centre, radius - line),
        Some(palette.ground),
        Some(Stroke::new(palette.trim, line)),
    );
    for petal_hour in 1..=HOURS {
        let place = turn(centre, petal_hour as f64 / HOURS as f64);
        frame.fill(place * petal(0.24 * radius, 0.9 * radius, 0.12 * radius), palette.figure);
        // Every petal has a vein, so the hollow one is a difference of degree, not of kind.
        let vein = if hour == Some(petal_hour) { 0.066 } else { 0.014 };
        frame.fill(place * petal(0.36 * radius, 0.83 * radius, vein * radius), palette.ground);
    }
    frame.fill(circle(centre, 0.15 * radius), palette.trim);
    frame
}

/// Rings, a guilloche of overlapping petals, and a compass star.
fn medallion(frame: &mut Frame, centre: Point, radius: f64, palette: Palette) {
    let line = radius / 60.0;
    frame.shape(
        circle(centre, radius),
        Some(palette.ground),
        Some(Stroke::new(palette.trim, 1.2 * line)),
    );
    frame.stroke(circle(centre, 0.87 * radius), Stroke::new(palette.trim, 0.6 * line));
    let around =
        |count: u8| (0..count).map(move |step| turn(centre, f64::from(step) / f64::from(count)));
    let beads = around(48).flat_map(|turn| turn * circle((0.0, -0.935 * radius), 0.022 * radius));
    frame.fill(beads.collect(), palette.figure);
    let petals =
        around(24).flat_map(|turn| turn * petal(0.2 * radius, 0.84 * radius, 0.2 * radius));
    frame.stroke(petals.collect(), Stroke::new(palette.figure, 0.45 * line));
    frame.shape(
        circle(centre, 0.4 * radius),
        Some(palette.ground),
        Some(Stroke::new(palette.trim, line)),
    );
    frame.fill(turn(centre, 0.125) * star(4, 0.25 * radius, 0.08 * radius), palette.figure);
    frame.fill(turn(centre, 0.0) * star(4, 0.36 * radius, 0.09 * radius), palette.trim);
}

/// Turns clockwise by a share of a full turn, then moves the origin to `centre`.
fn turn(centre: Point, share: f64) -> Affine {
    Affine::translate(centre.to_vec2()).pre_rotate(share * TAU)
}

/// A leaf pointing up, between two distances from the origin.
fn petal(from: f64, to: f64, half_width: f64) -> BezPath {
    let (near, far, bulge) =
        (-from - 0.45 * (to - from), -from - 0.8 * (to - from), 1.35 * half_width);
    let mut path = BezPath::new();
    path.move_to((0.0, -from));
    path.curve_to((0.6 * bulge, near), (1.3 * bulge, far), (0.0, -to));
    path.curve_to((-1.3 * bulge, far), (-0.6 * bulge, near), (0.0, -from));
    path.close_path();
    path
}

/// Crossing diagonals, placed so that a half turn about `centre` changes nothing.
fn lattice(centre: Point, bounds: Rect, pitch: f64) -> BezPath {
    let half = bounds.height() / 2.0 + 1.0;
    let lean = 0.7 * half;
    let count = ((bounds.width() / 2.0 + lean) / pitch).ceil() as i32;
    let lines = (-count..=count).flat_map(|step| {
        let x = centre.x + f64::from(step) * pitch;
        [lean, -lean]
            .map(|lean| polyline([(x - lean, centre.y - half), (x + lean, centre.y + half)]))
    });
    lines.flatten().collect()
}
