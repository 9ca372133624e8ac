//! Names the formats that cannot be read, so that an error can say which it has met.

use image::ImageFormat;

use crate::error::Error;

/// The error for a picture in such a format.
pub fn foreign(format: &str) -> Error {
    Error::failure("picture-foreign-format").with("format", format).advise("picture-hint-convert")
}

/// The error for bytes in no format that can be read, whatever their file is called.
pub fn unknown(bytes: &[u8]) -> Error {
    let nameless = || Error::failure("picture-unknown-format").advise("picture-hint-save-again");
    format_of(bytes).map_or_else(nameless, |format| foreign(&format))
}

/// The name of a picture's format, if the bytes are plainly a picture's.
pub fn format_of(bytes: &[u8]) -> Option<String> {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let is_heif = |brand| [b"hei", b"hev", b"mif", b"msf"].iter().any(|known| *known == brand);
    let opening = &bytes[..bytes.len().min(1000)];
    match image::guess_format(bytes) {
        // Two letters are all that mark a BMP, and a text may start with them.
        Ok(Bmp) if !opening.contains(&0) => None,
        Ok(format @ (Avif | Bmp | Gif | Jpeg | Png | Tiff | WebP)) => {
            Some(format!("{format:?}").to_uppercase())
        }
        _ if bytes.get(4..8) == Some(b"ftyp") && bytes.get(8..11).is_some_and(is_heif) => {
            Some("HEIC".into())
        }
        _ if is_markup(bytes) && opening.windows(4).any(|tag| tag == b"<svg") => Some("SVG".into()),
        _ => None,
    }
}

pub fn is_markup(bytes: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1000)]).0.trim_start().starts_with('<')
}
