//! The choices that are made by name.

use crate::basics::names::choices;
use crate::graphics::colour::Colour;

choices! {
    /// The order of the entries on a card.
    Order ("order") {
        /// Rising, in reading order.
        Sorted = "sorted",
        /// Scattered, but for the key.
        Shuffled = "shuffled",
    }
}

choices! {
    /// Where a card's key goes.
    KeyPlace ("key place") {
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
    Ink ("ink") {
        /// Full colour.
        Colour = "colour",
        /// Black and greys. Colour cards keep their shapes.
        Black = "black",
    }
}

choices! {
    /// How cards are put on pages.
    Layout ("layout") {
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
    Marks ("kind of marks") {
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
    Duplex ("flip edge") {
        /// Like a book.
        LongEdge = "long-edge",
        /// Like a notepad.
        ShortEdge = "short-edge",
    }
}

choices! {
    /// Ready-perforated sheets.
    Stock ("stock") {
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
    Shop ("shop") {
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
    Level ("level") {
        /// About 10 to 13.
        Core = "core",
        /// About 7 to 9.
        Starter = "starter",
        /// About 14 and over.
        Extension = "extension",
    }
}

impl Ink {
    /// The colour as this ink prints it.
    pub(crate) fn of(self, colour: Colour) -> Colour {
        let [red, green, blue] = colour.0;
        let grey = red == green && green == blue;
        if self == Self::Colour || grey { colour } else { Colour::BLACK }
    }
}
