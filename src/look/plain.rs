//! Hairlines on white, for the least toner. The mark is a ring that has lost its dot.

use kurbo::Circle;

use super::artist::{Artist, MarkCode, Needs, Room, Traits};
use super::motifs::{Tiling, around};
use super::palette::Palette;
use crate::prelude::*;

const HAIRLINE: Stroke = Stroke::new(Colour::BLACK, 0.25);
const RING_PITCH: f64 = 5.0 * MM;

pub struct Plain;

fn rings(card: Rect, unit: f64) -> Tiling {
    Tiling::new(card.inset(-6.4 * MM * unit), RING_PITCH * unit)
}

fn dot(centre: Point, pitch: f64) -> BezPath {
    circle(centre, 0.075 * pitch)
}

fn ring(centre: Point, pitch: f64) -> BezPath {
    circle(centre, 0.3 * pitch)
}

impl Artist for Plain {
    fn traits(&self) -> Traits {
        let (red, hues) = (Colour::ink(0xc0202a, [0, 97, 84, 22]), Palette::HUES_ON_WHITE);
        let palette = Palette { red, hues, ..Palette::BLACK };
        let (typeface, weight) = (Typeface::Text, Weight::Regular);
        Traits {
            palette,
            typeface,
            weight,
            asks: true,
            is_sober: true,
            code: MarkCode::Keypad,
            border: 1.6 * MM,
        }
    }

    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, _: &Palette) {
        art.stroke(self.plaque(room.outline.inset(-0.2), needs.unit), HAIRLINE);
    }

    fn spare(&self, radius: f64, _: &Palette) -> Frame {
        let mut frame = Frame::default();
        frame.fill(circle(Point::ZERO, 0.16 * radius), Colour::BLACK);
        frame
    }

    fn emblem(&self, radius: f64, hole: f64, _: &Palette) -> Frame {
        let (mut frame, inner) = (Frame::default(), hole * radius);
        let loop_of = circle((0.0, -(radius + inner) / 2.0), (radius - inner) / 2.0);
        frame
            .stroke(around(Point::ZERO, if hole == 0.0 { 6 } else { 24 }, 0.0, &loop_of), HAIRLINE);
        frame
    }

    fn plaque(&self, rect: Rect, unit: f64) -> BezPath {
        rounded_rectangle(rect, 1.6 * MM * unit)
    }

    fn panel(&self, card: Rect, unit: f64) -> Option<Rect> {
        Some(rings(card, unit).panel)
    }

    fn pattern(&self, art: &mut Frame, panel: Rect, _: &[Circle], unit: f64, _: &Palette) {
        let tiling = Tiling::new(panel, RING_PITCH * unit);
        let pitch = tiling.cell().min_side();
        art.stroke(tiling.centres().flat_map(|centre| ring(centre, pitch)).collect(), HAIRLINE);
        art.fill(tiling.centres().flat_map(|centre| dot(centre, pitch)).collect(), Colour::BLACK);
        // Small empty rings keep a large one from standing out.
        art.stroke(
            tiling.crossings().flat_map(|centre| circle(centre, 0.2 * pitch)).collect(),
            HAIRLINE,
        );
    }

    fn frame(&self, art: &mut Frame, card: Rect, unit: f64, _: &Palette) {
        art.stroke(self.plaque(rings(card, unit).panel.inset(1.2 * MM * unit), unit), HAIRLINE);
    }

    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette) {
        art.shape(circle(place.center, 0.92 * place.radius), Some(palette.ground), Some(HAIRLINE));
        art.place(place.center, self.emblem(0.86 * place.radius, 0.0, palette));
        art.stroke(circle(place.center, 0.86 * place.radius), HAIRLINE);
    }

    fn dial_area(&self, card: Rect, unit: f64) -> Rect {
        rings(card, unit).first_keypad()
    }

    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame {
        let (mut frame, keypad) = (Frame::new(size), Tiling::keypad(size));
        let pitch = keypad.cell().min_side();
        for (centre, place) in keypad.centres().zip(1..) {
            // The pattern's own ring is hidden, or this one would print darker.
            frame.fill(circle(centre, 0.38 * pitch), palette.ground);
            frame.stroke(ring(centre, pitch), HAIRLINE);
            if mark != Some(place) {
                frame.fill(dot(centre, pitch), Colour::BLACK);
            }
        }
        frame
    }
}
