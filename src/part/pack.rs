//! Packs: named lists of publications. Nothing here draws.

use crate::basics::names::choices;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::locale::Field;
use crate::matching::{Pairs, Phrase};
use crate::options::Options;
use crate::part::{cards, magician, matching};

choices! {
    /// A folder of parts for one purpose.
    Pack {
        /// A whole lesson.
        Classroom = "classroom",
        /// A performer's props.
        Magician = "magician",
        /// "Last two cards match".
        Match = "match",
    }
}

/// The members that are not named after a [`Part`](super::Part).
pub const OTHER_NAMES: [&str; 5] =
    ["worksheets", "stacking-order", "mat", "handout-starter", TICKET_KEY];
pub const TICKET_KEY: &str = "exit-ticket-key";

pub struct Member {
    pub name: &'static str,
    pub publication: Publication,
    pub delivery: Delivery,
}

/// What decides a member's formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// The formats that were asked for.
    Plain,
    /// The same, or the format that a shop takes.
    Cards,
    /// A web page as well, unless formats were asked for.
    Playable,
    /// SVG for a cutting machine.
    CutFile,
}

pub fn member(name: &'static str, publication: Publication) -> Member {
    Member { name, publication, delivery: Delivery::Plain }
}

pub fn magician(deck: &Deck, options: &Options) -> Result<Vec<Member>> {
    let mut cards = cards::props(deck, options)?;
    // The sets differ only in their order, so one cut file serves them all.
    let cut = cards::props(deck, &Options { sets: 1, ..options.clone() })?;
    let mut members = vec![
        member("crib", magician::crib(deck, options)?),
        member("script", magician::script(deck, options)?),
    ];
    match magician::envelope(deck, options) {
        Ok(envelope) => members.extend([
            member("envelope", envelope.clone()),
            Member { delivery: Delivery::CutFile, ..member("envelope-cut", envelope) },
        ]),
        // Cards too large for an envelope are still worth having.
        Err(why) => {
            let (why, missing) = (why.diagnostic(), Diagnostic::new("sheet-no-envelope"));
            let warning = missing.with("why", why).about(why.field().unwrap_or(Field::CARD_SIZE));
            cards.warnings.push(warning.advise_each(why.hints().to_vec()));
        }
    }
    // A shop or a perforation has cut the cards already, though not their windows.
    if (options.shop.is_none() && options.stock.is_none()) || deck.stencil().is_some() {
        members.insert(0, Member { delivery: Delivery::CutFile, ..member("cards-cut", cut) });
    }
    members.insert(0, Member { delivery: Delivery::Cards, ..member("cards", cards) });
    Ok(members)
}

pub fn matching(pairs: Pairs, phrase: &Phrase, options: &Options) -> Result<Vec<Member>> {
    let trick = matching::Routine::new(pairs, phrase, options)?;
    Ok(vec![
        Member { delivery: Delivery::Cards, ..member("cards", trick.cards()?) },
        member("stacking-order", trick.stacking_order()?),
        member("mat", trick.mat()?),
        Member { delivery: Delivery::Playable, ..member("handout", trick.handout()?) },
    ])
}
