//! The reminder of the method that lets a sheet of cards be performed at once.
//!
//! A sheet uses whichever of its two forms it has room for.

use crate::error::Result;
use crate::graphics::frame::Frame;
use crate::graphics::geom::{MM, Size};
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::text::{Guide, Trick};

/// For under the cards.
pub fn note(t: &Trick) -> Result<Frame> {
    let options = &t.options;
    let note = Figures::new(options).illustrate(&Guide { t, on_a_card: false })?;
    let width = options.paper.upright().width - 2.0 * options.margin.points() - 8.0 * MM;
    Setting::new(options, 9.0).frame(&note.blocks, width.max(10.0 * MM))
}

/// For a spare slot, if it can be read at that size.
pub fn card(t: &Trick, size: Size) -> Result<Option<Frame>> {
    let card = Figures::new(&t.options).illustrate(&Guide { t, on_a_card: true })?;
    let padding = (0.1 * size.min_side()).min(9.0 * MM);
    // Type in proportion to the card, up to a size that suits any reader.
    let type_size = (size.min_side() / 9.0).floor().clamp(16.0, 24.0) / 2.0;
    Setting::new(&t.options, type_size).fitted(&card.blocks, size, padding)
}
