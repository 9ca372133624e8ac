//! Howard Adams's "last two cards match": the rule, the handling, and phrases that obey the rule.

mod check;
mod fit;
mod pairs;
mod phrase;
mod spelling;
mod suggest;
mod table;

pub use check::Check;
pub use fit::{Fit, Miss, fit};
pub use pairs::{Pairs, counts_that_work};
pub use phrase::{Phrase, Step};
pub use suggest::suggest;
pub use table::{Card, Packet, Side, Table};
