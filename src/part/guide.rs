//! The reminder of the method that lets a sheet of cards be performed at once.

use crate::document::Document;
use crate::error::Result;
use crate::frame::Frame;
use crate::geom::{MM, Size};
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::options::Options;
use crate::prose::{self, Trick};

/// The reminder in both its forms, of which a sheet uses whichever it has room for.
pub struct Guide {
    card: Document,
    /// For under the cards.
    pub note: Frame,
}

impl Guide {
    pub fn new(t: &Trick) -> Result<Self> {
        let (options, figures) = (&t.options, Figures::new(&t.options));
        let note = figures.illustrate(&prose::Guide { t, on_a_card: false })?;
        let width = options.paper.upright().width - 2.0 * options.margin.points() - 8.0 * MM;
        let note = Setting::new(options, 9.0).frame(&note.blocks, width.max(10.0 * MM))?;
        Ok(Self { card: figures.illustrate(&prose::Guide { t, on_a_card: true })?, note })
    }

    /// For a spare slot, if it can be read at that size.
    pub fn card(&self, size: Size, options: &Options) -> Result<Option<Frame>> {
        let padding = (0.1 * size.min_side()).min(9.0 * MM);
        // Type in proportion to the card, up to a size that suits any reader.
        Setting::new(options, (size.min_side() / 9.0).floor().clamp(16.0, 24.0) / 2.0).fitted(
            &self.card.blocks,
            size,
            padding,
        )
    }
}
