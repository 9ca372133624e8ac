//! The cards of a "guess my number" deck.

use super::backs::backs;
use super::guide;
use super::impose::impose;
use super::shaped_decks::{LEGIBLE_TYPE, ShapedDecks};
use super::shop;
use crate::basics::limits::MAX_PRINTED_ENTRIES;
use crate::basics::numbers::{grouped, rounded};
use crate::error::{Error, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::{CardSize, MM, Size, turned};
use crate::guess::deck::Deck;
use crate::layout::sheet::{FOOTER_DEPTH, SheetPlan, Stack};
use crate::options::{Back, KeyPlace, Layout, Marks, Options, Order};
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
    let decks = ShapedDecks::new(deck, options)?;
    let card = decks.prop_size(options);
    let options = &shop::settle(card, options)?;
    let mut publication = publish(&Trick::new(deck, options), &decks, card, false)?;
    if card != CardSize::POKER && options.card_size.is_none() && options.stock.is_none() {
        publication.warnings.insert(
            0,
            format!("this deck is not legible on poker cards, so these are {card} size"),
        );
    }
    Ok(publication)
}

/// Each card as large as a page allows.
pub fn display(deck: &Deck, options: &Options) -> Result<Publication> {
    let decks = ShapedDecks::new(deck, options)?.close_set();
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
    publication.summary.push(format!("they should be legible from about {} m", rounded(metres, 1)));
    Ok(publication)
}

fn publish(t: &Trick, decks: &ShapedDecks, card: CardSize, guided: bool) -> Result<Publication> {
    let options = &t.options;
    check_performable(&t.deck, options)?;
    check_quantity(&t.deck, options.copies as usize * options.sets as usize)?;
    if options.layout != Layout::Single {
        // A card too large for the paper is the plainer fault, so it is reported first.
        SheetPlan::new(card, options)?;
    }
    let faces = decks.faces_at(card)?;
    let (backs, coarse) = backs(faces.len(), card.size(), options)?;
    let count = faces.len();
    let face = Box::new(move |index: usize, set| faces[index].0.face(faces[index].1, set));
    let stack = Stack { size: card.size(), count, face, backs };

    let title = options.title.clone().unwrap_or_else(|| t.trick_name());
    let mut publication =
        impose(stack, card, title, &t.invitation(), guided.then_some(t), options)?;
    let type_size = decks.type_size(card.size());
    publication.summary[0] += &format!(", in {type_size} pt type");
    publication.warnings.extend(coarse);
    if options.shop.is_some() && t.stacks() {
        publication
            .warnings
            .push("the shop will print the windows as grey panels, for you to cut out".into());
    }
    if t.leaves_an_entry_out() {
        let first = t.label(1);
        publication.warnings.push(format!("'{first}' is on no card, so read the list out"));
    }
    if type_size < LEGIBLE_TYPE && !t.deck.labels().have_art() {
        publication
            .warnings
            .push(format!("{type_size} pt type is hard to read: larger cards would help"));
    }
    if !t.is_labelled()
        && options.title.as_ref().is_some_and(|title| title.contains(char::is_numeric))
    {
        publication
            .warnings
            .push("a spectator may take the digits in the title for numbers on the card".into());
    }
    Ok(publication)
}

/// Refuses choices that would leave the performer unable to find the secret.
pub fn check_performable(deck: &Deck, options: &Options) -> Result<()> {
    let marked = matches!(options.back, Back::Marked);
    let sorted = options.order == Some(Order::Sorted);
    let (fault, hint) = if deck.stencil().is_some()
        && (options.is_shuffled() || options.key != KeyPlace::TopLeft)
    {
        (
            "window cards cannot be shuffled, and have no key to move",
            "leave out --order, --key and --sets; --copies makes more",
        )
    } else if deck.stencil().is_some() && marked {
        (
            "window cards are read through their holes, which would cut a marked back away",
            "use --back pattern",
        )
    } else if options.key == KeyPlace::Hidden && !marked {
        (
            "with the key hidden and no marked back, nobody could perform the trick",
            "put the key in a corner, or print a performer's cards with --back marked",
        )
    } else if options.key == KeyPlace::Hidden && sorted {
        ("a key cannot hide on a sorted card, where it always comes first", "use --order shuffled")
    } else if options.sets > 1 && sorted {
        (
            "sorted sets would all be the same",
            "use --order shuffled, or --copies for sets that are alike",
        )
    } else {
        return Ok(());
    };
    Err(Error::usage(fault).hint(hint))
}

pub fn check_quantity(deck: &Deck, sets: usize) -> Result<()> {
    let per_set: usize = deck.cards().iter().map(|card| card.count()).sum();
    let entries = per_set.saturating_mul(sets);
    if entries > MAX_PRINTED_ENTRIES {
        return Err(Error::usage(format!("that would print {} entries", grouped(entries))).hint(
            format!("the limit is {}: ask for fewer copies or sets", grouped(MAX_PRINTED_ENTRIES)),
        ));
    }
    Ok(())
}
