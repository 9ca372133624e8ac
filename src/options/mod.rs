//! The choices that shape the output.

mod named;

pub use named::{Duplex, Ink, KeyPlace, Layout, Level, Marks, Order, Shop, Stock};

use crate::basics::limits::{MAX_LENGTH, MAX_SETS};
use crate::basics::numbers::grouped;
use crate::basics::user_text::printable;
use crate::error::{Error, Result};
use crate::graphics::font::Fonts;
use crate::graphics::geom::{CardSize, Length, Paper};
use crate::graphics::picture::Picture;
use crate::locale::Language;

/// The choices that shape the output. Start from the default, and set the fields you care about.
/// Each matches the command's option of the same name.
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
}

impl Default for Options {
    fn default() -> Self {
        Self {
            card_size: None,
            order: None,
            key: KeyPlace::default(),
            back: Back::default(),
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
        }
    }
}

impl Options {
    /// A copy with its text tidied, or the reason that these choices make no sense.
    pub(crate) fn checked(&self) -> Result<Self> {
        for (name, length) in [("margin", self.margin), ("gap", self.gap), ("bleed", self.bleed)] {
            if !(0.0..=MAX_LENGTH).contains(&length.points()) {
                return Err(Error::usage(format!("the {name} cannot be {length}"))
                    .hint(format!("use a length of zero or more, such as --{name} 3mm")));
            }
        }
        if self.layout != Layout::Single
            && 2.0 * self.margin.points() >= self.paper.size().min_side()
        {
            return Err(Error::new(format!(
                "a margin of {} leaves nothing of {} paper",
                self.margin, self.paper
            ))
            .hint("use a smaller --margin; 6mm suits most printers"));
        }
        let (across, down) = self.back_offset;
        if ![across, down].iter().all(|shift| shift.points().abs() <= Length::mm(20.0).points()) {
            return Err(Error::usage("the back offset is more than 20 mm")
                .hint("measure it with the sheet from 'cardgen pdf calibration'"));
        }
        for (name, count) in [("copies", self.copies), ("sets", self.sets)] {
            if !(1..=MAX_SETS).contains(&count) {
                return Err(Error::usage(format!("cannot make {} {name}", grouped(count)))
                    .hint(format!("choose --{name} from 1 to {}", grouped(MAX_SETS))));
            }
        }
        let title = self.title.as_ref().map(|title| printable("the title", title)).transpose()?;
        let roster =
            self.roster.iter().map(|name| printable("a name", name)).collect::<Result<_>>()?;
        Ok(Self { title, roster, ..self.clone() })
    }

    /// The options for one plain sheet, whatever the cards themselves were given.
    pub(crate) fn plain(&self) -> Self {
        let (kept, usual) = (self.clone(), Self::default());
        // Every field is named, so that a new one cannot be reset unnoticed.
        Self {
            ink: kept.ink,
            title: kept.title,
            lang: kept.lang,
            fonts: kept.fonts,
            paper: kept.paper,
            margin: kept.margin,
            marks: kept.marks,
            level: kept.level,
            seed: kept.seed,
            card_size: usual.card_size,
            order: usual.order,
            key: usual.key,
            back: usual.back,
            layout: usual.layout,
            gap: usual.gap,
            bleed: usual.bleed,
            duplex: usual.duplex,
            back_offset: usual.back_offset,
            stock: usual.stock,
            shop: usual.shop,
            copies: usual.copies,
            sets: usual.sets,
            roster: usual.roster,
        }
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        let must_be = self.sets > 1 || self.key == KeyPlace::Hidden;
        self.order.map_or(must_be, |order| order == Order::Shuffled)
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
