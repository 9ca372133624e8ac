//! Deals slices on to pages, and adds the running foot.

use super::{Setting, Slice};
use crate::graphics::geom::turned;
use crate::prelude::*;
use crate::text::document::Document;

/// Lines longer than this are tiring to read, however large the paper.
const WIDEST_TEXT: f64 = 170.0 * MM;
const SMALLEST_PAPER: f64 = 100.0 * MM;
const NARROW_MARGIN: f64 = 14.0 * MM;
const MOST_PAGES_TO_TIGHTEN: usize = 6;
const FOOT_SIZE: f64 = 8.5;
/// The most that the margin has room for.
const LARGEST_FOOT: f64 = 16.0;

pub fn text_width(paper: Paper) -> f64 {
    (0.8 * paper.upright().width).min(WIDEST_TEXT)
}

/// A page of text: its size, and where the text goes.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub size: Size,
    pub area: Rect,
}

impl Leaf {
    pub fn upright(paper: Paper) -> Result<Self> {
        let size = paper.upright();
        if size.width < SMALLEST_PAPER {
            let larger = if paper.is_in_inches() { "letter" } else { "a5" };
            return Err(Error::failure("sheet-too-small-for-text")
                .with("paper", paper)
                .about(Field::PAPER)
                .advise(Hint::set(Field::PAPER, larger)));
        }
        let side = (size.width - text_width(paper)) / 2.0;
        let top = (0.06 * size.height).clamp(12.0 * MM, 25.0 * MM);
        Ok(Self {
            size,
            area: Rect::new(side, top, size.width - side, size.height - top - 5.0 * MM),
        })
    }

    /// With narrower margins at the top and sides, which any printer can still reach.
    fn fuller(self) -> Self {
        let (side, top) = (self.area.x0.min(NARROW_MARGIN), self.area.y0.min(NARROW_MARGIN));
        let side = side.max(self.area.x0 - 0.05 * self.area.width());
        Self { area: Rect::new(side, top, self.size.width - side, self.area.y1), ..self }
    }

    /// For a wide table, which needs all the room that there is.
    pub fn sideways(paper: Paper) -> Result<Self> {
        let size = turned(Self::upright(paper)?.size);
        let area = size.to_rect().inset(-12.0 * MM);
        Ok(Self { size, area: Rect { y1: area.y1 - 5.0 * MM, ..area } })
    }
}

/// A few lines on a last page of their own waste a sheet, so a closer setting is tried.
pub fn paginate(document: &Document, setting: Setting, leaf: Leaf) -> Result<Vec<Page>> {
    let (mut pages, last_page_used) = deal(document, setting, leaf)?;
    // A single page is written to fill its sheet in English, and a translation is longer.
    let may_fill_margins = pages.len() == 2 && !setting.language.is_english();
    let spills = last_page_used < if may_fill_margins { 0.35 } else { 0.25 } * leaf.area.height();
    let mut area = leaf.area;
    if spills && (2..=MOST_PAGES_TO_TIGHTEN).contains(&pages.len()) {
        let last_resort = may_fill_margins.then(|| (0.92, 0.75, leaf.fuller()));
        let tries = [(0.96, 0.9, leaf), (0.92, 0.75, leaf)];
        for (scale, air, leaf) in tries.into_iter().chain(last_resort) {
            // Type that may not shrink leaves more for the spaces to do.
            let air = if setting.size <= setting.least { air * air } else { air };
            let closer = setting.scaled(scale).with_air(air * setting.air);
            let (tighter, _) = deal(document, closer, leaf)?;
            if tighter.len() < pages.len() {
                (pages, area) = (tighter, leaf.area);
                break;
            }
        }
    }
    if setting.shares_spare_room && pages.len() == 2 && last_page_used < 0.6 * area.height() {
        pages =
            over_two_sides(setting.slices(&document.blocks, area.width())?, leaf).unwrap_or(pages);
    }
    add_feet(&mut pages, &document.title, setting, area)?;
    Ok(pages)
}

