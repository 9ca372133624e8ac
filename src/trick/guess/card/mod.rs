//! The faces of a deck's cards: one engine for every scheme and every kind of entry.

mod arrange;
pub mod badge;
mod design;
mod entries;
pub mod grid;
mod hands;
mod misfit;
mod numeral;
mod panels;
mod setter;
mod shaped;
mod window;

pub use design::Design;
pub use misfit::check_room;
pub use panels::panels;
pub use setter::PICTURE;
pub use shaped::ShapedDeck;
