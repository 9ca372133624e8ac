//! A sheet with the net of a wallet or box, and how to make it.

use super::plain_sheet;
use crate::error::{Error, Result};
use crate::export::publication::Publication;
use crate::graphics::frame::Frame;
use crate::graphics::geom::{Affine, CardSize, MM, in_millimetres};
use crate::graphics::page::{Page, Tooling};
use crate::guess::deck::Deck;
use crate::layout::envelope::Net;
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::sheet::{Footer, SheetPlan};
use crate::options::{Marks, Options};
use crate::part::shaped_decks::ShapedDecks;
use crate::text::Caption;
use crate::text::document::{Block, Emphasis, Inline, ParagraphKind};
use crate::text::magician::Assembly;

pub fn envelope(deck: &Deck, options: &Options) -> Result<Publication> {
    let decks = ShapedDecks::new(deck, options)?;
    let card = decks.prop_size(options);
    let net = Net::new(card.size(), decks.faces());
    let sheet = &plain_sheet(options, Marks::None);
    let name = Caption::Container { is_a_box: net.is_a_box() }.text();
    let plan = SheetPlan::new(CardSize::of(net.size()), sheet).map_err(|_| {
        let (size, paper) = (in_millimetres(net.size()), options.paper);
        Error::new(format!(
            "the {} opens out to {size}, which does not fit {paper} paper",
            name.to_lowercase()
        ))
        .hint("use --paper a3, or a smaller --card-size")
    })?;

    let (mut art, tooling) = net.draw(options.ink);
    let steps = Figures::new(options).illustrate(&Assembly { is_a_box: net.is_a_box() })?;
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
        let too_long = || Error::new("the title does not fit the envelope").hint("shorten it");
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
    let summary = vec![format!(
        "a {} for {} cards of {}",
        name.to_lowercase(),
        decks.faces(),
        in_millimetres(card.size())
    )];
    Ok(Publication { summary, ..Publication::of_sheets(name, vec![page].into()) })
}