/// With as much room after each question as two pages allow.
fn over_two_sides(slices: Vec<Slice>, leaf: Leaf) -> Option<Vec<Page>> {
    let spaced = |room: f64| {
        let mut slices = slices.clone();
        for slice in slices.iter_mut().filter(|it| it.asks && !it.keep_with_next) {
            slice.frame.size.height += room;
        }
        let (first, second) = slices.split_at(page_length(&slices, leaf.area.height()));
        let fits = !second.is_empty() && page_length(second, leaf.area.height()) == second.len();
        fits.then(|| vec![fill_page(first, leaf), fill_page(second, leaf)])
    };
    [18.0, 15.0, 12.0, 9.0, 6.0, 3.0].into_iter().find_map(|room| spaced(room * MM))
}

/// The pages, and the height of what is on the last.
fn deal(document: &Document, setting: Setting, leaf: Leaf) -> Result<(Vec<Page>, f64)> {
    let area = leaf.area;
    let mut slices = setting.slices(&document.blocks, area.width())?;
    for slice in &mut slices {
        let too_tall = slice.frame.size.height / (0.9 * area.height());
        if too_tall > 1.0 {
            slice.frame = std::mem::take(&mut slice.frame).scaled(1.0 / too_tall);
            slice.indent((area.width() - slice.frame.size.width) / 2.0);
        }
    }

    let (mut pages, mut last_page_used) = (Vec::new(), 0.0);
    let mut rest = &slices[..];
    while !rest.is_empty() {
        let (taken, later) = rest.split_at(page_length(rest, area.height()));
        if taken.iter().any(|slice| !slice.starts_page) {
            pages.push(fill_page(taken, leaf));
            last_page_used =
                taken.iter().map(|slice| slice.space_before + slice.frame.size.height).sum();
        }
        rest = later;
    }
    Ok((pages, last_page_used))
}

/// How many of the slices go on the next page: as many as fit, up to the last fair break.
pub(super) fn page_length(slices: &[Slice], height: f64) -> usize {
    let mut used = slices[0].header.as_ref().map_or(0.0, |header| header.size.height);
    let mut last_fair_break = None;
    for (index, slice) in slices.iter().enumerate() {
        used += slice.frame.size.height + if index == 0 { 0.0 } else { slice.space_before };
        if slice.starts_page {
            return index + 1;
        }
        if slice.answers && slices[..index].iter().any(|earlier| earlier.asks) {
            return index;
        }
        if used > height + HAIR {
            return last_fair_break.unwrap_or(index.max(1));
        }
        if !slice.keep_with_next {
            last_fair_break = Some(index + 1);
        }
    }
    slices.len()
}

fn fill_page(slices: &[Slice], Leaf { size, area }: Leaf) -> Page {
    let mut page = Page::from(Frame::new(size));
    let mut y = area.y0 - slices[0].space_before;
    if let Some(header) = &slices[0].header {
        page.frame.with(Role::Decoration, |frame| frame.place(area.origin(), header.clone()));
        y += header.size.height;
    }
    for slice in slices {
        y += slice.space_before;
        page.bookmarks.extend(slice.bookmark.clone().map(|bookmark| Bookmark { y, ..bookmark }));
        page.frame.place((area.x0, y), slice.frame.clone());
        y += slice.frame.size.height;
    }
    page
}

fn add_feet(pages: &mut [Page], title: &str, setting: Setting, area: Rect) -> Result<()> {
    let style = Style::new(setting.least.clamp(FOOT_SIZE, LARGEST_FOOT)).coloured(Colour::SLATE);
    let baseline = area.y1 + 9.0 * MM;
    // A title too long for the foot is whole in the heading; here its first line will do.
    let title =
        setting.fonts.wrap(title, style, (area.width() - 8.0 * style.size).max(style.size))?;
    let title: Line = title.into_iter().next().unwrap_or_default();
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..) {
        let number =
            setting.language.say("footer-page").with("number", number).with("count", count);
        let number = setting.fonts.line(&number.text(), style)?;
        page.frame.with(Role::Decoration, |frame| {
            frame.text((area.x0, baseline), &title);
            frame.text((area.x1 - number.width, baseline), &number);
        });
    }
    Ok(())
}
