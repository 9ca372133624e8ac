//! A frame as printpdf operators, and those as a content stream.

use printpdf::{
    Cmyk, Color, CurTransMat, DictItem, Greyscale, LineDashPattern, LineJoinStyle, Mm, Op,
    PaintMode, PdfDocument, PdfFontHandle, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt, Rgb,
    WindingOrder, XObjectId, XObjectTransform,
};

use super::assets::Assets;
use super::fonts::Kept;
use super::geometry::{matrix, subpaths};
use super::marking::{Event, Marker};
use super::rows::Rows;
use super::{failure, letters};
use crate::export::finite;
use crate::graphics::frame::{Paintable, Shape, Step, Text};
use crate::graphics::geom::scale_of;
use crate::prelude::*;

/// The content stream of each frame, and its structure if it is to be tagged.
pub fn encode<'a>(
    frames: impl Iterator<Item = &'a Frame>,
    assets: &Assets,
    is_tagged: bool,
) -> Result<Vec<(Vec<u8>, Vec<Event>)>> {
    let (mut document, mut structures) = (PdfDocument::new(""), Vec::new());
    for frame in frames {
        finite::check(frame)?;
        let marker = is_tagged.then(Marker::default);
        let mut painter = Painter {
            assets,
            marker,
            ops: Vec::new(),
            state: State::default(),
            rows: Rows::default(),
        };
        frame.read(upward(frame), &mut |step, transform| painter.step(step, transform));
        painter.end_mark();
        structures.push(painter.marker.unwrap_or_default().events);
        document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), painter.ops));
    }
    let mut written = to_lopdf(&document)?;
    let pages: Vec<_> = written.page_iter().collect();
    let mut content_of = |page| {
        let id = *written.get_page_contents(page).first()?;
        Some(std::mem::take(&mut written.get_object_mut(id).ok()?.as_stream_mut().ok()?.content))
    };
    let both = |(page, events)| {
        Ok((content_of(page).ok_or_else(|| failure("a page has no contents"))?, events))
    };
    pages.into_iter().zip(structures).map(both).collect()
}

/// printpdf reports its errors as warnings, so they are looked for here.
pub fn to_lopdf(document: &PdfDocument) -> Result<lopdf::Document> {
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        // Lets our own operators through.
        secure: false,
        image_optimization: None,
    };
    let mut warnings = Vec::new();
    let written = document.to_lopdf_document(&options, &mut warnings);
    match warnings.iter().find(|warning| warning.severity == printpdf::PdfParseErrorSeverity::Error)
    {
        Some(warning) => Err(failure(&warning.msg)),
        None => Ok(written),
    }
}

/// From a frame's own space to PDF's, in which y runs up from the bottom. It is its own inverse.
fn upward(frame: &Frame) -> Affine {
    Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, frame.size.height])
}

struct Painter<'a> {
    assets: &'a Assets,
    marker: Option<Marker>,
    ops: Vec<Op>,
    state: State,
    /// Text that later text may yet join. It follows all of `ops`.
    rows: Rows,
}

/// What has been set so far, so that nothing is set twice. It starts unknown, as in a form it is.
#[derive(Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    font: Option<(usize, f32)>,
    in_text: bool,
    in_mark: bool,
}

