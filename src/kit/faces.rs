//! The fronts of a trick's cards, before their size is chosen.

use crate::basics::limits::MAX_PRINTED_ENTRIES;
use crate::layout::LEGIBLE_TYPE;
use crate::layout::sheet::{SheetPlan, Stack, choose_card_size, first_with_type_of};
use crate::options::Shop;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Usage<'a> {
    /// To perform with.
    Hand,
    /// For a whole room to read.
    Room,
    /// Small sets for pupils. Each card shows the tag of its set.
    Sets(&'a [String]),
    /// For pupils to fill in.
    Blank,
}

pub trait Faces {
    fn count(&self) -> usize;

    /// How many things are printed on them all.
    fn entries(&self) -> u64 {
        self.count() as u64
    }

    /// The size that they take unasked, if it is not chosen by the type that it allows.
    fn usual_size(&self) -> Option<CardSize> {
        None
    }

    /// Of the entries' type on cards of this size, if there are entries to be searched.
    fn type_size(&self, _card: Size) -> Option<f64> {
        None
    }

    fn draw(&self, card: CardSize) -> Result<Drawn>;
}

pub struct Drawn {
    /// With the backs that the options ask for.
    pub stack: Stack,
    /// What a sheet's footer calls them.
    pub about: String,
    pub warnings: Vec<Diagnostic>,
}

impl dyn Faces {
    fn room_for_type(&self, card: Size) -> f64 {
        self.type_size(card).unwrap_or(f64::INFINITY)
    }

    /// The size that suits so many sets, packed together on sheets.
    pub fn card_size(&self, sets: usize, note_depth: f64, options: &Options) -> CardSize {
        options.fixed_card_size().or(self.usual_size()).unwrap_or_else(|| {
            choose_card_size(sets * self.count(), note_depth, options, |it| self.room_for_type(it))
        })
    }

    /// Poker size, or the next size up that is legible, unless the options say.
    pub fn prop_size(&self, options: &Options) -> CardSize {
        if let Some(chosen) = options.fixed_card_size().or(self.usual_size()) {
            return chosen;
        }
        let on_sheets = options.shop.is_none() && options.layout != Layout::Single;
        let sizes = options.shop.map_or(CardSize::LADDER, Shop::sizes).iter().copied();
        let sizes = sizes.filter(|&card| !on_sheets || SheetPlan::best(card, options).is_some());
        first_with_type_of(LEGIBLE_TYPE, sizes, |size| self.room_for_type(size))
    }

    /// The line of a summary that gives the size of their type.
    pub fn type_note(&self, card: CardSize) -> Option<Message> {
        Some(Message::new("summary-type").with("points", self.type_size(card.size())?))
    }

    pub fn check_quantity(&self, sets: u64) -> Result<()> {
        let entries = self.entries().saturating_mul(sets);
        if entries <= MAX_PRINTED_ENTRIES as u64 {
            return Ok(());
        }
        let fewer = Hint::new("sheet-ask-for-fewer").with("most", MAX_PRINTED_ENTRIES);
        Err(Error::refusal("sheet-too-many-entries").with("count", entries).advise(fewer))
    }
}
