//! Pictures as image objects.

use lopdf::{Dictionary, Stream, dictionary};

use super::file::deflated;
use crate::graphics::frame::Print;
use crate::graphics::picture::Stored;
use crate::prelude::*;

/// A mask, and the key that its image refers to it by.
type Mask = (&'static str, Stream);

pub fn streams(print: &Print, is_for_a_press: bool) -> Result<(Stream, Option<Mask>)> {
    let picture = &print.picture;
    if is_for_a_press {
        return Ok((flattened(print), (!picture.is_opaque()).then(|| ("Mask", stencil(picture)))));
    }
    let mut entries = in_space(picture, "DeviceRGB");
    let image = if let Stored::Jpeg(bytes) = picture.stored()? {
        entries.set("Filter", "DCTDecode");
        Stream::new(entries, bytes.clone())
    } else {
        let channels = picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        deflated(entries, &Vec::from_iter(channels))
    };
    let opacity = || Vec::from_iter(picture.pixels().map(|pixel| pixel[3]));
    let mask = || ("SMask", deflated(in_space(picture, "DeviceGray"), &opacity()));
    Ok((image, (!picture.is_opaque()).then(mask)))
}

/// PDF/X-1a has no transparency. The ground is mixed in as its own inks, or a halo would show.
fn flattened(Print { picture, ground }: &Print) -> Stream {
    let inks = picture.pixels().flat_map(|image::Rgba([red, green, blue, opacity])| {
        Colour::of_screen([red, green, blue]).over(*ground, f64::from(opacity) / 255.0).cmyk
    });
    deflated(in_space(picture, "DeviceCMYK"), &Vec::from_iter(inks))
}

/// Leaves the wholly clear pixels unpainted, so that a pattern under them still shows.
fn stencil(picture: &Picture) -> Stream {
    let is_clear = Vec::from_iter(picture.pixels().map(|pixel| pixel[3] == 0));
    let byte = |eight: &[bool]| {
        eight.iter().zip(0..).map(|(&bit, at)| u8::from(bit) << (7 - at)).sum::<u8>()
    };
    let rows = is_clear.chunks(picture.dimensions().0 as usize);
    let bytes: Vec<u8> = rows.flat_map(|row| row.chunks(8).map(byte)).collect();
    let mut entries = sized(picture, 1);
    entries.set("ImageMask", true);
    deflated(entries, &bytes)
}

fn in_space(picture: &Picture, space: &str) -> Dictionary {
    let mut entries = sized(picture, 8);
    entries.set("ColorSpace", space);
    entries
}

fn sized(picture: &Picture, bits: u8) -> Dictionary {
    let (width, height) = picture.dimensions();
    dictionary! {
        "Type" => "XObject", "Subtype" => "Image",
        "Width" => width, "Height" => height, "BitsPerComponent" => bits,
    }
}
