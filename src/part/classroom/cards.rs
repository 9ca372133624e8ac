//! Cards for pupils: small lettered sets, and blank ones to fill in.

use crate::basics::numbers::lettered;
use crate::error::Result;
use crate::export::publication::Publication;
use crate::graphics::geom::CardSize;
use crate::guess::deck::Deck;
use crate::guess::exercise::{pupils, range_for};
use crate::guess::scheme;
use crate::layout::sheet::{SheetPlan, Stack};
use crate::locale::Message;
use crate::options::{Layout, Level, Options};
use crate::part::checks::{check_performable, check_quantity};
use crate::part::impose::impose;
use crate::part::shaped_decks::ShapedDecks;
use crate::text::Trick;

pub struct Sets {
    /// How many pupils share one.
    pub sharing: usize,
    /// The sheets that hold enough for every pair to have one.
    pub fewest_sheets: usize,
}

/// Small sets one after another, each with its own letter.
pub fn pupils_cards(deck: &Deck, options: &Options) -> Result<(Publication, Sets)> {
    /// A set that takes more than a sheet is too much cutting to give everyone their own.
    const TABLEFUL: usize = 4;
    let (class, whole) = (pupils(options)?.len(), options);
    let Options { card_size, order, key, layout, gap, bleed, stock, .. } = *options;
    let options = &Options { card_size, order, key, layout, gap, bleed, stock, ..options.plain() };
    check_performable(deck, options)?;
    let mut decks = ShapedDecks::new(deck, options)?;
    let names: Vec<String> = (0..class)
        .map(|set| options.lang.say("footer-set").with("letters", lettered(set)).text())
        .collect();
    let tags = decks.make_room_for(&names)?;
    let card = decks.card_size(class, 0.0, options);
    let on_sheets = options.layout == Layout::Sheet;
    let slots = if on_sheets { SheetPlan::new(card, options)?.slots() } else { 1 };
    let bulky = on_sheets && decks.faces() > slots;
    let sharing = if bulky { TABLEFUL } else { 1 };
    let wanted = whole.wanted_sets(class, sharing);
    let sets = wanted.len();
    check_quantity(deck, sets as u64)?;
    let faces = decks.faces_at(card)?;
    let count = sets * faces.len();
    let face = Box::new(move |index: usize, _| {
        let (design, card) = &faces[index % faces.len()];
        design.tagged_face(*card, &tags[wanted[index / faces.len()]])
    });
    let stack = Stack { size: card.size(), count, face, backs: Vec::new() };
    let mut publication = one_sided(stack, card, &Trick::new(deck, options))?;
    publication.summary.push(Message::new("summary-sets").with("count", sets));
    publication
        .summary
        .push(Message::new("summary-type").with("points", decks.type_size(card.size())));
    let fewest_sheets = (class.div_ceil(sharing.max(2)) * decks.faces()).div_ceil(slots);
    Ok((publication, Sets { sharing, fewest_sheets }))
}

/// The deck that pupils fill in: short enough to finish in ten minutes.
pub(super) fn blank_deck(deck: &Deck, level: Level) -> Result<Deck> {
    const OWN_SCHEME_MAX: u32 = 15;
    let scheme = scheme::named(deck.scheme()).ok();
    let short = scheme.map_or(OWN_SCHEME_MAX, |scheme| range_for(Level::Starter, scheme));
    let max = deck.max().min(if level == Level::Starter && deck.profile().base() == Some(2) {
        7
    } else {
        short
    });
    deck.restricted(max).without_windows()
}

/// As many whole sets as a sheet holds, and how many that is.
pub fn blank_cards(deck: &Deck, options: &Options) -> Result<(Publication, usize)> {
    let options = &options.plain();
    let t = Trick::new(&blank_deck(deck, options.level)?, options);
    let decks = ShapedDecks::new(&t.deck, options)?;
    // A few cards leave room to write on half a sheet.
    let card = decks.card_size(if decks.faces() <= 4 { 2 } else { 1 }, 0.0, options);
    let faces = decks.faces_at(card)?;
    let sets = (SheetPlan::new(card, options)?.slots() / faces.len()).max(1);
    let count = sets * faces.len();
    let face = Box::new(move |index: usize, _| {
        let (design, card) = &faces[index % faces.len()];
        design.blank_face(*card)
    });
    Ok((one_sided(Stack { size: card.size(), count, face, backs: Vec::new() }, card, &t)?, sets))
}

fn one_sided(stack: Stack, card: CardSize, t: &Trick) -> Result<Publication> {
    impose(stack, card, t.trick_name(), &t.invitation(), None, &t.options)
}
