//! A file's pixels as its decoder gives them, and what can go wrong on the way.

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, RgbaImage};
use moxcms::ColorProfile;

use crate::basics::limits::{MAX_PICTURE_SIDE, MAX_PIXELS};
use crate::error::{Error, Result};

pub struct Raster {
    pub samples: Samples,
    pub orientation: Orientation,
    /// `None` if the file says nothing of its colours.
    pub profile: Option<Result<ColorProfile, moxcms::CmsError>>,
}

pub enum Samples {
    /// 8-bit RGB, with or without opacity.
    Light(DynamicImage),
    /// Cyan, magenta, yellow and black, in which 255 is bare paper.
    Ink(RgbaImage),
}

/// `bytes` is the room that its pixels would take.
pub fn check_size(width: u32, height: u32, bytes: u64) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    if (1..=MAX_PIXELS).contains(&pixels)
        && width.max(height) <= MAX_PICTURE_SIDE
        && bytes <= 4 * MAX_PIXELS
    {
        return Ok(());
    }
    let error = Error::failure("picture-too-large").with("width", width).with("height", height);
    Err(error.advise("picture-hint-scale-down"))
}

pub fn unreadable(id: &'static str) -> Error {
    Error::failure(id).advise("picture-hint-save-again")
}

pub fn damaged(why: impl ToString) -> Error {
    unreadable("picture-damaged").with("why", why.to_string().trim())
}

/// Squeezes out the opacity in place, since the picture may be very large.
pub fn without_fourth_channel(image: RgbaImage) -> RgbImage {
    let (width, height) = image.dimensions();
    let mut bytes = image.into_raw();
    let count = bytes.len() / 4;
    for pixel in 0..count {
        bytes.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
    }
    bytes.truncate(3 * count);
    RgbImage::from_raw(width, height, bytes).expect("three bytes are left of each pixel")
}
