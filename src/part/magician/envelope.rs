//! A sheet with the net of a wallet or box, and how to make it.

use super::plain_sheet;
use crate::deck::Deck;
use crate::document::{Block, Emphasis, Inline, Role};
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::geom::{Affine, CardSize, MM, in_millimetres};
use crate::layout::envelope::Net;
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::sheet::{Footer, Plan};
use crate::options::{Marks, Options};
use crate::page::{Page, Tooling};
use crate::part::briefs::Briefs;
use crate::prose::Caption;
use crate::prose::magician::Assembly;
use crate::publication::Publication;

pub fn envelope(deck: &Deck, options: &Options) -> Result<Publication> {
    let briefs = Briefs::new(deck, options)?;
    let card = briefs.prop_size(options);
    let net = Net::new(card.size(), briefs.faces());
    let sheet = &plain_sheet(options, Marks::None);
    let name = Caption::Container { is_a_box: net.is_a_box() }.text();
    let plan = Plan::new(CardSize::of(net.size()), sheet).map_err(|_| {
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
            Role::Working,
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
        briefs.faces(),
        in_millimetres(card.size())
    )];
    Ok(Publication { summary, ..Publication::of_sheets(name, vec![page].into()) })
}
