//! Gets the cards of any trick on to pages.

use super::reminder::Reminder;
use crate::export::publication::Publication;
use crate::layout::sheet::{self, Footer, SheetPlan, Sheets, Stack};
use crate::options::Shop;
use crate::prelude::*;

const UNPRINTABLE: Length = Length::mm(4.0);

/// Puts a stack on pages as the options say. `about` names it in the footer.
pub fn impose(
    stack: Stack,
    card: CardSize,
    title: String,
    about: &str,
    reminder: Option<Reminder>,
    options: &Options,
) -> Result<Publication> {
    check_sides(options)?;
    let printed = stack.count as u64 * u64::from(options.copies);
    let summary = |id| {
        Message::new(id).with("cards", printed * u64::from(options.sets)).with("size", card.size())
    };
    if options.layout == Layout::Single {
        let fronts_and_backs = !stack.backs.is_empty();
        let mut pages = sheet::singles(stack, options)?;
        let is_for_a_press = options.shop == Some(Shop::DriveThru);
        if is_for_a_press {
            // This shop wants each back before its front.
            pages = Pages::new(pages.count(), move |index| pages.get(index ^ 1));
        }
        let summary = vec![summary("summary-single-cards").with("pages", pages.count())];
        return Ok(Publication {
            summary,
            is_for_a_press,
            fronts_and_backs,
            ..Publication::of_sheets(title, pages, options.lang)
        });
    }

    let mut plan = SheetPlan::new(card, options)?;
    let (mut spare_card, mut note) = (None, None);
    if let Some(reminder) = reminder {
        if !printed.is_multiple_of(plan.slots() as u64) && options.copies == 1 {
            spare_card = reminder.card(card.size(), options)?;
        }
        let is_wanted = spare_card.is_none() && options.stock.is_none();
        let mut fits = |note: &Frame| plan.deepen_footer(note.size.height, options.bleed.points());
        note = Some(reminder.note).filter(|note| is_wanted && fits(note));
    }
    let two_sided = options.has_backs() && options.layout == Layout::Sheet;
    let footer = Footer::new(&plan, about, two_sided, note, options)?;
    let (paper, has_footer) = (plan.paper, plan.footer.is_some());
    let sideways = plan.page.width > plan.page.height;
    let (block, (across, down)) = (plan.block().inset(options.bleed.points()), options.back_offset);
    let clearance = [
        block.x0.min(plan.page.width - block.x1) - across.points().abs(),
        block.y0.min(plan.page.height - block.y1) - down.points().abs(),
    ];
    let pages = Sheets::new(stack, plan, footer, spare_card, options).into_pages()?;

    let duplex = two_sided.then(|| options.duplex.unwrap_or_default());
    let sheets = pages.count() / if two_sided { 2 } else { 1 };
    let mut publication = Publication::of_sheets(title, pages, options.lang);
    publication.duplex = duplex;
    publication.summary.push(summary("summary-sheets").with("sheets", sheets).with("paper", paper));
    publication.summary.extend(duplex.map(|edge| {
        Message::new("summary-two-sided").with("edge", edge).with("sideways", sideways)
    }));
    if !has_footer {
        publication.warnings.push(Diagnostic::new("sheet-no-footer").about(Field::CARD_SIZE));
    }
    if options.margin < UNPRINTABLE || clearance.iter().any(|&room| room < UNPRINTABLE.points()) {
        publication.warnings.push(
            Diagnostic::new("sheet-near-edge").with("distance", UNPRINTABLE).about(Field::MARGIN),
        );
    }
    Ok(publication)
}

fn check_sides(options: &Options) -> Result<()> {
    if options.layout == Layout::Fold && !options.has_backs() {
        let hints = [Hint::set(Field::BACK, "pattern"), Hint::set(Field::LAYOUT, Layout::Sheet)];
        return Err(Error::refusal("sheet-fold-needs-back").about(Field::BACK).advise_each(hints));
    }
    let fixed = options.layout == Layout::Sheet && options.bleed == Length::default();
    if options.stock.is_some() && !fixed {
        let hints = [Hint::omit(Field::BLEED).omitting(Field::LAYOUT), Hint::omit(Field::STOCK)];
        return Err(Error::refusal("sheet-stock-is-fixed").about(Field::STOCK).advise_each(hints));
    }
    Ok(())
}

/// The options for a sheet with one prop on it.
pub fn plain_sheet(options: &Options, marks: Marks) -> Options {
    Options { marks, ..options.plain() }
}
