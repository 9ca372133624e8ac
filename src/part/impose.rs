//! Gets the cards of any trick on to pages.

use super::guide;
use crate::basics::numbers::counted;
use crate::error::{Error, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::{CardSize, Length, in_millimetres};
use crate::graphics::page::Pages;
use crate::layout::sheet::{self, Footer, SheetPlan, Sheets, Stack};
use crate::options::{Layout, Options, Shop};
use crate::text::Trick;

const UNPRINTABLE: Length = Length::mm(4.0);

/// Puts a stack on pages as the options say. `about` names it in the footer.
pub fn impose(
    stack: Stack,
    card: CardSize,
    title: String,
    about: &str,
    remind_of: Option<&Trick>,
    options: &Options,
) -> Result<Publication> {
    check_sides(options)?;
    let printed = stack.count * options.copies as usize;
    let cards = format!(
        "{} of {}",
        counted(printed * options.sets as usize, "card"),
        in_millimetres(card.size())
    );
    if options.layout == Layout::Single {
        let fronts_and_backs = !stack.backs.is_empty();
        let mut pages = sheet::singles(stack, options)?;
        let cmyk = options.shop == Some(Shop::DriveThru);
        if cmyk {
            // This shop wants each back before its front.
            pages = Pages::new(pages.count(), move |index| pages.get(index ^ 1));
        }
        let summary = vec![format!("{cards}, on {}", counted(pages.count(), "page"))];
        return Ok(Publication {
            summary,
            cmyk,
            fronts_and_backs,
            ..Publication::of_sheets(title, pages)
        });
    }

    let mut plan = SheetPlan::new(card, options)?;
    let (mut spare_card, mut note) = (None, None);
    if let Some(t) = remind_of {
        if !printed.is_multiple_of(plan.slots()) && options.copies == 1 {
            spare_card = guide::card(t, card.size())?;
        }
        if spare_card.is_none() && options.stock.is_none() {
            let words = guide::note(t)?;
            if plan.deepen_footer(words.size.height, options.bleed.points()) {
                note = Some(words);
            }
        }
    }
    let two_sided = options.has_backs() && options.layout == Layout::Sheet;
    let footer = Footer::new(&plan, about, two_sided, note, options)?;
    let (paper, has_footer) = (plan.paper, plan.footer.is_some());
    let way_up = if plan.page.width > plan.page.height { "sideways" } else { "upright" };
    let (block, (across, down)) = (plan.block().inset(options.bleed.points()), options.back_offset);
    let clearance = [
        block.x0.min(plan.page.width - block.x1) - across.points().abs(),
        block.y0.min(plan.page.height - block.y1) - down.points().abs(),
    ];
    let pages = Sheets::new(stack, plan, footer, spare_card, options).into_pages()?;

    let duplex = two_sided.then(|| options.duplex.unwrap_or_default());
    let sheets = counted(pages.count() / if two_sided { 2 } else { 1 }, "sheet");
    let sides = duplex.map(|edge| format!(", {way_up}, two-sided ({edge})")).unwrap_or_default();
    let mut publication = Publication::of_sheets(title, pages);
    publication.duplex = duplex;
    publication.summary.push(format!("{cards}, on {sheets} of {paper}{sides}"));
    if !has_footer {
        publication.warnings.push("the cards leave no room for the footer and its ruler".into());
    }
    if options.margin < UNPRINTABLE || clearance.iter().any(|&room| room < UNPRINTABLE.points()) {
        publication.warnings.push(format!(
            "ink comes within {UNPRINTABLE} of the edge, which most printers cannot reach"
        ));
    }
    Ok(publication)
}

fn check_sides(options: &Options) -> Result<()> {
    if options.layout == Layout::Fold && !options.has_backs() {
        return Err(Error::usage("folded cards need a back")
            .hint("add --back pattern, or use --layout sheet"));
    }
    let fixed = options.layout == Layout::Sheet && options.bleed == Length::default();
    if options.stock.is_some() && !fixed {
        return Err(Error::usage("perforated stock has no room for bleed, and only one layout")
            .hint("leave out --bleed and --layout, or leave out --stock"));
    }
    Ok(())
}
