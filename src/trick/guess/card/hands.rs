//! Playing cards, fanned in hands so that each shows its index.

use super::entries::{Entries, Pen, Placed};
use super::grid::Grid;
use crate::trick::prelude::*;

/// The share of a card's width that a fan needs at each side, beyond its indices.
pub const OVERHANG: f64 = 0.09;
/// How far the cards at the ends of a hand lean, in radians.
const LEAN: f64 = 0.13;

/// Each row is a hand, unless the entries are too few and far apart to be fanned.
pub fn draw(
    frame: &mut Frame,
    placed: &[Placed],
    is_a_fan: bool,
    grid: Grid,
    entries: &Entries,
    pen: &Pen,
) {
    let step = grid.pitch.width.min(1.75 * pen.size);
    let size = Size::new(1.7 * step, (0.82 * grid.pitch.height).min(2.4 * step));
    let middle = grid.first.x + grid.pitch.width * (grid.columns - 1) as f64 / 2.0;
    let full_reach = step * (grid.columns.max(2) - 1) as f64 / 2.0;
    for hand in placed.chunk_by(|a, b| is_a_fan && a.centre.y == b.centre.y) {
        for (index, &entry) in hand.iter().enumerate() {
            let along = (index as f64 - (hand.len() - 1) as f64 / 2.0) * step;
            let (lean, x) =
                (LEAN * along / full_reach, if is_a_fan { middle + along } else { entry.centre.x });
            let drop = lean * along / 2.0 - LEAN * full_reach / 5.0;
            let place = Affine::translate((x, entry.centre.y + drop)).pre_rotate(lean);
            let is_whole = index + 1 == hand.len();
            frame.place_with(
                place.pre_translate(size.to_vec2() / -2.0),
                card(size, step, is_whole, entry, entries, pen),
            );
        }
    }
}

/// `shown` is the width that the next card leaves uncovered.
fn card(
    size: Size,
    shown: f64,
    is_whole: bool,
    entry: Placed,
    entries: &Entries,
    pen: &Pen,
) -> Frame {
    let mut frame = Frame::new(size);
    let edge = rounded_rectangle(Rect::ZERO.with_size(size), 0.2 * pen.size);
    frame.shape(edge, Some(Colour::WHITE), Some(Stroke::new(Colour::SLATE, 0.4)));
    let ([rank, suit], x) = (entries.index(entry.secret), 0.52 * shown.min(1.35 * pen.size));
    let scale = pen.size.min(0.86 * shown / rank.width);
    frame.scaled_text(Point::new(x - rank.width * scale / 2.0, 0.92 * pen.size), rank, scale, None);
    let suit_scale = 0.68 * pen.size / suit.ink().height();
    frame.symbol(Point::new(x, 1.53 * pen.size), suit, suit_scale, None);
    if let Some(bullet) = pen.badge(entry.group) {
        frame.stamp(Point::new(x, 2.45 * pen.size), bullet);
    }
    if is_whole {
        // Unlike a real card it has no second index, which would look like another entry.
        let pip = Point::new(size.width - 0.5 * pen.size, size.height - 0.52 * pen.size);
        frame.symbol(pip, suit, -0.8 * suit_scale, None);
    }
    frame
}
