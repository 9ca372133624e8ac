//! The slides.

use super::faces::blank_deck;
use super::{SlideShow, shelves};
use crate::layout::slide::{FIGURE, FIGURE_OVER_A_LINE};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::figures::spread::Spread;
use crate::trick::guess::prose::Narrator;
use crate::trick::guess::prose::slides::{Scene, SceneView};
use crate::trick::prelude::*;

pub fn slides(deck: &Deck, options: &Options) -> Result<SlideShow> {
    let t = &Narrator::new(deck, options);
    let spread = Spread::new(deck, options)?.map(Spread::for_a_room).transpose()?;
    let figures = |room, count| -> Result<DeckFigures> {
        let designs = |spread: &Spread| Some(spread.designs(spread.filling_a_screen(room, count)?));
        let designs = spread.as_ref().and_then(designs).transpose()?;
        Ok(DeckFigures::new(options)
            .with_pictures_at(deck, 17.0 * MM)
            .showing(designs.unwrap_or_default()))
    };
    let (alone, together) = (figures(FIGURE, 1)?, figures(FIGURE, t.batches()[0].len())?);
    let ([v, w], blank_max) = (&t.lesson_examples(), blank_deck(deck, options.level)?.max());
    let few = figures(FIGURE_OVER_A_LINE, w.keys.len().max(1))?;
    let shows_cards = [&alone, &together, &few].into_iter().all(DeckFigures::shows_cards);
    let slide = |(stage, scene): &(Stage, Scene)| {
        let figures = match scene {
            Scene::Card(..) => &alone,
            Scene::Combining(_) | Scene::Checks(_) => &few,
            _ => &together,
        };
        let document = figures.illustrate(&SceneView { t, scene, shows_cards, v, w, blank_max })?;
        Ok(Slide { document, stage: *stage, cue: scene.cue(), teaches: scene.teaches() })
    };
    let slides = t.scenes(w, shows_cards).iter().map(slide).collect::<Result<_>>()?;
    let shelves = Some(shelves::for_slides(deck, options));
    let performer = shows_cards.then(|| Performer::Listens(Game { shelves, ..t.listener() }));
    let too_large = Diagnostic::new("deck-too-large-for-slides").about(Field::MAX);
    Ok(SlideShow { slides, performer, warning: (!shows_cards).then_some(too_large) })
}
