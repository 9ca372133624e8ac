//! Curves and arrangements that several looks draw with.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::graphics::geom::{Affine, BezPath, CURVE_TOLERANCE, Point, Rect, Size, Vec2};

/// Turns clockwise by a share of a full turn, then moves the origin to `centre`.
pub fn turn(centre: Point, share: f64) -> Affine {
    Affine::translate(centre.to_vec2()).pre_rotate(share * TAU)
}

/// Copies of a path, evenly round `centre`, starting `offset` of a step from the top.
pub fn around(centre: Point, count: usize, offset: f64, path: &BezPath) -> BezPath {
    (0..count).flat_map(|step| turn(centre, (step as f64 + offset) / count as f64) * path).collect()
}

pub fn at(centre: Point, path: BezPath) -> BezPath {
    Affine::translate(centre.to_vec2()) * path
}

/// A leaf pointing up, between two distances from the origin.
pub fn petal(from: f64, to: f64, half_width: f64) -> BezPath {
    let (near, far, bulge) =
        (-from - 0.45 * (to - from), -from - 0.8 * (to - from), 1.35 * half_width);
    let mut path = BezPath::new();
    path.move_to((0.0, -from));
    path.curve_to((0.6 * bulge, near), (1.3 * bulge, far), (0.0, -to));
    path.curve_to((-1.3 * bulge, far), (-0.6 * bulge, near), (0.0, -from));
    path.close_path();
    path
}

/// A star of four points with hollow sides, about the origin.
pub fn sparkle(radius: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to((0.0, -radius));
    for [x, y, to_x, to_y] in [[1, -1, 1, 0], [1, 1, 0, 1], [-1, 1, -1, 0], [-1, -1, 0, -1]] {
        let scaled = |x: i32, y: i32, scale: f64| (f64::from(x) * scale, f64::from(y) * scale);
        path.quad_to(scaled(x, y, 0.1 * radius), scaled(to_x, to_y, radius));
    }
    path.close_path();
    path
}

/// A smooth line through the points at 0, 1, 2 and so on, up to `steps`.
pub fn curve(steps: usize, point: impl Fn(f64) -> Point) -> BezPath {
    const NUDGE: f64 = 1e-3;
    let handle = |step: f64| (point(step + NUDGE) - point(step - NUDGE)) / (6.0 * NUDGE);
    let mut path = BezPath::new();
    path.move_to(point(0.0));
    for (from, to) in (0..steps).map(|step| (step as f64, step as f64 + 1.0)) {
        path.curve_to(point(from) + handle(from), point(to) - handle(to), point(to));
    }
    path
}

/// Waves that weave round a ring between two radii, as an engraver's lathe cuts them.
pub fn guilloche(centre: Point, from: f64, to: f64, waves: usize, strands: usize) -> BezPath {
    let strand = |strand: usize| {
        curve(4 * waves, move |step| {
            let swing = (step * FRAC_PI_2).cos();
            let share = (step / 4.0 + strand as f64 / strands as f64) / waves as f64;
            centre + Vec2::from_angle(share * TAU) * (from + to + swing * (to - from)) / 2.0
        })
    };
    (0..strands).flat_map(strand).collect()
}

/// A rectangle with its corners scooped out, and an opening in the middle of its top and bottom.
pub fn scooped(rect: Rect, radius: f64, top_opening: f64, bottom_opening: f64) -> BezPath {
    let middle = rect.center().x;
    let scoop = |path: &mut BezPath, corner: (f64, f64), quarter: f64| {
        let arc = kurbo::Arc::new(corner, (radius, radius), quarter * FRAC_PI_2, -FRAC_PI_2, 0.0);
        path.line_to(Point::from(corner) + Vec2::from_angle(quarter * FRAC_PI_2) * radius);
        path.extend(arc.append_iter(CURVE_TOLERANCE));
    };
    // Clockwise from the bottom, so that a top with no opening has no seam either.
    let mut path = BezPath::new();
    path.move_to((middle - bottom_opening / 2.0, rect.y1));
    scoop(&mut path, (rect.x0, rect.y1), 0.0);
    scoop(&mut path, (rect.x0, rect.y0), 1.0);
    if top_opening > 0.0 {
        path.line_to((middle - top_opening / 2.0, rect.y0));
        path.move_to((middle + top_opening / 2.0, rect.y0));
    }
    scoop(&mut path, (rect.x1, rect.y0), 2.0);
    scoop(&mut path, (rect.x1, rect.y1), 3.0);
    path.line_to((middle + bottom_opening / 2.0, rect.y1));
    path
}

/// Equal cells that fill a panel.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub panel: Rect,
    pub columns: usize,
    pub rows: usize,
}

impl Tiling {
    /// The cells are as near to `pitch` as fits.
    pub fn new(panel: Rect, pitch: f64) -> Self {
        let count = |length: f64| ((length / pitch).round() as usize).max(1);
        Self { panel, columns: count(panel.width()), rows: count(panel.height()) }
    }

    pub fn keypad(size: Size) -> Self {
        Self { panel: size.to_rect(), columns: 3, rows: 4 }
    }

    pub fn cell(self) -> Size {
        Size::new(self.panel.width() / self.columns as f64, self.panel.height() / self.rows as f64)
    }

    /// The cells of the upper left corner that make a keypad.
    pub fn first_keypad(self) -> Rect {
        self.panel.with_size((3.0 * self.cell().width, 4.0 * self.cell().height))
    }

    /// In reading order.
    pub fn centres(self) -> impl Iterator<Item = Point> {
        (0..self.rows * self.columns).map(move |cell| {
            self.point((cell % self.columns) as f64 + 0.5, (cell / self.columns) as f64 + 0.5)
        })
    }

    /// Where four cells meet.
    pub fn crossings(self) -> impl Iterator<Item = Point> {
        let row = move |row| (1..self.columns).map(move |column| (column, row));
        (1..self.rows).flat_map(row).map(move |(x, y)| self.point(x as f64, y as f64))
    }

    fn point(self, across: f64, down: f64) -> Point {
        self.panel.origin() + (across * self.cell().width, down * self.cell().height)
    }
}
