//! Which entry goes in which cell.

use crate::basics::random::Random;
use crate::guess::scheme::Card;
use crate::layout::grid::Grid;
use crate::options::KeyPlace;

/// A secret and the index of its group.
pub type Entry = (u32, usize);

#[derive(Clone, Copy)]
pub enum Cell {
    Entry(Entry),
    /// Left over, and given an ornament.
    Spare,
    /// A box for a pupil to write in.
    Blank,
    Empty,
}

/// The card's entries in reading order, sorted or shuffled, with the key in its place and the
/// spare cells at the other end.
pub fn fill_cells(
    card: &Card,
    grid: Grid,
    place: KeyPlace,
    random: Option<Random>,
) -> Vec<Option<Entry>> {
    let mut others = card.entries();
    let key =
        others.iter().position(|entry| entry.0 == card.key()).map(|index| others.remove(index));
    let [top_left, top_right, bottom_left, bottom_right] = grid.corners();
    let mut key_cell = match place {
        KeyPlace::TopLeft | KeyPlace::Hidden => top_left,
        KeyPlace::TopRight => top_right,
        KeyPlace::BottomLeft => bottom_left,
        KeyPlace::BottomRight => bottom_right,
    };
    if let Some(mut random) = random {
        random.shuffle(&mut others);
        if place == KeyPlace::Hidden {
            let inner: Vec<usize> =
                (0..=others.len()).filter(|cell| !grid.corners().contains(cell)).collect();
            key_cell = inner.get(random.below(inner.len())).copied().unwrap_or(others.len());
        }
    }
    let mut others = others.into_iter();
    // A key left alone among ornaments would draw the eye.
    let key_is_low = matches!(place, KeyPlace::BottomLeft | KeyPlace::BottomRight);
    let first = if key_is_low { (grid.cells() - card.count()).min(key_cell) } else { 0 };
    let fill = |cell| {
        key.filter(|_| cell == key_cell).or_else(|| (cell >= first).then(|| others.next())?)
    };
    (0..grid.cells()).map(fill).collect()
}
