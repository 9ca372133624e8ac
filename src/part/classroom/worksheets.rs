//! The worksheets of "guess my number".

use super::papers::Papers;
use crate::error::{Error, Result};
use crate::graphics::geom::{MM, Size};
use crate::guess::deck::Deck;
use crate::guess::exercise::Setter;
use crate::layout::COMFORTABLE_TYPE;
use crate::layout::card::Design;
use crate::layout::figure::Figures;
use crate::layout::flow::text_width;
use crate::layout::spread::Spread;
use crate::options::{Level, Options};
use crate::text::Trick;
use crate::text::classroom::{Seat, Worksheet};

/// In a mixed class, beginners keep to the first numbers of the same cards.
pub fn deck_for(level: Level, deck: &Deck, options: &Options) -> Deck {
    match level == Level::Starter && options.is_mixed() && deck.can_be_shortened() {
        true => deck.restricted(deck.profile().starter_max),
        false => deck.clone(),
    }
}

pub fn papers(deck: &Deck, options: &Options) -> Result<Papers> {
    let trick_at = |level| Trick::new(&deck_for(level, deck, options), &options.at_level(level));
    let tricks: Vec<Trick> = options.levels().into_iter().map(trick_at).collect();
    let writers = tricks.iter().map(Writer::new).collect::<Result<Vec<_>>>()?;
    let t = Trick::new(deck, options);
    Papers::new(t.title(), t.say_of_class("answers-lead"), options, |pupil, level| {
        let writer = writers.iter().find(|writer| writer.t.options.level == level);
        let Writer { t, setter, figures, examples } =
            writer.ok_or_else(|| Error::bug("no such level"))?;
        let (seat, questions) = (Seat { pupil, options: &t.options }, &setter.questions(pupil));
        figures.illustrate(&Worksheet {
            t,
            seat,
            questions,
            shows_cards: figures.shows_cards(),
            examples,
        })
    })
}

/// What all the worksheets of one level share.
struct Writer<'a> {
    t: &'a Trick,
    setter: Setter<'a>,
    figures: Figures<'a>,
    examples: Vec<u32>,
}

impl<'a> Writer<'a> {
    fn new(t: &'a Trick) -> Result<Self> {
        let setter = Setter::new(&t.deck, t.options.level, t.options.seed);
        let figures = Figures::new(&t.options).with_pictures(&t.deck);
        Ok(match t.is_for_beginners() {
            true => Self {
                t,
                setter,
                figures: figures.showing(whole_cards(t)?),
                examples: t.worked_examples(),
            },
            false => Self { t, setter, figures, examples: Vec::new() },
        })
    }
}

/// The cards in as little of the page as lets them be read like its text. There are none if they
/// cannot be.
fn whole_cards(t: &Trick) -> Result<Vec<(Deck, Design)>> {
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
