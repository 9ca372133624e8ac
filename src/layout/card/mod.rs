//! The faces of a deck's cards: one engine for every scheme and every kind of entry.

mod arrange;
mod art;
mod border;
mod design;
mod entries;
mod hands;
mod misfit;
mod numeral;
mod panels;
mod setter;
mod shaped;
mod window;

pub use art::{draw_emoji, draw_picture, for_print};
pub use border::Wording;
pub use design::Design;
pub use misfit::check_room;
pub use panels::panels;
pub use shaped::ShapedDeck;
