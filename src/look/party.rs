//! Bright and round, for children. The mark is a firework's spark that ends in a ring.

use kurbo::Circle;

use super::artist::{Artist, Cells, MarkCode, Needs, Room, Traits};
use super::motifs::{around, curve, petal, turn};
use super::palette::Palette;
use crate::graphics::geom::star;
use crate::prelude::*;

const PURPLE: Colour = Colour::ink(0x45309c, [90, 99, 0, 0]);
const SUNSHINE: Colour = Colour::ink(0xffc633, [0, 23, 90, 0]);
const BRIGHTS: [Colour; 4] = [
    SUNSHINE,
    Colour::ink(0xff5c8a, [0, 76, 21, 0]),
    Colour::ink(0x2fd9b5, [55, 0, 38, 0]),
    Colour::WHITE,
];
const PASTELS: [Colour; 3] = [
    Colour::ink(0xd2f3ea, [15, 0, 10, 0]),
    Colour::ink(0xffe9ad, [0, 7, 37, 0]),
    Colour::ink(0xffdfe6, [0, 14, 3, 0]),
];

pub struct Party;

/// A panel whose edge is a row of half circles, which reach to `outline`.
fn scalloped(outline: Rect, radius: f64) -> BezPath {
    let ends = corners_of(outline.inset(-radius));
    let side = |side: usize| {
        let (from, to) = (ends[side], ends[(side + 1) % 4]);
        let count = (from.distance(to) / (1.8 * radius)).round().max(1.0);
        (0..count as usize).map(move |step| from.lerp(to, step as f64 / count))
    };
    bumps(&(0..4).flat_map(side).collect::<Vec<_>>(), radius)
}

/// The outline of overlapping discs whose centres run clockwise round a ring.
fn bumps(centres: &[Point], radius: f64) -> BezPath {
    let centre = |index: usize| centres[index % centres.len()];
    let meeting = |index: usize| {
        let (from, to) = (centre(index), centre(index + 1));
        let rise = (radius * radius - from.distance_squared(to) / 4.0).max(0.0).sqrt();
        from.midpoint(to) - (to - from).normalize().turn_90() * rise
    };
    let mut path = BezPath::new();
    path.move_to(meeting(0));
    for index in 1..=centres.len() {
        let [from, to] = [index - 1, index].map(|at| (meeting(at) - centre(index)).atan2());
        let sweep = (to - from).rem_euclid(std::f64::consts::TAU);
        path.extend(
            kurbo::Arc::new(centre(index), (radius, radius), from, sweep, 0.0).append_iter(0.05),
        );
    }
    path.close_path();
    path
}

fn rosette(centre: Point, radius: f64, count: usize) -> BezPath {
    let bump = 3.0 * radius / (count as f64 + 3.0);
    let centres = (0..count)
        .map(|step| turn(centre, step as f64 / count as f64) * Point::new(0.0, bump - radius));
    bumps(&centres.collect::<Vec<_>>(), 1.12 * bump)
}

/// A star with soft points, about the origin.
fn soft_star(
    frame: &mut Frame,
    place: kurbo::Affine,
    radius: f64,
    colour: Colour,
    palette: &Palette,
) {
    let path = place * star(5, 0.85 * radius, 0.42 * radius);
    match palette.is_black() {
        true => palette.patch(frame, path, colour),
        false => frame.shape(path, Some(colour), Some(Stroke::new(colour, 0.3 * radius))),
    }
}

fn pen(colour: Colour, width: f64, palette: &Palette) -> Stroke {
    if palette.is_black() { Stroke::new(Colour::BLACK, 0.5) } else { Stroke::new(colour, width) }
}

impl Artist for Party {
    fn traits(&self) -> Traits {
        let palette = Palette {
            paper: Colour::ink(0xfffcf2, [0, 0, 5, 0]),
            text: Colour::ink(0x2a1f5c, [83, 84, 0, 52]),
            line: PURPLE,
            faint: SUNSHINE,
            red: Colour::ink(0xc81e3c, [0, 97, 69, 19]),
            hues: Palette::HUES_ON_CREAM,
            ground: PURPLE,
            figure: SUNSHINE,
            trim: SUNSHINE,
            shade: Colour::ink(0x9c8ce6, [41, 44, 0, 0]),
            accent: PURPLE,
            is_thrifty: false,
        };
        let (typeface, weight) = (Typeface::Rounded, Weight::Bold);
        Traits {
            palette,
            typeface,
            weight,
            asks: false,
            is_sober: false,
            code: MarkCode::Clock,
            border: 2.7 * MM,
        }
    }

