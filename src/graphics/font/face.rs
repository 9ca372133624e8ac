//! One font file: its outlines and measures.

use std::sync::{Arc, LazyLock};

use parley::fontique::Blob;
use skrifa::instance::{Location, LocationRef, Size as FontSize};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::graphics::geom::{Affine, BezPath, Outline, Point};

macro_rules! bundled {
    ($file:literal) => {
        LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!("../../../fonts/", $file));
            Face::new(Arc::new(bytes))
        })
    };
}

pub static REGULAR: LazyLock<Face> = bundled!("SourceSans3-Regular.ttf");
pub static BOLD: LazyLock<Face> = bundled!("SourceSans3-Semibold.ttf");
pub static ITALIC: LazyLock<Face> = bundled!("SourceSans3-It.ttf");
pub static EMOJI: LazyLock<Face> = bundled!("NotoEmoji_500Medium.ttf");
/// The Latin, Greek and Cyrillic letters that Source Sans lacks.
pub static RARE: LazyLock<Face> = bundled!("NotoSansRare-Regular.ttf");
pub static RARE_BOLD: LazyLock<Face> = bundled!("NotoSansRare-SemiBold.ttf");
pub static SERIF: LazyLock<Face> = bundled!("DMSerifDisplay-Regular.ttf");
pub static GEOMETRIC: LazyLock<Face> = bundled!("Jost-Medium.ttf");
pub static ROUNDED: LazyLock<Face> = bundled!("Fredoka-SemiBold.ttf");

pub static BUNDLED: [&LazyLock<Face>; 9] =
    [&REGULAR, &BOLD, &ITALIC, &EMOJI, &RARE, &RARE_BOLD, &SERIF, &GEOMETRIC, &ROUNDED];

const WEIGHT_AXIS: Tag = Tag::new(b"wght");

/// A font known to parse. Of a collection it is the first font, and of a variable font one weight.
#[derive(Clone, Debug)]
pub struct Face {
    pub(super) blob: Blob<u8>,
    instance: Option<Arc<Instance>>,
    /// The outline and the width, in ems, of its one glyph, if it is no font but a drawn word.
    lettering: Option<Arc<(BezPath, f64)>>,
}

#[derive(Debug)]
struct Instance {
    weight: f32,
    location: Location,
}

impl Face {
    /// `bytes` must parse as a font.
    pub(super) fn new(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Self {
        Self { blob: Blob::new(bytes), instance: None, lettering: None }
    }

    /// It takes its other measures from the usual face.
    pub(super) fn of_lettering(outline: BezPath, width: f64) -> Self {
        Self { lettering: Some(Arc::new((outline, width))), ..Self::new(REGULAR.shared_bytes()) }
    }

    /// As near to a weight as the font can go. A static font stays as it is.
    pub(super) fn at_weight(&self, wanted: f32) -> Self {
        let axes = self.font().axes();
        // Some early fonts measure weight from 1 and not from 400. They keep their default.
        let Some(axis) = axes.get_by_tag(WEIGHT_AXIS).filter(|axis| axis.max_value() >= 100.0)
        else {
            return self.clone();
        };
        let weight = wanted.max(axis.min_value()).min(axis.max_value());
        let instance = Instance { weight, location: axes.location([(WEIGHT_AXIS, weight)]) };
        // A new blob has a new id.
        let blob = Blob::new(self.shared_bytes());
        Self { blob, instance: Some(Arc::new(instance)), lettering: None }
    }

    /// Whether its outlines are worked out from the file's, and so cannot be copied from it.
    pub fn is_instance(&self) -> bool {
        self.instance.is_some() || self.lettering.is_some() || self.font().cff2().is_ok()
    }

    /// Whether it has glyphs made of coloured layers, bitmaps or SVG. No format here draws those.
    pub(super) fn has_colour_glyphs(&self) -> bool {
        let tables = [b"COLR", b"CBDT", b"sbix", b"SVG "];
        tables.into_iter().any(|tag| self.font().table_data(Tag::new(tag)).is_some())
    }

    /// Whether a glyph has an outline, of a size that a letter could be.
    pub fn draws(&self, glyph: u16) -> bool {
        let outline = self.outline(glyph);
        // A colour font may mark a glyph's corners with dots that enclose nothing.
        (0.01..12.0).contains(&outline.bounding_box().size().max_side()) && outline.area() != 0.0
    }

    pub fn is_bundled(&self) -> bool {
        BUNDLED.iter().any(|face| face.id() == self.id())
    }

    /// Tells faces apart within one run of the program. It must not reach the output.
    pub fn id(&self) -> u64 {
        self.blob.id()
    }

    pub fn bytes(&self) -> &[u8] {
        self.blob.data()
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("a Face is only made from a font that parses")
    }

    fn location(&self) -> LocationRef<'_> {
        self.instance.as_ref().map(|instance| (&instance.location).into()).unwrap_or_default()
    }

    /// The PostScript name, reduced to what is safe in any format.
    pub fn name(&self) -> String {
        let name = self.font().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let letters = name.iter().flat_map(|name| name.chars());
        let safe: String = letters.filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        let name = if safe.is_empty() || self.lettering.is_some() { "Font" } else { &safe };
        match &self.instance {
            // What follows the hyphen is the name of the default weight.
            Some(instance) => {
                let family = name.split_once('-').map_or(name, |(family, _)| family);
                format!("{family}-{:.0}", instance.weight)
            }
            None => name.into(),
        }
    }

    /// The name that a word processor knows it by.
    pub fn family(&self) -> String {
        let name = self.font().localized_strings(StringId::FAMILY_NAME).english_or_first();
        let name: String =
            name.iter().flat_map(|name| name.chars()).filter(|c| !c.is_control()).collect();
        if name.is_empty() { self.name() } else { name }
    }

    /// The file, for a library that keeps it.
    pub fn shared_bytes(&self) -> Arc<dyn AsRef<[u8]> + Send + Sync> {
        self.blob.clone().into_raw_parts().0
    }

    pub fn has(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some()
    }

    pub fn units_per_em(&self) -> u16 {
        self.font().head().map_or(1000, |head| head.units_per_em())
    }

    /// In font units.
    pub fn advance(&self, glyph: u16) -> u16 {
        if let Some((_, width)) = self.lettering.as_deref() {
            return (width * f64::from(self.units_per_em())) as u16;
        }
        let metrics = self.font().glyph_metrics(FontSize::unscaled(), self.location());
        metrics.advance_width(GlyphId::from(glyph)).unwrap_or(0.0) as u16
    }

    /// In ems, with y running down. A space has an empty outline.
    pub fn outline(&self, glyph: u16) -> BezPath {
        if let Some((outline, _)) = self.lettering.as_deref() {
            return if glyph == 0 { BezPath::new() } else { outline.clone() };
        }
        let mut pen = Pen(BezPath::new());
        let outline = self.font().outline_glyphs().get(GlyphId::from(glyph));
        let settings = DrawSettings::unhinted(FontSize::unscaled(), self.location());
        if outline.is_none_or(|outline| outline.draw(settings, &mut pen).is_err()) {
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
