//! The cards of a "guess my number" deck.

use super::backs::{backs, menu_backs, window_backs};
use super::checks::{check_performable, check_quantity};
use super::guide;
use super::impose::impose;
use super::shaped_decks::{LEGIBLE_TYPE, ShapedDecks};
use super::shop;
use crate::basics::numbers::rounded;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::{CardSize, MM, Size, turned};
use crate::guess::deck::Deck;
use crate::layout::sheet::{FOOTER_DEPTH, SheetPlan, Stack};
use crate::locale::{Field, Message};
use crate::options::{Layout, Marks, Options};
use crate::text::Trick;

pub fn cards(deck: &Deck, options: &Options) -> Result<Publication> {
    if options.shop.is_some() || options.has_backs() {
        return props(deck, options);
    }
    let t = Trick::new(deck, options);
    // A list of words comes with a crib; a teacher in a hurry has only this.
    let guided = options.layout == Layout::Sheet && !t.is_labelled() && t.companion().is_none();
    let sizes_itself = guided && options.card_size.is_none();
    let note_depth = if sizes_itself { guide::note(&t)?.size.height } else { 0.0 };
    let decks = ShapedDecks::new(deck, options)?;
    publish(&t, &decks, decks.card_size(1, note_depth, options), guided)
}

/// A performer's cards: poker size, or the next size up that is legible.
pub fn props(deck: &Deck, options: &Options) -> Result<Publication> {
    let options = &shop::settle(options);
    let decks = ShapedDecks::new(deck, options)?;
    let card = decks.prop_size(options);
    shop::check(card, options)?;
    let mut publication = publish(&Trick::new(deck, options), &decks, card, false)?;
    if card != CardSize::POKER && options.card_size.is_none() && options.stock.is_none() {
        let larger = Diagnostic::new("misfit-not-poker")
            .with("size", card.size())
            .with("name", card.to_string().to_lowercase())
            .about(Field::CARD_SIZE);
        publication.warnings.insert(0, larger);
    }
    Ok(publication)
}

/// Each card as large as a page allows.
pub fn display(deck: &Deck, options: &Options) -> Result<Publication> {
    let decks = ShapedDecks::new(deck, options)?.for_a_room();
    let taken = 2.0 * options.margin.points() + 1.0 * MM;
    let fill = |page: Size| page - Size::new(taken, taken + FOOTER_DEPTH);
    let [upright, sideways] = [options.paper.upright(), turned(options.paper.upright())].map(fill);
    let size =
        if decks.type_size(upright) > decks.type_size(sideways) { upright } else { sideways };
    let marks = Marks::None;
    let (layout, back, stock, shop, bleed) = Default::default();
    let options =
        Options { layout, marks, back, stock, shop, bleed, copies: 1, sets: 1, ..options.clone() };
    let mut publication = publish(&Trick::new(deck, &options), &decks, CardSize::of(size), false)?;
    // Digits are about 0.65 of the type size, and can be read from 200 times their height.
    let metres = 200.0 * 0.65 * decks.type_size(size) / (1000.0 * MM);
    publication.summary.push(
        Message::new("summary-legible-from")
            .with("metres", rounded(metres, 1))
            .with("feet", (metres / 0.3048).round()),
    );
    Ok(publication)
}

fn publish(t: &Trick, decks: &ShapedDecks, card: CardSize, guided: bool) -> Result<Publication> {
    let options = &t.options;
    check_performable(&t.deck, options)?;
    check_quantity(&t.deck, u64::from(options.copies) * u64::from(options.sets))
        .map_err(|error| error.about(options.larger_count()))?;
    if options.layout != Layout::Single {
        // A card too large for the paper is the plainer fault, so it is reported first.
        SheetPlan::new(card, options)?;
    }
    let faces = decks.faces_at(card)?;
    let has_windows = faces.iter().map(|(design, index)| design.has_windows(*index));
    let (mut backs, coarse) = match t.stacks() {
        true => window_backs(has_windows, card.size(), options)?,
        false => backs(t.face_count() as usize, card.size(), options)?,
    };
    if backs.len() < faces.len() && options.has_backs() {
        backs.extend(menu_backs(faces.len() - backs.len(), card.size(), options)?);
    }
    let count = faces.len();
    let face = Box::new(move |index: usize, set| faces[index].0.face(faces[index].1, set));
    let stack = Stack { size: card.size(), count, face, backs };

    let mut publication =
        impose(stack, card, t.title(), &t.invitation(), guided.then_some(t), options)?;
    let type_size = decks.type_size(card.size());
    publication.summary.push(Message::new("summary-type").with("points", type_size));
    publication.warnings.extend(coarse);
    let mut warn = |warning: Diagnostic, field| publication.warnings.push(warning.about(field));
    if options.shop.is_some() && t.stacks() {
        warn(Diagnostic::new("sheet-shop-leaves-windows"), Field::SHOP);
    }
    if type_size < LEGIBLE_TYPE && !t.deck.labels().have_art() {
        warn(Diagnostic::new("misfit-small-type").with("points", type_size), Field::CARD_SIZE);
    }
    if !t.is_labelled()
        && options.title.as_ref().is_some_and(|title| title.contains(char::is_numeric))
    {
        warn(Diagnostic::new("deck-digits-in-title"), Field::TITLE);
    }
    Ok(publication)
}
