//! The choices that are made by name.

use crate::basics::names::choices;
use crate::graphics::colour::Colour;
use crate::graphics::geom::CardSize;

choices! {
    /// The order of the entries on a card.
    Order {
        /// Rising, in reading order.
        Sorted = "sorted",
        /// Scattered, but for the key.
        Shuffled = "shuffled",
    }
}

choices! {
    /// Where a card's key goes.
    KeyPlace {
        /// The upper left corner.
        TopLeft = "top-left",
        /// The upper right corner.
        TopRight = "top-right",
        /// The lower left corner.
        BottomLeft = "bottom-left",
        /// The lower right corner.
        BottomRight = "bottom-right",
        /// Lost among the other entries. The performer reads it from a marked back.
        Hidden = "hidden",
    }
}

choices! {
    /// The inks to print with.
    Ink {
        /// Full colour.
        Colour = "colour",
        /// Black text and lines. Colour cards keep their shapes.
        Black = "black",
    }
}

choices! {
    /// The dress of a set: its colours, typeface and ornament.
    Look {
        /// Navy on white.
        Classic = "classic",
        /// Cream and oxblood, engraved.
        Victorian = "victorian",
        /// Gold on near-black, in Art Deco.
        Midnight = "midnight",
        /// Bright and round, for children.
        Party = "party",
        /// The least toner.
        Plain = "plain",
    }
}

choices! {
    /// How cards are put on pages.
    Layout {
        /// As many as fit on each sheet of paper.
        Sheet = "sheet",
        /// One to a page, the page being the card and its bleed.
        Single = "single",
        /// Each face beside its back, to be folded and glued.
        Fold = "fold",
    }
}

choices! {
    /// How the cuts are shown on a sheet.
    Marks {
        /// Short marks in the margin and at each card's corners.
        Crop = "crop",
        /// A line along every cut.
        Lines = "lines",
        /// No marks.
        None = "none",
    }
}

choices! {
    /// The edge of the paper about which a two-sided printer turns it.
    Duplex {
        /// Like a book.
        LongEdge = "long-edge",
        /// Like a notepad.
        ShortEdge = "short-edge",
    }
}

choices! {
    /// Ready-perforated sheets.
    Stock {
        /// Ten business cards on Letter.
        Avery5371 = "avery-5371",
        /// Three index cards on Letter.
        Avery5388 = "avery-5388",
        /// Ten cards of 85 × 54 mm on A4.
        AveryC32011 = "avery-c32011",
    }
}

choices! {
    /// A shop that prints playing cards.
    Shop {
        /// MakePlayingCards, which takes a PNG for each side.
        Mpc = "mpc",
        /// The Game Crafter, which takes a PNG for each side.
        Tgc = "tgc",
        /// DriveThruCards, which takes one CMYK PDF.
        DriveThru = "drivethru",
    }
}

choices! {
    /// The age and stage of a class.
    Level {
        /// About 10 to 13.
        Core = "core",
        /// About 7 to 9.
        Starter = "starter",
        /// About 14 and over.
        Extension = "extension",
    }
}

impl Shop {
    /// The sizes that we have its template for, in the order to try them.
    pub(crate) fn sizes(self) -> &'static [CardSize] {
        match self {
            Self::Mpc | Self::DriveThru => &[CardSize::POKER],
            Self::Tgc => &[CardSize::POKER, CardSize::BRIDGE, CardSize::TAROT, CardSize::JUMBO],
        }
    }
}

impl Ink {
    /// The colour as this ink prints it.
    pub(crate) fn of(self, colour: Colour) -> Colour {
        let [red, green, blue] = colour.rgb;
        let grey = red == green && green == blue;
        if self == Self::Colour || grey { colour } else { Colour::BLACK }
    }
}
