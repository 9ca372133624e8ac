//! A whole trick and the performer's details, on one card that folds to a business card.

use std::sync::Arc;

use crate::kit::impose::{impose, plain_sheet};
use crate::layout::sheet::{SheetPlan, Stack};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::figures::leaflet::Leaflet;
use crate::trick::guess::prose::{Narrator, Prose};
use crate::trick::prelude::*;

const BLEED: Length = Length::mm(2.5);
/// A business card where paper is metric.
const METRIC_CARD: Size = Size::new(85.0 * MM, 55.0 * MM);
const THUMBNAIL: f64 = 5.0 * MM;

pub fn giveaway(deck: &Deck, options: &Options) -> Result<Publication> {
    let binary = || {
        Hint::set(Field::SCHEME, "binary")
            .omitting(Field::KEYS)
            .omitting(Field::MODULI)
            .omitting(Field::COLOUR)
    };
    if deck.stencil().is_some() {
        return Err(Error::refusal("deck-giveaway-has-no-windows")
            .about(Field::SCHEME)
            .advise(binary()));
    }
    let Options { duplex, back_offset, .. } = *options;
    let plain = plain_sheet(options, options.marks);
    let sheet = &Options { back: Back::Pattern, bleed: BLEED, duplex, back_offset, ..plain };
    let folded = if options.paper.is_in_inches() { CardSize::BUSINESS.size() } else { METRIC_CARD };
    let leaflet = Leaflet::new(folded, BLEED.points(), sheet);

    let draw = |deck: &Deck| {
        let (t, figures) = (
            &Narrator::new(deck, sheet),
            DeckFigures::new(sheet).with_pictures_at(deck, THUMBNAIL),
        );
        let columns = if deck.labels().are_captioned() { t.columns_in(72) } else { 6 };
        let (secret, question) = (
            figures.illustrate(&Prose::Secret { t, columns })?,
            t.say(if t.allows_a_lie() {
                "giveaway-question-and-lie"
            } else if t.is_coloured() {
                "giveaway-question-and-shape"
            } else {
                "giveaway-question"
            })
            .text(),
        );
        let Some(inside) = leaflet.inside(deck, &question)? else { return Ok(None) };
        Ok::<_, Error>(
            leaflet.outside(&t.title(), &secret.blocks)?.map(|outside| (inside, outside)),
        )
    };
    let Some(((frame, type_size), outside)) = draw(deck)? else {
        let error = Error::failure("misfit-giveaway").with("points", SMALLEST_TYPE);
        let fits = |&max: &u32| {
            max < deck.max() && draw(&deck.shortened(max)).is_ok_and(|it| it.is_some())
        };
        let is_numbered = deck.can_be_shortened();
        let smaller = [100, 63, 31, 15, 7].into_iter().filter(|_| is_numbered).find(fits);
        let hints = [
            smaller.map(|max| Hint::set(Field::MAX, max)),
            (!deck.labels().are_numbers()).then(|| "misfit-shorter-list".into()),
            (deck.scheme() != "binary" && smaller.is_none() && deck.max() <= 15).then(binary),
            (!is_numbered).then(|| {
                Hint::omit(Field::THEME)
                    .omitting(Field::WORDS)
                    .omitting(Field::PICTURES)
                    .omitting(Field::CAPTIONS)
            }),
        ];
        return Err(error
            .about(if is_numbered { Field::MAX } else { Field::SCHEME })
            .advise_each(hints.into_iter().flatten()));
    };

    let (t, card) = (Narrator::new(deck, sheet), CardSize::of(frame.size));
    let (count, face) =
        (SheetPlan::new(card, sheet)?.slots(), CardFace { frame, holes: Vec::new() });
    let (face, backs) = (
        Box::new(move |_, _| face.clone()),
        std::iter::repeat_n(Arc::new(outside), count).collect(),
    );
    let stack = Stack { size: card.size(), count, face, backs };
    let mut publication =
        impose(stack, card, t.title(), &t.say("giveaway-fold").text(), None, sheet)?;
    publication.summary.push(Message::new("summary-type").with("points", type_size));
    Ok(publication)
}
