//! A trick's cards: on a sheet, as props, or for display.

use super::faces::{Drawn, Faces, Usage};
use super::impose::impose;
use super::reminder::Reminder;
use super::shop;
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::graphics::geom::turned;
use crate::layout::sheet::{FOOTER_DEPTH, SheetPlan};
use crate::prelude::*;

pub fn cards(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    if options.shop.is_some() || options.has_backs() {
        return props(trick, options);
    }
    let (faces, reminder) = (trick.faces(Usage::Hand, options)?, Reminder::of(trick, options)?);
    let note_depth = reminder.as_ref().map_or(0.0, |reminder| reminder.note.size.height);
    publish(trick, &*faces, faces.card_size(1, note_depth, options), reminder, options)
}

/// A performer's cards: poker size, or the next size up that is legible.
pub fn props(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let options = &shop::settle(options);
    let faces = trick.faces(Usage::Hand, options)?;
    let card = faces.prop_size(options);
    shop::check(card, options)?;
    let mut publication = publish(trick, &*faces, card, None, options)?;
    if card != CardSize::POKER
        && faces.usual_size().is_none()
        && options.card_size.is_none()
        && options.stock.is_none()
    {
        let larger = Diagnostic::new("misfit-not-poker")
            .with("size", card.size())
            .with("name", card.to_string().to_lowercase())
            .about(Field::CARD_SIZE);
        publication.warnings.insert(0, larger);
    }
    Ok(publication)
}

/// Each card as large as a page allows, unless they have a size of their own.
pub fn display(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let (marks, (layout, back, stock, shop, bleed)) = (Marks::None, Default::default());
    let options =
        &Options { layout, marks, back, stock, shop, bleed, copies: 1, sets: 1, ..options.clone() };
    let faces = trick.faces(Usage::Room, options)?;
    let taken = 2.0 * options.margin.points() + 1.0 * MM;
    let fill = |page: Size| page - Size::new(taken, taken + FOOTER_DEPTH);
    let [upright, sideways] = [options.paper.upright(), turned(options.paper.upright())].map(fill);
    let size =
        if faces.type_size(upright) > faces.type_size(sideways) { upright } else { sideways };
    let card = faces.usual_size().unwrap_or(CardSize::of(size));
    let marks = if faces.usual_size().is_some() { Marks::Crop } else { marks };
    let mut publication =
        publish(trick, &*faces, card, None, &Options { marks, ..options.clone() })?;
    // Digits are about 0.65 of the type size, and can be read from 200 times their height.
    let metres = faces.type_size(size).map(|points| 200.0 * 0.65 * points / (1000.0 * MM));
    publication.summary.extend(metres.map(|metres| {
        let reach = Message::new("summary-legible-from").with("metres", rounded(metres, 1));
        reach.with("feet", (metres / 0.3048).round())
    }));
    Ok(publication)
}

fn publish(
    trick: &dyn Trick,
    faces: &(dyn Faces + 'static),
    card: CardSize,
    reminder: Option<Reminder>,
    options: &Options,
) -> Result<Publication> {
    let sets = u64::from(options.copies) * u64::from(options.sets);
    faces.check_quantity(sets).map_err(|error| error.about(options.larger_count()))?;
    if options.layout != Layout::Single {
        // A card too large for the paper is the plainer fault, so it is reported first.
        SheetPlan::new(card, options)?;
    }
    let Drawn { stack, about, warnings } = faces.draw(card)?;
    let mut publication = impose(stack, card, trick.title(options), &about, reminder, options)?;
    publication.summary.extend(faces.type_note(card));
    publication.warnings.extend(warnings);
    Ok(publication)
}
