//! Marks that show where to cut and fold.
//!
//! Marks in the margin fall away with the first cuts, so every card also has a tick along each edge
//! at each corner. Those stay with the two pieces that the remaining cut will part.

use super::SheetPlan;
use crate::prelude::*;

/// What marks in the margin take at full length, with the gap between them and the cards.
pub const MARK_ROOM: f64 = 4.0 * MM;
const STAND_OFF: f64 = 1.0 * MM;
const TICK: f64 = 2.0 * MM;
const MARK: Stroke = Stroke::new(Colour::BLACK, 0.3);
const LINE: Stroke = Stroke::new(Colour::SLATE, 0.3);
const FOLD: Stroke = Stroke::new(Colour::SLATE, 0.5).dashed(&[2.0, 1.5]);

/// Marks the first `filled` slots.
pub fn draw(frame: &mut Frame, plan: &SheetPlan, filled: usize, options: &Options) {
    if options.marks == Marks::None || options.stock.is_some() {
        return;
    }
    let slots: Vec<Rect> = (0..filled).map(|slot| plan.slot(slot)).collect();
    // Cards that touch share a mark. Otherwise it lies just outside, and no ink is left on a card.
    let spaced = options.gap.points() + 2.0 * options.bleed.points() >= 2.0 * MARK.width;
    let edges = slots
        .iter()
        .flat_map(|slot| sides(slot.inset(if spaced { MARK.width / 2.0 } else { 0.0 })));
    let folds = slots.iter().filter(|_| options.layout == Layout::Fold);
    // A back hides the line along its own edge, so it runs on into the margin.
    let reach = plan.block().inset(options.bleed.points() + MARK_ROOM).intersect(plan.field);
    let folds = folds.map(|slot| [reach.y0, reach.y1].map(|y| Point::new(slot.center().x, y)));
    frame.stroke(path_of(folds), FOLD);
    // Black would not show on a dark card.
    let palette = options.dress().palette;
    let on_cards = |stroke| {
        if palette.paper.is_dark() { Stroke { colour: palette.faint, ..stroke } } else { stroke }
    };
    if options.marks == Marks::Lines {
        return frame.stroke(path_of(edges), on_cards(LINE));
    }
    let ticks = edges.flat_map(|[from, to]| {
        let tick = (to - from).normalize() * TICK;
        [[from, from + tick], [to - tick, to]]
    });
    frame.stroke(path_of(ticks), on_cards(MARK));
    frame.stroke(path_of(in_margin(plan, &slots, options.bleed.points()).into_iter()), MARK);
}

/// Each side runs rightwards or downwards, so that a shared one is the same from both cards.
fn sides(rect: Rect) -> [[Point; 2]; 4] {
    let [a, b, c, d] =
        [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x0, rect.y1), (rect.x1, rect.y1)];
    [[a, b], [c, d], [a, c], [b, d]].map(|ends| ends.map(Point::from))
}

/// Both ends of every cut, as long as the margin allows.
fn in_margin(plan: &SheetPlan, slots: &[Rect], bleed: f64) -> Vec<[Point; 2]> {
    let used = slots.iter().fold(plan.slot(0), |all, slot| all.union(*slot));
    let inner = used.inset(bleed + STAND_OFF);
    let outer = used.inset(bleed + MARK_ROOM).intersect(plan.field);
    let worth_drawing = |&(from, to): &(f64, f64)| to - from >= 0.5 * MM;
    let mut marks = Vec::new();
    for slot in slots {
        for (from, to) in
            [(outer.y0, inner.y0), (inner.y1, outer.y1)].into_iter().filter(worth_drawing)
        {
            marks.extend([slot.x0, slot.x1].map(|x| [Point::new(x, from), Point::new(x, to)]));
        }
        for (from, to) in
            [(outer.x0, inner.x0), (inner.x1, outer.x1)].into_iter().filter(worth_drawing)
        {
            marks.extend([slot.y0, slot.y1].map(|y| [Point::new(from, y), Point::new(to, y)]));
        }
    }
    marks
}

/// Drops repeats, which would print darker than the rest.
fn path_of(segments: impl Iterator<Item = [Point; 2]>) -> BezPath {
    let mut seen = std::collections::BTreeSet::new();
    let fresh = segments.filter(|ends| {
        seen.insert(ends.map(|end| [end.x, end.y].map(|at| (at * 100.0).round() as i64)))
    });
    fresh.flat_map(polyline).collect()
}
