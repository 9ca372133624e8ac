//! The choices that shape the output.

mod checks;
mod mix;
mod named;

pub use mix::Mix;
pub use named::{Duplex, Ink, KeyPlace, Layout, Level, Look, Marks, Order, Shop, Stock};

use crate::graphics::font::Fonts;
use crate::graphics::geom::{CardSize, Length, Paper, Size};
use crate::graphics::picture::Picture;
use crate::locale::{Field, Language};

/// The choices that shape the output. Start from the default, and set the fields you care about.
/// Each matches the [`Field`] of the same name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// `None` lets the layout choose.
    pub card_size: Option<CardSize>,
    /// `None` is sorted, unless there are several sets or the key is hidden.
    pub order: Option<Order>,
    /// Where the key goes.
    pub key: KeyPlace,
    /// What is on the other side of each card.
    pub back: Back,
    /// The colours, typeface and ornament of cards and props.
    pub look: Look,
    /// The performer's or the school's own picture.
    pub logo: Option<Picture>,
    /// A name, or a line of contact details.
    pub byline: Option<String>,
    /// An address, to be printed as a QR code.
    pub link: Option<String>,
    /// Colour, or black alone.
    pub ink: Ink,
    /// A heading for each card or document.
    pub title: Option<String>,
    /// The language of everything that is printed. It does not change `paper`.
    pub lang: Language,
    /// The typefaces.
    pub fonts: Fonts,
    /// The paper in the printer.
    pub paper: Paper,
    /// How cards are put on pages.
    pub layout: Layout,
    /// The band at the paper's edge that stays free of ink.
    pub margin: Length,
    /// The space between one card's bleed and the next's.
    pub gap: Length,
    /// How far each card's artwork runs past its trimmed edge.
    pub bleed: Length,
    /// How the cuts are shown.
    pub marks: Marks,
    /// The edge about which two-sided sheets are flipped. Cards with backs take the long edge
    /// unless told otherwise.
    pub duplex: Option<Duplex>,
    /// Moves the backs right and down, to make up for a printer that drifts.
    pub back_offset: (Length, Length),
    /// Perforated sheets, which fix the paper, the card size and the slots.
    pub stock: Option<Stock>,
    /// A card printer, which fixes the layout and the bleed.
    pub shop: Option<Shop>,
    /// How many alike.
    pub copies: u32,
    /// How many, each different.
    pub sets: u32,
    /// The pupils, each of whom gets a worksheet of their own.
    pub roster: Vec<String>,
    /// The pupils' age and stage, for classroom parts.
    pub level: Level,
    /// The same seed gives the same shuffles and questions in every release.
    pub seed: u64,
    pub(crate) mix: Mix,
    /// The places on the roster of the only pupils whose papers are wanted, if not everyone's are.
    pub(crate) only: Option<Vec<usize>>,
    /// The size of running text in points, which is then also the least for notes and tables.
    pub(crate) text_size: Option<f64>,
    /// By place on the roster, the size of each pupil who has their own. It may be empty.
    pub(crate) text_sizes: Vec<Option<f64>>,
    /// What a cutting machine can reach, upright. Cards keep within it if even one of them can.
    pub(crate) cut_area: Option<Size>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            card_size: None,
            order: None,
            key: KeyPlace::default(),
            back: Back::default(),
            look: Look::default(),
            logo: None,
            byline: None,
            link: None,
            ink: Ink::default(),
            title: None,
            lang: Language::default(),
            fonts: Fonts::default(),
            paper: Paper::default(),
            layout: Layout::default(),
            // Office printers cannot reach the last 4 to 6 mm.
            margin: Length::mm(6.0),
            gap: Length::default(),
            bleed: Length::default(),
            marks: Marks::default(),
            duplex: None,
            back_offset: Default::default(),
            stock: None,
            shop: None,
            copies: 1,
            sets: 1,
            roster: Vec::new(),
            level: Level::default(),
            seed: 1,
            mix: Mix::None,
            only: None,
            text_size: None,
            text_sizes: Vec::new(),
            cut_area: None,
        }
    }
}

impl Options {
    /// The options for one plain sheet, whatever the cards themselves were given.
    pub(crate) fn plain(&self) -> Self {
        let (card_size, order, key, back, layout, gap, bleed, duplex) = Default::default();
        let (back_offset, stock, shop, roster, mix, only, text_sizes) = Default::default();
        let one =
            Self { copies: 1, sets: 1, roster, mix, only, text_sizes, stock, shop, ..self.clone() };
        Self { card_size, order, key, back, layout, gap, bleed, duplex, back_offset, ..one }
    }

    /// For pages that no machine will cut.
    pub(crate) fn cut_by_hand(&self) -> Self {
        Self { cut_area: None, ..self.clone() }
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        let must_be = self.sets > 1 || self.key == KeyPlace::Hidden;
        self.order.map_or(must_be, |order| order == Order::Shuffled)
    }

    /// Which of the two counts is more to blame for there being too much.
    pub(crate) fn larger_count(&self) -> Field {
        if self.copies > self.sets { Field::COPIES } else { Field::SETS }
    }

    /// Whether there is anything of the performer's own to print.
    pub(crate) fn has_own_details(&self) -> bool {
        self.logo.is_some() || self.byline.is_some() || self.link.is_some()
    }

    pub(crate) fn has_backs(&self) -> bool {
        !matches!(self.back, Back::None)
    }
}

/// What is printed on the other side of each card.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Back {
    /// Nothing: the cards are one-sided.
    #[default]
    None,
    /// An ornament that is the same on every card.
    Pattern,
    /// The same ornament, with a secret mark that tells the performer the key.
    Marked,
    /// A picture, cropped to fill the card and its bleed.
    Picture(Picture),
}
