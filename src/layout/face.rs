//! A card's front.

use std::f64::consts::FRAC_PI_2;

use crate::graphics::geom::{CURVE_TOLERANCE, PathEl};
use crate::prelude::*;

/// A card's front, with any holes to be cut in it.
#[derive(Clone, Default)]
pub struct CardFace {
    pub frame: Frame,
    pub holes: Vec<BezPath>,
}

/// A card on a page needs its edge drawn.
pub fn edged(card: Frame) -> Frame {
    let mut frame = Frame::new(card.size);
    let edge =
        rounded_rectangle(frame.bounds().inset(-0.25), (0.07 * card.size.min_side()).min(2.0 * MM));
    frame.shape(edge, Some(Colour::WHITE), Some(Stroke::new(Colour::GREY, 0.5)));
    frame.place((0.0, 0.0), card);
    frame
}

/// A playing card's corners have a radius of an eighth of an inch.
fn corner_radius(card: Rect) -> f64 {
    (0.06 * card.size().min_side()).min(INCH / 8.0)
}

/// What a cutting machine follows round a card.
pub fn cut_line(card: Rect) -> BezPath {
    rounded_rectangle(card, corner_radius(card))
}

/// The same round a face and its back, side by side. It dips at the fold, to round those corners.
pub fn folded_cut_line(both: Rect) -> BezPath {
    let (left, right) =
        (Rect { x1: both.center().x, ..both }, Rect { x0: both.center().x, ..both });
    let radius = corner_radius(left);
    let [left, right] = [left, right].map(|half| corners_of(half.inset(-radius)));
    let centres = [left[0], left[1], right[0], right[1], right[2], right[3], left[2], left[3]];
    let mut path = BezPath::new();
    for (centre, quarter) in centres.into_iter().zip([2.0, 3.0, 2.0, 3.0, 0.0, 1.0, 0.0, 1.0]) {
        let arc = kurbo::Arc::new(centre, (radius, radius), quarter * FRAC_PI_2, FRAC_PI_2, 0.0);
        for element in arc.path_elements(CURVE_TOLERANCE) {
            match element {
                PathEl::MoveTo(start) if !path.elements().is_empty() => path.line_to(start),
                element => path.push(element),
            }
        }
    }
    path.close_path();
    path
}

/// A grey panel to cut out.
pub fn draw_hole(frame: &mut Frame, hole: &BezPath) {
    frame.shape(hole.clone(), Some(Colour::MIST.tint(0.6)), Some(Stroke::new(Colour::SLATE, 0.4)));
}
