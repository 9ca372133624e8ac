//! The automatic card size: the fewest sheets that keep the type comfortable, then the largest type.

use super::marks::MARK_ROOM;
use super::{FOOTER_DEPTH, SheetPlan, within_reach};
use crate::graphics::geom::{CardSize, MM, Size, turned};
use crate::layout::COMFORTABLE_TYPE;
use crate::options::{Layout, Marks, Options};

/// Smaller cards are awkward to hold, and longer ones look like bookmarks.
const SHORTEST_SIDE: f64 = 40.0 * MM;
const LONGEST_SHAPE: f64 = 1.65;
/// Past this, larger type is no easier to read in the hand, so the card is made handy instead.
pub const AMPLE_TYPE: f64 = 24.0;
const HANDY_AREA: f64 = 90.0 * MM * 125.0 * MM;

/// The size for `count` cards, given the type size that any card size would allow. `note_depth` is
/// the room to leave for a note under the cards when no slot will be spare for it.
pub fn choose_card_size(
    count: usize,
    note_depth: f64,
    options: &Options,
    type_size: impl Fn(Size) -> f64,
) -> CardSize {
    let wanted = options.text_size.unwrap_or(COMFORTABLE_TYPE);
    if options.layout == Layout::Single {
        return first_with_type_of(wanted, CardSize::LADDER.iter().copied(), type_size);
    }

    let mut sized: Vec<(usize, Size)> = candidates(count, note_depth, options)
        .filter_map(|size| {
            Some((count.div_ceil(SheetPlan::best(CardSize::of(size), options)?.slots()), size))
        })
        .collect();
    sized.sort_by_key(|&(sheets, _)| sheets);
    let mut largest_type: Option<(f64, Size)> = None;
    for equal_sheets in sized.chunk_by(|a, b| a.0 == b.0) {
        let typed: Vec<(f64, Size)> =
            equal_sheets.iter().map(|&(_, size)| (type_size(size), size)).collect();
        let comfortable = typed.iter().filter(|(points, _)| *points >= wanted);
        if let Some(&(_, size)) = comfortable.max_by(|a, b| merit(a).total_cmp(&merit(b))) {
            return CardSize::of(size);
        }
        let order = |a: &(f64, Size), b: &(f64, Size)| {
            a.0.total_cmp(&b.0).then(a.1.area().total_cmp(&b.1.area()))
        };
        largest_type = typed.into_iter().chain(largest_type).max_by(order);
    }
    // With no room at all, any size will do to report it.
    largest_type.map_or(CardSize::POKER, |(_, size)| CardSize::of(size))
}

/// The first size that allows type of so many points, or failing that the last.
pub fn first_with_type_of(
    points: f64,
    sizes: impl Iterator<Item = CardSize>,
    type_size: impl Fn(Size) -> f64,
) -> CardSize {
    let sizes = Vec::from_iter(sizes);
    let enough = sizes.iter().find(|card| type_size(card.size()) >= points);
    enough.or(sizes.last()).copied().unwrap_or(CardSize::POKER)
}

fn merit(&(type_size, size): &(f64, Size)) -> f64 {
    let unlike_a_playing_card = (size.max_side() / size.min_side() / 1.4).ln().abs();
    let sideways = if size.width > size.height { 0.04 } else { 0.0 };
    let unhandy = (size.area() / HANDY_AREA).ln();
    type_size.min(AMPLE_TYPE).ln()
        - 0.3 * unlike_a_playing_card
        - sideways
        - (0.4 * unhandy).max(-0.12 * unhandy)
}

/// The sheet divided evenly in every sensible way, in whole millimetres.
fn candidates(count: usize, note_depth: f64, options: &Options) -> impl Iterator<Item = Size> {
    let marks = if options.marks == Marks::Crop { MARK_ROOM } else { 1.0 * MM };
    let (edge, bleed, gap) =
        (2.0 * (options.margin.points() + marks), options.bleed.points(), options.gap.points());
    let halves = if options.layout == Layout::Fold { 2.0 } else { 1.0 };
    let paper = options.paper.size();
    [paper, turned(paper)].into_iter().flat_map(move |page| {
        let most = |side: f64| ((side / SHORTEST_SIDE) as usize).clamp(1, 12);
        let grids = (1..=most(page.width))
            .flat_map(move |columns| (1..=most(page.height)).map(move |rows| (columns, rows)));
        grids.filter_map(move |(columns, rows)| {
            let note = if count.is_multiple_of(columns * rows) { note_depth } else { 0.0 };
            // The marks and the footer may lie beyond a machine's reach, as its file has none.
            let reach = within_reach(page, page, options) - Size::new(1.0 * MM, 1.0 * MM);
            let room = reach.min(page - Size::new(edge, edge + FOOTER_DEPTH + note));
            let share = |room: f64, parts: usize| (room + gap) / parts as f64 - gap - 2.0 * bleed;
            let (width, height) = (share(room.width, columns) / halves, share(room.height, rows));
            let whole = |side: f64, other: f64| (side.min(LONGEST_SHAPE * other) / MM).floor() * MM;
            let size = Size::new(whole(width, height), whole(height, width));
            let least = if columns * rows == 1 { 10.0 * MM } else { SHORTEST_SIDE };
            (size.min_side() >= least).then_some(size)
        })
    })
}
