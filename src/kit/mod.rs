//! What every trick gets: sheets of cards, props, a lesson and packs. It asks a [`Trick`] for the
//! material, and names none.

pub mod act;
pub mod backs;
pub mod bordered;
mod calibration;
pub mod cards;
mod crib;
mod envelope;
pub mod faces;
pub mod impose;
pub mod label_cards;
pub mod leaflets;
pub mod lesson;
pub mod pack;
pub mod part;
pub mod pupils;
mod reminder;
pub mod scaffold;
mod shop;
pub mod trick;

use crate::export::publication::Publication;
use crate::prelude::*;
use crate::text::document::Document;
use part::Part;
use trick::Trick;

pub use calibration::calibration;

/// The size of body text, in points.
pub const BODY_TYPE: f64 = 11.5;

/// One part of a trick, for options that have been checked.
pub fn make(part: Part, trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let papers = || lesson::Papers::new(trick, options);
    match part {
        Part::Cards if options.roster.is_empty() => cards::cards(trick, options),
        Part::Cards => Ok(lesson::pupils_cards(trick, options)?.0),
        Part::Display => cards::display(trick, options),
        Part::BlankCards => Ok(lesson::blank_cards(trick, options)?.0),
        Part::Worksheet => Ok(papers()?.worksheets()?.0),
        Part::Answers => papers()?.answers(),
        Part::MarkingGrid => papers()?.marking_grid(),
        Part::Lesson => Ok(lesson::members(trick, options)?.swap_remove(0).publication),
        Part::ToPrint => Ok(lesson::members(trick, options)?.swap_remove(1).publication),
        Part::Slides => Ok(lesson::slides(trick, options)?.0),
        Part::ExitTicket => Ok(lesson::Tickets::new(trick, options)?.slips),
        Part::Crib => crib::crib(trick, options),
        Part::Envelope => envelope::envelope(trick, options),
        Part::Giveaway => leaflets::giveaway(trick, options),
        Part::Calibration => calibration(options),
        own => trick.lay_out(own, options),
    }
}

/// A document on ordinary pages, with any answers gathered.
pub fn typeset(document: Document, options: &Options) -> Result<Publication> {
    Publication::of_text(document.gather_answers(), BODY_TYPE, &options.plain())
}
