//! One font file: its outlines and measures.

use std::sync::{Arc, LazyLock};

use parley::fontique::Blob;
use skrifa::instance::{LocationRef, Size as FontSize};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::error::{Error, Result};
use crate::graphics::geom::{Affine, BezPath, Outline, Point};

macro_rules! bundled {
    ($file:literal) => {
        LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!("../../../fonts/", $file));
            Face(Blob::new(Arc::new(bytes)))
        })
    };
}

pub static REGULAR: LazyLock<Face> = bundled!("SourceSans3-Regular.ttf");
pub static BOLD: LazyLock<Face> = bundled!("SourceSans3-Semibold.ttf");
pub static ITALIC: LazyLock<Face> = bundled!("SourceSans3-It.ttf");
pub static EMOJI: LazyLock<Face> = bundled!("NotoEmoji_500Medium.ttf");

/// A font known to parse. Of a collection, it is the first font.
#[derive(Clone, Debug)]
pub struct Face(pub(super) Blob<u8>);

impl Face {
    /// Refuses, before anything is laid out, a font that some format could not draw.
    pub(super) fn checked(mut bytes: Vec<u8>) -> Result<Self> {
        let unusable = |why: &str| {
            Error::new(why).hint("use a TrueType or OpenType font file (.ttf, .otf or .ttc)")
        };
        if bytes.starts_with(b"wOF") {
            return Err(unusable("this is a web font (WOFF), which cannot be put in a PDF"));
        }
        if bytes.starts_with(b"ttcf")
            && let Some(font_count) = bytes.get_mut(8..12)
        {
            // Hides the rest of a collection, so that the shaper cannot pick one of them.
            font_count.copy_from_slice(&1_u32.to_be_bytes());
        }
        let damaged = || unusable("this is not a font, or it is damaged");
        let font = FontRef::from_index(&bytes, 0).map_err(|_| damaged())?;
        let records = font.table_directory.table_records();
        let whole = records.iter().all(|record| font.table_data(record.tag()).is_some());
        let measured = font.head().is_ok_and(|head| head.units_per_em() >= 16)
            && font.hhea().is_ok()
            && font.hmtx().is_ok();
        if !whole || !measured || !font.charmap().has_map() {
            return Err(damaged());
        }
        if font.cff2().is_ok() {
            return Err(Error::new(
                "this is a variable font of a kind (CFF2) that a PDF cannot hold",
            )
            .hint("use one of its static fonts, such as the Regular or the Bold"));
        }
        if font.glyf().is_err() && font.cff().is_err() {
            return Err(unusable("this font has no TrueType or CFF outlines to print"));
        }
        let face = Self(Blob::new(Arc::new(bytes)));
        if face.letters_are_sound() { Ok(face) } else { Err(damaged()) }
    }

    /// Tries a sample of letters and digits. A few may rightly be blank, or have no width.
    fn letters_are_sound(&self) -> bool {
        let is_a_letter =
            |&(code, _): &(u32, GlyphId)| char::from_u32(code).is_some_and(char::is_alphanumeric);
        let mapped = self.font().charmap().mappings().take(100_000).filter(is_a_letter);
        let glyphs: Vec<u16> = mapped.take(60).map(|(_, glyph)| glyph.to_u32() as u16).collect();
        let sound =
            glyphs.iter().filter(|&&glyph| self.draws(glyph) && self.advance(glyph) > 0).count();
        let remapper = subsetter::GlyphRemapper::new_from_glyphs(&glyphs);
        2 * sound >= glyphs.len() && subsetter::subset(self.bytes(), 0, &remapper).is_ok()
    }

    /// Whether a glyph has an outline, of a size that a letter could be.
    pub fn draws(&self, glyph: u16) -> bool {
        (0.01..12.0).contains(&self.outline(glyph).bounding_box().size().max_side())
    }

    pub fn is_bundled(&self) -> bool {
        [&REGULAR, &BOLD, &ITALIC, &EMOJI].iter().any(|face| face.id() == self.id())
    }

    /// Tells faces apart within one run of the program. It must not reach the output.
    pub fn id(&self) -> u64 {
        self.0.id()
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.data()
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("a Face is only made from a font that parses")
    }

    /// The PostScript name, reduced to what is safe in any format.
    pub fn name(&self) -> String {
        let name = self.font().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let letters = name.iter().flat_map(|name| name.chars());
        let safe: String = letters.filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        if safe.is_empty() { "Font".into() } else { safe }
    }

    pub fn has(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some()
    }

    pub fn units_per_em(&self) -> u16 {
        self.font().head().map_or(1000, |head| head.units_per_em())
    }

    /// In font units.
    pub fn advance(&self, glyph: u16) -> u16 {
        let metrics = self.font().glyph_metrics(FontSize::unscaled(), LocationRef::default());
        metrics.advance_width(GlyphId::from(glyph)).unwrap_or(0.0) as u16
    }

    /// In ems, with y running down. A space has an empty outline.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = Pen(BezPath::new());
        let outline = self.font().outline_glyphs().get(GlyphId::from(glyph));
        if outline.is_none_or(|outline| outline.draw(FontSize::unscaled(), &mut pen).is_err()) {
            return BezPath::new();
        }
        let em = f64::from(self.units_per_em());
        Affine::scale_non_uniform(1.0 / em, -1.0 / em) * pen.0
    }
}

struct Pen(BezPath);

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(point(cx, cy), point(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to(point(ax, ay), point(bx, by), point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
