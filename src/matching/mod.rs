//! Howard Adams's "last two cards match": the rule, the handling, and phrases that obey the rule.

mod check;
pub mod exercise;
mod fit;
mod handling;
mod pairs;
mod phrase;
mod spelling;
mod suggest;

pub use check::Check;
pub use fit::{Fit, Miss, Run, fit};
pub use handling::{Card, Packet, Piles, Side};
pub use pairs::{Pairs, counts_that_work};
pub use phrase::{Phrase, Step};
pub use spelling::capital;
pub use suggest::{doubt_about, suggest};
