//! The faces of a deck's cards: one engine for every scheme and every kind of entry.

mod arrange;
mod art;
mod border;
mod design;
mod entries;
mod face;
mod misfit;
mod numeral;
mod shaped;
mod window;

pub use border::{Border, Wording};
pub use design::Design;
pub use face::{CardFace, edged};
pub use misfit::check_room;
pub use shaped::ShapedDeck;
pub use window::draw_hole;
