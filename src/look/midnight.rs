//! Gold on near-black, in Art Deco's steps and rays. The mark is a fuller moon among crescents.

use kurbo::Circle;

use super::artist::{Artist, Cells, MarkCode, Needs, Room, Traits};
use super::motifs::{around, at, sparkle, turn};
use super::palette::Palette;
use crate::graphics::geom::polygon;
use crate::prelude::*;

const NIGHT: Colour = Colour::ink(0x0d1424, [40, 23, 0, 97]);
const GOLD: Colour = Colour::ink(0xdcb95f, [0, 15, 68, 16]);

pub struct Midnight;

/// A rectangle with two steps cut from each corner.
fn stepped(rect: Rect, step: f64) -> BezPath {
    let stair = [(0.0, 2.0), (1.0, 2.0), (1.0, 1.0), (2.0, 1.0), (2.0, 0.0)].map(Vec2::from);
    let corner = |(corner, turns): (Point, usize)| {
        stair.map(|step_at| corner + (0..turns).fold(step_at, |at, _| at.turn_90()) * step)
    };
    polygon(corners_of(rect).into_iter().zip(0..).flat_map(corner))
}

fn ray(from: f64, to: f64) -> BezPath {
    polyline([(0.0, -from), (0.0, -to)])
}

/// A ray that swells to `half_width` near its root and tapers to a point.
fn blade(from: f64, to: f64, half_width: f64) -> BezPath {
    let shoulder = -from - 0.22 * (to - from);
    polygon([(0.0, -from), (half_width, shoulder), (0.0, -to), (-half_width, shoulder)])
}

/// A moon about the origin, lit from above. At a `fullness` of 0 it is new, and at 1 a half moon.
fn moon(radius: f64, fullness: f64) -> BezPath {
    let (rise, hollow) = (4.0 / 3.0 * radius, 4.0 / 3.0 * radius * (1.0 - fullness));
    let mut path = BezPath::new();
    path.move_to((-radius, 0.0));
    path.curve_to((-radius, -rise), (radius, -rise), (radius, 0.0));
    path.curve_to((0.85 * radius, -hollow), (-0.85 * radius, -hollow), (-radius, 0.0));
    path.close_path();
    path
}

/// Long blades and short, with fine rays between, from `from` out to `to`.
fn sunburst(art: &mut Frame, centre: Point, from: f64, to: f64, blades: usize, colour: Colour) {
    let (width, short) = (1.1 * from / blades as f64 + 0.012 * to, from + 0.68 * (to - from));
    art.fill(around(centre, blades, 0.0, &blade(from, to, width)), colour);
    art.fill(around(centre, blades, 0.5, &blade(from, short, 0.7 * width)), colour);
    if to > 7.0 * MM {
        let fine = ray(from + 0.4 * (to - from), from + 0.88 * (to - from));
        art.stroke(around(centre, 2 * blades, 0.5, &fine), Stroke::new(colour, 0.3));
    }
}

