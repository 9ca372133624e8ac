//! A card's front.

use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{BezPath, MM, rounded_rectangle};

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

/// A grey panel to cut out.
pub fn draw_hole(frame: &mut Frame, hole: &BezPath) {
    frame.shape(hole.clone(), Some(Colour::MIST.tint(0.6)), Some(Stroke::new(Colour::SLATE, 0.4)));
}
