//! The whole trick on one panel of a giveaway.

use crate::kit::trick::Pocket;
use crate::trick::guess::card::panels;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::figures::DeckFigures;
use crate::trick::guess::prose::{Narrator, Prose};
use crate::trick::prelude::*;

const THUMBNAIL: f64 = 5.0 * MM;
const QUESTION_TYPE: f64 = 8.0;
/// Of the panel's height.
const MENU_SHARE: f64 = 0.22;

/// Windows cannot be cut in it, so those cards become the plain ones that they list.
pub fn pocket(deck: &Deck, room: Size, options: &Options) -> Result<Option<Pocket>> {
    let (deck, mut face, dress) = (&deck.without_windows()?, Frame::new(room), options.dress());
    let t = &Narrator::new(deck, options);
    let question = t.say(match (t.allows_a_lie(), t.is_coloured()) {
        (true, _) => "giveaway-question-and-lie",
        (_, true) => "giveaway-question-and-shape",
        _ => "giveaway-question",
    });
    let (question, palette) = (question.text(), dress.palette);
    let colour = if t.is_coloured() { palette.text } else { palette.line };
    let style = Style { size: QUESTION_TYPE, ..dress.style([&*question]).bold().coloured(colour) };
    let (mut top, mut menu) = (0.0, deck.leaves_an_entry_out().then(|| deck.menu(options.seed)));
    // A menu goes between the invitation to choose and the question about the cards.
    for words in question.split_inclusive(|it| t.deck.leaves_an_entry_out() && ".?".contains(it)) {
        let (lines, leading) =
            (options.fonts.wrap(words.trim(), style, room.width)?, 1.15 * QUESTION_TYPE);
        face.with(Role::Paragraph, |it| {
            it.centred_lines((room.width / 2.0, top + 0.8 * QUESTION_TYPE), leading, &lines)
        });
        top += leading * lines.len() as f64 + 0.6 * MM;
        if let Some(menu) = menu.take() {
            let Some((list, _)) =
                panels(&menu, Size::new(room.width, MENU_SHARE * room.height), options)?
            else {
                return Ok(None);
            };
            face.place((0.0, top), list);
            top += MENU_SHARE * room.height;
        }
    }
    let Some((cards, type_size)) = panels(deck, room - Size::new(0.0, top), options)? else {
        return Ok(None);
    };
    face.place((0.0, top), cards);
    let columns = if deck.labels().are_captioned() { t.columns_in(60) } else { 6 };
    let secret = DeckFigures::new(options)
        .with_pictures_at(deck, THUMBNAIL)
        .illustrate(&Prose::Secret { t, columns })?;
    Ok(Some(Pocket { face, type_size, secret }))
}

pub fn to_fit(deck: &Deck, fits: &dyn Fn(&dyn Trick) -> bool) -> Vec<Hint> {
    if !deck.can_be_shortened() {
        let numbers = [Field::WORDS, Field::PICTURES, Field::CAPTIONS]
            .into_iter()
            .fold(Hint::omit(Field::THEME), Hint::omitting);
        return vec!["misfit-shorter-list".into(), numbers];
    }
    let is_enough = |&max: &u32| max < deck.max() && fits(&deck.shortened(max));
    let shorter =
        [100, 63, 31, 15, 7].into_iter().find(is_enough).map(|max| Hint::set(Field::MAX, max));
    let binary = [Field::KEYS, Field::MODULI, Field::COLOUR, Field::MAX]
        .into_iter()
        .fold(Hint::set(Field::SCHEME, "binary"), Hint::omitting);
    vec![shorter.unwrap_or(binary)]
}
