//! A sheet with the net of a wallet or box, and how to make it.

use super::plain_sheet;
use crate::error::{Error, Hint, Result};
use crate::export::publication::Publication;
use crate::graphics::frame::Frame;
use crate::graphics::geom::{Affine, CardSize, MM};
use crate::graphics::page::{Page, Tooling};
use crate::guess::deck::Deck;
use crate::layout::envelope::Net;
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::sheet::{Footer, SheetPlan, larger_paper};
use crate::locale::{Field, Message};
use crate::options::{Marks, Options};
use crate::part::shaped_decks::ShapedDecks;
use crate::text::document::{Block, Emphasis, Inline, ParagraphKind};
use crate::text::magician::Assembly;

pub fn envelope(deck: &Deck, options: &Options) -> Result<Publication> {
    let decks = ShapedDecks::new(deck, options)?;
    let card = decks.prop_size(options);
    let net = Net::new(card.size(), decks.faces());
    let sheet = &plain_sheet(options, Marks::None);
    let name =
        options.lang.say(if net.is_a_box() { "envelope-box" } else { "envelope-wallet" }).text();
    let plan = SheetPlan::best(CardSize::of(net.size()), sheet).ok_or_else(|| {
        let fits = |card: CardSize, sheet: &Options| {
            SheetPlan::best(CardSize::of(Net::new(card.size(), decks.faces()).size()), sheet)
                .is_some()
        };
        let smaller = CardSize::LADDER.iter().rev().find(|&&card| fits(card, sheet));
        let error = Error::failure("sheet-envelope-too-large").with("box", net.is_a_box());
        error
            .with("size", net.size())
            .with("paper", options.paper)
            .about(Field::CARD_SIZE)
            .advise_each(larger_paper(sheet, |sheet| fits(card, sheet)))
            .advise_each(smaller.map(|card| Hint::set(Field::CARD_SIZE, card.typed())))
            .advise(Hint::new("sheet-use-larger-paper"))
    })?;

    let (mut art, tooling) = net.draw(options.ink);
    let steps = Figures::new(options)
        .illustrate(&Assembly { lang: options.lang, is_a_box: net.is_a_box() })?;
    if let Some(steps) =
        Setting::new(options, 8.5).fitted(&steps.blocks, net.waste().size(), 0.0)?
    {
        art.place(net.waste().origin(), steps);
    }
    if let Some(title) = &options.title {
        let title = [Block::Paragraph(
            ParagraphKind::Working,
            vec![Inline::Text(title.clone(), Emphasis { strong: true, ..Emphasis::default() })],
        )];
        let too_long = || {
            Error::failure("misfit-envelope-title")
                .about(Field::TITLE)
                .advise("misfit-shorten")
                .advise(Hint::omit(Field::TITLE))
        };
        art.place(
            net.plain.origin(),
            Setting::new(options, 14.0)
                .fitted(&title, net.plain.size(), 4.0 * MM)?
                .ok_or_else(too_long)?,
        );
    }

    let shift = Affine::translate(plan.block().center() - art.bounds().center());
    let shifted = |paths: Vec<_>| paths.into_iter().map(|path| shift * path).collect();
    let tooling = Tooling { cuts: shifted(tooling.cuts), folds: shifted(tooling.folds) };
    let mut page = Page { tooling, ..Frame::new(plan.page).into() };
    page.frame.place_with(shift, art);
    Footer::new(&plan, &name, false, None, sheet)?.draw(&mut page.frame, 0);
    let summary = Message::new("summary-envelope").with("box", net.is_a_box());
    let summary = vec![summary.with("cards", decks.faces()).with("size", card.size())];
    Ok(Publication { summary, ..Publication::of_sheets(name, vec![page].into(), options.lang) })
}
