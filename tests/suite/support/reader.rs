//! Reads a PDF with hayro, which shares no code with what wrote it. y runs down the page.

use std::collections::HashMap;

use hayro::hayro_interpret::font::{Glyph, GlyphRun, OutlineGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, Paint, SoftMask, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::Dict;
use hayro::kurbo::{Affine, BezPath, Point, Rect, Shape, Size};

#[derive(Default)]
pub struct Page {
    pub size: Size,
    pub words: Vec<Word>,
    pub paths: Vec<Path>,
    /// Where each picture is drawn, and its width in pixels.
    pub pictures: Vec<(Rect, u32)>,
    /// The text of each piece of tagged content, with its number.
    pub pieces: Vec<(usize, String)>,
    /// For each open stretch of marked content, whether it is such a piece.
    marks: Vec<bool>,
    clips: Vec<Rect>,
    glyph_boxes: HashMap<u128, Rect>,
}

/// Glyphs that follow one another on a line, spaces included.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub ink: Rect,
    pub size: f64,
    pub colour: [u8; 3],
    /// The right end of its baseline.
    pub end: Point,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub outline: BezPath,
    /// Clipped, and with the stroke's width.
    pub ink: Rect,
    pub colour: [u8; 3],
    /// `None` for a fill.
    pub stroke: Option<f64>,
    pub dashed: bool,
}

pub fn read_pdf(bytes: &[u8]) -> Vec<Page> {
    let (pdf, cache) = (Pdf::new(bytes.to_vec()).unwrap(), InterpreterCache::new());
    let (mut pages, mut glyph_boxes) = (Vec::new(), HashMap::new());
    for source in pdf.pages().iter() {
        let (width, height) = source.render_dimensions();
        let size = Size::new(width.into(), height.into());
        let mut page = Page { size, glyph_boxes, ..Page::default() };
        let downward = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.size.height]);
        let mut context =
            Context::new(downward, page.size.to_rect(), &cache, pdf.xref(), Default::default());
        interpret_page(source, &mut context, &mut page);
        glyph_boxes = std::mem::take(&mut page.glyph_boxes);
        pages.push(page);
    }
    pages
}

/// One of the boxes of each page.
pub fn page_boxes(bytes: &[u8], key: &str) -> Vec<[f64; 4]> {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    pdf.pages().iter().map(|page| page.raw().get(key).unwrap()).collect()
}

pub fn render_pdf(bytes: &[u8], page: usize, dpi: f32) -> image::RgbaImage {
    let (pdf, scale) = (Pdf::new(bytes.to_vec()).unwrap(), dpi / 72.0);
    let canvas = hayro::PixmapSettings {
        x_scale: scale,
        y_scale: scale,
        bg_color: hayro::vello_cpu::color::palette::css::WHITE,
    };
    let settings = hayro::RenderSettings {
        hinting: false,
        glyph_caching: false,
        force_image_interpolation: true,
        ..Default::default()
    };
    let pixmap = hayro::render(
        &pdf.pages()[page],
        &hayro::RenderCache::new(),
        &Default::default(),
        &settings,
        &canvas,
    );
    image::RgbaImage::from_raw(
        pixmap.width().into(),
        pixmap.height().into(),
        pixmap.data_as_u8_slice().to_vec(),
    )
    .unwrap()
}

impl Page {
    pub fn text(&self) -> String {
        let words = self.words.iter().flat_map(|word| word.text.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    /// The boxes round everything drawn.
    pub fn ink(&self) -> impl Iterator<Item = Rect> {
        let drawn =
            self.words.iter().map(|word| word.ink).chain(self.paths.iter().map(|path| path.ink));
        drawn.chain(self.pictures.iter().map(|picture| picture.0))
    }
}

fn colour_of(paint: &Paint) -> [u8; 3] {
    let Paint::Color(colour) = paint else { panic!("no patterns are used") };
    let [red, green, blue, _] = colour.to_rgba().to_rgba8();
    [red, green, blue]
}

/// Drawing each glyph afresh would take most of the time of reading a page.
fn ink_of(glyph: &OutlineGlyph, place: Affine, known: &mut HashMap<u128, Rect>) -> Rect {
    let [a, b, c, d, ..] = place.as_coeffs();
    if a * b != 0.0 || c * d != 0.0 {
        return (place * glyph.outline()).bounding_box();
    }
    let (key, measure) = (glyph.identifier().cache_key(), || glyph.outline().bounding_box());
    place.transform_rect_bbox(*known.entry(key).or_insert_with(measure))
}

impl<'a> Device<'a> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let outline = props.transform * path;
        let pen = match mode {
            DrawMode::Stroke(pen) | DrawMode::FillAndStroke(_, pen) => Some(pen),
            _ => None,
        };
        let stroke = pen.map(|pen| f64::from(pen.line_width));
        let bounds = outline.bounding_box();
        // A straight line has flat ends, so it spreads only sideways.
        let spread = |across: f64, along: f64| {
            if across < 1e-6 && along > 0.0 { 0.0 } else { stroke.unwrap_or(0.0) / 2.0 }
        };
        let ink = bounds.inflate(
            spread(bounds.height(), bounds.width()),
            spread(bounds.width(), bounds.height()),
        );
        let ink = self.clips.iter().fold(ink, |ink, clip| ink.intersect(*clip));
        let dashed = pen.is_some_and(|pen| !pen.dash_array.is_empty());
        if ink.area() > 0.0 {
            self.paths.push(Path { outline, ink, colour: colour_of(&props.paint), stroke, dashed });
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for positioned in run.glyphs() {
            let Glyph::Outline(glyph) = &**positioned else { panic!("no Type 3 fonts are used") };
            let text = match glyph.as_unicode().expect("every glyph can be copied as text") {
                BfString::Char(character) => character.into(),
                BfString::String(text) => text,
            };
            if let Some((_, piece)) = self.pieces.last_mut().filter(|_| self.marks.contains(&true))
            {
                *piece += &text;
            }
            let place = props.transform * positioned.transform();
            let (start, size) = (place * Point::ZERO, 1000.0 * place.determinant().abs().sqrt());
            let end = place * Point::new(glyph.advance_width().unwrap().into(), 0.0);
            let is_a_picture = size > 30.0 && text.as_str() > "\u{2300}";
            let ink = ink_of(glyph, place, &mut self.glyph_boxes);
            match self
                .words
                .last_mut()
                .filter(|word| word.end.distance(start) < (0.2 * size).min(3.0) && !is_a_picture)
            {
                Some(word) => {
                    word.ink = if text == " " { word.ink } else { word.ink.union(ink) };
                    (word.text, word.end) = (format!("{}{text}", word.text), end);
                }
                None if text == " " => {}
                None => {
                    self.words.push(Word { text, ink, size, colour: colour_of(&props.paint), end })
                }
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.pictures.push((props.transform.transform_rect_bbox(pixels), image.width()));
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict>) {
        let number = properties.and_then(|properties| properties.get("MCID"));
        self.pieces.extend(number.map(|number| (number, String::new())));
        self.marks.push(number.is_some());
    }

    fn end_marked_content(&mut self) {
        self.marks.pop();
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(clip.path.bounding_box());
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
