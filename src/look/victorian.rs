//! Cream and oxblood, engraved in lines of one weight. The mark is a flower with a dark heart.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use kurbo::Circle;

use super::artist::{Artist, Cells, MarkCode, Needs, Room, Traits};
use super::motifs::{Tiling, around, at, curve, guilloche, petal, scooped, sparkle};
use super::palette::Palette;
use crate::prelude::*;

const OXBLOOD: Colour = Colour::ink(0x6b1620, [0, 84, 54, 68]);
const CREAM: Colour = Colour::ink(0xfaf1dc, [0, 4, 12, 0]);
/// The width of the woven band, on a face and on a back.
const BAND: f64 = 2.7 * MM;
const FLOWER_PITCH: f64 = 4.1 * MM;

pub struct Victorian;

/// The engraver's one line.
const fn cut(colour: Colour) -> Stroke {
    Stroke::new(colour, 0.35)
}

/// Waves woven between two rules, inside `outline`.
fn band(art: &mut Frame, outline: Rect, unit: f64, colour: Colour) {
    let width = BAND * unit;
    art.stroke(rectangle(outline), Stroke { width: 1.0, ..cut(colour) });
    art.stroke(rectangle(outline.inset(-width)), cut(colour));
    let ends = corners_of(outline.inset(-width / 2.0));
    for (from, to) in (0..4).map(|side| (ends[side], ends[(side + 1) % 4])) {
        let waves = (from.distance(to) / (2.1 * width)).round().max(1.0);
        let across = (to - from).normalize().turn_90() * 0.38 * width;
        let strand = |strand: u8| {
            curve(4 * waves as usize, move |step| {
                let swing = ((step + f64::from(strand)) * FRAC_PI_2).cos();
                from.lerp(to, step / 4.0 / waves) + across * swing
            })
        };
        art.stroke((0..4).flat_map(strand).collect(), cut(colour));
    }
}

fn roundel(art: &mut Frame, centre: Point, radius: f64, ground: Colour, colour: Colour) {
    art.shape(circle(centre, radius), Some(ground), Some(Stroke { width: 0.7, ..cut(colour) }));
}

/// Eight petals, with eight smaller between them.
fn daisy(centre: Point, radius: f64) -> BezPath {
    let mut path = around(centre, 8, 0.0, &petal(0.22 * radius, radius, 0.17 * radius));
    path.extend(around(centre, 8, 0.5, &petal(0.62 * radius, 0.94 * radius, 0.06 * radius)));
    path.extend(circle(centre, 0.14 * radius));
    path
}

/// One flower of the back's diaper, about the origin.
fn flower(pitch: f64, has_a_heart: bool, palette: &Palette) -> Frame {
    let mut frame = Frame::default();
    frame.fill(circle(Point::ZERO, 0.47 * pitch), palette.ground);
    let petal = petal(0.25 * pitch, 0.45 * pitch, 0.065 * pitch);
    frame.fill(around(Point::ZERO, 8, 0.0, &petal), palette.trim);
    if has_a_heart {
        frame.fill(circle(Point::ZERO, 0.205 * pitch), palette.figure);
    } else {
        frame.stroke(circle(Point::ZERO, 0.205 * pitch), cut(palette.trim));
    }
    frame.centred_in(Size::new(pitch, pitch))
}

fn outline_of_back(card: Rect, unit: f64) -> Rect {
    card.inset(-4.2 * MM * unit)
}

fn diaper(card: Rect, unit: f64) -> Tiling {
    Tiling::new(outline_of_back(card, unit).inset(-(BAND + 0.7 * MM) * unit), FLOWER_PITCH * unit)
}

