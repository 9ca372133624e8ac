//! JPEG files. `image` would decode every pixel and hide the inks, so its decoder is used directly.

use image::metadata::Orientation;
use image::{RgbImage, RgbaImage};
use moxcms::ColorProfile;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::raster::{Raster, Samples, check_size, damaged, unreadable};
use crate::error::Result;

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// Decodes at the smallest scale that leaves `longest` pixels along the longer side.
pub fn read(bytes: &[u8], longest: f64) -> Result<Raster> {
    if !is_whole(bytes) {
        return Err(unreadable("picture-cut-short"));
    }
    let mut decoder = open(bytes, longest)?;
    let exif = decoder.exif().cloned().unwrap_or_default();
    let profile = decoder.icc_profile().map(|profile| ColorProfile::new_from_slice(&profile));
    let pixels = decoder.decode().map_err(damaged)?;
    let (width, height) = in_pixels(decoder.output_dimensions());
    let samples = match decoder.options().jpeg_get_out_colorspace() {
        ColorSpace::CMYK => RgbaImage::from_raw(width, height, pixels).map(Samples::Ink),
        _ => RgbImage::from_raw(width, height, pixels).map(|image| Samples::Light(image.into())),
    };
    Ok(Raster {
        samples: samples.ok_or_else(|| unreadable("picture-cut-short"))?,
        orientation: Orientation::from_exif_chunk(&exif).unwrap_or(Orientation::NoTransforms),
        profile: profile
            .or_else(|| says_adobe_rgb(&exif).then(|| Ok(ColorProfile::new_adobe_rgb()))),
    })
}

/// About how many bytes [`read`] will take.
pub fn memory_to_read(bytes: &[u8], longest: f64) -> Option<u64> {
    let decoder = open(bytes, longest).ok()?;
    let area = |(width, height): (u32, u32)| u64::from(width) * u64::from(height);
    // A progressive file is held whole until its last scan.
    let held = if decoder.buffers_all_coefficients()? { decoder.dimensions() } else { None };
    Some(9 * area(in_pixels(decoder.output_dimensions())) + 3 * area(in_pixels(held)))
}

fn open(bytes: &[u8], longest: f64) -> Result<Decoder<'_>> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        // Its vector code is not promised to match its plain code on a damaged file.
        .set_use_unsafe(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = in_pixels(decoder.dimensions());
    check_size(width, height, 0)?;
    let is_enough = |scale: &JpegScale| {
        let (width, height) = in_pixels(decoder.scaled_dimensions(*scale));
        f64::from(width.max(height)) >= longest
    };
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths, JpegScale::Half];
    let scale = scales.into_iter().find(is_enough);
    let colours = match decoder.input_colorspace() {
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => ColorSpace::CMYK,
        _ => ColorSpace::RGB,
    };
    decoder.set_options(options.jpeg_set_scale(scale).jpeg_set_out_colorspace(colours));
    Ok(decoder)
}

fn in_pixels(size: Option<(usize, usize)>) -> (u32, u32) {
    size.map_or((0, 0), |(width, height)| (width as u32, height as u32))
}

/// A camera set to Adobe RGB embeds no profile. It gives "R03" as its interoperability index, which
/// is tag 1, four characters of text, in either byte order.
fn says_adobe_rgb(exif: &[u8]) -> bool {
    let entries = [b"\0\x01\0\x02\0\0\0\x04R03\0", b"\x01\0\x02\0\x04\0\0\0R03\0"];
    exif.windows(12).any(|entry| entries.iter().any(|known| entry == *known))
}

/// The decoder fills a JPEG that was cut short with grey instead of failing, so look for the end
/// marker after the picture's first scan. Segments are stepped over, as they may hold thumbnails.
fn is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match rest {
            [0xff, START_OF_SCAN, scan @ ..] => {
                return scan.windows(2).rev().any(|two| two == END_OF_IMAGE);
            }
            [0xff, 1..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, padded @ ..] => padded,
            [] => return false,
        };
    }
}
