//! PNG: tiny-skia draws, `image` holds the pixels, and `png` writes them with their resolution.

use std::collections::HashMap;

use image::{RgbImage, RgbaImage};
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, StrokeDash, Transform,
};

use super::finite;
use crate::basics::limits::MAX_PIXELS;
use crate::graphics::frame::{Paintable, Print, Shape, Text};
use crate::graphics::geom::PathEl;
use crate::graphics::picture::without_fourth_channel;
use crate::prelude::*;

const METRES_PER_INCH: f64 = 0.0254;

/// The width and height in pixels of a page, unless there would be too many to hold.
pub fn dimensions(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let pixels = (size * (f64::from(dpi) / INCH)).round();
    if pixels.min_side() < 1.0 {
        let error = Error::refusal("picture-png-no-pixels").with("dpi", dpi);
        return Err(error.about(Field::DPI).advise(Hint::set(Field::DPI, 300)));
    }
    if pixels.area() > MAX_PIXELS as f64 {
        let most = ((MAX_PIXELS as f64 / size.area()).sqrt() * INCH).floor() - 1.0;
        return Err(Error::failure("picture-png-too-large")
            .with("width", pixels.width as u64)
            .with("height", pixels.height as u64)
            .about(Field::DPI)
            .advise(Hint::new("picture-hint-lower-dpi").setting(Field::DPI, most)));
    }
    Ok((pixels.width as u32, pixels.height as u32))
}

pub fn write(frame: &Frame, dpi: u32) -> Result<Vec<u8>> {
    let failure =
        |why: &dyn std::fmt::Display| Error::bug(format!("the PNG could not be made: {why}"));
    let (width, height) = dimensions(frame.size, dpi)?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failure(&"it is too wide"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let mut canvas = Canvas { pixmap, glyphs: HashMap::new() };
    canvas.frame(frame, Affine::scale(f64::from(dpi) / INCH), None)?;
    let image = RgbaImage::from_raw(width, height, canvas.pixmap.take());
    let image = image.ok_or_else(|| failure(&"its pixels are not all there"))?;
    // The paper is opaque.
    encode(&without_fourth_channel(image), dpi).map_err(|why| failure(&why))
}

fn encode(image: &RgbImage, dpi: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    let per_metre = (f64::from(dpi) / METRES_PER_INCH).round() as u32;
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    // Line art repeats from row to row, so trying the other filters only costs time.
    encoder.set_filter(png::Filter::Up);
    encoder.add_text_chunk("Software".into(), "cardgen".into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image)?;
    writer.finish()?;
    Ok(bytes)
}

struct Canvas {
    pixmap: Pixmap,
    glyphs: HashMap<(u64, u16), Option<Path>>,
}

impl Canvas {
    fn frame(&mut self, frame: &Frame, transform: Affine, clip: Option<&Mask>) -> Result<()> {
        finite::check(frame)?;
        let mut leaves = Vec::new();
        frame.walk(transform, &mut |leaf, transform| leaves.push((leaf, transform)));
        for (leaf, transform) in leaves {
            match leaf {
                Paintable::Text(text) => self.text(text, transform, clip),
                Paintable::Shape(shape) => self.shape(shape, transform, clip),
                Paintable::Picture(rect, Print { picture, .. }) => {
                    self.picture(rect, picture, transform, clip)
                }
                Paintable::Stamp(stamp) if stamp.clips => {
                    let mask = self.mask(stamp.bounds(), transform, clip);
                    self.frame(stamp, transform, mask.as_ref())?;
                }
                Paintable::Stamp(stamp) => self.frame(stamp, transform, clip)?,
            }
        }
        Ok(())
    }

    fn mask(&self, rect: Rect, transform: Affine, outer: Option<&Mask>) -> Option<Mask> {
        let path = skia_path(&rectangle(rect))?;
        let Some(mut mask) = outer.cloned() else {
            let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
            mask.fill_path(&path, FillRule::Winding, false, skia_transform(transform));
            return Some(mask);
        };
        mask.intersect_path(&path, FillRule::Winding, false, skia_transform(transform));
        Some(mask)
    }

    fn text(&mut self, text: &Text, transform: Affine, clip: Option<&Mask>) {
        // tiny-skia takes very small shapes for nothing, so outlines are kept in thousandths.
        const UNITS: f64 = 1000.0;
        let (paint, face) = (paint(text.colour), &text.run.face);
        let place = transform.pre_translate(text.at.to_vec2()).pre_scale(text.size);
        for glyph in &text.run.glyphs {
            let outline = || skia_path(&(Affine::scale(UNITS) * face.outline(glyph.id)));
            if let Some(path) = self.glyphs.entry((face.id(), glyph.id)).or_insert_with(outline) {
                let place = place.pre_translate((glyph.x, glyph.y).into()).pre_scale(1.0 / UNITS);
                self.pixmap.fill_path(path, &paint, FillRule::Winding, skia_transform(place), clip);
            }
        }
    }

    fn shape(&mut self, shape: &Shape, transform: Affine, clip: Option<&Mask>) {
        let Some(path) = skia_path(&shape.path) else { return };
        let transform = skia_transform(transform);
        if let Some(fill) = shape.fill {
            self.pixmap.fill_path(&path, &paint(fill), FillRule::Winding, transform, clip);
        }
        if let Some(stroke) = shape.stroke {
            let pen = tiny_skia::Stroke {
                width: stroke.width as f32,
                line_join: LineJoin::Round,
                dash: StrokeDash::new(stroke.dashes.iter().map(|&dash| dash as f32).collect(), 0.0),
                ..tiny_skia::Stroke::default()
            };
            self.pixmap.stroke_path(&path, &paint(stroke.colour), &pen, transform, clip);
        }
    }

    fn picture(&mut self, rect: Rect, picture: &Picture, transform: Affine, clip: Option<&Mask>) {
        // Sampling alone would skip pixels when the picture is finer than the page.
        let drawn = transform.transform_rect_bbox(rect).size().max_side();
        let picture = picture.shrunk(1.25 * drawn / picture.size().max_side());
        let (width, height) = picture.dimensions();
        let Some(mut source) = Pixmap::new(width, height) else {
            return;
        };
        for (to, from) in source.pixels_mut().iter_mut().zip(picture.pixels()) {
            *to = ColorU8::from_rgba(from[0], from[1], from[2], from[3]).premultiply();
        }
        let size = picture.size();
        let place = transform
            .pre_translate(rect.origin().to_vec2())
            .pre_scale_non_uniform(rect.width() / size.width, rect.height() / size.height);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, skia_transform(place), clip);
    }
}

fn paint(Colour { rgb: [red, green, blue], .. }: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn skia_transform(transform: Affine) -> Transform {
    let [a, b, c, d, x, y] = transform.as_coeffs().map(|value| value as f32);
    Transform::from_row(a, b, c, d, x, y)
}

fn skia_path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::CurveTo(a, b, to) => {
                let [a, b, to] = [a, b, to].map(|point| (point.x as f32, point.y as f32));
                builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
