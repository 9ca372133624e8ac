//! A card of every entry, for the spectator to choose from. Its order tells them nothing.

use super::plain_sheet;
use crate::error::{Error, Hint, Result};
use crate::export::publication::Publication;
use crate::graphics::colour::Colour;
use crate::graphics::geom::{CardSize, Length};
use crate::guess::deck::Deck;
use crate::layout::card::{ShapedDeck, check_room};
use crate::layout::sheet::{SheetPlan, Stack, largest_card};
use crate::locale::Field;
use crate::options::{Marks, Options, Order};
use crate::part::impose::impose;
use crate::part::shaped_decks::LEGIBLE_TYPE;
use crate::text::Trick;

const BLEED: Length = Length::mm(2.0);

pub fn menu(deck: &Deck, options: &Options) -> Result<Publication> {
    // A birthday's months are a list, but nobody chooses theirs.
    if deck.labels().are_numbers() {
        let theme = Hint::set(Field::THEME, "animals").omitting(Field::MAX);
        let own = Hint::new("deck-give-a-list").with("words", Field::WORDS).with("pictures", Field::PICTURES);
        return Err(Error::refusal("deck-has-no-menu").about(Field::THEME).advise(own).advise(theme));
    }
    let (t, all) = (Trick::new(deck, options), deck.menu());
    let bleed = if options.dress().palette.paper == Colour::WHITE { Length::default() } else { BLEED };
    let (card_size, order) = (options.card_size, Some(Order::Shuffled));
    let sheet = &Options { card_size, order, bleed, title: Some(t.title()), ..plain_sheet(options, Marks::Crop) };
    check_room(&all, sheet)?;
    let shaped = ShapedDeck::captioned(&all, &[t.say("card-choose-one").text()], sheet)?;

    let ladder = CardSize::LADDER.iter().copied().filter(|&card| SheetPlan::best(card, sheet).is_some());
    let sizes: Vec<CardSize> = ladder.chain(largest_card(sheet)).collect();
    let legible = sizes.iter().find(|card| shaped.type_size(card.size()) >= LEGIBLE_TYPE);
    let card = card_size.or(legible.or(sizes.last()).copied()).unwrap_or(CardSize::POKER);
    let face = shaped.design(card)?.face(0, 0);
    let stack = Stack { size: card.size(), count: 1, face: Box::new(move |_, _| face.clone()), backs: Vec::new() };
    let name = t.say("card-menu").text();
    impose(stack, card, name.clone(), &name, None, sheet)
}
