//! Sheets that come ready perforated, and where their cards lie.

use crate::graphics::geom::{CardSize, INCH, MM, Paper, Point, Size};
use crate::options::{Options, Stock};

pub struct Perforations {
    pub stock: Stock,
    pub paper: Paper,
    pub card: CardSize,
    /// Columns and rows.
    pub grid: (usize, usize),
    /// The upper left of the first card.
    pub(super) corner: Point,
    pub(super) pitch: Size,
}

pub const STOCKS: [Perforations; 3] = [
    Perforations {
        stock: Stock::Avery5371,
        paper: Paper::LETTER,
        card: CardSize::BUSINESS,
        grid: (2, 5),
        corner: Point::new(0.75 * INCH, 0.5 * INCH),
        pitch: Size::new(3.5 * INCH, 2.0 * INCH),
    },
    Perforations {
        stock: Stock::Avery5388,
        paper: Paper::LETTER,
        card: CardSize::INDEX,
        grid: (1, 3),
        corner: Point::new(1.75 * INCH, 1.0 * INCH),
        pitch: Size::new(5.0 * INCH, 3.0 * INCH),
    },
    Perforations {
        stock: Stock::AveryC32011,
        paper: Paper::A4,
        card: CardSize::of(Size::new(85.0 * MM, 54.0 * MM)),
        grid: (2, 5),
        corner: Point::new(15.0 * MM, 13.5 * MM),
        pitch: Size::new(95.0 * MM, 54.0 * MM),
    },
];

impl Perforations {
    pub fn of(stock: Option<Stock>) -> Option<&'static Self> {
        STOCKS.iter().find(|row| Some(row.stock) == stock)
    }
}

impl Options {
    /// The size that the stock or the user has settled, if either has.
    pub(crate) fn fixed_card_size(&self) -> Option<CardSize> {
        Perforations::of(self.stock).map(|stock| stock.card).or(self.card_size)
    }
}
