//! Fonts: which there are, and turning text into positioned glyphs.

mod face;
mod glyphs;
mod hyphens;
mod lettering;
mod likeness;
mod line;
mod own;
mod prose;
mod shaper;
mod units;

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

pub use face::Face;
pub use glyphs::{lacked, lacking};
use lettering::Lettering;
pub use lettering::{Draw, Drawn};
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

/// Whatever is used besides the bundled fonts.
#[derive(Clone, Default)]
pub struct Extras {
    /// Each character is set in the first of these that has it.
    pub own: Vec<OwnFont>,
    /// For running text.
    pub text: Option<TextFont>,
    /// Only for what all the others lack.
    pub spare: Vec<OwnFont>,
    /// For what those lack too.
    pub draw: Option<Draw>,
}

struct Library {
    extras: Extras,
    lettering: Option<Lettering>,
    /// Shapers hold caches and need `&mut`, so each thread borrows one and puts it back.
    idle_shapers: Mutex<Vec<Shaper>>,
}

impl Fonts {
    /// Sets the cards in a TrueType, OpenType or WOFF font, with the bundled fonts for what it lacks.
    /// Prose stays in the bundled fonts and uses this one for what they lack. A variable font
    /// is set semibold on the cards.
    pub fn with_own(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::new(Extras { own: vec![OwnFont::checked(bytes)?], ..Extras::default() }))
    }

    /// The usual ones are shared, with all that they remember.
    pub(crate) fn with(extras: Extras) -> Self {
        static USUAL: OnceLock<Fonts> = OnceLock::new();
        match (&extras.own[..], &extras.text, &extras.spare[..], extras.draw) {
            ([], None, [], None) => Self::default(),
            ([], None, [], Some(_)) => USUAL.get_or_init(|| Self::new(extras)).clone(),
            _ => Self::new(extras),
        }
    }

    fn new(extras: Extras) -> Self {
        let lettering = extras.draw.map(Lettering::new);
        Self(Arc::new(Library { extras, lettering, idle_shapers: Mutex::default() }))
    }

    /// The faces that could set a text, best first.
    pub(crate) fn faces(&self, style: Style) -> Vec<&Face> {
        shaper::faces(style, &self.0.extras)
    }

    /// `None` unless some of the text has to be drawn.
    fn draft<'a>(&self, pieces: &[Piece<'a>]) -> Option<lettering::Draft<'a>> {
        let is_plain =
            |piece: &Piece| piece.text().chars().all(|it| it < '\u{180}' || !it.is_alphanumeric());
        let lettering = self.0.lettering.as_ref().filter(|_| !pieces.iter().all(is_plain))?;
        let faces = self.faces(Style::new(1.0));
        let draft =
            lettering.draft(pieces, |character| faces.iter().any(|face| face.has(character)));
        Some(draft).filter(lettering::Draft::has_words)
    }

    pub(crate) fn text_font(&self) -> Option<&TextFont> {
        self.0.extras.text.as_ref()
    }

    /// Sets text in lines no wider than `width`, if it is given. A word is broken only if it is
    /// wider on its own, or its style has it hyphenated.
    pub(crate) fn set(&self, pieces: &[Piece], width: Option<f64>) -> Result<Vec<Line>> {
        let Some(draft) = self.draft(pieces) else {
            return self.with_shaper(|shaper| shaper.set(pieces, width));
        };
        let mut lines = self.with_shaper(|shaper| shaper.set(&draft.pieces, width))?;
        lines.iter_mut().for_each(|line| draft.fill(line));
        Ok(lines)
    }

    pub(crate) fn widths(&self, pieces: &[Piece]) -> Widths {
        let draft = self.draft(pieces);
        self.with_shaper(|shaper| shaper.widths(draft.as_ref().map_or(pieces, |it| &it.pieces)))
    }

    fn with_shaper<T>(&self, work: impl FnOnce(&mut Shaper) -> T) -> T {
        let idle = || self.0.idle_shapers.lock().unwrap_or_else(PoisonError::into_inner);
        let borrowed = idle().pop();
        let mut shaper = borrowed.unwrap_or_else(|| Shaper::new(&self.0.extras));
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
        static BUNDLED: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(Extras::default()));
        BUNDLED.clone()
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let own: Vec<String> = self.0.extras.own.iter().map(|font| font.regular.name()).collect();
        f.debug_struct("Fonts").field("own", &own).finish()
    }
}
