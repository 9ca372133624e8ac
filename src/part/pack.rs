//! Packs: named lists of publications. Nothing here draws.

use crate::basics::names::choices;
use crate::error::{Diagnostic, Error, Result};
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::guess::label::Subject;
use crate::locale::Field;
use crate::matching::{Pairs, Phrase};
use crate::options::{Level, Options, Order};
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
#[cfg(feature = "cli")]
pub const OTHER_NAMES: [&str; 4] = ["worksheets", "stacking-order", "mat", TICKET_KEY];
pub const TICKET_KEY: &str = "exit-ticket-key";

pub struct Member {
    pub part: &'static str,
    /// Set if it is for only those of a mixed class who work at this level.
    pub level: Option<Level>,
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

pub fn member(part: &'static str, publication: Publication) -> Member {
    Member { part, level: None, publication, delivery: Delivery::Plain }
}

impl Member {
    /// That of its files, less any ending.
    pub fn name(&self) -> String {
        let level = self.level.map(|level| format!("-{level}")).unwrap_or_default();
        let cut = if self.delivery == Delivery::CutFile { "-cut" } else { "" };
        format!("{}{level}{cut}", self.part)
    }
}

pub fn magician(deck: &Deck, options: &Options) -> Result<Vec<Member>> {
    let mut cards = cards::props(deck, options)?;
    let cut = match options.sets {
        _ if come_cut(options) && deck.stencil().is_none() => None,
        1 => Some(cards.clone()),
        // The sets differ only in their order, so the first one's cut file serves them all.
        _ => {
            let first = Options { sets: 1, order: Some(Order::Shuffled), ..options.clone() };
            Some(cards::props(deck, &first)?)
        }
    };
    let envelope = magician::envelope(deck, options);
    let options = &options.cut_by_hand();
    let mut members = vec![
        member("crib", magician::crib(deck, options)?),
        member("script", magician::script(deck, options)?),
    ];
    if !deck.labels().are_numbers() && deck.labels().subject() != Subject::PlayingCard {
        let menu = magician::menu(deck, &Options { card_size: None, ..options.clone() });
        members.extend(
            if_possible(menu, "sheet-no-menu", &mut cards).map(|menu| member("menu", menu)),
        );
    }
    members.extend(envelopes(envelope, &mut cards));
    if options.has_own_details() {
        let giveaway =
            if_possible(magician::giveaway(deck, options), "sheet-no-giveaway", &mut cards);
        members.extend(giveaway.map(|giveaway| member("giveaway", giveaway)));
    }
    Ok(with_cards(cards, cut, members))
}

/// The performer's pack for "last two cards match".
pub fn matching_props(routine: &matching::Routine) -> Result<Vec<Member>> {
    let mut cards = routine.cards()?;
    let mut members = vec![member("crib", routine.crib()?), member("script", routine.script()?)];
    members.extend(envelopes(routine.envelope(), &mut cards));
    let cut = (!come_cut(&routine.options)).then(|| cards.clone());
    Ok(with_cards(cards, cut, members))
}

/// A shop or a perforation has cut the cards already, though not their windows.
fn come_cut(options: &Options) -> bool {
    options.shop.is_some() || options.stock.is_some()
}

fn with_cards(cards: Publication, cut: Option<Publication>, others: Vec<Member>) -> Vec<Member> {
    let cut = cut.map(|cut| Member { delivery: Delivery::CutFile, ..member("cards", cut) });
    let cards = Member { delivery: Delivery::Cards, ..member("cards", cards) };
    [cards].into_iter().chain(cut).chain(others).collect()
}

fn envelopes(envelope: Result<Publication>, cards: &mut Publication) -> Vec<Member> {
    let both = |envelope: Publication| {
        let cut = Member { delivery: Delivery::CutFile, ..member("envelope", envelope.clone()) };
        vec![member("envelope", envelope), cut]
    };
    if_possible(envelope, "sheet-no-envelope", cards).map_or_else(Vec::new, both)
}

/// The cards are worth having without this part, so its fault is only a warning.
fn if_possible(
    part: Result<Publication>,
    id: &'static str,
    cards: &mut Publication,
) -> Option<Publication> {
    let warn = |why: &Error| {
        let why = why.diagnostic();
        let warning =
            Diagnostic::new(id).with("why", why).about(why.field().unwrap_or(Field::CARD_SIZE));
        cards.warnings.push(warning.advise_each(why.hints().to_vec()));
    };
    part.inspect_err(warn).ok()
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
