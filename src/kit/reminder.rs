//! The reminder of the method that lets a sheet of cards be performed at once.
//!
//! A sheet uses whichever of its two forms it has room for.

use super::trick::Trick;
use crate::layout::flow::Setting;
use crate::prelude::*;

pub struct Reminder<'a> {
    trick: &'a dyn Trick,
    /// For under the cards.
    pub note: Frame,
}

impl<'a> Reminder<'a> {
    pub fn of(trick: &'a dyn Trick, options: &Options) -> Result<Option<Self>> {
        let note = (options.layout == Layout::Sheet).then(|| trick.reminder(false, options));
        let Some(note) = note.flatten().transpose()? else { return Ok(None) };
        let width = options.paper.upright().width - 2.0 * options.margin.points() - 8.0 * MM;
        let note = Setting::new(options, 9.0).frame(&note.blocks, width.max(10.0 * MM))?;
        Ok(Some(Self { trick, note }))
    }

    /// For a spare slot, if it can be read at that size.
    pub fn card(&self, size: Size, options: &Options) -> Result<Option<Frame>> {
        let Some(card) = self.trick.reminder(true, options).transpose()? else { return Ok(None) };
        let padding = (0.1 * size.min_side()).min(9.0 * MM);
        // Type in proportion to the card, up to a size that suits any reader.
        let type_size = (size.min_side() / 9.0).floor().clamp(16.0, 24.0) / 2.0;
        Setting::new(options, type_size).fitted(&card.blocks, size, padding)
    }
}
