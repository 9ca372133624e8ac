//! The parts of a lesson.

mod cards;
mod papers;

use cards::blank_deck;
pub use cards::{blank_cards, pupils_cards};
pub use papers::Papers;

use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::guess::exercise::pupils;
use crate::layout::figure::Figures;
use crate::options::Options;
use crate::part::cards::display;
use crate::part::handout::{BODY, handout};
use crate::text::Trick;
use crate::text::classroom::{Lesson, PageCounts};

/// Everything for a lesson but the teacher's guide, which describes it.
pub struct LessonMaterials {
    pub display: Publication,
    pub cards: Publication,
    pub blank_cards: Publication,
    blank_sets: usize,
    sharing: usize,
    pub handout: Publication,
    pub worksheets: Publication,
    pub answers: Publication,
}

impl LessonMaterials {
    pub fn new(deck: &Deck, options: &Options) -> Result<Self> {
        let single = &options.plain();
        let (cards, sharing) = pupils_cards(deck, options)?;
        let (blank_cards, blank_sets) = blank_cards(deck, single)?;
        let display = display(deck, single)?;
        // Last, so that whatever is refused above is refused before a whole class's work is done.
        let papers = Papers::new(deck, options)?;
        Ok(Self {
            cards,
            sharing,
            display,
            blank_cards,
            blank_sets,
            handout: handout(deck, single)?,
            worksheets: papers.worksheets()?,
            answers: papers.answers()?,
        })
    }

    pub fn lesson(&self, deck: &Deck, options: &Options) -> Result<Publication> {
        let pages = PageCounts {
            display: self.display.page_count(),
            cards: self.cards.page_count(),
            blank_cards: self.blank_cards.page_count(),
            blank_sets: self.blank_sets,
            sharing: self.sharing,
            handout: self.handout.page_count(),
            worksheets: self.worksheets.page_count(),
            answers: self.answers.page_count(),
        };
        let (t, blank_max) = (&Trick::new(deck, options), blank_deck(deck, options.level)?.max());
        let figures = Figures::new(options).with_pictures(deck);
        let lesson =
            figures.illustrate(&Lesson { t, pupils: pupils(options)?.len(), pages, blank_max })?;
        Publication::of_text(lesson.title.clone(), vec![lesson], BODY, options)
    }
}
