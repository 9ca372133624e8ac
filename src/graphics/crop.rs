//! Cuts shapes off at the edges of a box, for programs that refuse clip paths.

use crate::graphics::frame::Shape;
use crate::graphics::geom::{BezPath, Outline, PathEl, Point, Rect, polygon, polyline};

/// How closely straight pieces follow a curve that is cut, in points.
const FLATNESS: f64 = 0.03;

/// What is left of a shape. One that the edge cuts becomes two, so that no line runs along the cut.
pub fn cropped(shape: Shape, window: Rect) -> Vec<Shape> {
    let window =
        Rect::from_points(snapped(window.origin()), snapped((window.x1, window.y1).into()));
    let shape = Shape { path: shape.path.iter().map(on_the_grid).collect(), ..shape };
    let (mut whole, mut area, mut lines) = (BezPath::new(), BezPath::new(), BezPath::new());
    for piece in shape.path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
        let bounds = piece.bounding_box();
        if window.contains_rect(bounds) {
            whole.extend(piece.iter().copied());
        } else if window.overlaps(bounds) {
            let points = flattened(piece);
            area.extend(inside_area(points.clone(), window));
            lines.extend(inside_lines(points, window));
        }
    }
    let shapes = match area.is_empty() && lines.is_empty() {
        true => vec![Shape { path: whole, ..shape }],
        false => {
            let [area, lines] = [area, lines].map(|cut| whole.iter().chain(cut).collect());
            vec![
                Shape { path: area, stroke: None, ..shape },
                Shape { path: lines, fill: None, ..shape },
            ]
        }
    };
    let shows =
        |shape: &Shape| !shape.path.is_empty() && (shape.fill.is_some() || shape.stroke.is_some());
    shapes.into_iter().filter(shows).collect()
}

/// Machines' sines differ in their last digit, which must not decide the side of an edge that a
/// point is on.
fn snapped(point: Point) -> Point {
    ((point.to_vec2() * 1024.0).round() / 1024.0).to_point()
}

fn on_the_grid(element: PathEl) -> PathEl {
    match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(snapped(to)),
        PathEl::LineTo(to) => PathEl::LineTo(snapped(to)),
        PathEl::QuadTo(control, to) => PathEl::QuadTo(snapped(control), snapped(to)),
        PathEl::CurveTo(first, second, to) => {
            PathEl::CurveTo(snapped(first), snapped(second), snapped(to))
        }
        PathEl::ClosePath => element,
    }
}

fn flattened(piece: &[PathEl]) -> Vec<Point> {
    let mut points = Vec::new();
    kurbo::flatten(piece.iter().copied(), FLATNESS, |element| {
        points.extend(element.end_point().or(points.first().copied()));
    });
    points
}

/// For each edge, how far inside it a point is.
fn edges(window: Rect) -> [impl Fn(Point) -> f64; 4] {
    [(1.0, 0.0, -window.x0), (-1.0, 0.0, window.x1), (0.0, 1.0, -window.y0), (0.0, -1.0, window.y1)]
        .map(|(across, down, offset)| {
            move |point: Point| across * point.x + down * point.y + offset
        })
}

/// The stretches of a line that are inside one edge.
fn stretches(points: &[Point], depth: &impl Fn(Point) -> f64) -> Vec<Vec<Point>> {
    let mut stretches =
        vec![Vec::from_iter(points.first().copied().filter(|&at| depth(at) >= 0.0))];
    for pair in points.windows(2) {
        let [from, to] = [depth(pair[0]), depth(pair[1])];
        let crossing =
            ((from < 0.0) != (to < 0.0)).then(|| pair[0].lerp(pair[1], from / (from - to)));
        stretches.extend(crossing.filter(|_| from < 0.0).map(|_| Vec::new()));
        if let Some(stretch) = stretches.last_mut() {
            stretch.extend(crossing.into_iter().chain((to >= 0.0).then_some(pair[1])));
        }
    }
    stretches.retain(|stretch| stretch.len() > 1);
    stretches
}

/// Sutherland and Hodgman's way: at each edge, the stretches that are left are joined up again.
fn inside_area(mut points: Vec<Point>, window: Rect) -> BezPath {
    for depth in edges(window) {
        points.extend(points.first().copied());
        points = stretches(&points, &depth).concat();
    }
    if points.is_empty() { BezPath::new() } else { polygon(points) }
}

fn inside_lines(points: Vec<Point>, window: Rect) -> BezPath {
    let cut = |lines: Vec<Vec<Point>>, depth| {
        lines.iter().flat_map(|line| stretches(line, &depth)).collect()
    };
    edges(window).into_iter().fold(vec![points], cut).into_iter().flat_map(polyline).collect()
}
