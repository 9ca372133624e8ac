//! The looks: the colours, typeface and ornament that make a set's pieces one family.
//!
//! Layout asks a look for room and for paint. A new look is a file here, and a variant of `Look`.

mod artist;
mod classic;
mod midnight;
mod motifs;
mod palette;
mod party;
mod plain;
mod victorian;

pub use artist::{Artist, Cells, Lettering, MarkCode, Needs, Room};
pub use palette::Palette;

use crate::graphics::font::Style;
use crate::options::{Ink, Look, Options};

/// A look, in the inks that it is to be printed with.
#[derive(Clone, Copy)]
pub struct Dress {
    pub artist: &'static dyn Artist,
    pub palette: Palette,
}

impl Options {
    pub(crate) fn dress(&self) -> Dress {
        let artist: &dyn Artist = match self.look {
            Look::Classic => &classic::Classic,
            Look::Victorian => &victorian::Victorian,
            Look::Midnight => &midnight::Midnight,
            Look::Party => &party::Party,
            Look::Plain => &plain::Plain,
        };
        let palette = if self.ink == Ink::Black { Palette::BLACK } else { artist.traits().palette };
        Dress { artist, palette }
    }

    /// The colours for what is white in every look, as a playing card is.
    pub(crate) fn on_white(&self) -> Palette {
        if self.ink == Ink::Black { Palette::BLACK } else { classic::Classic.traits().palette }
    }
}

impl Dress {
    /// The style, at one point, for texts that stand together. If the look's typeface lacks any of
    /// their letters, they are all set in the usual one, which is better than a mixture.
    pub fn style<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Style {
        let traits = self.artist.traits();
        let is_covered = texts.into_iter().all(|text| traits.typeface.covers(text));
        let typeface = if is_covered { traits.typeface } else { Default::default() };
        Style { typeface, weight: traits.weight, ..Style::new(1.0) }
            .coloured(self.palette.text)
            .on_card()
    }
}
