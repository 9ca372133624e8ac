//! A picture encoded again, for a format to embed.

use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;

use crate::error::{Error, Result};

/// Drawings and diagrams pack into far fewer bytes a pixel than this, and photographs do not.
const PHOTOGRAPHIC: f64 = 1.0;
/// A smaller file costs too little to be worth any loss.
const LEAST_WORTH_LOSS: usize = 24_000;

pub enum Stored {
    Jpeg(Vec<u8>),
    Png(Vec<u8>),
}

impl Stored {
    /// A photograph becomes a JPEG whatever it came as, unless it is partly clear.
    pub(super) fn new(image: &DynamicImage, was_jpeg: bool) -> Result<Self> {
        let failure = |why| Error::bug(format!("a picture could not be stored: {why}"));
        let mut png = Vec::new();
        if !was_jpeg {
            image.write_with_encoder(PngEncoder::new(&mut png)).map_err(failure)?;
            let density = png.len() as f64 / f64::from(image.width()) / f64::from(image.height());
            if image.has_alpha() || png.len() < LEAST_WORTH_LOSS || density < PHOTOGRAPHIC {
                return Ok(Self::Png(png));
            }
        }
        let mut jpeg = Vec::new();
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 90)).map_err(failure)?;
        Ok(if was_jpeg || jpeg.len() < png.len() { Self::Jpeg(jpeg) } else { Self::Png(png) })
    }

    pub fn bytes(&self) -> &[u8] {
        let (Self::Jpeg(bytes) | Self::Png(bytes)) = self;
        bytes
    }

    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Jpeg(_) => "image/jpeg",
            Self::Png(_) => "image/png",
        }
    }
}
