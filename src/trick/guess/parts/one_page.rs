//! The single pages that carry a whole deck: the sheet to take home, the poster, and the handout
//! for young readers.

use super::handout::full_handout;
use super::shelves::playable;
use crate::kit::lesson::for_pupils;
use crate::layout::flow::Leaf;
use crate::layout::slide;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::spread::{Sizing, Spread};
use crate::trick::guess::figures::{DeckFigures, counting};
use crate::trick::guess::prose::{Narrator, Prose};
use crate::trick::guess::scheme;
use crate::trick::prelude::*;

/// The space that a figure needs above and below it.
const ROUND_A_FIGURE: f64 = 9.0 * MM;

pub fn take_home(deck: &Deck, options: &Options) -> Result<Publication> {
    let mut spilt = None;
    for shorter in ever_shorter(deck) {
        let t = &Narrator::new(&shorter, options);
        let Some(spread) = Spread::with_menu(&shorter, options)? else { continue };
        let Some((document, fits)) = round_cards(t, &spread, 0.0, &Prose::TakeHome { t })? else {
            continue;
        };
        let sheet = noting_range(publish(document, options)?, &shorter, deck);
        // Large print has no hope of one page, and so may as well keep its range.
        if fits || options.text_size.is_some_and(|size| size > 14.0) {
            return Ok(sheet);
        }
        spilt = Some(sheet);
    }
    spilt.ok_or_else(too_large)
}

pub fn handout(deck: &Deck, options: &Options) -> Result<Publication> {
    match options.level {
        Level::Starter => young_handout(deck, options),
        _ => full_handout(deck, options),
    }
}

fn young_handout(deck: &Deck, options: &Options) -> Result<Publication> {
    let t = &Narrator::new(deck, options);
    let write = |shows_cards| Prose::YoungHandout { t, shows_cards };
    let foot = match (t.stacks(), t.has_dots_for_keys()) {
        (true, _) => 0.0,
        (false, true) => counting::FOOT,
        (false, false) => counting::FOOT_WITHOUT_DOTS,
    };
    let spread = Spread::for_beginners(deck, options)?;
    match spread.map(|spread| round_cards(t, &spread, foot, &write(true))).transpose()?.flatten() {
        Some((page, _)) => Ok(playable(publish(page, options)?, t)),
        None => publish(
            DeckFigures::new(options).with_pictures(deck).illustrate(&write(false))?,
            options,
        ),
    }
}

/// Windows cannot be stacked on a wall, so those cards become the plain ones that they list.
pub fn poster(deck: &Deck, options: &Options) -> Result<Publication> {
    Leaf::upright(options.paper)?;
    let mut best: Option<(Deck, Spread, Sizing)> = None;
    for shorter in ever_shorter(&deck.without_windows()?) {
        let Some(spread) = Spread::new(&shorter, options)?.map(Spread::for_a_room) else {
            continue;
        };
        let spread = spread?;
        let sizing = spread.filling(slide::poster_figure(options), spread.faces(), 0.0);
        best = Some((shorter, spread, sizing));
        if sizing.type_size >= COMFORTABLE_TYPE {
            break;
        }
    }
    let (shown, spread, sizing) =
        best.filter(|it| it.2.type_size >= LEGIBLE_TYPE).ok_or_else(too_large)?;
    let t = &Narrator::new(&shown, options);
    let listed = shown.menu_among_the_cards(options.seed);
    let figures = listed.iter().fold(DeckFigures::new(options), DeckFigures::with_pictures);
    let document = figures.showing(spread.designs(sizing)?).illustrate(&Prose::Poster { t })?;
    let page = slide::poster(&document, options)?.into();
    let mut poster = Publication::of_sheets(document.title, vec![page].into(), options.lang);
    poster
        .summary
        .push(Message::new("summary-pages").with("count", 1).with("paper", options.paper));
    Ok(noting_range(poster, &shown, deck))
}

/// A deck, and then the same with fewer numbers.
fn ever_shorter(deck: &Deck) -> Vec<Deck> {
    let usual = scheme::named(deck.scheme()).map_or(deck.max(), |scheme| scheme.default_max());
    let starter = deck.profile().starter_max;
    let mut ranges = vec![usual, starter];
    ranges.retain(|&max| deck.can_be_shortened() && max < deck.max());
    ranges.sort_unstable_by(|a, b| b.cmp(a));
    ranges.dedup();
    std::iter::once(deck.clone()).chain(ranges.into_iter().map(|max| deck.shortened(max))).collect()
}

/// A document whose cards take the room that its words leave on one page, and whether that was
/// enough. If not, they run on.
fn round_cards(
    t: &Narrator,
    spread: &Spread,
    foot: f64,
    template: &impl ToString,
) -> Result<Option<(Document, bool)>> {
    let (options, area) = (&t.options, Leaf::upright(t.options.paper)?.area);
    let wanted = options.text_size.unwrap_or(LEGIBLE_TYPE);
    let Some(flowing) = spread.flowing(wanted, area.width()) else { return Ok(None) };
    let figures =
        DeckFigures::new(options).with_pictures(&t.deck).showing(spread.designs(flowing)?);
    let (xml, setting) = (template.to_string(), for_pupils(options).as_chosen(options));
    let running_on = figures.illustrate(&xml)?;
    let mut words = running_on.blocks.clone();
    words.retain(|block| !matches!(block, Block::Figure { .. }));
    let taken = setting.frame(&words, area.width())?.size.height + ROUND_A_FIGURE;
    let room = Size::new(area.width(), area.height() - taken);
    let filling = spread.filling(room, spread.faces(), foot * Figures::new(options).zoom());
    if filling.type_size < wanted {
        return Ok(Some((running_on, false)));
    }
    Ok(Some((figures.showing(spread.designs(filling)?).illustrate(&xml)?, true)))
}

fn publish(document: Document, options: &Options) -> Result<Publication> {
    let (title, leaf) = (document.title.clone(), Leaf::upright(options.paper)?);
    Ok(Publication::typeset(title, vec![(document, for_pupils(options))], leaf, options)?.0)
}

fn noting_range(mut publication: Publication, shown: &Deck, whole: &Deck) -> Publication {
    let note = Message::new("summary-shorter-range").with("max", shown.max());
    publication.summary.extend((shown.max() < whole.max()).then_some(note));
    publication
}

fn too_large() -> Error {
    let larger = Hint::set(Field::PAPER, "a3");
    Error::failure("deck-too-large-for-a-page").advise("deck-fewer-entries").advise(larger)
}
