//! Where the slots go on a sheet. They are in the same place on every sheet, however full.

use super::Perforations;
use crate::graphics::geom::turned;
use crate::prelude::*;

pub const FOOTER_DEPTH: f64 = 4.5 * MM;
/// Room for a mark that lies along a card's outer edge.
const MARK_SLACK: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct SheetPlan {
    pub paper: Paper,
    /// The paper, turned whichever way holds more.
    pub page: Size,
    pub columns: usize,
    pub rows: usize,
    first: Rect,
    pitch: Size,
    /// Where cards and their marks may go: inside the margin, and clear of the footer.
    pub field: Rect,
    /// The band kept for the footer. One that is taller than it is wide runs up the right side.
    pub footer: Option<Rect>,
}

impl SheetPlan {
    /// The arrangement that holds most cards. The footer is left out only if no card fits with it.
    pub fn new(card: CardSize, options: &Options) -> Result<Self> {
        Self::best(card, options).ok_or_else(|| too_large(card, options))
    }

    pub fn best(card: CardSize, options: &Options) -> Option<Self> {
        if let Some(stock) = Perforations::of(options.stock) {
            return Some(Self::perforated(stock, options));
        }
        let paper = options.paper.size();
        let pages = [paper, turned(paper)];
        let most = |bands: &[Option<Size>]| {
            let plans = bands
                .iter()
                .flat_map(|&band| pages.map(|page| Self::fill(card, page, band, options)));
            // Of equals the first wins: the footer at the foot, and the paper as it was given.
            plans.flatten().min_by_key(|plan| std::cmp::Reverse(plan.slots()))
        };
        let bands = [Size::new(0.0, FOOTER_DEPTH), Size::new(FOOTER_DEPTH, 0.0)].map(Some);
        let by_hand = || options.cut_area.and_then(|_| Self::best(card, &options.cut_by_hand()));
        most(&bands).or_else(|| most(&[None])).or_else(by_hand)
    }

    /// `band` is what the footer takes from the width or from the height.
    fn fill(card: CardSize, page: Size, band: Option<Size>, options: &Options) -> Option<Self> {
        let (bleed, gap, margin) =
            (options.bleed.points(), options.gap.points(), options.margin.points());
        let inked = page.to_rect().inset(-margin);
        let field = Rect::from_origin_size(inked.origin(), inked.size() - band.unwrap_or_default());
        let slot = slot_size(card.size(), options);
        let pitch = slot + Size::new(2.0 * bleed + gap, 2.0 * bleed + gap);
        let slack = 2.0 * (MARK_SLACK - bleed).max(0.0);
        let count = |room: f64, pitch: f64| ((room - slack + gap + HAIR) / pitch) as usize;
        let room = within_reach(field.size(), page, options);
        let (columns, rows) = (count(room.width, pitch.width), count(room.height, pitch.height));
        if columns == 0 || rows == 0 {
            return None;
        }
        // Centred on the page if the footer allows, which keeps both sides of a sheet alike.
        let start = |count: usize, pitch: f64, page: f64, from: f64, to: f64| {
            let block = count as f64 * pitch - gap;
            let room = ((to - from - block) / 2.0).min(4.0 * MM);
            ((page - block) / 2.0).min(to - block - room) + bleed
        };
        let corner = Point::new(
            start(columns, pitch.width, page.width, field.x0, field.x1),
            start(rows, pitch.height, page.height, field.y0, field.y1),
        );
        let footer = band.map(|band| match band.height > 0.0 {
            true => Rect { y0: field.y1, ..inked },
            false => Rect { x0: field.x1, ..inked },
        });
        let first = Rect::from_origin_size(corner, slot);
        Some(Self { paper: options.paper, page, columns, rows, first, pitch, field, footer })
    }

    fn perforated(stock: &Perforations, options: &Options) -> Self {
        let page = stock.paper.size();
        let inked = page.to_rect().inset(-options.margin.points());
        let field = Rect { y1: inked.y1 - FOOTER_DEPTH, ..inked };
        let first = Rect::from_origin_size(stock.corner, stock.card.size());
        let (footer, (columns, rows)) = (Some(Rect { y0: field.y1, ..inked }), stock.grid);
        Self { paper: stock.paper, page, columns, rows, first, pitch: stock.pitch, field, footer }
    }