    fn border(&self, art: &mut Frame, needs: &Needs, room: &Room, palette: &Palette) {
        let mm = MM * needs.unit;
        let panel = scalloped(room.outline.inset(0.3 * mm), 2.3 * mm);
        if palette.is_black() {
            return art.stroke(
                scalloped(room.outline.inset(-0.5), 2.1 * mm),
                Stroke::new(palette.line, 0.9),
            );
        }
        // No group is yellow.
        let edge = if needs.has_hues { SUNSHINE } else { Colour::ink(0x00ad92, [76, 0, 52, 6]) };
        art.fill(rectangle(needs.with_bleed()), edge);
        art.fill(panel, palette.paper);
        for centre in corners_of(room.corners).into_iter().filter(|_| needs.has_suits) {
            art.fill(circle(centre, 3.0 * mm), palette.paper);
        }
    }

    /// A pastel lozenge behind each entry.
    fn cells(&self, frame: &mut Frame, cells: &Cells, palette: &Palette) {
        let gap = 0.1 * cells.pitch.min_side().min(12.0 * MM);
        let size = cells.pitch - Size::new(gap, gap);
        let lozenge = |centre| {
            rounded_rectangle(
                Rect::from_center_size(centre, size),
                (0.38 * size.min_side()).min(4.0 * MM),
            )
        };
        for (index, pastel) in PASTELS.into_iter().enumerate() {
            let these = cells.filled.iter().filter(|(x, y, _)| (x + y) % PASTELS.len() == index);
            if !cells.has_hues && !palette.is_black() {
                frame.fill(these.flat_map(|cell| lozenge(cell.2)).collect(), pastel);
            }
        }
    }

    fn spare(&self, radius: f64, palette: &Palette) -> Frame {
        let mut frame = Frame::default();
        soft_star(&mut frame, turn(Point::ZERO, 0.03), 1.5 * radius, palette.faint, palette);
        frame
    }

    fn emblem(&self, radius: f64, hole: f64, palette: &Palette) -> Frame {
        let (mut frame, inner) = (Frame::default(), hole.max(0.45) * radius);
        let (near, far) = (inner + 0.05 * radius, inner + 0.75 * (radius - inner));
        for (index, colour) in BRIGHTS.into_iter().take(3).enumerate() {
            let mut spark = petal(near, far, 0.055 * radius);
            spark.extend(circle((0.0, -0.955 * radius), 0.04 * radius));
            palette.patch(&mut frame, around(Point::ZERO, 6, index as f64 / 3.0, &spark), colour);
        }
        match hole == 0.0 {
            true => soft_star(&mut frame, turn(Point::ZERO, 0.0), 0.9 * inner, SUNSHINE, palette),
            false => palette.patch(&mut frame, circle(Point::ZERO, inner), PASTELS[1]),
        }
        frame
    }

    fn plaque(&self, rect: Rect, unit: f64) -> BezPath {
        rounded_rectangle(rect, 3.2 * MM * unit)
    }

