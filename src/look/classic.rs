//! Navy on white, with the title and the question let into the border. The mark is a hollow petal.

use kurbo::Circle;

use super::artist::{Artist, MarkCode, Needs, Room, Traits};
use super::motifs::{around, petal, scooped, turn};
use super::palette::Palette;
use crate::graphics::geom::star;
use crate::prelude::*;

const NAVY: Colour = Colour::ink(0x17365d, [75, 47, 0, 66]);

pub struct Classic;

fn notch(needs: &Needs) -> f64 {
    let usual = MM * needs.unit * if needs.has_suits { 4.3 } else { 2.0 };
    needs.large_suit.map_or(usual, |suit| usual.max(suit / 0.82))
}

fn band(card: Rect, unit: f64) -> Rect {
    card.inset(-4.4 * MM * unit.max(0.5))
}

fn border_colour(needs: &Needs, palette: &Palette) -> Colour {
    if needs.has_hues { Colour::SLATE } else { palette.line }
}

impl Artist for Classic {
    fn traits(&self) -> Traits {
        let palette = Palette {
            line: NAVY,
            red: Colour::ink(0xc0202a, [0, 97, 84, 22]),
            hues: Palette::HUES_ON_WHITE,
            ground: NAVY,
            figure: Colour::WHITE,
            trim: Colour::ink(0xc6a157, [0, 21, 66, 25]),
            shade: Colour::ink(0x6f829b, [33, 14, 0, 42]),
            accent: NAVY,
            is_thrifty: false,
            ..Palette::BLACK
        };
        let (typeface, weight) = (Typeface::Text, Weight::Bold);
        Traits {
            palette,
            typeface,
            weight,
            asks: true,
            is_sober: false,
            code: MarkCode::Clock,
            border: 2.0 * MM,
        }
    }