    /// Moves the slots up to deepen a footer at the foot of the page, if there is room to.
    pub fn deepen_footer(&mut self, extra: f64, bleed: f64) -> bool {
        let block = self.block().inset(bleed.max(MARK_SLACK));
        let spare = self.field.height() - extra - block.height();
        let Some(footer) =
            self.footer.as_mut().filter(|band| band.width() > band.height() && spare >= 0.0)
        else {
            return false;
        };
        footer.y0 -= extra;
        self.field.y1 -= extra;
        self.first = self.first + kurbo::Vec2::new(0.0, self.field.y0 + spare / 2.0 - block.y0);
        true
    }

    pub fn slots(&self) -> usize {
        self.columns * self.rows
    }

    /// The trimmed edge of a slot, counted in reading order.
    pub fn slot(&self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        self.first + kurbo::Vec2::new(column * self.pitch.width, row * self.pitch.height)
    }

    /// The box round all the slots.
    pub fn block(&self) -> Rect {
        self.first.union(self.slot(self.slots() - 1))
    }
}

/// As much of `room` on a page as any cutting machine can reach.
pub fn within_reach(room: Size, page: Size, options: &Options) -> Size {
    let turned_with_page = |area| if page.width > page.height { turned(area) } else { area };
    options.cut_area.map_or(room, |area| room.min(turned_with_page(area)))
}

/// A folded card takes its face and its back side by side.
fn slot_size(card: Size, options: &Options) -> Size {
    if options.layout == Layout::Fold { Size::new(2.0 * card.width, card.height) } else { card }
}

/// The largest card that a sheet holds with its marks and footer, if that is a card at all.
fn largest_card(options: &Options) -> Option<CardSize> {
    let edges = 2.0 * (options.margin.points() + options.bleed.points()) + 6.0 * MM;
    let (page, bleeds) = (options.paper.upright(), 2.0 * options.bleed.points() + 1.0 * MM);
    let reach = within_reach(page, page, options) - Size::new(bleeds, bleeds);
    let room = reach.min(page - Size::new(edges, edges + FOOTER_DEPTH));
    let halved = Size::new(room.height / 2.0, room.width);
    let card = (if options.layout == Layout::Fold { halved } else { room } / MM).floor() * MM;
    (card.min_side() >= 10.0 * MM).then_some(CardSize::of(card))
}

/// The sizes to try for a card that may fill a sheet, smallest first.
pub fn sizes_on_a_sheet(options: &Options) -> impl Iterator<Item = CardSize> {
    let ladder = CardSize::LADDER.iter().copied();
    let largest = [largest_card(options), largest_card(&options.cut_by_hand())];
    ladder
        .filter(|&card| SheetPlan::best(card, options).is_some())
        .chain(largest.into_iter().flatten())
}

/// The least named paper that holds something which the present paper does not.
pub fn larger_paper(options: &Options, holds: impl Fn(&Options) -> bool) -> Option<Hint> {
    let mut papers = options.paper.larger().into_iter();
    let (name, _) = papers.find(|&(_, paper)| holds(&Options { paper, ..options.clone() }))?;
    Some(Hint::set(Field::PAPER, name))
}

fn too_large(card: CardSize, options: &Options) -> Error {
    let fits = |options: &Options| SheetPlan::best(card, options).is_some();
    let Options { margin, bleed, .. } = Options::default();
    let usual_edges = Hint::omit(Field::MARGIN).omitting(Field::BLEED);
    let single = [Field::MARGIN, Field::GAP, Field::MARKS, Field::DUPLEX, Field::BACK_OFFSET];
    let single = single.into_iter().fold(Hint::set(Field::LAYOUT, Layout::Single), Hint::omitting);
    card.blame(Error::failure("sheet-card-too-large"))
        .with("folded", options.layout == Layout::Fold)
        .with("paper", options.paper)
        .with("edge", Length::mm((options.margin.points() + options.bleed.points()) / MM))
        .about(if options.card_size.is_some() { Field::CARD_SIZE } else { Field::PAPER })
        .advise_each(fits(&Options { margin, bleed, ..options.clone() }).then_some(usual_edges))
        .advise_each(larger_paper(options, fits))
        .advise_each(
            largest_card(options).map(|card| {
                Hint::new("sheet-largest-card").setting(Field::CARD_SIZE, card.typed())
            }),
        )
        .advise(single.omitting(Field::PAPER))
        .advise("sheet-use-larger-paper")
}
