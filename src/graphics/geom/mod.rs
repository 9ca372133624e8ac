//! Geometry. Inside the crate every measure is in points, with y running down the page.

mod length;
mod sizes;

pub use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as Outline, Size, Vec2};
pub use length::Length;
pub use sizes::{CardSize, Paper};

pub const INCH: f64 = 72.0;
pub const MM: f64 = INCH / 25.4;

/// Slack for comparing measures that are equal but for rounding.
pub const HAIR: f64 = 1e-6;

/// How closely curves follow a true circle, in points.
pub const CURVE_TOLERANCE: f64 = 0.01;

pub fn turned(size: Size) -> Size {
    Size::new(size.height, size.width)
}

/// Clockwise from the upper left.
pub fn corners_of(rect: Rect) -> [Point; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)]
        .map(Point::from)
}

pub fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut points = points.into_iter().map(Into::into);
    points.next().map(PathEl::MoveTo).into_iter().chain(points.map(PathEl::LineTo)).collect()
}

pub fn polygon(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

pub fn circle(centre: impl Into<Point>, radius: f64) -> BezPath {
    kurbo::Circle::new(centre, radius).to_path(CURVE_TOLERANCE)
}

pub fn rectangle(rect: Rect) -> BezPath {
    rect.to_path(CURVE_TOLERANCE)
}

pub fn rounded_rectangle(rect: Rect, radius: f64) -> BezPath {
    rect.to_rounded_rect(radius).to_path(CURVE_TOLERANCE)
}

/// A star about the origin with one point straight up.
pub fn star(points: usize, outer: f64, inner: f64) -> BezPath {
    polygon((0..2 * points).map(|corner| {
        let angle = std::f64::consts::PI * corner as f64 / points as f64;
        let radius = if corner % 2 == 0 { outer } else { inner };
        (radius * angle.sin(), -radius * angle.cos())
    }))
}

/// Turns a box of this size clockwise by quarter turns, keeping its upper left at the origin.
/// Written out because sines and cosines would leave rounding dust in the output.
pub fn quarter_turns(turns: u8, size: Size) -> Affine {
    Affine::new(match turns % 4 {
        0 => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        1 => [0.0, 1.0, -1.0, 0.0, size.height, 0.0],
        2 => [-1.0, 0.0, 0.0, -1.0, size.width, size.height],
        _ => [0.0, -1.0, 1.0, 0.0, 0.0, size.width],
    })
}

/// How much a transform enlarges. If it stretches one axis more, this is the mean.
pub fn scale_of(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}
