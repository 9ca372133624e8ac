//! A card of every entry, for the spectator to choose from. Its order tells them nothing.

use crate::kit::impose::{impose, plain_sheet};
use crate::layout::sheet::{Stack, first_with_type_of, sizes_on_a_sheet};
use crate::trick::guess::card::{ShapedDeck, check_room};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::prose::Narrator;
use crate::trick::prelude::*;

const BLEED: Length = Length::mm(2.0);

pub fn menu(deck: &Deck, options: &Options) -> Result<Publication> {
    // A birthday's months are a list, but nobody chooses theirs.
    if deck.labels().are_numbers() {
        let theme = Hint::set(Field::THEME, "animals").omitting(Field::MAX);
        let own = Hint::new("deck-give-a-list")
            .with("words", Field::WORDS)
            .with("pictures", Field::PICTURES);
        return Err(Error::refusal("deck-has-no-menu")
            .about(Field::THEME)
            .advise(own)
            .advise(theme));
    }
    let (t, all) = (Narrator::new(deck, options), deck.menu(options.seed));
    let bleed =
        if options.dress().palette.paper == Colour::WHITE { Length::default() } else { BLEED };
    let card_size = options.card_size;
    let sheet =
        &Options { card_size, bleed, title: Some(t.title()), ..plain_sheet(options, Marks::Crop) };
    check_room(&all, sheet)?;
    let shaped = ShapedDeck::captioned(&all, &[t.say("card-choose-one").text()], sheet)?;

    let card = card_size.unwrap_or_else(|| {
        first_with_type_of(LEGIBLE_TYPE, sizes_on_a_sheet(sheet), |size| shaped.type_size(size))
    });
    let face = shaped.design(card)?.face(0, 0);
    let stack = Stack::of_one(card.size(), face);
    let name = t.say("card-menu").text();
    impose(stack, card, name.clone(), &name, None, sheet)
}
