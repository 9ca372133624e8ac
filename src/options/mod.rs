//! The choices that shape the output.

mod mix;
mod named;

pub use mix::Mix;
pub use named::{Duplex, Ink, KeyPlace, Layout, Level, Look, Marks, Order, Shop, Stock};

use crate::basics::limits::{MAX_LENGTH, MAX_SETS};
use crate::basics::numbers::out_of_range;
use crate::basics::user_text::printable;
use crate::error::{Error, Hint, Result};
use crate::graphics::font::Fonts;
use crate::graphics::geom::{CardSize, Length, MM, Paper};
use crate::graphics::picture::Picture;
use crate::locale::{Change, Field, Language};

const LARGEST_OFFSET: Length = Length::mm(20.0);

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
    /// The size of running text in points, which is then also the least for notes and tables.
    pub(crate) text_size: Option<f64>,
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
            text_size: None,
        }
    }
}

impl Options {
    /// A copy with its text tidied, or the reason that these choices make no sense.
    pub(crate) fn checked(&self) -> Result<Self> {
        for (field, length) in
            [(Field::MARGIN, self.margin), (Field::GAP, self.gap), (Field::BLEED, self.bleed)]
        {
            if !(0.0..=MAX_LENGTH).contains(&length.points()) {
                let error =
                    Error::refusal("measure-negative").with("field", field).with("length", length);
                return Err(error
                    .about(field)
                    .advise(Hint::new("measure-zero-or-more").setting(field, "3mm")));
            }
        }
        if self.layout != Layout::Single
            && 2.0 * self.margin.points() >= self.paper.size().min_side()
        {
            let error = Error::failure("sheet-all-margin")
                .with("margin", self.margin)
                .with("paper", self.paper);
            let usual = Hint::set(
                Field::MARGIN,
                if self.paper.size().min_side() > 20.0 * MM { "6mm" } else { "0mm" },
            );
            let paper =
                Hint::set(Field::PAPER, if self.paper.is_in_inches() { "letter" } else { "a4" });
            return Err(error.about(Field::MARGIN).advise(usual).advise(paper));
        }
        let (across, down) = self.back_offset;
        if ![across, down].iter().all(|shift| shift.points().abs() <= LARGEST_OFFSET.points()) {
            let sheet = Change::new(Field::MAKE, Some("pdf calibration".into()));
            let error = Error::refusal("sheet-offset-too-large").with("most", LARGEST_OFFSET);
            return Err(error
                .about(Field::BACK_OFFSET)
                .advise(Hint::new("sheet-calibrate").with("sheet", sheet)));
        }
        for (field, count) in [(Field::COPIES, self.copies), (Field::SETS, self.sets)] {
            if !(1..=MAX_SETS).contains(&count) {
                return Err(out_of_range(field, count.into(), 1..=MAX_SETS.into(), 1));
            }
        }
        let tidied = |text: &Option<String>, field: Field| {
            let tidy = |text| printable(field.name(), text).map_err(|error| error.about(field));
            text.as_deref().map(tidy).transpose()
        };
        let (title, byline) =
            (tidied(&self.title, Field::TITLE)?, tidied(&self.byline, Field::BYLINE)?);
        let link = tidied(&self.link, Field::LINK)?.map(address).transpose()?;
        let name =
            |name: &String| printable("name", name).map_err(|error| error.about(Field::ROSTER));
        let roster = self.roster.iter().map(name).collect::<Result<_>>()?;
        Ok(Self { title, byline, link, roster, ..self.clone() })
    }

    /// The options for one plain sheet, whatever the cards themselves were given.
    pub(crate) fn plain(&self) -> Self {
        let (kept, usual) = (self.clone(), Self::default());
        // Every field is named, so that a new one cannot be reset unnoticed.
        Self {
            look: kept.look,
            logo: kept.logo,
            byline: kept.byline,
            link: kept.link,
            ink: kept.ink,
            title: kept.title,
            lang: kept.lang,
            fonts: kept.fonts,
            paper: kept.paper,
            margin: kept.margin,
            marks: kept.marks,
            level: kept.level,
            seed: kept.seed,
            text_size: kept.text_size,
            mix: usual.mix,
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

/// A phone opens only an address that names its scheme, which people rarely type.
fn address(link: String) -> Result<String> {
    if link.contains(char::is_whitespace) || !link.contains(['.', ':']) {
        let error = Error::refusal("typed-not-an-address").with("text", link).about(Field::LINK);
        return Err(error.advise("typed-address-example"));
    }
    let has_a_scheme = link.split_once(':').is_some_and(|(start, _)| !start.contains(['.', '/']));
    let is_mail = link.contains('@') && !link.contains('/');
    Ok(format!(
        "{}{link}",
        if has_a_scheme {
            ""
        } else if is_mail {
            "mailto:"
        } else {
            "https://"
        }
    ))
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
