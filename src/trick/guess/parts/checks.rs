//! Refuses cards that could not be performed.

use crate::trick::guess::deck::Deck;
use crate::trick::prelude::*;

/// Refuses choices that would leave the performer unable to find the secret.
pub fn check_performable(deck: &Deck, options: &Options) -> Result<()> {
    let marked = matches!(options.back, Back::Marked);
    let sorted = options.order == Some(Order::Sorted);
    let (hidden, has_windows) = (options.key == KeyPlace::Hidden, deck.stencil().is_some());
    let shuffle = Hint::set(Field::ORDER, Order::Shuffled);
    let (id, field, hints) =
        if has_windows && (options.is_shuffled() || options.key != KeyPlace::TopLeft) {
            let in_order = Hint::omit(Field::ORDER)
                .omitting(Field::KEY)
                .omitting(Field::SETS)
                .omitting(Field::SEED);
            (
                "deck-windows-in-order",
                if options.key == KeyPlace::TopLeft { Field::ORDER } else { Field::KEY },
                vec![in_order],
            )
        } else if has_windows && marked {
            ("deck-windows-cut-marks", Field::BACK, vec![Hint::set(Field::BACK, "pattern")])
        } else if hidden && !marked {
            (
                "deck-key-lost",
                Field::KEY,
                vec![Hint::set(Field::BACK, "marked"), Hint::set(Field::KEY, KeyPlace::TopLeft)],
            )
        } else if hidden && sorted {
            ("deck-key-cannot-hide", Field::KEY, vec![shuffle])
        } else if options.sets > 1 && sorted {
            let copies = Hint::set(Field::COPIES, options.sets).omitting(Field::SETS);
            ("deck-sets-alike", Field::SETS, vec![shuffle, copies])
        } else {
            return Ok(());
        };
    Err(Error::refusal(id).about(field).advise_each(hints))
}
