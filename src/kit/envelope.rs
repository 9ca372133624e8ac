//! A sheet with the net of a wallet or box, and how to make it.

use askama::Template;

use super::faces::Usage;
use super::impose::plain_sheet;
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::graphics::page::Tooling;
use crate::layout::envelope::{BLEED, Net};
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::sheet::{Footer, SheetPlan, larger_paper, within_reach};
use crate::prelude::*;

/// How to make the wallet or box.
#[derive(Template)]
#[template(path = "kit/envelope.xml")]
struct Assembly {
    lang: Language,
    is_a_box: bool,
}

pub fn envelope(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let faces = trick.faces(Usage::Hand, options)?;
    let (cards, card, title) = (faces.count(), faces.prop_size(options), &trick.title(options));
    let net = Net::new(card.size(), cards);
    let net = options.cut_area.map_or(net, |area| net.shortened_for(area));
    let sheet = &plain_sheet(options, Marks::None);
    let name =
        options.lang.say(if net.is_a_box() { "envelope-box" } else { "envelope-wallet" }).text();
    let plan = SheetPlan::best(CardSize::of(net.size()), sheet).ok_or_else(|| {
        let fits = |card: CardSize, sheet: &Options| {
            SheetPlan::best(CardSize::of(Net::new(card.size(), cards).size()), sheet).is_some()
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

    let (block, field) = (plan.block(), plan.field);
    let spare =
        [block.x0 - field.x0, field.x1 - block.x1, block.y0 - field.y0, field.y1 - block.y1];
    let reach = (within_reach(plan.page, plan.page, sheet) - net.size()).min_side() / 2.0;
    let bleed = spare.into_iter().chain((reach >= 0.0).then_some(reach)).fold(BLEED, f64::min);
    let (mut art, tooling) = net.draw(title, bleed, options)?;
    let steps = Figures::new(options)
        .illustrate(&Assembly { lang: options.lang, is_a_box: net.is_a_box() })?;
    if let Some(steps) =
        Setting::new(options, 8.5).fitted(&steps.blocks, net.waste().size(), 0.0)?
    {
        art.place(net.waste().origin(), steps);
    }

    let shift = Affine::translate(plan.block().center() - art.bounds().center());
    let shifted = |paths: Vec<_>| paths.into_iter().map(|path| shift * path).collect();
    let tooling = Tooling { cuts: shifted(tooling.cuts), folds: shifted(tooling.folds) };
    let mut page = Page { tooling, ..Frame::new(plan.page).into() };
    page.frame.place_with(shift, art);
    Footer::new(&plan, &name, false, None, sheet)?.draw(&mut page.frame, 0, true);
    let summary = Message::new("summary-envelope").with("box", net.is_a_box());
    let summary = vec![summary.with("cards", cards).with("size", card.size())];
    Ok(Publication { summary, ..Publication::of_sheets(name, vec![page].into(), options.lang) })
}
