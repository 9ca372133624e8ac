//! Users' pictures: decoded, scaled down, brought into sRGB and stood upright.
//!
//! All arithmetic here is of the kind that every processor rounds alike, so that a browser and the
//! command make the same bytes.

mod curve;
mod decode;
mod drawing;
pub mod format;
mod jpeg;
mod lookup;
mod profile;
mod raster;
mod resample;
mod stored;

use std::sync::{Arc, OnceLock};

use image::{DynamicImage, Rgba};

use self::decode::Decoded;
pub use self::decode::memory_to_decode;
pub use self::drawing::sealed;
pub use self::raster::without_fourth_channel;
use self::resample::resampled;
pub use self::stored::Stored;
use crate::error::{Diagnostic, Result};
use crate::graphics::font::Fonts;
use crate::graphics::geom::{INCH, Rect, Size};

/// The resolution at which a printer shows all that it can.
pub const PRINT_DPI: f64 = 300.0;

/// A decoded PNG, JPEG, WebP, GIF, BMP or SVG picture. Copies share their pixels.
#[derive(Clone)]
pub struct Picture(Arc<Pixels>);

struct Pixels {
    /// 8-bit sRGB, with opacity only if the file had any.
    image: DynamicImage,
    /// Whether it came from a JPEG file, and so loses nothing more by being stored as one.
    was_jpeg: bool,
    doubt: Option<Diagnostic>,
    stored: OnceLock<Result<Stored>>,
}

impl Picture {
    /// Reads a picture file's bytes. Its colour profile is applied, and it is turned the way its
    /// EXIF data says.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Self::decode_within(bytes, f64::INFINITY, &Fonts::default())
    }

    /// The same, keeping little more than `longest` pixels along either side. The fonts are for a drawing's text.
    pub(crate) fn decode_within(bytes: &[u8], longest: f64, fonts: &Fonts) -> Result<Self> {
        let Decoded { image, was_jpeg, doubt } = match format::is_markup(bytes) {
            true => drawing::paint(bytes, longest, fonts).map(|(image, doubt)| Decoded {
                image,
                was_jpeg: false,
                doubt,
            })?,
            false => decode::decode(bytes, longest)?,
        };
        Ok(Self(Arc::new(Pixels { image, was_jpeg, doubt, stored: OnceLock::new() })))
    }

    fn with_pixels(&self, image: DynamicImage) -> Self {
        let was_jpeg = self.0.was_jpeg;
        Self(Arc::new(Pixels { image, was_jpeg, doubt: None, stored: OnceLock::new() }))
    }

    /// Why it may not look as was meant.
    pub(crate) fn doubt(&self) -> Option<&Diagnostic> {
        self.0.doubt.as_ref()
    }

    /// Row by row.
    pub(crate) fn pixels(&self) -> impl Iterator<Item = Rgba<u8>> {
        let channels = self.0.image.color().channel_count().into();
        let pixels = self.0.image.as_bytes().chunks_exact(channels);
        pixels.map(|pixel| Rgba([pixel[0], pixel[1], pixel[2], *pixel.get(3).unwrap_or(&u8::MAX)]))
    }

    pub(crate) fn dimensions(&self) -> (u32, u32) {
        (self.0.image.width(), self.0.image.height())
    }

    /// In pixels.
    pub(crate) fn size(&self) -> Size {
        let (width, height) = self.dimensions();
        Size::new(width.into(), height.into())
    }

    /// Tells pictures apart while they are alive. It must not reach the output.
    pub(crate) fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub(crate) fn has_the_pixels_of(&self, other: &Self) -> bool {
        self.dimensions() == other.dimensions()
            && self.0.image.as_bytes() == other.0.image.as_bytes()
    }

    pub(crate) fn is_opaque(&self) -> bool {
        !self.0.image.has_alpha()
    }

    /// As a file to embed. It is encoded once, however many pages show it.
    pub(crate) fn stored(&self) -> Result<&Stored> {
        let stored = self.0.stored.get_or_init(|| Stored::new(&self.0.image, self.0.was_jpeg));
        stored.as_ref().map_err(Clone::clone)
    }

    /// No larger than it needs to be to print `width` points wide.
    pub(crate) fn for_print(&self, width: f64) -> Self {
        self.shrunk(width / INCH * PRINT_DPI / self.size().width)
    }

    pub(crate) fn shrunk(&self, scale: f64) -> Self {
        if scale >= 1.0 { self.clone() } else { self.with_pixels(resampled(&self.0.image, scale)) }
    }

    /// The middle of the picture, cut to these proportions.
    pub(crate) fn cropped_to(&self, shape: Size) -> Self {
        let whole = self.size();
        let kept = (shape * (whole.width / shape.width).min(whole.height / shape.height)).round();
        let corner = (whole - kept) / 2.0;
        self.part(Rect::from_origin_size((corner.width.floor(), corner.height.floor()), kept))
    }

    /// The pixels in a box.
    pub(crate) fn part(&self, place: Rect) -> Self {
        let place = place.round();
        let [x, y, width, height] =
            [place.x0, place.y0, place.width().max(1.0), place.height().max(1.0)]
                .map(|at| at as u32);
        self.with_pixels(self.0.image.crop_imm(x, y, width, height))
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Picture").field(&self.dimensions()).finish()
    }
}
