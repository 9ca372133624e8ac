//! Fonts: which there are, and turning text into positioned glyphs.

mod face;
mod glyphs;
mod hyphens;
mod likeness;
mod line;
mod own;
mod prose;
mod shaper;
mod units;

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

pub use face::Face;
pub use likeness::Likeness;
pub use line::{
    Cluster, Glyph, Hyphenation, Line, Piece, Run, Span, Style, Typeface, Weight, Widths,
};
pub use own::OwnFont;
pub use prose::TextFont;
use shaper::Shaper;

use crate::error::Result;

/// The typefaces that output is set in. The default is the bundled Source Sans 3, with Noto
/// Sans for rarer letters and Noto Emoji.
#[derive(Clone)]
pub struct Fonts(Arc<Library>);

struct Library {
    own: Vec<OwnFont>,
    text: Option<TextFont>,
    /// Shapers hold caches and need `&mut`, so each thread borrows one and puts it back.
    idle_shapers: Mutex<Vec<Shaper>>,
}

impl Fonts {
    /// Sets the cards in a TrueType or OpenType font, with the bundled fonts for what it lacks.
    /// Prose stays in the bundled fonts and uses this one for what they lack. A variable font
    /// is set semibold on the cards.
    pub fn with_own(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::new(vec![OwnFont::checked(bytes)?]))
    }

    /// Each character is set in the first of these that has it.
    pub(crate) fn new(own: Vec<OwnFont>) -> Self {
        Self(Arc::new(Library { own, text: None, idle_shapers: Mutex::default() }))
    }

    /// The same on the cards, with running text in another face.
    pub(crate) fn with_text(&self, text: TextFont) -> Self {
        let own = self.0.own.clone();
        Self(Arc::new(Library { own, text: Some(text), idle_shapers: Mutex::default() }))
    }

    pub(crate) fn text_font(&self) -> Option<&TextFont> {
        self.0.text.as_ref()
    }

    /// Sets text in lines no wider than `width`, if it is given. A word is broken only if it is
    /// wider on its own, or its style has it hyphenated.
    pub(crate) fn set(&self, pieces: &[Piece], width: Option<f64>) -> Result<Vec<Line>> {
        self.with_shaper(|shaper| shaper.set(pieces, width))
    }

    pub(crate) fn widths(&self, pieces: &[Piece]) -> Widths {
        self.with_shaper(|shaper| shaper.widths(pieces))
    }

    fn with_shaper<T>(&self, work: impl FnOnce(&mut Shaper) -> T) -> T {
        let idle = || self.0.idle_shapers.lock().unwrap_or_else(PoisonError::into_inner);
        let borrowed = idle().pop();
        let mut shaper = borrowed.unwrap_or_else(|| Shaper::new(&self.0.own, self.text_font()));
        let result = work(&mut shaper);
        idle().push(shaper);
        result
    }

    pub(crate) fn wrap(&self, text: &str, style: Style, width: f64) -> Result<Vec<Line>> {
        self.set(&[Piece::Text(text, style)], Some(width))
    }

    pub(crate) fn line(&self, text: &str, style: Style) -> Result<Line> {
        Ok(self.set(&[Piece::Text(text, style)], None)?.into_iter().next().unwrap_or_default())
    }
}

impl Default for Fonts {
    fn default() -> Self {
        static BUNDLED: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(Vec::new()));
        BUNDLED.clone()
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let own: Vec<String> = self.0.own.iter().map(|font| font.regular.name()).collect();
        f.debug_struct("Fonts").field("own", &own).finish()
    }
}
