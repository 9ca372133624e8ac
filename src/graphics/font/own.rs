//! A user's font, checked before anything is laid out.

use std::sync::Arc;

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::Face;
use super::glyphs::must_be_seen;
use crate::error::{Diagnostic, Error, Result};
use crate::locale::Field;

/// The weights at which a variable font matches the bundled ones. Its default may be a hairline.
pub const REGULAR_WEIGHT: f32 = 400.0;
pub const BOLD_WEIGHT: f32 = 600.0;

/// The two faces are one and the same, unless the font is variable.
#[derive(Clone)]
pub struct OwnFont {
    pub(super) regular: Face,
    pub(super) bold: Face,
}

impl OwnFont {
    /// Refuses a font that some format could not draw.
    pub fn checked(mut bytes: Vec<u8>) -> Result<Self> {
        let unusable = |id| Error::failure(id).about(Field::FONT).advise("font-hint-kinds");
        bytes = match bytes.get(..4) {
            Some(b"wOFF") => {
                wuff::decompress_woff1(&bytes).map_err(|_| unusable("font-damaged"))?
            }
            Some(b"wOF2") => {
                wuff::decompress_woff2(&bytes).map_err(|_| unusable("font-damaged"))?
            }
            _ => bytes,
        };
        if bytes.starts_with(b"ttcf")
            && let Some(font_count) = bytes.get_mut(8..12)
        {
            // Hides the rest of a collection, so that the shaper cannot pick one of them.
            font_count.copy_from_slice(&1_u32.to_be_bytes());
        }
        if !FontRef::from_index(&bytes, 0).is_ok_and(|font| is_whole(&font)) {
            return Err(unusable("font-damaged"));
        }
        let file = Face::new(Arc::new(bytes));
        let own =
            Self { regular: file.at_weight(REGULAR_WEIGHT), bold: file.at_weight(BOLD_WEIGHT) };
        let font = file.font();
        let has_outlines = font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok();
        if has_outlines && glyphs_are_sound(&own.bold) {
            Ok(own)
        } else if file.has_colour_glyphs() {
            Err(Error::failure("font-colour").about(Field::FONT).advise("font-hint-plain"))
        } else {
            Err(unusable(if has_outlines { "font-damaged" } else { "font-no-outlines" }))
        }
    }

    pub fn family(&self) -> String {
        self.regular.family()
    }

    pub(super) fn has_weights(&self) -> bool {
        self.regular.id() != self.bold.id()
    }

    /// What the font's `fsType` forbids that we shall do.
    pub fn licence_warning(&self) -> Option<Diagnostic> {
        const RESTRICTED: u16 = 0x2;
        /// Older fonts may set several of the three levels, and then the most generous holds.
        const LEVELS: u16 = 0xe;
        const WHOLE_ONLY: u16 = 0x100;
        const BITMAPS_ONLY: u16 = 0x200;
        let rights = self.regular.font().os2().ok()?.fs_type();
        let warning = if rights & LEVELS == RESTRICTED || rights & BITMAPS_ONLY != 0 {
            Diagnostic::new("font-embedding-forbidden")
        } else if rights & WHOLE_ONLY != 0 {
            Diagnostic::new("font-subsetting-forbidden")
        } else {
            return None;
        };
        Some(warning.about(Field::FONT).advise("font-hint-licence"))
    }
}

fn is_whole(font: &FontRef) -> bool {
    let records = font.table_directory.table_records();
    records.iter().all(|record| font.table_data(record.tag()).is_some())
        && font.head().is_ok_and(|head| head.units_per_em() >= 16)
        && font.hhea().is_ok()
        && font.hmtx().is_ok()
        && font.charmap().has_map()
}

/// Tries a sample of letters, digits and symbols. A few may rightly be blank, or have no width.
fn glyphs_are_sound(face: &Face) -> bool {
    let mapped = face.font().charmap().mappings().take(100_000);
    let seen = mapped.filter(|&(code, _)| char::from_u32(code).is_some_and(must_be_seen));
    let glyphs: Vec<u16> = seen.take(60).map(|(_, glyph)| glyph.to_u32() as u16).collect();
    let sound =
        glyphs.iter().filter(|&&glyph| face.draws(glyph) && face.advance(glyph) > 0).count();
    let remapper = subsetter::GlyphRemapper::new_from_glyphs(&glyphs);
    2 * sound >= glyphs.len()
        && (face.is_instance() || subsetter::subset(face.bytes(), 0, &remapper).is_ok())
}
