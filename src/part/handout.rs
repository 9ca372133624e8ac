//! The explanations: the handout and the charts.

use super::BODY_TYPE;
use super::shelves::playable;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::layout::figure::Figures;
use crate::locale::Field;
use crate::options::Options;
use crate::text::{Chart, Handout, Trick};

pub fn full_handout(deck: &Deck, options: &Options) -> Result<Publication> {
    let t = &Trick::new(deck, options);
    let figures = Figures::with_cards(deck, 9.0, options)?.with_pictures(deck);
    let shows_cards = figures.shows_cards();
    let document = figures.illustrate(&Handout { t, shows_cards })?.gather_answers();
    let mut publication = Publication::of_text(document, BODY_TYPE, options)?;
    if shows_cards {
        publication = playable(publication, t);
    } else {
        publication.warnings.push(Diagnostic::new("deck-too-large-to-picture").about(Field::MAX));
    }
    Ok(publication)
}

pub fn chart(options: &Options) -> Result<Publication> {
    let document = Figures::new(options)
        .illustrate(&Chart { lang: options.lang, title: options.title.as_deref() })?;
    Publication::of_text(document, BODY_TYPE, options)
}
