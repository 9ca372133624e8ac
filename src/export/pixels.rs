//! Users' pictures, encoded again for embedding.

use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageError, RgbImage};

use crate::error::{Error, Result};
use crate::graphics::picture::Picture;

pub fn jpeg(picture: &Picture) -> Result<Vec<u8>> {
    let (mut bytes, opaque): (_, RgbImage) = (Vec::new(), picture.pixels().convert());
    opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 90)).map_err(failure)?;
    Ok(bytes)
}

pub fn png(picture: &Picture) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    picture
        .pixels()
        .write_with_encoder(image::codecs::png::PngEncoder::new(&mut bytes))
        .map_err(failure)?;
    Ok(bytes)
}

fn failure(why: ImageError) -> Error {
    Error::new(format!("a picture could not be stored ({why})")).hint("try a smaller picture")
}
