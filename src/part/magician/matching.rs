//! A performer's props for "last two cards match", other than the cards.

use super::crib::{on_a_card, on_a_page};
use super::envelope::envelope_for;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::layout::figure::Figures;
use crate::part::matching::Routine;
use crate::text::magician::{MatchCrib, MatchScript};

impl Routine<'_> {
    pub fn crib(&self) -> Result<Publication> {
        let (first, second) = self.halves();
        let document = Figures::new(&self.options).illustrate(&MatchCrib {
            s: self.spell(),
            first,
            second,
        })?;
        match on_a_card(|_| Ok(document.clone()), &self.options)? {
            Some(card) => Ok(card),
            None => on_a_page(document, &self.options),
        }
    }

    pub fn script(&self) -> Result<Publication> {
        let (first, second) = self.halves();
        self.typeset(&MatchScript { s: self.spell(), first, second })
    }

    fn halves(&self) -> (Vec<String>, Vec<String>) {
        self.mates.iter().map(|[one, mate]| (one.text.clone(), mate.text.clone())).unzip()
    }

    pub fn envelope(&self) -> Result<Publication> {
        envelope_for(2 * self.mates.len(), self.card, &self.title, &self.options)
    }
}
