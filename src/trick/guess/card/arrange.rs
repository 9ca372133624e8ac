//! Which entry goes in which cell, and what fills the room that is left.

use super::grid::Grid;
use crate::trick::guess::scheme::{Card, Group};
use crate::trick::prelude::*;

/// A secret and the index of its group.
pub type Entry = (u32, usize);

/// For a card of one entry, of two, and so on: its places on a grid of nine, as on a die.
const PIPS: [&[usize]; 6] =
    [&[4], &[0, 8], &[0, 4, 8], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];
pub const CENTRE: usize = 4;

#[derive(Clone, Copy)]
pub enum Cell {
    Entry(Entry),
    /// Left over, and given an ornament.
    Spare,
    Empty,
}

#[derive(Clone, Copy)]
pub enum Filler {
    None,
    /// An emblem, in the rows that have no entries.
    Tailpiece(Rect),
    /// An emblem in the middle of a few entries, or round the one that is there.
    Centrepiece {
        is_open: bool,
    },
}

pub struct Arrangement {
    pub grid: Grid,
    /// Whether the grid is the deck's own, and not the pips of a sparse card.
    pub is_regular: bool,
    pub cells: Vec<Cell>,
    pub filler: Filler,
}

/// A card's entries, sorted or shuffled, with the key in its place. `grid` is the whole deck's.
/// If they are `dealt`, the rows are as nearly equal as can be.
pub fn arrange(
    card: &Card,
    grid: Grid,
    dealt: bool,
    place: KeyPlace,
    random: Option<Random>,
) -> Arrangement {
    let count = card.count();
    let is_sparse = count <= PIPS.len() && 2 * count < grid.cells();
    let is_low = matches!(place, KeyPlace::BottomLeft | KeyPlace::BottomRight);
    let is_right = matches!(place, KeyPlace::TopRight | KeyPlace::BottomRight);
    let has_pips = count == 1 || (is_sparse && grid.columns.min(grid.rows) >= 3);
    let (own, mut slots, filler) = match has_pips && grid.cells() > 1 {
        true => pips(grid, count, is_low != is_right),
        false => rows(grid, count, is_low, is_right),
    };
    if dealt && own == grid {
        let (top, used) = (slots[0] / grid.columns, count.div_ceil(grid.columns));
        let row = |row: usize| {
            let (start, length) = ((top + row) * grid.columns, (count + used - 1 - row) / used);
            let first = if is_right { start + grid.columns - length } else { start };
            first..first + length
        };
        slots = (0..used).flat_map(row).collect();
    }
    let corner = own.corners()[2 * usize::from(is_low) + usize::from(is_right)];
    let key_at = slots.iter().position(|&slot| slot == corner).unwrap_or(0);

    let mut cells = vec![Cell::Empty; own.cells()];
    let is_regular = own == grid;
    for &slot in slots.iter().filter(|_| is_regular) {
        let start = slot - slot % own.columns;
        cells[start..start + own.columns].fill(Cell::Spare);
    }
    for (slot, entry) in slots.into_iter().zip(in_order(card, grid, key_at, place, random)) {
        cells[slot] = Cell::Entry(entry);
    }
    Arrangement { grid: own, is_regular, cells, filler }
}

fn pips(grid: Grid, count: usize, is_mirrored: bool) -> (Grid, Vec<usize>, Filler) {
    let mirrored = |&slot: &usize| if is_mirrored { slot + 2 - 2 * (slot % 3) } else { slot };
    let mut slots: Vec<usize> = PIPS[count - 1].iter().map(mirrored).collect();
    slots.sort_unstable();
    let filler = Filler::Centrepiece { is_open: slots.contains(&CENTRE) };
    (grid.spread(3, 3), slots, filler)
}

/// The entries fill the rows at the key's end, since a key left alone would draw the eye.
fn rows(grid: Grid, count: usize, is_low: bool, is_right: bool) -> (Grid, Vec<usize>, Filler) {
    let short = grid.columns.saturating_sub(count);
    let first = match (is_low, is_right) {
        (false, false) => 0,
        (false, true) => short,
        (true, false) => grid.cells() - count - short,
        (true, true) => grid.cells() - count,
    };
    let empty = grid.rows - count.div_ceil(grid.columns);
    let top = if is_low { 0 } else { grid.rows - empty };
    let corner = grid.centre(top * grid.columns) - grid.pitch.to_vec2() / 2.0;
    let size = (grid.columns as f64 * grid.pitch.width, empty as f64 * grid.pitch.height);
    let room = Rect::from_origin_size(corner, size);
    let filler = if empty > 0 { Filler::Tailpiece(room) } else { Filler::None };
    (grid, (first..first + count).collect(), filler)
}

/// In reading order. A seed must always give the same order, so a hidden key's place is drawn from
/// cells that depend on nothing but the deck's grid and the card's count.
pub fn in_order(
    card: &Card,
    grid: Grid,
    mut key_at: usize,
    place: KeyPlace,
    random: Option<Random>,
) -> Vec<Entry> {
    let mut entries = card.entries();
    let led =
        if card.divisor.is_some() && place == KeyPlace::TopLeft { card.groups.len() } else { 1 };
    let take = |group: &Group| {
        entries.iter().position(|entry| entry.0 == group.key).map(|at| entries.remove(at))
    };
    let key = Vec::from_iter(card.groups.iter().take(led).filter_map(take));
    if let Some(mut random) = random {
        random.shuffle(&mut entries);
        if place == KeyPlace::Hidden {
            let corners = grid.relaxed_for(card.count()).corners();
            let inner: Vec<usize> =
                (0..=entries.len()).filter(|at| !corners.contains(at)).collect();
            key_at = inner.get(random.below(inner.len())).copied().unwrap_or(entries.len());
        }
    }
    entries.splice(key_at..key_at, key);
    entries
}
