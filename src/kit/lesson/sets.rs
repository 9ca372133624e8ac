//! Cards for pupils: small lettered sets, and blank ones to fill in.

use crate::export::publication::Publication;
use crate::kit::faces::{Drawn, Usage};
use crate::kit::impose::impose;
use crate::kit::pupils::pupils;
use crate::kit::trick::Trick;
use crate::layout::sheet::{SheetPlan, Stack};
use crate::prelude::*;

pub struct Sets {
    /// How many pupils share one.
    pub sharing: usize,
    /// The pages that hold enough for every pair to have one, and any in large print.
    pub needed: Vec<usize>,
}

/// Small sets one after another, each with its own letter.
pub fn pupils_cards(trick: &dyn Trick, options: &Options) -> Result<(Publication, Sets)> {
    /// A set that takes more than its share of a sheet is too much cutting, and goes round a table.
    const TABLEFUL: usize = 4;
    let (class, whole) = (pupils(options)?.len(), options);
    let Options { card_size, order, key, layout, gap, bleed, stock, .. } = *options;
    let options = &Options { card_size, order, key, layout, gap, bleed, stock, ..options.plain() };
    let tag = |set| options.lang.say("footer-set").with("letters", lettered(set)).text();
    let tags = &Vec::from_iter((0..class).map(tag));
    let on_sheets = options.layout == Layout::Sheet;
    let measure = |options: &Options| -> Result<_> {
        let faces = trick.faces(Usage::Sets(tags), options)?;
        let card = faces.card_size(class, 0.0, options);
        Ok((faces, card, if on_sheets { SheetPlan::new(card, options)?.slots() } else { 1 }))
    };
    let (faces, card, slots) = measure(options)?;
    // By the usual size, so that a set in large print has the letter that it would have had.
    let usual_slots = match options.text_size {
        Some(_) => measure(&Options { text_size: None, ..options.clone() })?.2,
        None => slots,
    };
    let bulky = on_sheets && trick.pupils_to_a_set() * faces.count() > usual_slots;
    let sharing = if bulky { TABLEFUL } else { trick.pupils_to_a_set() };
    let wanted = whole.wanted_sets(class, sharing);
    faces.check_quantity(wanted.len() as u64)?;
    let sets = Message::new("summary-sets").with("count", wanted.len());
    let mut publication = in_sets(wanted, faces.draw(card)?, card, trick, options)?;
    publication.summary.extend([sets].into_iter().chain(faces.type_note(card)));
    let usual = publication.page_count();
    let fewest = (class.div_ceil(sharing.max(2)) * faces.count()).div_ceil(slots).min(usual);
    let mut large = 0;
    for size in whole.own_sizes() {
        let is_theirs =
            |&place: &usize| whole.wants_pupil(place) && whole.size_for(place) == Some(size);
        let sets = Vec::from_iter((0..class).filter(is_theirs).map(|place| place / sharing));
        let options = &options.at_size(Some(size));
        let faces = trick.faces(Usage::Sets(tags), options)?;
        let card = faces.card_size(sets.len(), 0.0, options);
        large += sets.len();
        publication = publication
            .with_large_print(in_sets(sets, faces.draw(card)?, card, trick, options)?, size);
    }
    publication
        .summary
        .extend((large > 0).then(|| Message::new("summary-large-print").with("count", large)));
    let needed = (0..fewest).chain(usual..publication.page_count()).collect();
    Ok((publication, Sets { sharing, needed }))
}

/// As many whole sets as a sheet holds, and how many that is.
pub fn blank_cards(trick: &dyn Trick, options: &Options) -> Result<(Publication, usize)> {
    let options = &options.plain();
    let faces = trick.faces(Usage::Blank, options)?;
    // A few cards leave room to write on half a sheet.
    let card = faces.card_size(if faces.count() <= 4 { 2 } else { 1 }, 0.0, options);
    let sets = (SheetPlan::new(card, options)?.slots() / faces.count()).max(1);
    Ok((in_sets(vec![0; sets], faces.draw(card)?, card, trick, options)?, sets))
}

fn in_sets(
    sets: Vec<usize>,
    Drawn { stack: one, about, .. }: Drawn,
    card: CardSize,
    trick: &dyn Trick,
    options: &Options,
) -> Result<Publication> {
    let (size, count) = (one.size, sets.len() * one.count);
    let face = Box::new(move |index, _| (one.face)(index % one.count, sets[index / one.count]));
    let stack = Stack { size, count, face, backs: Vec::new() };
    impose(stack, card, trick.name(options), &about, None, options)
}
