//! The slides of "guess my number".

use rayon::prelude::*;

use super::cards::blank_deck;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::MM;
use crate::graphics::page::{Bookmark, Page};
use crate::guess::deck::Deck;
use crate::layout::figure::Figures;
use crate::layout::slide::{FIGURE, FIGURE_OVER_A_LINE, slide};
use crate::layout::spread::Spread;
use crate::locale::{Field, Message};
use crate::options::Options;
use crate::part::shelves;
use crate::text::Trick;
use crate::text::slides::{Performer, Scene, SceneView, Slide, SlideShow, Stage};

pub fn slides(deck: &Deck, options: &Options) -> Result<Publication> {
    let options = &Options { text_size: None, ..options.plain() };
    let t = &Trick::new(deck, options);
    let spread = Spread::new(deck, options)?.map(Spread::for_a_room).transpose()?;
    let figures = |room, count| -> Result<Figures> {
        let designs = |spread: &Spread| Some(spread.designs(spread.filling_a_screen(room, count)?));
        let designs = spread.as_ref().and_then(designs).transpose()?;
        Ok(Figures::new(options)
            .with_pictures_at(deck, 17.0 * MM)
            .showing(designs.unwrap_or_default()))
    };
    let (alone, together) = (figures(FIGURE, 1)?, figures(FIGURE, t.batches()[0].len())?);
    let ([v, w], blank_max) = (&t.lesson_examples(), blank_deck(deck, options.level)?.max());
    let few = figures(FIGURE_OVER_A_LINE, w.keys.len().max(1))?;
    let shows_cards = [&alone, &together, &few].into_iter().all(Figures::shows_cards);
    let slide = |(stage, scene): &(Stage, Scene)| {
        let figures = match scene {
            Scene::Card(..) => &alone,
            Scene::Combining(_) | Scene::Checks(_) => &few,
            _ => &together,
        };
        let document = figures.illustrate(&SceneView { t, scene, shows_cards, v, w, blank_max })?;
        Ok(Slide { document, stage: *stage, cue: scene.cue() })
    };
    let slides = t.scenes(w, shows_cards).iter().map(slide).collect::<Result<_>>()?;
    let performer = shows_cards.then(|| Performer::listening(t));
    let mut publication = publish(t.title(), SlideShow { slides, performer }, options)?;
    publication.shelves = shows_cards.then(|| shelves::for_slides(deck, options));
    let too_large = Diagnostic::new("deck-too-large-for-slides").about(Field::MAX);
    publication.warnings.extend((!shows_cards).then_some(too_large));
    Ok(publication)
}

/// For either trick.
pub fn publish(title: String, show: SlideShow, options: &Options) -> Result<Publication> {
    let page = |each: &Slide| {
        let title = each.document.title.clone();
        let bookmark = (!title.is_empty()).then_some(Bookmark { title, nested: false, y: 0.0 });
        Ok(Page { bookmarks: Vec::from_iter(bookmark), ..slide(&each.document, options)?.into() })
    };
    let pages: Vec<Result<Page>> = show.slides.par_iter().map(page).collect();
    let pages = pages.into_iter().collect::<Result<Vec<Page>>>()?;
    Ok(Publication {
        summary: vec![Message::new("summary-slides").with("count", pages.len())],
        slides: Some(show.into()),
        ..Publication::of_sheets(title, pages.into(), options.lang)
    })
}
