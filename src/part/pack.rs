//! Packs: named lists of publications. Nothing here draws.

use crate::error::Result;
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::matching::{Pairs, Phrase};
use crate::options::Options;
use crate::part::classroom::LessonMaterials;
use crate::part::{cards, magician, matching};

pub struct Item {
    pub name: &'static str,
    pub publication: Publication,
    pub role: Role,
}

/// What decides an item's formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The formats that were asked for.
    Plain,
    /// The same, or the format that a shop takes.
    Cards,
    /// A web page as well, unless formats were asked for.
    Playable,
    /// SVG for a cutting machine.
    CutFile,
}

fn item(name: &'static str, publication: Publication) -> Item {
    Item { name, publication, role: Role::Plain }
}

pub fn classroom(deck: &Deck, options: &Options) -> Result<Vec<Item>> {
    let materials = LessonMaterials::new(deck, options)?;
    Ok(vec![
        item("lesson", materials.lesson(deck, options)?),
        item("display", materials.display),
        item("cards", materials.cards),
        item("blank-cards", materials.blank_cards),
        item("handout", materials.handout),
        item("worksheets", materials.worksheets),
        item("answers", materials.answers),
    ])
}

pub fn magician(deck: &Deck, options: &Options) -> Result<Vec<Item>> {
    let mut cards = cards::props(deck, options)?;
    // The sets differ only in their order, so one cut file serves them all.
    let cut = cards::props(deck, &Options { sets: 1, ..options.clone() })?;
    let mut items = vec![
        item("crib", magician::crib(deck, options)?),
        item("script", magician::script(deck, options)?),
    ];
    match magician::envelope(deck, options) {
        Ok(envelope) => items.extend([
            item("envelope", envelope.clone()),
            Item { role: Role::CutFile, ..item("envelope-cut", envelope) },
        ]),
        // Cards too large for an envelope are still worth having.
        Err(why) => {
            cards.warnings.push(format!("there is no envelope: {why}; {}", why.hints().join("; ")))
        }
    }
    // A shop or a perforation has cut the cards already, though not their windows.
    if (options.shop.is_none() && options.stock.is_none()) || deck.stencil().is_some() {
        items.insert(0, Item { role: Role::CutFile, ..item("cards-cut", cut) });
    }
    items.insert(0, Item { role: Role::Cards, ..item("cards", cards) });
    Ok(items)
}

pub fn matching(pairs: Pairs, phrase: &Phrase, options: &Options) -> Result<Vec<Item>> {
    let trick = matching::Routine::new(pairs, phrase, options)?;
    Ok(vec![
        Item { role: Role::Cards, ..item("cards", trick.cards()?) },
        item("stacking-order", trick.stacking_order()?),
        item("mat", trick.mat()?),
        Item { role: Role::Playable, ..item("handout", trick.handout()?) },
    ])
}
