//! The code of a marked back.
//!
//! Each corner has a dial of twelve places, which a look sets out as a clock or as a keypad. One place
//! of the upper left dial differs: it is the card's place in the deck. From the thirteenth card on,
//! the upper right dial counts the dozens already passed.

pub const HOURS: usize = 12;
/// Twelve hours, in each of thirteen dozens.
pub const MOST_MARKED: usize = HOURS * (HOURS + 1);

/// The hours shown on the left and right dials for the card at `index`.
pub fn clock(index: usize) -> (usize, Option<usize>) {
    (index % HOURS + 1, Some(index / HOURS).filter(|&dozens| dozens > 0))
}