impl Artist for Victorian {
    fn traits(&self) -> Traits {
        let palette = Palette {
            paper: CREAM,
            text: Colour::ink(0x24130f, [0, 22, 21, 99]),
            line: OXBLOOD,
            faint: Colour::ink(0xb8916f, [0, 27, 43, 31]),
            red: Colour::ink(0xb0182a, [0, 98, 78, 30]),
            hues: Palette::HUES_ON_CREAM,
            ground: OXBLOOD,
            figure: CREAM,
            trim: Colour::ink(0xdcb48f, [0, 21, 38, 15]),
            shade: Colour::ink(0xb0705f, [0, 48, 45, 33]),
            accent: OXBLOOD,
            is_thrifty: false,
        };
        let (typeface, weight, border) = (Typeface::Serif, Weight::Bold, BAND + 1.5 * MM);
        Traits {
            palette,
            typeface,
            weight,
            asks: false,
            is_sober: true,
            code: MarkCode::Keypad,
            border,
        }
    }

    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, palette: &Palette) {
        let mm = MM * needs.unit;
        band(art, room.outline.inset(-0.5 * mm), needs.unit, palette.line);
        for centre in corners_of(room.corners) {
            roundel(art, centre, 2.45 * mm, palette.paper, palette.line);
        }
    }

    fn corner(&self, art: &mut Frame, centre: Point, needs: &Needs, palette: &Palette) {
        let colour = if needs.has_suits { palette.faint } else { palette.line };
        art.fill(daisy(centre, 2.05 * MM * needs.unit), colour);
    }

    /// A rule between each row and the next.
    fn cells(&self, frame: &mut Frame, cells: &Cells, palette: &Palette) {
        let rows: Vec<_> = cells.filled.chunk_by(|a, b| a.1 == b.1).collect();
        for pair in rows.windows(2).filter(|_| cells.are_close && !cells.has_hues) {
            let across = pair.iter().flat_map(|row| row.iter().map(|cell| cell.2.x));
            let (left, right) = across.fold((f64::MAX, f64::MIN), |(a, b), x| (a.min(x), b.max(x)));
            let (y, reach) = (pair[0][0].2.y + cells.pitch.height / 2.0, 0.36 * cells.pitch.width);
            frame.rule((left - reach, y), (right + reach, y), cut(palette.faint));
        }
    }

    fn spare(&self, radius: f64, palette: &Palette) -> Frame {
        let mut frame = Frame::default();
        frame.fill(daisy(Point::ZERO, 1.25 * radius), palette.faint);
        frame
    }

    fn emblem(&self, radius: f64, hole: f64, palette: &Palette) -> Frame {
        let (mut frame, centre) = (Frame::default(), Point::ZERO);
        let inner = hole.max(0.48) * radius;
        let strands = ((radius - inner) / 3.0).clamp(2.0, 6.0) as usize;
        let waves = 2 * (2.6 * radius / (radius - inner)) as usize;
        frame.stroke(guilloche(centre, inner + 0.8, radius, waves, strands), cut(palette.line));
        frame.stroke(circle(centre, inner), cut(palette.line));
        if hole == 0.0 {
            frame.fill(daisy(centre, 0.86 * inner), palette.line);
        }
        frame
    }

    fn plaque(&self, rect: Rect, unit: f64) -> BezPath {
        scooped(rect, 2.4 * MM * unit, 0.0, 0.0)
    }

    fn panel(&self, card: Rect, unit: f64) -> Option<Rect> {
        Some(diaper(card, unit).panel)
    }

    fn pattern(&self, art: &mut Frame, panel: Rect, _: &[Circle], unit: f64, palette: &Palette) {
        let tiling = Tiling::new(panel, FLOWER_PITCH * unit);
        let pitch = tiling.cell().min_side();
        let flower = Arc::new(flower(pitch, true, palette));
        tiling.centres().for_each(|centre| art.stamp(centre, &flower));
        let between = tiling.crossings().flat_map(|centre| at(centre, sparkle(0.23 * pitch)));
        art.fill(between.collect(), palette.shade);
    }

    fn frame(&self, art: &mut Frame, card: Rect, unit: f64, palette: &Palette) {
        let outline = outline_of_back(card, unit);
        band(art, outline, unit, palette.figure);
        for centre in corners_of(outline.inset(-0.4 * BAND * unit)) {
            roundel(art, centre, 2.1 * MM * unit, palette.ground, palette.figure);
            art.fill(daisy(centre, 1.75 * MM * unit), palette.figure);
        }
    }

    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette) {
        let (Circle { center: centre, radius }, line) = (place, cut(palette.figure));
        let strands = (radius / 9.0).clamp(2.0, 6.0) as usize;
        art.fill(circle(centre, 1.04 * radius), palette.ground);
        roundel(art, centre, radius, palette.ground, palette.figure);
        let pearl = circle((0.0, -0.955 * radius), 0.02 * radius);
        art.fill(around(centre, 84, 0.0, &pearl), palette.figure);
        art.stroke(guilloche(centre, 0.72 * radius, 0.9 * radius, 18, strands), line);
        art.stroke(guilloche(centre, 0.34 * radius, 0.68 * radius, 10, strands + 1), line);
        [0.91, 0.7, 0.32]
            .into_iter()
            .for_each(|ring| art.stroke(circle(centre, ring * radius), line));
        art.fill(daisy(centre, 0.28 * radius), palette.figure);
    }

    fn dial_area(&self, card: Rect, unit: f64) -> Rect {
        diaper(card, unit).first_keypad()
    }

    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame {
        let (mut frame, keypad) = (Frame::new(size), Tiling::keypad(size));
        let flowers =
            [true, false].map(|heart| Arc::new(flower(keypad.cell().min_side(), heart, palette)));
        for (centre, place) in keypad.centres().zip(1..) {
            frame.stamp(centre, &flowers[usize::from(mark == Some(place))]);
        }
        frame
    }
}
