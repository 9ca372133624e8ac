//! Says why a deck does not fit a card, and what would.

use super::entries::Kind;
use super::grid::Grid;
use super::{Design, ShapedDeck};
use crate::label::Subject;
use crate::layout::sheet::sizes_on_a_sheet;
use crate::options::Shop;
use crate::trick::guess::deck::Deck;
use crate::trick::prelude::*;

impl ShapedDeck {
    pub fn design(&self, card: CardSize) -> Result<Design> {
        let fit = self.fit(card.size()).filter(|fit| fit.type_size >= SMALLEST_TYPE);
        let fit = fit.ok_or_else(|| self.misfit(card))?;
        Ok(Design::new(&self.deck, fit, &self.wording, &self.options))
    }

    /// The smallest card that holds the deck, with whatever else it takes to print one.
    fn larger_card(&self) -> Option<Hint> {
        let legible = |card: &CardSize| self.type_size(card.size()) >= SMALLEST_TYPE;
        let sized = |card: CardSize| Hint::set(Field::CARD_SIZE, card.typed());
        let shops = self.options.shop.map_or(&[][..], Shop::sizes);
        if let Some(&card) = shops.iter().find(|card| legible(card)) {
            return Some(sized(card));
        }
        let on = |paper| {
            let options = &Options { paper, stock: None, ..self.options.clone() };
            let card = sizes_on_a_sheet(options).find(legible)?;
            Some(sized(card).omitting(Field::STOCK).omitting(Field::SHOP))
        };
        let on_larger = |(name, paper)| match self.options.layout {
            Layout::Single if self.options.shop.is_none() => on(paper),
            _ => Some(on(paper)?.setting(Field::PAPER, name)),
        };
        on(self.options.paper)
            .or_else(|| self.options.paper.larger().into_iter().find_map(on_larger))
    }

    fn misfit(&self, card: CardSize) -> Error {
        let fault = |id| card.blame(Error::failure(id)).with("points", SMALLEST_TYPE);
        let larger = self.larger_card().unwrap_or("misfit-far-larger".into());
        let (Some(measures), Some(entries)) =
            (self.wording.measure(card.size(), false), self.variants.last())
        else {
            return fault("misfit-title")
                .about(Field::TITLE)
                .advise("misfit-shorten")
                .advise(larger);
        };
        let is_the_users = matches!(self.deck.labels().subject(), Subject::Word | Subject::Picture);
        if entries.kind != Kind::Numerals {
            // A short entry's cell, to tell "too long" from "too many".
            let mut modest = entries.cell(self.spacing);
            modest.width = modest.width.min(6.0);
            modest.height = modest.height.min(if entries.kind == Kind::Words { 1.6 } else { 6.8 });
            if Grid::best(self.deck.fullest(), 1, modest, measures.area()).1 >= SMALLEST_TYPE {
                let longest = self.deck.labels().text(self.variants[0].widest());
                let shorten = is_the_users.then_some("misfit-shorten".into());
                let error = fault("misfit-entry").with("entry", longest).about(Field::CARD_SIZE);
                return error.advise_each(shorten).advise(larger);
            }
        }
        let (id, fewer) = match entries.kind {
            Kind::Numerals => {
                ("misfit-numbers", Hint::new("misfit-smaller-range").with("max", Field::MAX))
            }
            Kind::Words => ("misfit-words", "misfit-shorter-list".into()),
            Kind::Pictures | Kind::Hands => ("misfit-pictures", "misfit-shorter-list".into()),
        };
        let field = if self.options.card_size.is_some() || entries.kind != Kind::Numerals {
            Field::CARD_SIZE
        } else {
            Field::MAX
        };
        let fewer = (is_the_users || entries.kind == Kind::Numerals).then_some(fewer);
        fault(id).with("count", self.deck.fullest()).about(field).advise(larger).advise_each(fewer)
    }
}

/// Refuses a list that no card on offer could hold, without the cost of shaping all of it.
pub fn check_room(deck: &Deck, options: &Options) -> Result<()> {
    let labels = deck.labels().items().iter();
    let Some(longest) = labels.max_by_key(|label| label.text.len()) else { return Ok(()) };
    // Every cell is as large as the largest entry, whose lines are at least half an em tall.
    let width = options.fonts.line(&longest.text, Style::new(SMALLEST_TYPE).on_card())?.width;
    let least = deck.fullest() as f64 * width * 0.5 * SMALLEST_TYPE;
    let cards = CardSize::LADDER.iter().chain(&options.card_size).map(|card| card.size());
    if cards.chain([options.paper.size()]).any(|size| size.area() >= least) {
        return Ok(());
    }
    Err(Error::failure("misfit-any-card")
        .with("count", deck.fullest())
        .with("points", SMALLEST_TYPE)
        .advise("misfit-shorter-list")
        .advise("misfit-far-larger"))
}
