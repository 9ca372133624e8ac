//! The things that can be printed. Each joins a deck, its prose and a layout into a publication.

mod backs;
mod calibration;
pub mod cards;
mod checks;
pub mod classroom;
mod guide;
mod handout;
mod impose;
pub mod magician;
pub mod match_lesson;
pub mod matching;
pub mod pack;
mod shaped_decks;
mod shelves;
mod shop;

pub use calibration::calibration;
use classroom::{Tickets, papers};
pub use handout::chart;

use crate::basics::names::choices;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::options::Options;

/// The size of body text, in points.
const BODY_TYPE: f64 = 11.5;

choices! {
    /// Something that can be printed.
    Part {
        /// The cards themselves.
        Cards = "cards",
        /// How to perform the trick and why it works. As a web page it can be played.
        Handout = "handout",
        /// Charts of how many cards each base needs. It is the same for every deck.
        Chart = "chart",
        /// Questions for each pupil or version, without their answers.
        Worksheet = "worksheet",
        /// The marking key for the worksheets made with the same options.
        Answers = "answers",
        /// The teacher's guide.
        Lesson = "lesson",
        /// One card to a page, for the front of a room.
        Display = "display",
        /// Cards with their keys, and boxes for pupils to fill in.
        BlankCards = "blank-cards",
        /// The whole method, on a card for the performer's wallet.
        Crib = "crib",
        /// Handling and patter for a performer.
        Script = "script",
        /// A wallet or box for the cards, to fold and glue.
        Envelope = "envelope",
        /// A sheet that measures how far a printer's backs drift. It is the same for every deck.
        Calibration = "calibration",
        /// The lesson's slides. As a web page they can perform the trick.
        Slides = "slides",
        /// Three questions for the end of the lesson, several to a sheet.
        ExitTicket = "exit-ticket",
        /// A row of short answers for each of the worksheets made with the same options.
        MarkingGrid = "marking-grid",
        /// One sheet with cards to cut out, the method, and why it works.
        TakeHome = "take-home",
        /// One page for a stall or a wall.
        Poster = "poster",
        /// Every word or picture, out of order, for the spectator to choose from.
        Menu = "menu",
        /// A whole trick with the performer's details, which folds to a business card.
        Giveaway = "giveaway",
    }
}

impl Part {
    /// Lays this part out for a deck. Options that the part has no use for are passed over.
    pub fn make(self, deck: &Deck, options: &Options) -> Result<Publication> {
        Ok(self.of(deck, &options.checked()?)?.in_ink(options.ink))
    }

    /// `options` have been checked.
    pub(crate) fn of(self, deck: &Deck, options: &Options) -> Result<Publication> {
        match self {
            Self::Cards if !options.roster.is_empty() => {
                Ok(classroom::pupils_cards(deck, options)?.0)
            }
            Self::Cards => cards::cards(deck, options),
            Self::Display => cards::display(deck, options),
            Self::Handout => classroom::handout(deck, options),
            Self::Chart => chart(options),
            Self::Worksheet => Ok(papers(deck, options)?.worksheets()?.0),
            Self::Answers => papers(deck, options)?.answers(),
            Self::MarkingGrid => papers(deck, options)?.marking_grid(),
            Self::Lesson => Ok(classroom::members(deck, options)?.swap_remove(0).publication),
            Self::Slides => classroom::slides(deck, options),
            Self::ExitTicket => Ok(Tickets::new(deck, options)?.slips),
            Self::TakeHome => classroom::take_home(deck, options),
            Self::Poster => classroom::poster(deck, options),
            Self::BlankCards => Ok(classroom::blank_cards(deck, options)?.0),
            Self::Crib => magician::crib(deck, options),
            Self::Script => magician::script(deck, options),
            Self::Envelope => magician::envelope(deck, options),
            Self::Menu => magician::menu(deck, options),
            Self::Giveaway => magician::giveaway(deck, options),
            Self::Calibration => calibration(options),
        }
    }
}
