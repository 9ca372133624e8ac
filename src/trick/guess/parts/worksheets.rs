//! The questions of the worksheets and the exit tickets.

use rayon::prelude::*;

use crate::trick::guess::card::Design;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::exercise::Setter;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::figures::spread::Spread;
use crate::trick::guess::prose::classroom::Worksheet;
use crate::trick::guess::prose::{Narrator, Prose};
use crate::trick::prelude::*;

pub fn worksheets(deck: &Deck, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>> {
    let (t, setter) =
        (&Narrator::new(deck, options), Setter::new(deck, options.level, options.seed));
    let (cards, examples) = match t.is_for_beginners() {
        true => (whole_cards(t)?, &t.worked_examples()),
        false => (Vec::new(), &Vec::new()),
    };
    let figures = DeckFigures::new(options).with_pictures(deck).showing(cards);
    let write = |pupil: &&Pupil| {
        let (questions, shows_cards) = (&setter.questions(pupil), figures.shows_cards());
        figures.illustrate(&Worksheet { t, questions, shows_cards, examples })
    };
    pupils.par_iter().map(write).collect::<Vec<_>>().into_iter().collect()
}

/// In plain numbers, as a slip has no room for a list of words.
pub fn tickets(deck: &Deck, count: usize, options: &Options) -> Result<Vec<Document>> {
    let (t, figures) =
        (&Narrator::new(&deck.restricted(deck.max()), options), DeckFigures::new(options));
    let tickets = Setter::new(&t.deck, options.level, options.seed).exit_tickets(count);
    tickets.iter().map(|questions| figures.illustrate(&Prose::Ticket { t, questions })).collect()
}

/// The cards in as little of the page as lets them be read like its text. There are none if they
/// cannot be.
fn whole_cards(t: &Narrator) -> Result<Vec<(Deck, Design)>> {
    let deck = if t.companion().is_some() { t.deck.restricted(t.max) } else { t.deck.clone() };
    let (options, width) = (&t.options, text_width(t.options.paper));
    let Some(spread) = Spread::for_beginners(&deck.without_windows()?, options)? else {
        return Ok(Vec::new());
    };
    // A picture is several times the size of its type.
    let scale = if deck.labels().have_thumbnails() { 0.65 } else { 1.0 };
    let wanted = scale * options.text_size.unwrap_or(COMFORTABLE_TYPE);
    let heights = [34.0, 50.0, 70.0, 95.0].into_iter();
    let compact =
        heights.map(|height| spread.filling(Size::new(width, height * MM), spread.faces(), 0.0));
    let mut sizings =
        compact.chain(std::iter::once_with(|| spread.flowing(wanted, width)).flatten());
    match sizings.find(|sizing| sizing.type_size >= wanted) {
        Some(sizing) => spread.designs(sizing),
        None => Ok(Vec::new()),
    }
}
