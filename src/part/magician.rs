//! A performer's props, other than the cards.

use super::briefs::Briefs;
use super::cards::check_performable;
use super::handout::BODY;
use super::impose::impose;
use crate::colour::Colour;
use crate::deck::Deck;
use crate::document::{Block, Emphasis, Inline, Role};
use crate::error::{Error, Result};
use crate::frame::{Frame, Stroke};
use crate::geom::{Affine, CardSize, MM, Size, in_millimetres, turned};
use crate::layout::calibration::{REACH, cross, scales};
use crate::layout::card::Face;
use crate::layout::envelope::Net;
use crate::layout::figure::Figures;
use crate::layout::flow::{Setting, text_area};
use crate::layout::sheet::{Footer, Plan, Stack};
use crate::options::{Marks, Options};
use crate::page::{Page, Tooling};
use crate::prose::magician::{Assembly, Calibration, Crib, Script};
use crate::prose::{Caption, Trick};
use crate::publication::Publication;

/// A bank card; twice that, to be folded in half; and a postcard.
const CRIB_SIZES: [Size; 3] = [
    Size::new(85.0 * MM, 54.0 * MM),
    Size::new(85.0 * MM, 108.0 * MM),
    Size::new(105.0 * MM, 148.0 * MM),
];
/// A longer list could not fit the largest crib, so none is tried.
const MOST_ENTRIES_ON_A_CRIB: u32 = 200;

/// The options for a sheet with one thing on it, whatever the cards themselves were given.
fn plain_sheet(options: &Options, marks: Marks) -> Options {
    let Options { paper, margin, ink, .. } = *options;
    Options { paper, margin, ink, marks, fonts: options.fonts.clone(), ..Options::default() }
}

pub fn crib(deck: &Deck, options: &Options) -> Result<Publication> {
    check_performable(deck, &Options { sets: 1, ..options.clone() })?;
    let (t, figures) = (&Trick::new(deck, options), Figures::new(options));
    let listed = t.companion().unwrap_or_else(|| t.clone());
    let sheet = &plain_sheet(options, Marks::Lines);
    for size in
        CRIB_SIZES.into_iter().filter(|_| !t.is_labelled() || t.max <= MOST_ENTRIES_ON_A_CRIB)
    {
        let columns = listed.columns_in((size.width / MM * 0.75) as u32);
        let document = figures.illustrate(&Crib { t, columns })?;
        let Some(frame) = Setting::new(options, 9.5).fitted(&document.blocks, size, 3.5 * MM)?
        else {
            continue;
        };
        let face = Face { frame: with_fold_ticks(frame), holes: Vec::new() };
        let stack =
            Stack { size, count: 1, face: Box::new(move |_, _| face.clone()), backs: Vec::new() };
        return impose(
            stack,
            CardSize::of(size),
            document.title.clone(),
            &document.title,
            None,
            sheet,
        );
    }
    let mut document = figures.illustrate(&Crib { t, columns: listed.list_columns() })?;
    document.blocks.insert(
        0,
        Block::Heading(1, vec![Inline::Text(document.title.clone(), Emphasis::default())]),
    );
    let mut publication =
        Publication::of_text(document.title.clone(), vec![document], 10.0, sheet)?;
    publication.warnings.push("the crib is too long for a wallet, so it is a full page".into());
    Ok(publication)
}

fn with_fold_ticks(mut frame: Frame) -> Frame {
    if frame.size == CRIB_SIZES[1] {
        let middle = frame.size.height / 2.0;
        for x in [0.0, frame.size.width - 2.0 * MM] {
            frame.rule((x, middle), (x + 2.0 * MM, middle), Stroke::new(Colour::SLATE, 0.4));
        }
    }
    frame
}

pub fn script(deck: &Deck, options: &Options) -> Result<Publication> {
    check_performable(deck, &Options { sets: 1, ..options.clone() })?;
    let document = Figures::new(options).illustrate(&Script { t: &Trick::new(deck, options) })?;
    Publication::of_text(
        document.title.clone(),
        vec![document],
        BODY,
        &plain_sheet(options, Marks::None),
    )
}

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

/// Two leaves, since a printer's drift is measured along a page's own edges: one upright and one
/// sideways, as sheets of cards may be either.
pub fn calibration(options: &Options) -> Result<Publication> {
    let flip = options.duplex.unwrap_or_default();
    let offset = Some(options.back_offset).filter(|offset| *offset != Default::default());
    let shift = (options.back_offset.0.points(), options.back_offset.1.points());
    let (upright, mut title, mut pages) = (options.paper.upright(), String::new(), Vec::new());
    let top = text_area(options.paper)?.y0.min(12.0 * MM);
    for (size, front) in
        [upright, turned(upright)].into_iter().flat_map(|size| [(size, true), (size, false)])
    {
        let document = Figures::new(options).illustrate(&Calibration {
            front,
            sideways: size != upright,
            flip,
            offset,
        })?;
        let room = Size::new(0.8 * size.width, size.height / 2.0 - REACH - top);
        let too_small = || {
            Error::new(format!("{} paper is too small to calibrate with", options.paper))
                .hint("use --paper a4")
        };
        let words = Setting::new(options, BODY)
            .fitted(&document.blocks, room, 0.0)?
            .ok_or_else(too_small)?;
        let mut frame = Frame::new(size);
        frame.place((0.1 * size.width, top), words);
        match front {
            true => cross(&mut frame),
            false => scales(&mut frame, size.to_rect().center() + shift, &options.fonts)?,
        }
        pages.push(Page::from(frame));
        title = document.title;
    }
    let summary = vec![format!(
        "2 sheets of {}, two-sided ({flip}): print the one that is the same way up as your cards",
        options.paper
    )];
    Ok(Publication { summary, duplex: Some(flip), ..Publication::of_sheets(title, pages.into()) })
}
