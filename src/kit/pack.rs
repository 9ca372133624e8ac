//! Packs: named lists of publications. Nothing here draws.

use super::cards;
use super::crib::crib;
use super::envelope::envelope;
use super::leaflets::giveaway;
use super::part::Part;
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::prelude::*;

/// The members that are not named after a [`Part`].
#[cfg(feature = "cli")]
pub const OTHER_NAMES: [&str; 3] = ["worksheets", TICKET_KEY, NUMBERED_LIST];
pub const NUMBERED_LIST: &str = "numbered-list";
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
    /// A PDF, unless only other formats were asked for.
    OnPaper,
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

/// `gift` is the trick to give away afterwards.
pub fn magician(trick: &dyn Trick, gift: &dyn Trick, options: &Options) -> Result<Vec<Member>> {
    let mut cards = cards::props(trick, options)?;
    // A shop or a perforation has cut the cards already, though not their holes.
    let come_cut = options.shop.is_some() || options.stock.is_some();
    let cut = match options.sets {
        _ if come_cut && !trick.has_holes() => None,
        1 => Some(cards.clone()),
        // The sets differ only in their order, so the first one's cut file serves them all.
        _ => {
            let first = Options { sets: 1, order: Some(Order::Shuffled), ..options.clone() };
            Some(cards::props(trick, &first)?)
        }
    };
    let for_cutting = |part, it| Member { delivery: Delivery::CutFile, ..member(part, it) };
    let mut members = Vec::from_iter(cut.map(|cut| for_cutting("cards", cut)));
    let by_hand = &options.cut_by_hand();
    members.push(member("crib", crib(trick, by_hand)?));
    members.push(member("script", trick.lay_out(Part::Script, by_hand)?));
    for part in trick.other_props() {
        let own = &Options { card_size: None, ..by_hand.clone() };
        members.push(member(part.name(), trick.lay_out(*part, own)?));
    }
    if trick.has(Part::Menu) {
        let menu = trick.lay_out(Part::Menu, &Options { card_size: None, ..by_hand.clone() });
        members.extend(if_possible(menu, "sheet-no-menu", &mut cards).map(|it| member("menu", it)));
    }
    if let Some(made) = if_possible(envelope(trick, options), "sheet-no-envelope", &mut cards) {
        members.extend([member("envelope", made.clone()), for_cutting("envelope", made)]);
    }
    if trick.has(Part::Giveaway) && options.has_own_details() {
        let made = giveaway(gift, by_hand);
        let made = if_possible(made, "sheet-no-giveaway", &mut cards);
        members.extend(made.map(|made| member("giveaway", made)));
    }
    members.insert(0, Member { delivery: Delivery::Cards, ..member("cards", cards) });
    Ok(members)
}

/// A pack that is just these parts.
pub fn of_parts(parts: &[Part], trick: &dyn Trick, options: &Options) -> Result<Vec<Member>> {
    let make = |&part: &Part| {
        let delivery = match part {
            Part::Cards => Delivery::Cards,
            Part::Handout => Delivery::Playable,
            _ => Delivery::Plain,
        };
        Ok(Member { delivery, ..member(part.name(), super::make(part, trick, options)?) })
    };
    parts.iter().map(make).collect()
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
