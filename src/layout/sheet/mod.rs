//! Imposition: puts cards of any kind on pages.

mod auto;
mod footer;
mod marks;
mod plan;
mod stock;

use std::sync::{Arc, OnceLock};

use super::back;
use super::face::{CardFace, cut_line, draw_hole, folded_cut_line};
use crate::basics::limits::MAX_PAGES;
use crate::graphics::frame::Item;
use crate::graphics::geom::quarter_turns;
use crate::options::Duplex;
use crate::prelude::*;

pub use auto::{AMPLE_TYPE, choose_card_size, first_with_type_of};
pub use footer::Footer;
pub use plan::{FOOTER_DEPTH, SheetPlan, larger_paper, sizes_on_a_sheet, within_reach};
pub use stock::{Perforations, STOCKS};

/// Cards of one size, to be printed in order.
pub struct Stack {
    pub size: Size,
    pub count: usize,
    /// Draws a card, given its index and its set.
    pub face: Box<dyn Fn(usize, usize) -> CardFace + Send + Sync>,
    /// One for each card, larger than it by the bleed; empty for one-sided cards.
    pub backs: Vec<Arc<Frame>>,
}

impl Stack {
    /// A single card with no back.
    pub fn of_one(size: Size, face: CardFace) -> Self {
        Self { size, count: 1, face: Box::new(move |_, _| face.clone()), backs: Vec::new() }
    }
}

/// One card to a page, each followed by its back.
pub fn singles(stack: Stack, options: &Options) -> Result<Pages> {
    let sides = if stack.backs.is_empty() { 1 } else { 2 };
    let per_set = stack.count.saturating_mul(options.copies as usize);
    let count = page_count([per_set, options.sets as usize, sides], options)?;
    let bleed = options.bleed.points();
    let trim = Rect::from_origin_size((bleed, bleed), stack.size);
    Ok(Pages::new(count, move |index| {
        let (card, set) = (index / sides % stack.count, index / sides / per_set);
        let mut page = Page { trim: Some(trim), ..Frame::new(trim.inset(bleed).size()).into() };
        match index % sides {
            0 => put_face(&mut page, trim, (stack.face)(card, set), cut_line(trim)),
            _ => page.frame.place(Point::ZERO, stack.backs[card].clone()),
        }
        page
    }))
}

/// Sheets of cards, each followed by its backs unless they are folded round.
pub struct Sheets {
    stack: Stack,
    plan: SheetPlan,
    options: Options,
    footer: Footer,
    /// What a listener hears of a folded back, which as a stamp cannot say it itself.
    back_words: Arc<str>,
    /// Takes the first spare slot after the last card.
    extra: Option<Arc<Frame>>,
    /// The marks of a sheet with each number of slots filled, drawn when first wanted.
    marks: Vec<OnceLock<Arc<Frame>>>,
}

impl Sheets {
    pub fn new(
        mut stack: Stack,
        plan: SheetPlan,
        footer: Footer,
        extra: Option<Frame>,
        options: &Options,
    ) -> Self {
        let mut back_words = Arc::default();
        if options.layout == Layout::Fold {
            back_words = back::description(options).into();
            // A back's bleed stops at the fold, short of the face.
            let bleed = options.bleed.points();
            for back in &mut stack.backs {
                let mut trimmed =
                    Frame { clips: true, ..Frame::new(back.size - Size::new(bleed, 0.0)) };
                trimmed.place((-bleed, 0.0), back.clone());
                *back = Arc::new(trimmed);
            }
        }
        let extra = extra.map(|card| Arc::new(card.meaning(Role::Section)));
        let marks = vec![OnceLock::new(); plan.slots() + 1];
        Self { stack, plan, options: options.clone(), footer, back_words, extra, marks }
    }

    pub fn into_pages(self) -> Result<Pages> {
        let two_sided = !self.stack.backs.is_empty() && self.options.layout != Layout::Fold;
        let sides = if two_sided { 2 } else { 1 };
        let (per_set, slots) =
            (self.stack.count.saturating_mul(self.options.copies as usize), self.plan.slots());
        let sheets_per_set = per_set.div_ceil(slots);
        let count = page_count([sheets_per_set, self.options.sets as usize, sides], &self.options)?;
        Ok(Pages::new(count, move |index| {
            let (set, sheet) = (index / sides / sheets_per_set, index / sides % sheets_per_set);
            let dealt = sheet * slots..per_set.min((sheet + 1) * slots);
            let cards: Vec<usize> = dealt.map(|card| card % self.stack.count).collect();
            if index % sides == 0 {
                self.front(&cards, set, index == 0)
            } else {
                self.reverse(&cards)
            }
        }))
    }

