//! SVG files, as pixels. Painting them is the only way to keep their gradients, masks and filters.
//!
//! resvg passes over what it cannot draw, and takes whatever memory a file asks for. So a drawing
//! is looked through before it is read, and its painting is costed before that begins.

mod cost;
mod read;
mod styles;
mod survey;
mod text;

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};

pub use self::read::sealed;
use crate::basics::limits::{LOGO_PIXELS, MAX_DRAWING_BYTES};
use crate::error::{Diagnostic, Error, Result};
use crate::graphics::font::Fonts;

/// With no more than `longest` pixels along a side. The note is of fonts that stood in for others.
pub fn paint(
    bytes: &[u8],
    longest: f64,
    fonts: &Fonts,
) -> Result<(DynamicImage, Option<Diagnostic>)> {
    if bytes.len() > MAX_DRAWING_BYTES {
        let error = Error::failure("request-file-too-large").advise("picture-hint-export");
        return Err(error.with("megabytes", MAX_DRAWING_BYTES / 1_000_000));
    }
    let fonts = text::AtHand::new(fonts);
    let (tree, note) = (read::read(bytes, &fonts)?, fonts.verdict()?);

    // An editor's page is often far larger than the drawing on it.
    let page = tree.size().to_rect(0.0, 0.0);
    let drawn = page.zip(tree.root().abs_layer_bounding_box());
    let blank = || Error::failure("picture-blank").advise("picture-hint-export");
    let drawn = drawn.and_then(|(page, drawn)| drawn.to_rect().intersect(&page));
    let drawn = drawn.ok_or_else(blank)?;
    let plan = |pixels: u16| -> Result<_> {
        let scale = f32::from(pixels) / drawn.width().max(drawn.height());
        let sides = [drawn.width(), drawn.height()].map(|side| (side * scale).ceil() as u32);
        let place = Transform::from_scale(scale, scale).pre_translate(-drawn.x(), -drawn.y());
        cost::check(&tree, place, sides)?;
        Ok((place, sides))
    };
    // Half as many pixels across are still all that a printer shows.
    let pixels = LOGO_PIXELS.min(longest as u16).max(2);
    let (place, [width, height]) = plan(pixels).or_else(|_| plan(pixels / 2))?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(blank)?;
    resvg::render(&tree, place, &mut pixmap.as_mut());
    let image = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    let image = image.filter(|image| image.pixels().any(|pixel| pixel[3] > 0));
    Ok((image.ok_or_else(blank)?.into(), note))
}
