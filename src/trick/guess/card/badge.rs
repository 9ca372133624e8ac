//! The outline shape that goes with each colour, so that colour is never the only cue.

use crate::graphics::geom::polygon;
use crate::look::Palette;
use crate::trick::prelude::*;

/// A badge `side` wide, outline included.
pub fn badge(group: usize, side: f64, palette: &Palette) -> Frame {
    let colour = palette.hue(group);
    let stroke = Stroke::new(colour, (0.028 * side).clamp(0.45, 4.0));
    let mut frame = Frame::new((side, side));
    let place = Affine::translate((side / 2.0, side / 2.0)).pre_scale(side - stroke.width);
    // The wash helps the eye to name a thin line's colour. A copier may lose it without harm.
    let wash =
        (colour != Colour::BLACK && !palette.is_thrifty).then(|| colour.over(palette.paper, 0.07));
    frame.shape(place * outline(group), wash, Some(stroke));
    frame
}

/// A badge for running text, on a chip of its card if it would not show on white paper.
pub fn sample(group: usize, side: f64, palette: &Palette) -> Frame {
    if !palette.paper.is_dark() {
        return badge(group, side, palette);
    }
    let mut chip = Frame::new((side, side));
    chip.fill(rounded_rectangle(chip.bounds(), 0.15 * side), palette.paper);
    chip.place((0.1 * side, 0.1 * side), badge(group, 0.8 * side, palette));
    chip
}

/// A badge too small to hold a numeral, to stand beside a word.
pub fn bullet(group: usize, side: f64, palette: &Palette) -> Frame {
    let mut frame = Frame::new((side, side));
    let place = Affine::translate((side / 2.0, side / 2.0)).pre_scale(side);
    frame.fill(place * outline(group), palette.hue(group));
    frame
}

/// The side that lets each of the first `groups` badges hold text of this size.
pub fn side_to_hold(text: Size, groups: usize) -> f64 {
    let needed = |group| {
        let outline = outline(group);
        let holds = |side: f64| {
            let rect = Rect::from_center_size(Point::ZERO, text / side);
            // Points along the top and bottom edges, since the heart dips in the middle.
            let along = (0..=4).map(|step| rect.x0 + rect.width() * f64::from(step) / 4.0);
            along.flat_map(|x| [(x, rect.y0), (x, rect.y1)]).all(|at| outline.contains(at.into()))
        };
        let (mut too_small, mut enough) = (text.max_side(), 4.0 * text.max_side());
        for _ in 0..12 {
            let middle = (too_small + enough) / 2.0;
            if holds(middle) { enough = middle } else { too_small = middle }
        }
        enough
    };
    (0..groups).map(needed).fold(0.0, f64::max)
}

/// Within a unit square about the origin, and sized to look alike in weight.
/// `text/hue.rs` names them in this order.
fn outline(group: usize) -> BezPath {
    match group {
        0 => Affine::scale(0.01) * circle(Point::ZERO, 44.5),
        1 => Affine::scale(0.01) * rounded_rectangle(Rect::new(-40.0, -40.0, 40.0, 40.0), 4.0),
        2 => polygon([(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)]),
        3 => mirrored(|half| {
            half.move_to((0.0, -0.5));
            [(0.49, -0.16), (0.39, -0.16), (0.39, 0.36), (0.0, 0.36)]
                .into_iter()
                .for_each(|to| half.line_to(to));
        }),
        4 => mirrored(|half| {
            half.move_to((0.0, -0.26));
            half.curve_to((0.11, -0.47), (0.49, -0.44), (0.49, -0.1));
            half.curve_to((0.49, 0.18), (0.2, 0.34), (0.0, 0.49));
        }),
        _ => mirrored(|half| {
            half.move_to((0.0, -0.42));
            half.curve_to((0.1, -0.42), (0.18, -0.37), (0.21, -0.28));
            half.curve_to((0.35, -0.32), (0.44, -0.19), (0.4, -0.07));
            half.curve_to((0.55, 0.02), (0.52, 0.31), (0.29, 0.31));
            half.line_to((0.0, 0.31));
        }),
    }
}

/// A closed shape from its right half, drawn from top to bottom.
fn mirrored(draw: impl FnOnce(&mut BezPath)) -> BezPath {
    let mut path = BezPath::new();
    draw(&mut path);
    let left = (Affine::FLIP_X * &path).reverse_subpaths();
    path.extend(left.into_iter().skip(1));
    path.close_path();
    path
}
