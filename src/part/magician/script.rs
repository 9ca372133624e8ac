//! Handling and patter.

use super::plain_sheet;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::layout::figure::Figures;
use crate::options::{Marks, Options};
use crate::part::BODY_TYPE;
use crate::part::checks::check_performable;
use crate::text::Trick;
use crate::text::magician::Script;

pub fn script(deck: &Deck, options: &Options) -> Result<Publication> {
    check_performable(deck, &Options { sets: 1, ..options.clone() })?;
    let document = Figures::new(options).illustrate(&Script { t: &Trick::new(deck, options) })?;
    Publication::of_text(document, BODY_TYPE, &plain_sheet(options, Marks::None))
}
