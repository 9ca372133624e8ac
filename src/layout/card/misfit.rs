//! Says why a deck does not fit a card, and what would.

use super::entries::Kind;
use super::{Design, ShapedDeck};
use crate::basics::numbers::counted;
use crate::error::{Error, Result};
use crate::graphics::font::Style;
use crate::graphics::geom::{CardSize, MM, Paper, Size};
use crate::guess::deck::Deck;
use crate::layout::SMALLEST_TYPE;
use crate::layout::grid::Grid;
use crate::options::Options;

impl ShapedDeck {
    pub fn design(&self, card: CardSize) -> Result<Design> {
        let fit = self.fit(card.size()).filter(|fit| fit.type_size >= SMALLEST_TYPE);
        Ok(Design::new(&self.deck, fit.ok_or_else(|| self.misfit(card))?, &self.options))
    }

    fn misfit(&self, card: CardSize) -> Error {
        let fits = |larger: &&CardSize| self.type_size(larger.size()) >= SMALLEST_TYPE;
        let fits_on = |paper: Paper| {
            // Less the usual margins, marks and footer.
            let card = paper.size() - Size::new(25.0 * MM, 30.0 * MM);
            card.min_side() > 0.0 && self.type_size(card) >= SMALLEST_TYPE
        };
        let named = CardSize::NAMED.iter().map(|(_, size)| size);
        let larger = CardSize::LADDER
            .iter()
            .filter(|size| named.clone().any(|known| known == *size))
            .find(fits);
        let larger = match (larger, self.options.card_size) {
            _ if self.options.shop.is_some() => {
                "try a larger size from 'cardgen list shops'".into()
            }
            (Some(size), _) => format!("try --card-size {}", size.to_string().to_lowercase()),
            (None, Some(_)) if fits_on(self.options.paper) => "try --card-size auto".into(),
            (None, _) if fits_on(Paper::A3) => "try --paper a3 with --card-size auto".into(),
            (None, _) => "try far larger paper".into(),
        };
        let a_card = card.in_a_sentence();
        let Some(border) = self.wording.border(card.size(), false) else {
            return Error::new(format!("the title does not fit {a_card}"))
                .hint("shorten it")
                .hint(larger);
        };
        let Some(entries) = self.variants.last() else { return Error::new("the deck is empty") };
        let (noun, fewer) = match entries.kind {
            Kind::Numerals => ("number", "or a smaller --max"),
            Kind::Words => ("word", "or a shorter list"),
            Kind::Pictures => ("picture", "or fewer pictures"),
        };
        if entries.kind != Kind::Numerals {
            // A short entry's cell, to tell "too long" from "too many".
            let mut modest = entries.cell(self.spacing);
            modest.width = modest.width.min(6.0);
            modest.height = modest.height.min(if entries.kind == Kind::Words { 1.6 } else { 6.8 });
            if Grid::best(self.deck.fullest(), 1, modest, border.area).1 >= SMALLEST_TYPE {
                let longest = self.deck.labels().text(self.variants[0].widest());
                return Error::new(format!(
                    "'{longest}' is too long for {a_card} at {SMALLEST_TYPE} pt"
                ))
                .hint("shorten it")
                .hint(larger);
            }
        }
        let count = self.deck.fullest();
        let verb = if count == 1 { "does" } else { "do" };
        let count = counted(count, noun);
        Error::new(format!("{count} {verb} not fit {a_card} at {SMALLEST_TYPE} pt or more"))
            .hint(format!("{larger}, {fewer}"))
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
    let count = counted(deck.fullest(), "item");
    Err(Error::new(format!("{count} of this length do not fit one card at {SMALLEST_TYPE} pt"))
        .hint("use a shorter list, shorter entries, or larger paper"))
}