impl Painter<'_> {
    fn step(&mut self, step: Step, transform: Affine) {
        match (step, &mut self.marker) {
            (Step::Begin(meaning), Some(marker)) => marker.begin(meaning, transform),
            (Step::End, Some(marker)) => marker.end(),
            (Step::Paintable(leaf), _) => self.leaf(leaf, transform),
            _ => {}
        }
    }

    /// Marked content and text must nest, so the text ends too.
    fn end_mark(&mut self) {
        self.end_text();
        if std::mem::take(&mut self.state.in_mark) {
            self.ops.push(Op::EndMarkedContent);
        }
    }

    fn leaf(&mut self, leaf: Paintable, transform: Affine) {
        if let Some(mark) = self.marker.as_mut().and_then(|marker| marker.change_for(&leaf)) {
            self.end_mark();
            self.ops.push(mark.opening());
            self.state.in_mark = true;
        }
        match leaf {
            Paintable::Text(text) => self.text(text, transform),
            Paintable::Shape(shape) => self.shape(shape, transform),
            Paintable::Stamp(stamp) => {
                self.object(self.assets.form_name(stamp), transform * upward(stamp))
            }
            Paintable::Picture(rect, print) => {
                let unit_square =
                    Affine::new([rect.width(), 0.0, 0.0, -rect.height(), rect.x0, rect.y1]);
                self.object(self.assets.picture_name(print), transform * unit_square);
            }
        }
    }

    fn object(&mut self, id: XObjectId, transform: Affine) {
        self.end_text();
        let matrix = matrix(transform);
        let mut placed = XObjectTransform { no_auto_scale: true, ..XObjectTransform::default() };
        if matrix[..4] == [1.0, 0.0, 0.0, 1.0] {
            (placed.translate_x, placed.translate_y) = (Some(Pt(matrix[4])), Some(Pt(matrix[5])));
            return self.ops.push(Op::UseXobject { id, transform: placed });
        }
        self.ops.extend([
            Op::SaveGraphicsState,
            Op::SetTransformationMatrix { matrix: CurTransMat::Raw(matrix) },
            Op::UseXobject { id, transform: placed },
            Op::RestoreGraphicsState,
        ]);
    }

    fn shape(&mut self, shape: &Shape, transform: Affine) {
        self.end_text();
        let subpaths = subpaths(&(transform * &shape.path));
        if let Some(stroke) = shape.stroke {
            self.set_stroke(stroke, scale_of(transform));
        }
        if let Some(fill) = shape.fill {
            self.set_fill(fill);
            let rings =
                subpaths.into_iter().map(|line| PolygonRing { points: line.points }).collect();
            let mode = if shape.stroke.is_some() { PaintMode::FillStroke } else { PaintMode::Fill };
            self.ops.push(Op::DrawPolygon {
                polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero },
            });
        } else {
            self.ops.extend(subpaths.into_iter().map(|line| Op::DrawLine { line }));
        }
    }

    fn text(&mut self, text: &Text, transform: Affine) {
        let number = self.assets.font_number(&text.run);
        let font = &self.assets.fonts[number];
        if !std::mem::replace(&mut self.state.in_text, true) {
            self.ops.push(Op::StartTextSection);
        }
        let scale = scale_of(transform);
        let size = rounded(text.size * scale, 3) as f32;
        if self.state.font.replace((number, size)) != Some((number, size)) {
            self.end_rows();
            self.ops.push(Op::SetFont {
                font: PdfFontHandle::External(font.id.clone()),
                size: Pt(size),
            });
        }
        self.set_fill(text.colour);

        if letters::are_needed(&text.run) {
            let letters = letters::of(&text.run);
            let placed = letters.iter().filter_map(|(x, letter)| Some((*x, font.letter(letter)?)));
            return self.show(text, transform, 0.0, placed);
        }
        // Where glyphs do not spell the text one by one, as in Devanagari, it is given outright.
        let glyphs = &text.run.glyphs;
        let spelt_out = glyphs.iter().any(|glyph| glyph.text.is_empty());
        if spelt_out {
            self.end_rows();
            self.ops.push(actual_text(&text.run.text));
        }
        for level in glyphs.chunk_by(|a, b| a.y == b.y) {
            let placed = level.iter().filter_map(|glyph| Some((glyph.x, font.glyph(glyph.id)?)));
            self.show(text, transform, level[0].y, placed);
        }
        if spelt_out {
            self.end_rows();
            self.ops.push(Op::EndMarkedContent);
        }
    }

    /// Writes glyphs that stand at one height, each at its own x.
    fn show<'a>(
        &mut self,
        text: &Text,
        transform: Affine,
        y: f64,
        placed: impl Iterator<Item = (f64, &'a Kept)>,
    ) {
        let mut placed = placed.peekable();
        let Some(&(left, _)) = placed.peek() else { return };
        let (origin, scale) = (text.at + (left * text.size, y * text.size), scale_of(transform));
        let place = transform
            .pre_translate(origin.to_vec2())
            .pre_scale_non_uniform(1.0 / scale, -1.0 / scale);
        let start = self.rows.go_to(matrix(place), self.state.font.map_or(1.0, |(_, size)| size));
        placed.for_each(|(x, kept)| self.rows.add(start + 1000.0 * (x - left), kept));
    }

    fn end_rows(&mut self) {
        self.ops.extend(self.rows.take());
    }

    fn end_text(&mut self) {
        self.end_rows();
        if std::mem::take(&mut self.state.in_text) {
            self.ops.push(Op::EndTextSection);
            self.rows = Rows::default();
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.state.fill.replace(colour) != Some(colour) {
            self.end_rows();
            self.ops.push(Op::SetFillColor { col: self.colour(colour) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, scale: f64) {
        let stroke = Stroke { width: rounded(stroke.width * scale, 3), ..stroke };
        let before = self.state.stroke.replace(stroke);
        if before.is_none() {
            self.ops.push(Op::SetLineJoinStyle { join: LineJoinStyle::Round });
        }
        if before.is_none_or(|before| before.colour != stroke.colour) {
            self.ops.push(Op::SetOutlineColor { col: self.colour(stroke.colour) });
        }
        if before.is_none_or(|before| before.width != stroke.width) {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(stroke.width as f32) });
        }
        if before.is_none_or(|before| !before.dashes.is_empty() || !stroke.dashes.is_empty()) {
            let pattern =
                stroke.dashes.iter().map(|dash| rounded(dash * scale, 3) as f32).collect();
            self.ops
                .push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        }
    }

    fn colour(&self, colour: Colour) -> Color {
        let share = |byte: u8| rounded(f64::from(byte) / 255.0, 4) as f32;
        if self.assets.is_for_a_press {
            let [c, m, y, k] = colour.cmyk.map(share);
            return Color::Cmyk(Cmyk { c, m, y, k, icc_profile: None });
        }
        match colour.rgb.map(share) {
            // Printers make a true grey from black alone, and an RGB one from all their inks.
            [r, g, b] if r == g && g == b => {
                Color::Greyscale(Greyscale { percent: r, icc_profile: None })
            }
            [r, g, b] => Color::Rgb(Rgb { r, g, b, icc_profile: None }),
        }
    }
}

fn actual_text(text: &str) -> Op {
    let data =
        std::iter::once(0xfeff).chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let map = [("ActualText".into(), DictItem::String { data, literal: false })].into();
    Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties: DictItem::Dict { map } }
}