    fn room(&self, needs: &Needs) -> Room {
        let (safe, notch, Needs { title, caption, .. }) = (needs.safe(), notch(needs), needs);
        let lift = if needs.has_suits { 0.3 * notch } else { 0.0 };
        let (above, below) =
            ((0.6 * title.type_size).max(lift), (0.5 * caption.type_size).max(lift));
        let outline = Rect::new(safe.x0 + lift, safe.y0 + above, safe.x1 - lift, safe.y1 - below);
        let title_depth = title.type_size * (1.2 * title.lines as f64 - 0.75).max(0.0);
        let padding = self.traits().border * needs.unit.powf(1.3);
        let area = Rect::new(
            outline.x0 + padding,
            outline.y0 + (padding + title_depth).max(0.7 * notch),
            outline.x1 - padding,
            outline.y1 - (padding + 0.3 * caption.type_size).max(0.7 * notch),
        );
        let (corners, suit) = (outline.inset(-0.12 * notch), 0.82 * notch);
        Room { outline, area, title_y: outline.y0, caption_y: outline.y1, corners, suit }
    }

    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, palette: &Palette) {
        let opening = |width: f64| if width > 0.0 { width + 3.6 * MM * needs.unit } else { 0.0 };
        let (top, bottom) = (opening(needs.title.width), opening(needs.caption.width));
        let stroke = Stroke::new(border_colour(needs, palette), 0.8 * needs.unit.max(0.7));
        art.stroke(scooped(room.outline, notch(needs), top, bottom), stroke);
    }

    fn corner(&self, art: &mut Frame, centre: Point, needs: &Needs, palette: &Palette) {
        art.fill(circle(centre, 0.42 * MM * needs.unit), border_colour(needs, palette));
    }

    fn spare(&self, radius: f64, palette: &Palette) -> Frame {
        let mut frame = Frame::default();
        frame.fill(
            Affine::translate((0.0, 0.08 * radius)) * star(5, radius, 0.44 * radius),
            palette.faint,
        );
        frame
    }

    fn emblem(&self, radius: f64, hole: f64, palette: &Palette) -> Frame {
        let (mut frame, centre) = (Frame::default(), Point::ZERO);
        let (line, inner) = (Stroke::new(palette.faint, 0.4), hole.max(0.4) * radius);
        frame.stroke(circle(centre, radius), Stroke { width: 0.7, ..line });
        frame.stroke(circle(centre, inner), line);
        let petal = petal(inner, 0.95 * radius, 0.3 * (radius - inner));
        frame
            .stroke(around(centre, (radius / 2.5).clamp(3.0, 8.0) as usize * 4, 0.0, &petal), line);
        if hole == 0.0 {
            frame.fill(star(4, 0.88 * inner, 0.25 * inner), palette.faint);
        }
        frame
    }

    fn plaque(&self, rect: Rect, unit: f64) -> BezPath {
        scooped(rect, 1.8 * MM * unit, 0.0, 0.0)
    }

    /// Crossing diagonals.
    fn pattern(&self, art: &mut Frame, panel: Rect, _: &[Circle], unit: f64, palette: &Palette) {
        let (centre, half, pitch) = (panel.center(), panel.height() / 2.0 + 1.0, 4.2 * MM * unit);
        let lean = 0.7 * half;
        let count = ((panel.width() / 2.0 + lean) / pitch).ceil() as i32;
        let lines = (-count..=count).flat_map(|step| {
            let x = centre.x + f64::from(step) * pitch;
            [lean, -lean]
                .map(|lean| polyline([(x - lean, centre.y - half), (x + lean, centre.y + half)]))
        });
        art.stroke(lines.flatten().collect(), Stroke::new(palette.shade, 0.45 * unit.max(0.7)));
    }

    fn frame(&self, art: &mut Frame, card: Rect, unit: f64, palette: &Palette) {
        let band = rounded_rectangle(band(card, unit), 2.0 * MM * unit);
        art.stroke(band.clone(), Stroke::new(palette.trim, 3.0 * unit));
        art.stroke(band, Stroke::new(palette.ground, 1.4 * unit));
    }

    /// Rings, overlapping petals, and a compass star.
    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette) {
        let Circle { center: centre, radius } = place;
        let trim = |width: f64| Stroke::new(palette.trim, width * radius / 60.0);
        art.shape(circle(centre, radius), Some(palette.ground), Some(trim(1.2)));
        art.stroke(circle(centre, 0.87 * radius), trim(0.6));
        let bead = circle((0.0, -0.935 * radius), 0.022 * radius);
        art.fill(around(centre, 48, 0.0, &bead), palette.figure);
        let petals = around(centre, 24, 0.0, &petal(0.2 * radius, 0.84 * radius, 0.2 * radius));
        art.stroke(petals, Stroke { colour: palette.figure, ..trim(0.45) });
        art.shape(circle(centre, 0.4 * radius), Some(palette.ground), Some(trim(1.0)));
        art.fill(turn(centre, 0.125) * star(4, 0.25 * radius, 0.08 * radius), palette.figure);
        art.fill(turn(centre, 0.0) * star(4, 0.36 * radius, 0.09 * radius), palette.trim);
    }

    fn dial_area(&self, card: Rect, unit: f64) -> Rect {
        let radius = 7.4 * MM * unit;
        let centre = band(card, unit).origin() + (1.3 * radius, 1.3 * radius);
        Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))
    }

    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame {
        let (mut frame, radius) = (Frame::new(size), size.width / 2.0);
        let (centre, rim) = (frame.bounds().center(), Stroke::new(palette.trim, 0.03 * radius));
        frame.shape(circle(centre, radius - rim.width), Some(palette.ground), Some(rim));
        for hour in 1..=12 {
            let place = turn(centre, hour as f64 / 12.0);
            frame.fill(place * petal(0.24 * radius, 0.9 * radius, 0.12 * radius), palette.figure);
            // Every petal has a vein, so the hollow one is a difference of degree, not of kind.
            let vein = if mark == Some(hour) { 0.066 } else { 0.014 };
            frame.fill(place * petal(0.36 * radius, 0.83 * radius, vein * radius), palette.ground);
        }
        frame.fill(circle(centre, 0.15 * radius), palette.trim);
        frame
    }
}
