//! The explanations: the handout and the charts.

use super::shelves::playable;
use crate::kit::BODY_TYPE;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::prose::{Narrator, Prose};
use crate::trick::prelude::*;

pub fn full_handout(deck: &Deck, options: &Options) -> Result<Publication> {
    let t = &Narrator::new(deck, options);
    let figures = DeckFigures::with_cards(deck, 9.0, options)?.with_pictures(deck);
    let shows_cards = figures.shows_cards();
    let document = figures.illustrate(&Prose::Handout { t, shows_cards })?.gather_answers();
    let mut publication = Publication::of_text(document, BODY_TYPE, options)?;
    if shows_cards {
        publication = playable(publication, t);
    } else {
        publication.warnings.push(Diagnostic::new("deck-too-large-to-picture").about(Field::MAX));
    }
    Ok(publication)
}

pub fn chart(options: &Options) -> Result<Publication> {
    let document = DeckFigures::new(options)
        .illustrate(&Prose::Chart { lang: options.lang, title: options.title.as_deref() })?;
    Publication::of_text(document, BODY_TYPE, options)
}