    fn front(&self, cards: &[usize], set: usize, is_first: bool) -> Page {
        let mut page = Page::from(Frame::new(self.plan.page));
        for (slot, &card) in cards.iter().enumerate() {
            let (slot, face) = (self.plan.slot(slot), (self.stack.face)(card, set));
            match self.options.layout {
                Layout::Fold => self.fold_round(&mut page, slot, card, face),
                _ => put_face(&mut page, slot, face, cut_line(slot)),
            }
        }
        let mut filled = cards.len();
        if let Some(extra) = self.extra.as_ref().filter(|_| filled < self.plan.slots()) {
            let slot = self.plan.slot(filled);
            page.frame.repeat(slot.origin(), extra, set == 0);
            page.tooling.cuts.push(cut_line(slot));
            filled += 1;
        }
        let marks = self.marks[filled].get_or_init(|| {
            let mut frame = Frame::new(self.plan.page);
            marks::draw(&mut frame, &self.plan, filled, &self.options);
            Arc::new(frame)
        });
        page.frame.with(Role::Furniture, |frame| frame.stamp(marks.bounds().center(), marks));
        self.footer.draw(&mut page.frame, set, is_first);
        page
    }

    /// Puts a back in the right half of a slot, with holes that will lie behind the face's.
    fn fold_round(&self, page: &mut Page, slot: Rect, card: usize, face: CardFace) {
        let (bleed, fold) = (self.options.bleed.points(), slot.center().x);
        let mirror = Affine::translate((slot.x1, slot.y0)) * Affine::FLIP_X;
        let behind: Vec<BezPath> = face.holes.iter().map(|hole| mirror * hole).collect();
        page.tooling.cuts.extend(behind.clone());
        put_face(page, slot, face, folded_cut_line(slot));
        // The back goes on last, to cover the face's bleed.
        let place = Affine::translate((fold, slot.y0 - bleed));
        let figure = Role::Figure(Rect { x0: fold, ..slot }).read_as(self.back_words.clone());
        let stamp = Item::Stamp(place, self.stack.backs[card].clone());
        page.frame.with(figure, |frame| frame.items.push(stamp));
        behind.iter().for_each(|hole| draw_hole(&mut page.frame, hole));
        page.tooling.folds.push(kurbo::Line::new((fold, slot.y0), (fold, slot.y1)).to_path(0.0));
    }

    /// The other side. Turning the paper about an upright edge swaps left and right. Turning it
    /// about a level edge swaps top and bottom, and the backs must then be printed upside down.
    fn reverse(&self, cards: &[usize]) -> Page {
        let page = self.plan.page;
        let long_edge = self.options.duplex.unwrap_or_default() == Duplex::LongEdge;
        let about_upright_edge = long_edge == (page.height >= page.width);
        let (across, down) = self.options.back_offset;
        let offset = Vec2::new(across.points(), down.points());
        let mut frame = Frame::new(page);
        for (slot, &card) in cards.iter().enumerate() {
            let (front, back) = (self.plan.slot(slot).center(), &self.stack.backs[card]);
            let (centre, turns) = match about_upright_edge {
                true => (Point::new(page.width - front.x, front.y), 0),
                false => (Point::new(front.x, page.height - front.y), 2),
            };
            let corner = centre - back.bounds().center() + offset;
            frame.place_with(quarter_turns(turns, back.size).then_translate(corner), back.clone());
        }
        frame.into()
    }
}

fn put_face(page: &mut Page, trim: Rect, face: CardFace, outline: BezPath) {
    let shift = Affine::translate(trim.origin().to_vec2());
    page.tooling.cuts.extend(face.holes.into_iter().map(|hole| shift * hole));
    // After the holes, which must be cut while the card is still held by the sheet.
    page.tooling.cuts.push(outline);
    page.frame.with(Role::Section, |frame| frame.place_with(shift, face.frame));
}

/// The product of `factors`, which could overflow on 32 bits, if that is not too many pages.
fn page_count(factors: [usize; 3], options: &Options) -> Result<usize> {
    let pages = factors.iter().fold(1, |pages: u64, &factor| pages.saturating_mul(factor as u64));
    if pages > MAX_PAGES as u64 {
        let error = Error::refusal("sheet-too-many-pages")
            .with("count", pages)
            .about(options.larger_count());
        return Err(error.advise(Hint::new("sheet-ask-for-fewer").with("most", MAX_PAGES)));
    }
    Ok(pages as usize)
}
