//! A performer's props, other than the cards.

mod crib;
mod envelope;
mod giveaway;
mod matching;
mod menu;
mod script;

pub use crib::crib;
pub use envelope::envelope;
pub use giveaway::giveaway;
pub use menu::menu;
pub use script::script;

use crate::options::{Marks, Options};

/// For a sheet with one prop on it.
fn plain_sheet(options: &Options, marks: Marks) -> Options {
    Options { marks, ..options.plain() }
}
