//! Decks of the user's pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage, RgbaImage};

use crate::formats::assert_formats_agree;
use crate::support::*;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// As a phone held upright saves it: on its side, red on the left, with a note to turn it clockwise.
fn sideways_photograph() -> Vec<u8> {
    let pixels = RgbImage::from_fn(1000, 500, |x, _| if x < 500 { RED } else { BLUE }.into());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    bytes
}

fn album() -> Workspace {
    let ws = Workspace::new();
    let half_clear = RgbaImage::from_fn(60, 20, |x, _| {
        if x < 30 { [0, 0, 0, 0] } else { [0, 0, 255, 255] }.into()
    });
    ws.write("album/cat 1.JPG", sideways_photograph())
        .write("album/Cat 2.png", encoded(half_clear, ImageFormat::Png));
    ws.write(
        "album/cat 10.webp",
        encoded(RgbImage::from_pixel(30, 30, RED.into()), ImageFormat::WebP),
    );
    ws.write("album/.DS_Store", [0; 9])
        .write("album/._cat 1.JPG", [0; 9])
        .write("album/Thumbs.db", [0; 9])
        .write("album/more/x.png", "");
    ws
}

#[test]
fn pictures_are_upright_unstretched_scaled_down_and_stored_once() {
    let ws = album();
    assert_eq!(
        ws.json("show --pictures album")["labels"],
        serde_json::json!(["cat 1", "Cat 2", "cat 10"])
    );
    let bytes = ws.file("pdf --pictures album --card-size poker --copies 3");
    let (page, pixels) = (&read_pdf(&bytes)[0], render_pdf(&bytes, 0, 72.0));
    let colour = |x: f64, y: f64| {
        pixels.get_pixel(x as u32, y as u32).0.map(|value| if value > 127 { 255 } else { 0 })[..3]
            .to_vec()
    };

    let (photo, width) = page.pictures[0];
    assert_near(photo.height() / photo.width(), 2.0, 0.01);
    assert_near(f64::from(width) / photo.width() * 72.0, 300.0, 3.0);
    assert_eq!(
        [colour(photo.center().x, photo.y0 + 5.0), colour(photo.center().x, photo.y1 - 5.0)],
        [RED, BLUE]
    );
    let (clear, _) = page.pictures[2];
    assert_near(clear.width() / clear.height(), 3.0, 0.01);
    assert_eq!(
        [colour(clear.x0 + 5.0, clear.center().y), colour(clear.x1 - 5.0, clear.center().y)],
        [[255; 3], BLUE]
    );

    assert_eq!(page.pictures.len(), 12);
    assert_eq!(String::from_utf8_lossy(&bytes).matches("/DeviceRGB").count(), 3);
    assert_eq!(
        ws.text("svg --pictures album --card-size poker --copies 3").matches("data:image/").count(),
        3
    );
    assert_eq!(ws.text("html --pictures album").matches("data:image/").count(), 3);
}

#[test]
fn every_format_shows_pictures_alike() {
    assert_formats_agree(&album(), "--pictures album --card-size business", 0);
}

#[test]
fn a_bad_picture_is_named_and_nothing_is_written() {
    let (ws, photo) = (Workspace::new(), sideways_photograph());
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 60_000, 60_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 8])
        .unwrap();
    for (name, bytes, cause) in [
        ("cut/short.jpg", &photo[..photo.len() / 2], "stops part way"),
        ("text/words.png", b"not a picture", "not a PNG, JPEG or WebP"),
        ("vast/huge.png", &huge, "60,000 × 60,000 pixels is too large"),
    ] {
        let (folder, file) = name.split_once('/').unwrap();
        ws.write(name, bytes).refuses(&format!("pdf --pictures {folder}"), 1, cause);
        ws.refuses(&format!("pack magician --back {name}"), 1, file);
    }
    ws.write("none/notes.txt", "").refuses("pdf --pictures none", 1, "none: the folder holds 0");
}
