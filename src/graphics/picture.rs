//! Users' pictures: decoded, stood upright and scaled down.

use std::io::Cursor;
use std::sync::Arc;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::basics::limits::MAX_PIXELS;
use crate::basics::numbers::grouped;
use crate::error::{Error, Result};
use crate::graphics::geom::{INCH, Size};

/// The resolution at which a printer shows all that it can.
pub const PRINT_DPI: f64 = 300.0;

/// A decoded PNG, JPEG or WebP picture. Copies share their pixels.
#[derive(Clone)]
pub struct Picture(Arc<Pixels>);

struct Pixels {
    rgba: RgbaImage,
    /// Whether it came from a JPEG file, and so loses nothing more by being stored as one.
    photograph: bool,
}

impl Picture {
    /// Reads a picture file's bytes, and turns it the way its EXIF data says.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let unreadable = |why: &dyn std::fmt::Display| {
            Error::new(format!("this picture cannot be read ({why})"))
                .hint("open it in a picture editor and save it again as PNG, JPEG or WebP")
        };
        let format = image::guess_format(bytes)
            .ok()
            .filter(|format| format.reading_enabled())
            .ok_or_else(|| unreadable(&"it is not a PNG, JPEG or WebP file"))?;
        let photograph = format == ImageFormat::Jpeg;
        if photograph && !jpeg_is_whole(bytes) {
            return Err(unreadable(&"the file stops part way through"));
        }
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(|why| unreadable(&why))?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels == 0 || pixels > MAX_PIXELS || decoder.total_bytes() > 4 * MAX_PIXELS {
            let size = format!("{} × {}", grouped(width), grouped(height));
            return Err(Error::new(format!("a picture of {size} pixels is too large to hold"))
                .hint("scale it down: 2,000 pixels across is plenty for a card"));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(|why| unreadable(&why))?;
        image.apply_orientation(orientation);
        Ok(Self(Arc::new(Pixels { rgba: image.into_rgba8(), photograph })))
    }

    /// How many pixels a file says that it holds; 0 if it cannot be read.
    pub(crate) fn pixels_in(bytes: &[u8]) -> u64 {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
        let size = reader.and_then(|reader| reader.into_dimensions().ok());
        size.map_or(0, |(width, height)| u64::from(width) * u64::from(height))
    }

    pub(crate) fn pixels(&self) -> &RgbaImage {
        &self.0.rgba
    }

    /// In pixels.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.pixels().width().into(), self.pixels().height().into())
    }

    /// Tells pictures apart while they are alive. It must not reach the output.
    pub(crate) fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels().pixels().all(|pixel| pixel[3] == u8::MAX)
    }

    pub(crate) fn is_photograph(&self) -> bool {
        self.0.photograph
    }

    /// No larger than it needs to be to print `width` points wide.
    pub(crate) fn for_print(&self, width: f64) -> Self {
        self.shrunk(width / INCH * PRINT_DPI / self.size().width)
    }

    pub(crate) fn shrunk(&self, scale: f64) -> Self {
        if scale >= 1.0 {
            return self.clone();
        }
        let size = (self.size() * scale).ceil();
        let (width, height) = (size.width.max(1.0) as u32, size.height.max(1.0) as u32);
        let rgba = match self.is_opaque() {
            true => resized(self.pixels(), width, height),
            // Weighted by opacity, or the hidden colour of clear pixels would fringe the edges.
            false => {
                let weighted =
                    with_alpha(self.pixels().clone(), |value, alpha| value * alpha / 255);
                with_alpha(resized(&weighted, width, height), |value, alpha| {
                    (value * 255).checked_div(alpha).unwrap_or(255).min(255)
                })
            }
        };
        Self(Arc::new(Pixels { rgba, photograph: self.0.photograph }))
    }

    /// The middle of the picture, cut to these proportions.
    pub(crate) fn cropped_to(&self, shape: Size) -> Self {
        let whole = self.size();
        let kept = (shape * (whole.width / shape.width).min(whole.height / shape.height)).round();
        let corner = (whole - kept) / 2.0;
        let (width, height) = (kept.width.max(1.0) as u32, kept.height.max(1.0) as u32);
        let (x, y) = (corner.width as u32, corner.height as u32);
        let rgba = image::imageops::crop_imm(self.pixels(), x, y, width, height).to_image();
        Self(Arc::new(Pixels { rgba, photograph: self.0.photograph }))
    }
}

fn resized(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    // Plain averaging is several times quicker, and as good when many pixels become one.
    match image.width() >= 3 * width {
        true => image::imageops::thumbnail(image, width, height),
        false => image::imageops::resize(image, width, height, FilterType::CatmullRom),
    }
}

fn with_alpha(mut image: RgbaImage, blend: impl Fn(u32, u32) -> u32) -> RgbaImage {
    for pixel in image.pixels_mut() {
        let alpha = u32::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|value| *value = blend(u32::from(*value), alpha) as u8);
    }
    image
}

/// The decoder fills a JPEG that was cut short with grey instead of failing, so look for the end
/// marker after the picture's first scan. Segments are stepped over, as they may hold thumbnails.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match rest {
            [0xff, START_OF_SCAN, scan @ ..] => {
                return scan.windows(2).any(|two| two == END_OF_IMAGE);
            }
            [0xff, 1..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, padded @ ..] => padded,
            [] => return false,
        };
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Picture").field(&self.pixels().dimensions()).finish()
    }
}