    /// Confetti, on a lattice that is jostled alike on both sides of the centre.
    fn pattern(
        &self,
        art: &mut Frame,
        panel: Rect,
        clear: &[Circle],
        unit: f64,
        palette: &Palette,
    ) {
        let (centre, pitch) = (panel.center(), 5.4 * MM * unit);
        let [columns, rows] =
            [panel.width(), panel.height()].map(|side| (side / 2.0 / pitch) as i32 + 2);
        for (column, row) in (-columns..=columns).flat_map(|x| (0..=rows).map(move |y| (x, y))) {
            let hash = |salt: i32| {
                ((column * 73 + row * 151 + 9000) * (column * 31 + row * 17 + salt)).rem_euclid(97)
            };
            let jostle = |salt| (f64::from(hash(salt)) / 97.0 - 0.5) * 0.24;
            let (x, y) = (f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row) + 0.5);
            let offset = Vec2::new(x + jostle(1), 0.9 * y + jostle(2)) * pitch;
            let is_free = |size: f64| {
                clear
                    .iter()
                    .all(|place| place.center.distance(centre + offset) > place.radius + size)
            };
            let colour = BRIGHTS[(column + 2 * row + row / 2).rem_euclid(4) as usize];
            let kind = if is_free(0.42 * pitch) { (column + 3 * row).rem_euclid(5) } else { 4 };
            for half in [0.0, 0.5].into_iter().filter(|_| is_free(0.16 * pitch)) {
                let place = turn(centre, half).pre_translate(offset).pre_rotate(f64::from(hash(3)));
                let streamer =
                    |step: f64| Point::new((step - 3.0) * 0.12, (step * 1.57).cos() * 0.08);
                match kind {
                    0 | 2 => soft_star(art, place, 0.34 * pitch, colour, palette),
                    1 => art.stroke(
                        place * circle(Point::ZERO, 0.17 * pitch),
                        pen(colour, 0.1 * pitch, palette),
                    ),
                    3 => art.stroke(
                        place.pre_scale(pitch) * curve(6, streamer),
                        pen(colour, 0.1 * pitch, palette),
                    ),
                    _ => palette.patch(art, place * circle(Point::ZERO, 0.12 * pitch), colour),
                }
            }
        }
    }

    fn medallion(&self, art: &mut Frame, place: Circle, palette: &Palette) {
        let Circle { center: centre, radius } = place;
        palette.patch(art, rosette(centre, 0.97 * radius, 20), SUNSHINE);
        let dots = around(centre, 20, 0.0, &circle((0.0, -0.84 * radius), 0.04 * radius));
        palette.patch(art, dots, BRIGHTS[1]);
        palette.patch(art, circle(centre, 0.71 * radius), palette.paper);
        // A toy windmill, whose opposite sails are alike.
        let mut sail = BezPath::new();
        sail.move_to(Point::ZERO);
        sail.curve_to(
            (-0.3 * radius, -0.2 * radius),
            (-0.26 * radius, -0.55 * radius),
            (0.0, -0.64 * radius),
        );
        sail.curve_to((0.2 * radius, -0.45 * radius), (0.16 * radius, -0.2 * radius), (0.0, 0.0));
        sail.close_path();
        for (index, colour) in [BRIGHTS[1], BRIGHTS[2], PURPLE, SUNSHINE].into_iter().enumerate() {
            palette.patch(art, around(centre, 2, index as f64 / 4.0, &sail), colour);
        }
        art.shape(
            circle(centre, 0.09 * radius),
            Some(palette.paper),
            Some(pen(PURPLE, 0.03 * radius, palette)),
        );
    }

    fn dial_area(&self, card: Rect, unit: f64) -> Rect {
        let mm = MM * unit;
        Rect::from_origin_size(card.origin() + (5.4 * mm, 5.4 * mm), (16.0 * mm, 16.0 * mm))
    }

    fn dial(&self, size: Size, mark: Option<usize>, palette: &Palette) -> Frame {
        let (mut frame, radius) = (Frame::new(size), size.width / 2.0);
        let centre = frame.bounds().center();
        for hour in 1..=12 {
            // Yellow stands at 12, 3, 6 and 9.
            let (place, colour) = (turn(centre, hour as f64 / 12.0), BRIGHTS[hour % 3]);
            let colour = if palette.is_black() { Colour::BLACK } else { colour };
            frame.fill(place * petal(0.2 * radius, 0.66 * radius, 0.075 * radius), colour);
            frame.fill(place * circle((0.0, -0.85 * radius), 0.125 * radius), colour);
            if mark == Some(hour) {
                frame.fill(place * circle((0.0, -0.85 * radius), 0.078 * radius), palette.ground);
            }
        }
        frame.stroke(circle(centre, 0.09 * radius), pen(BRIGHTS[3], 0.06 * radius, palette));
        frame
    }
}
