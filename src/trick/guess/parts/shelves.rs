//! What a playable page draws: cards shaped for a screen, the answers' shapes, and pictures.

use std::sync::Arc;

use crate::graphics::blacken::Blackener;
use crate::layout::thumbnails::Thumbnails;
use crate::text::game::{Shelf, Shelves};
use crate::trick::guess::card::badge;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::spread::{Sizing, Spread};
use crate::trick::guess::prose::Narrator;
use crate::trick::prelude::*;

/// For a screen on its side. A card's size only settles how finely its pictures are stored.
const WIDE: Size = Size::new(150.0 * MM, 90.0 * MM);
const UPRIGHT_WIDTH: f64 = 90.0 * MM;
/// Heights as multiples of that width. A phone shows the first whole, and scrolls the others.
const UPRIGHT_SHAPES: [f64; 4] = [1.4, 2.2, 3.5, 6.0];
/// 12 pixels, on a card as wide as a phone.
const LEAST_TYPE_SHARE: f64 = 12.0 / 350.0;
const NEARLY: f64 = 0.9;

pub fn playable(handout: Publication, t: &Narrator) -> Publication {
    let game = Game { shelves: Some(for_a_game(&t.deck, &t.options)), ..t.game() };
    Publication { game: Some(game), ..handout }
}

fn for_a_game(deck: &Deck, options: &Options) -> Shelves {
    on_demand(deck, options, |deck, options| {
        let thumbnails = Thumbnails::new(deck.labels(), 25.0 * MM, options);
        let frames = (1..=deck.max() as usize).map_while(|secret| thumbnails.get(secret)).collect();
        let pictures = Shelf { kind: "pictures", frames, type_share: None };
        Ok(cards(deck, options)?.into_iter().chain([shapes(deck, options), pictures]).collect())
    })
}

/// Slides have their cards already.
pub fn for_slides(deck: &Deck, options: &Options) -> Shelves {
    on_demand(deck, options, |deck, options| Ok(vec![shapes(deck, options)]))
}

fn on_demand(
    deck: &Deck,
    options: &Options,
    draw: fn(&Deck, &Options) -> Result<Vec<Shelf>>,
) -> Shelves {
    let (deck, options) = (deck.clone(), options.clone());
    Arc::new(move || {
        let (mut shelves, blackener) = (draw(&deck, &options)?, Blackener::default());
        if options.ink == Ink::Black {
            let frames = shelves.iter_mut().flat_map(|shelf| &mut shelf.frames);
            frames.for_each(|frame| *frame = blackener.frame(frame));
        }
        Ok(shelves)
    })
}

fn shapes(deck: &Deck, options: &Options) -> Shelf {
    let palette = options.dress().palette;
    let frames = (0..deck.colours()).map(|group| badge::bullet(group, 6.0 * MM, &palette));
    Shelf { kind: "shapes", frames: frames.collect(), type_share: None }
}

/// The whole deck in each of two shapes. Nobody can stack cards on a screen, so none has windows.
fn cards(deck: &Deck, options: &Options) -> Result<Vec<Shelf>> {
    let Some(spread) = Spread::new(&deck.without_windows()?, options)? else {
        return Ok(Vec::new());
    };
    let spread = spread.for_a_room()?;
    let legible = |card: Size| spread.filling_a_screen(card, 1);
    let type_share = |sizing: &Sizing| sizing.type_size / sizing.card.width;
    let shapes = UPRIGHT_SHAPES.map(|shape| Size::new(UPRIGHT_WIDTH, shape * UPRIGHT_WIDTH));
    let uprights: Vec<Sizing> = shapes.into_iter().filter_map(legible).collect();
    // No height helps an entry that is too wide, so the best may still be less than the least.
    let enough = uprights.iter().map(type_share).fold(0.0, f64::max).min(LEAST_TYPE_SHARE / NEARLY);
    let upright = uprights.into_iter().find(|sizing| type_share(sizing) >= NEARLY * enough);
    let shelf = |sizing: Sizing| {
        let designs = spread.designs(sizing)?;
        let faces = designs.iter().flat_map(|(deck, design)| {
            (0..deck.cards().len()).map(move |index| edged(design.face(index, 0).frame))
        });
        Ok(Shelf { kind: "cards", frames: faces.collect(), type_share: Some(type_share(&sizing)) })
    };
    legible(WIDE).into_iter().chain(upright).map(shelf).collect()
}