impl Artist for Midnight {
    fn traits(&self) -> Traits {
        let palette = Palette {
            paper: NIGHT,
            text: Colour::ink(0xf6ecd0, [0, 3, 17, 4]),
            line: GOLD,
            faint: Colour::ink(0xa48a48, [0, 16, 67, 42]),
            red: Colour::ink(0xff6b6b, [0, 70, 49, 0]),
            hues: [
                Colour::ink(0x5cb8ff, [56, 16, 0, 0]),
                Colour::ink(0xff9433, [0, 50, 87, 0]),
                Colour::WHITE,
                Colour::ink(0x4fd873, [61, 0, 68, 0]),
                Colour::ink(0xff8ac6, [0, 56, 0, 0]),
                Colour::ink(0xb183ff, [42, 56, 0, 0]),
            ],
            ground: NIGHT,
            figure: GOLD,
            trim: GOLD,
            shade: Colour::ink(0x9a8144, [0, 17, 65, 47]),
            accent: Colour::ink(0x1c2a4d, [68, 50, 0, 74]),
            is_thrifty: false,
        };
        let (typeface, weight) = (Typeface::Geometric, Weight::Bold);
        Traits {
            palette,
            typeface,
            weight,
            asks: false,
            is_sober: true,
            code: MarkCode::Clock,
            border: 3.0 * MM,
        }
    }

    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, palette: &Palette) {
        let (mm, outline) = (MM * needs.unit, room.outline.inset(-0.5));
        let gold = |width: f64| Stroke::new(palette.line, width * needs.unit.max(0.8));
        if needs.has_suits {
            // Each suit has a box in place of the steps.
            let side = 2.0 * (room.corners.x0 - outline.x0);
            art.stroke(rectangle(outline), gold(1.0));
            art.stroke(rectangle(outline.inset(-mm)), gold(0.35));
            for centre in corners_of(room.corners) {
                let place = Rect::from_center_size(centre, (side, side));
                art.shape(rectangle(place), Some(palette.paper), Some(gold(1.0)));
            }
        } else {
            art.stroke(stepped(outline, 1.7 * mm), gold(1.0));
            art.stroke(stepped(outline.inset(-mm), 1.7 * mm), gold(0.35));
        }
    }

    fn corner(&self, art: &mut Frame, centre: Point, needs: &Needs, palette: &Palette) {
        if needs.has_suits {
            art.fill(at(centre, sparkle(1.1 * MM * needs.unit)), palette.faint);
        }
    }

    /// A star wherever four entries meet.
    fn cells(&self, frame: &mut Frame, cells: &Cells, palette: &Palette) {
        let star = sparkle((0.09 * cells.pitch.min_side()).clamp(1.3, 3.5));
        let has =
            |wanted| cells.filled.binary_search_by_key(&wanted, |cell| (cell.1, cell.0)).is_ok();
        let inner =
            cells.filled.iter().filter(|&&(x, y, _)| has((y, x + 1)) && has((y + 1, x + 1)));
        let stars = inner.flat_map(|cell| at(cell.2 + cells.pitch.to_vec2() / 2.0, star.clone()));
        if cells.are_close && !cells.has_hues {
            frame.fill(stars.collect(), palette.line);
        }
    }

    fn spare(&self, radius: f64, palette: &Palette) -> Frame {
        let mut frame = Frame::default();
        sunburst(&mut frame, Point::ZERO, 0.25 * radius, 1.5 * radius, 4, palette.faint);
        frame
    }

    fn emblem(&self, radius: f64, hole: f64, palette: &Palette) -> Frame {
        let (mut frame, inner) = (Frame::default(), hole.max(0.3) * radius);
        let blades = if radius > 9.0 * MM { 16 } else { 8 };
        sunburst(&mut frame, Point::ZERO, 1.08 * inner, radius, blades, palette.line);
        frame.stroke(circle(Point::ZERO, inner), Stroke::new(palette.line, 0.6));
        if hole == 0.0 {
            frame.fill(sparkle(0.8 * inner), palette.line);
        }
        frame
    }

    fn plaque(&self, rect: Rect, unit: f64) -> BezPath {
        stepped(rect, 1.1 * MM * unit)
    }

    /// Rings of rays, with stars between them.
    fn pattern(&self, art: &mut Frame, panel: Rect, _: &[Circle], unit: f64, palette: &Palette) {
        let (centre, depth) = (panel.center(), 8.6 * MM * unit);
        let reach = panel.size().to_vec2().hypot() / 2.0;
        let seen = |path: BezPath| {
            let parts = path.subpaths().map(|part| BezPath::from_iter(part.iter().copied()));
            let parts = parts.filter(|part| part.control_box().overlaps(panel));
            parts.flatten().collect::<BezPath>()
        };
        let fine = Stroke::new(palette.shade, 0.35);
        for ring in (0..).take_while(|&ring| f64::from(ring) * depth < reach) {
            let (from, count) = ((f64::from(ring) + 0.2) * depth, 12 * (ring as usize + 1));
            let [near, middle, far, rim] = [0.06, 0.5, 0.74, 0.87].map(|at| from + at * depth);
            art.stroke(seen(around(centre, 4 * count, 0.5, &ray(near, middle))), fine);
            art.stroke(seen(around(centre, 2 * count, 0.5, &ray(near, far))), fine);
            let blade = blade(near, far + 0.05 * depth, 0.035 * depth);
            art.fill(seen(around(centre, count, 0.0, &blade)), palette.figure);
            art.stroke(seen(around(centre, count, 0.5, &ray(near, middle))), fine);
            let star = at(Point::new(0.0, -rim + 0.08 * depth), sparkle(0.17 * depth));
            art.fill(seen(around(centre, count, 0.5, &star)), palette.figure);
            art.stroke(circle(centre, from), fine);
        }
    }

    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette) {
        let Circle { center: centre, radius } = place;
        let gold = |width: f64| Stroke::new(palette.figure, width * radius / 52.0);
        art.shape(circle(centre, radius), Some(palette.ground), Some(gold(1.3)));
        art.stroke(circle(centre, 0.955 * radius), gold(0.4));
        art.stroke(circle(centre, 0.72 * radius), gold(0.8));
        let place = |step: usize| {
            turn(centre, step as f64 / 16.0).pre_translate((0.0, -0.835 * radius).into())
        };
        for (step, fullness) in
            [1.95, 1.5, 1.0, 0.55, 0.2, 0.55, 1.0, 1.5].repeat(2).into_iter().enumerate()
        {
            art.stroke(place(step) * circle(Point::ZERO, 0.075 * radius), gold(0.35));
            art.fill(place(step) * moon(0.075 * radius, fullness), palette.figure);
            let star = at(Point::new(0.0, -0.835 * radius), sparkle(0.04 * radius));
            art.fill(turn(centre, (step as f64 + 0.5) / 16.0) * star, palette.figure);
        }
        sunburst(art, centre, 0.22 * radius, 0.68 * radius, 12, palette.figure);
        art.stroke(circle(centre, 0.2 * radius), gold(0.6));
        art.fill(at(centre, sparkle(0.17 * radius)), palette.figure);
    }

    fn dial_area(&self, card: Rect, unit: f64) -> Rect {
        let mm = MM * unit;
        Rect::from_origin_size(card.origin() + (5.6 * mm, 5.6 * mm), (15.4 * mm, 15.4 * mm))
    }

    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame {
        let (mut frame, radius) = (Frame::new(size), size.width / 2.0);
        let (centre, rim) = (frame.bounds().center(), Stroke::new(palette.figure, 0.035 * radius));
        frame.shape(circle(centre, radius - rim.width), Some(palette.ground), Some(rim));
        for hour in 1..=12 {
            let place =
                turn(centre, hour as f64 / 12.0).pre_translate((0.0, -0.72 * radius).into());
            let fullness = if mark == Some(hour) { 1.3 } else { 0.5 };
            frame.stroke(
                place * circle(Point::ZERO, 0.15 * radius),
                Stroke::new(palette.shade, 0.3),
            );
            frame.fill(place * moon(0.15 * radius, fullness), palette.figure);
        }
        sunburst(&mut frame, centre, 0.12 * radius, 0.52 * radius, 12, palette.figure);
        frame
    }
}
