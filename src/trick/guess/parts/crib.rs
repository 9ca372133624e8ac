//! The method and the numbered list, for the crib.

use super::checks::check_performable;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::prose::Narrator;
use crate::trick::guess::prose::magician::Crib;
use crate::trick::prelude::*;

/// The side of a picture in the list: the least at which a photograph can be told at a glance.
const THUMBNAIL: f64 = 8.0 * MM;

pub fn crib(deck: &Deck, width: Option<f64>, options: &Options) -> Result<Document> {
    check_performable(deck, &Options { sets: 1, ..options.clone() })?;
    let (t, figures) = (&Narrator::new(deck, options), DeckFigures::new(options));
    let listed = t.companion().unwrap_or_else(|| t.clone());
    let (figures, columns) = match width {
        Some(width) => (figures.with_pictures_at(deck, THUMBNAIL), list_columns(&listed, width)),
        None => (figures.with_pictures(deck), listed.list_columns()),
    };
    figures.illustrate(&Crib { t, columns })
}

fn list_columns(listed: &Narrator, width: f64) -> u32 {
    let (labels, of_words) = (listed.deck.labels(), listed.columns_in((width / MM * 0.75) as u32));
    if !labels.have_own_pictures() {
        return of_words;
    }
    // A caption needs as much room on a postcard as on a bank card.
    let caption = 51.0 * MM / f64::from(listed.columns_in(63));
    let text = if labels.are_captioned() { caption } else { 7.5 * MM };
    (((width - 8.0 * MM) / (text + THUMBNAIL)) as u32).max(1)
}
