//! Transforms and paths in printpdf's terms, rounded to keep the file small.

use printpdf::{Line, LinePoint, Pt};

use crate::basics::numbers::rounded;
use crate::graphics::geom::{Affine, BezPath, PathEl, Point, Rect};

/// Positions to a hundredth of a point, which is 3.5 micrometres.
pub fn matrix(transform: Affine) -> [f32; 6] {
    let [a, b, c, d, x, y] = transform.as_coeffs();
    let (fine, place) = (|value| rounded(value, 4) as f32, |value| rounded(value, 2) as f32);
    [fine(a), fine(b), fine(c), fine(d), place(x), place(y)]
}

pub fn corners(rect: Rect) -> [f32; 4] {
    [rect.x0, rect.y0, rect.x1, rect.y1].map(|at| rounded(at, 4) as f32)
}

pub fn subpaths(path: &BezPath) -> Vec<Line> {
    let point = |at: Point, bezier| {
        let [x, y] = [at.x, at.y].map(|value| Pt(rounded(value, 2) as f32));
        LinePoint { p: printpdf::Point { x, y }, bezier }
    };
    let mut lines: Vec<Line> = Vec::new();
    let mut pen = Point::ZERO;
    for element in path {
        if let PathEl::MoveTo(_) = element {
            lines.push(Line { points: Vec::new(), is_closed: false });
        }
        let Some(line) = lines.last_mut() else { continue };
        let mut curve = |first, second, to| {
            line.points.extend([point(first, true), point(second, true), point(to, false)])
        };
        match element {
            PathEl::CurveTo(first, second, to) => curve(first, second, to),
            PathEl::QuadTo(control, to) => {
                curve(pen.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to)
            }
            PathEl::MoveTo(to) | PathEl::LineTo(to) => line.points.push(point(to, false)),
            PathEl::ClosePath => line.is_closed = true,
        }
        pen = element.end_point().unwrap_or(pen);
    }
    lines
}
