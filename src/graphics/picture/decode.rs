//! From a file's bytes to upright sRGB pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage};
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, ToneReprCurve, XyY};

use super::format::{format_of, unknown};
use super::jpeg;
use super::profile::Conversion;
use super::raster::{Raster, Samples, check_size, damaged, without_fourth_channel};
use super::resample::{resampled, resampled_inks};
use crate::error::{Diagnostic, Result};

/// A picture is scaled again to print, so it is not worth scaling now to save less than this.
const WORTH_SCALING: f64 = 0.87;

pub struct Decoded {
    pub image: DynamicImage,
    pub was_jpeg: bool,
    pub doubt: Option<Diagnostic>,
}

pub fn decode(bytes: &[u8], longest: f64) -> Result<Decoded> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(|it| it.reading_enabled() && format_of(bytes).is_some());
    let format = format.ok_or_else(|| unknown(bytes))?;
    let was_jpeg = format == ImageFormat::Jpeg;
    let Raster { samples, orientation, profile } =
        if was_jpeg { jpeg::read(bytes, longest)? } else { read(bytes, format)? };

    let is_ink = matches!(samples, Samples::Ink(_));
    let conversion = profile.map(|profile| Conversion::new(&profile.ok()?, is_ink));
    let doubt = match conversion {
        Some(None) => Some(Diagnostic::new("picture-profile-unusable")),
        None if is_ink => Some(Diagnostic::new("picture-inks-without-profile")),
        _ => None,
    };
    let conversion = conversion.flatten();

    // Colours are converted last, when there are fewest.
    let scale = |width: u32, height: u32| {
        Some(longest / f64::from(width.max(height))).filter(|&scale| scale < WORTH_SCALING)
    };
    let mut image = match samples {
        Samples::Light(mut image) => {
            if let Some(scale) = scale(image.width(), image.height()) {
                image = resampled(&image, scale);
            }
            if let Some(conversion) = conversion.filter(Conversion::changes_colours) {
                convert_light(&mut image, &conversion);
            }
            image
        }
        Samples::Ink(mut inks) => {
            if let Some(scale) = scale(inks.width(), inks.height()) {
                inks = resampled_inks(&inks, scale);
            }
            convert_inks(&inks, conversion.as_ref()).into()
        }
    };
    image.apply_orientation(orientation);
    let doubt = doubt.map(|doubt| doubt.advise("picture-hint-save-as-srgb"));
    Ok(Decoded { image, was_jpeg, doubt })
}

/// About how many bytes it takes to decode a file; 0 if it cannot be read.
pub fn memory_to_decode(bytes: &[u8], longest: f64) -> u64 {
    let memory = image::guess_format(bytes).ok().and_then(|format| match format {
        ImageFormat::Jpeg => jpeg::memory_to_read(bytes, longest),
        _ => open(bytes, format).ok().map(|decoder| decoder.total_bytes()),
    });
    memory.unwrap_or(0)
}

fn open(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    reader.into_decoder().map_err(damaged)
}

fn read(bytes: &[u8], format: ImageFormat) -> Result<Raster> {
    let mut decoder = open(bytes, format)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, decoder.total_bytes())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let embedded = decoder.icc_profile().ok().flatten();
    let profile = embedded.map(|profile| ColorProfile::new_from_slice(&profile));
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let image = match image.has_alpha() {
        true => without_needless_opacity(image.into_rgba8()),
        false => image.into_rgb8().into(),
    };
    let profile = profile.or_else(|| described_by_png(bytes).map(Ok));
    Ok(Raster { samples: Samples::Light(image), orientation, profile })
}

/// Screenshots and exports often carry opacity that they do not use.
fn without_needless_opacity(image: RgbaImage) -> DynamicImage {
    match image.pixels().all(|pixel| pixel[3] == u8::MAX) {
        true => without_fourth_channel(image).into(),
        false => image.into(),
    }
}

/// In place of a profile, a PNG may give a gamma and its primaries.
fn described_by_png(bytes: &[u8]) -> Option<ColorProfile> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = Some(reader.info()).filter(|info| info.srgb.is_none())?;
    let gamma = 1.0 / info.gama_chunk?.into_value();
    let mut profile = ColorProfile::new_srgb();
    // Editors write 2.2 when they mean sRGB's own curve.
    if (gamma - 2.2).abs() > 0.05 {
        let curve = Some(ToneReprCurve::Parametric(vec![gamma]));
        (profile.red_trc, profile.green_trc) = (curve.clone(), curve.clone());
        profile.blue_trc = curve;
    }
    if let Some(given) = info.chrm_chunk {
        let [white, red, green, blue] = [given.white, given.red, given.green, given.blue]
            .map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
        let white = XyY::new(white.x.into(), white.y.into(), 1.0);
        profile.update_rgb_colorimetry(white, ColorPrimaries { red, green, blue });
    }
    Some(profile)
}

fn convert_light(image: &mut DynamicImage, conversion: &Conversion) {
    let (samples, channels): (&mut [u8], _) = match image {
        DynamicImage::ImageRgb8(image) => (image, 3),
        DynamicImage::ImageRgba8(image) => (image, 4),
        _ => return,
    };
    for pixel in samples.chunks_exact_mut(channels) {
        let converted = conversion.srgb([pixel[0], pixel[1], pixel[2], 0]);
        pixel[..3].copy_from_slice(&converted);
    }
}

fn convert_inks(inks: &RgbaImage, conversion: Option<&Conversion>) -> RgbImage {
    RgbImage::from_fn(inks.width(), inks.height(), |x, y| {
        let bare @ [cyan, magenta, yellow, black] = inks.get_pixel(x, y).0;
        Rgb(match conversion {
            Some(conversion) => conversion.srgb(bare.map(|bare| u8::MAX - bare)),
            // Perfect inks, as browsers take them to be.
            None => [cyan, magenta, yellow]
                .map(|ink| ((u16::from(ink) * u16::from(black) + 127) / 255) as u8),
        })
    })
}
