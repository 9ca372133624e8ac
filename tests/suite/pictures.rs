//! Decks of the user's pictures.

use std::io::Cursor;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use moxcms::ColorProfile;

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
    with_exif(&pixels, b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0")
}

fn with_exif(pixels: &RgbImage, exif: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    encoder.set_exif_metadata(exif.into()).unwrap();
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
    assert_eq!(ws.text("html cards --pictures album").matches("data:image/").count(), 3);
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
        ("text/words.png", b"not a picture", "not a PNG, JPEG"),
        ("vast/huge.png", &huge, "60,000 × 60,000 pixels is too large"),
    ] {
        let (folder, file) = name.split_once('/').unwrap();
        ws.write(name, bytes).refuses(&format!("pdf --pictures {folder}"), 1, cause);
        ws.refuses(&format!("pack magician --back {name}"), 1, file);
    }
    ws.write("none/notes.txt", "").refuses("pdf --pictures none", 1, "none: the folder holds 0");
}

/// The colours that hayro shows across a picture, at these shares of its width, a quarter way down.
fn printed<const N: usize>(file: &[u8], across: [f64; N]) -> ([[u8; 3]; N], String) {
    let ws = Workspace::new();
    ws.write("one/picture.png", file);
    let stderr = ws.run("pdf --pictures one --layout single --card-size poker -o out.pdf").stderr;
    let bytes = ws.read("out.pdf");
    let (place, pixels) = (read_pdf(&bytes)[0].pictures[0].0, render_pdf(&bytes, 0, 72.0));
    let colour = |share: f64| {
        let (x, y) = (place.x0 + share * place.width(), place.y0 + place.height() / 4.0);
        let [red, green, blue, _] = pixels.get_pixel(x as u32, y as u32).0;
        [red, green, blue]
    };
    (across.map(colour), stderr)
}

#[track_caller]
fn assert_prints_as<const N: usize>(file: &[u8], expected: [[u8; 3]; N], warning: Option<&str>) {
    let (colours, stderr) =
        printed(file, std::array::from_fn::<_, N, _>(|n| (n as f64 + 0.5) / N as f64));
    let mut pairs = colours.as_flattened().iter().zip(expected.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 5), "{colours:?} is not {expected:?}");
    assert!(
        warning.map_or(!stderr.contains("warning"), |words| stderr.contains(words)),
        "{stderr}"
    );
}

fn flat(colour: [u8; 3]) -> RgbImage {
    RgbImage::from_pixel(32, 32, colour.into())
}

fn tagged(image: impl Into<DynamicImage>, format: ImageFormat, profile: &[u8]) -> Vec<u8> {
    fn write(image: DynamicImage, mut encoder: impl ImageEncoder, profile: &[u8]) {
        encoder.set_icc_profile(profile.into()).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let (image, mut bytes) = (image.into(), Vec::new());
    match format {
        ImageFormat::Jpeg => write(image, JpegEncoder::new_with_quality(&mut bytes, 95), profile),
        ImageFormat::Png => write(image, PngEncoder::new(&mut bytes), profile),
        _ => write(image, WebPEncoder::new_lossless(&mut bytes), profile),
    }
    bytes
}

#[test]
fn a_phones_wide_colours_print_as_they_were_seen() {
    assert_prints_as(
        include_bytes!("../data/pictures/display-p3.jpg"),
        [[200, 38, 40], [40, 160, 70]],
        None,
    );
}

#[test]
fn adobe_rgb_is_known_by_its_profile_or_by_a_cameras_note() {
    // The second is what LittleCMS makes of the first.
    let (stored, seen) = (flat([100, 160, 80]), [[53, 161, 73]]);
    let profile = ColorProfile::new_adobe_rgb().encode().unwrap();
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        assert_prints_as(&tagged(stored.clone(), format, &profile), seen, None);
    }
    let note = b"MM\0*\0\0\0\x08\0\x01\0\x01\0\x02\0\0\0\x04R03\0\0\0\0\0";
    assert_prints_as(&with_exif(&stored, note), seen, None);
}

#[test]
fn greys_follow_a_profiles_gamma_or_a_pngs_own() {
    // Half as much light as white is 188 in sRGB.
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    let grey = image::GrayImage::from_pixel(32, 32, [128].into());
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        assert_prints_as(&tagged(grey.clone(), format, &linear), [[188; 3]], None);
    }
    for (gamma, seen) in [(1.0, 188), (0.45455, 128)] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 32, 32);
        encoder.set_source_gamma(png::ScaledFloat::new(gamma));
        encoder.write_header().unwrap().write_image_data(&grey).unwrap();
        assert_prints_as(&bytes, [[seen; 3]], None);
    }
}

/// `tests/data/pictures/make.py` prints these colours.
#[test]
fn inks_print_as_littlecms_shows_them() {
    let cmyk = [[0, 158, 216], [227, 93, 5], [30, 30, 30], [143, 146, 107]];
    assert_prints_as(include_bytes!("../data/pictures/cmyk.jpg"), cmyk, None);
    let ycck = [[115, 166, 91], [169, 51, 72], [5, 5, 5], [131, 85, 29]];
    assert_prints_as(include_bytes!("../data/pictures/ycck.jpg"), ycck, None);
}

#[test]
fn colours_that_are_a_guess_get_a_warning() {
    let perfect = [[0, 255, 255], [255, 55, 25], [0, 0, 0], [133, 173, 76]];
    let bare = include_bytes!("../data/pictures/cmyk-no-profile.jpg");
    assert_prints_as(bare, perfect, Some("picture.png: this CMYK picture has no colour profile"));
    let profile = ColorProfile::new_display_p3().encode().unwrap();
    let cut = tagged(flat([80, 158, 82]), ImageFormat::Png, &profile[..150]);
    assert_prints_as(&cut, [[80, 158, 82]], Some("colour profile cannot be used"));
}

#[test]
fn a_profile_that_is_srgb_changes_no_byte() {
    let (ws, srgb) = (Workspace::new(), ColorProfile::new_srgb().encode().unwrap());
    let cards = |file: Vec<u8>| ws.write("one/noise.png", file).file("pdf --pictures one");
    let plain = cards(encoded(noise(40, 1), ImageFormat::Png));
    assert!(plain == cards(tagged(noise(40, 1), ImageFormat::Png, &srgb)));
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_profile_or_scan_never_panics(damage: [(proptest::sample::Index, u8); 3]) {
        let mut bytes = include_bytes!("../data/pictures/cmyk.jpg").to_vec();
        // The size is spared, as a vast picture is slow and has a test of its own.
        let frame = bytes.windows(2).rposition(|marker| marker == [0xff, 0xc0]).unwrap();
        let size = bytes[frame..frame + 9].to_vec();
        damage.iter().for_each(|(place, value)| *place.get_mut(&mut bytes) = *value);
        bytes[frame..frame + 9].copy_from_slice(&size);
        if let Err(error) = cardgen::Picture::decode(&bytes) {
            assert!(!error.hints().is_empty());
        }
    }
}

fn noise(side: u32, mut seed: u32) -> RgbImage {
    RgbImage::from_fn(side, side, |_, _| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [red, green, blue, _] = seed.to_be_bytes();
        [red, green, blue].into()
    })
}

#[test]
fn a_large_photograph_keeps_the_pixels_that_the_largest_card_can_show() {
    let ws = Workspace::new();
    let wide = RgbImage::from_fn(4000, 16, |x, _| if x < 2000 { RED } else { BLUE }.into());
    let file = encoded(wide, ImageFormat::Jpeg);
    (1..=15).for_each(|number| _ = ws.write(&format!("wide/{number}.jpg"), &file));
    for options in ["", "display", "display --paper a3", "display --scheme base4"] {
        let (place, width) = ws.pages(&format!("pdf {options} --pictures wide"))[0].pictures[0];
        assert_near(f64::from(width) / place.width() * 72.0, 300.0, 3.0);
    }
}

#[test]
fn cards_that_find_their_own_size_print_every_photograph_at_300_dpi() {
    for (count, name) in
        [2, 5, 12].into_iter().flat_map(|it| [(it, "IMG_200"), (it, "Bartholomew ")])
    {
        let ws = Workspace::new();
        for number in 0..count {
            let pixels = RgbImage::from_pixel(2000, 16, [20 * number, 0, 0].into());
            ws.write(&format!("wide/{name}{number}.jpg"), encoded(pixels, ImageFormat::Jpeg));
        }
        for options in
            ["", "--paper a3", "--back pattern", "--scheme base4 --colour", "--stock avery-5388"]
        {
            let made = ws.run(&format!("pdf {options} --pictures wide"));
            let pages = made.stdout.lines().flat_map(|path| read_pdf(&ws.read(path)));
            let dpi = |(place, width): (hayro::kurbo::Rect, u32)| {
                f64::from(width) / place.size().max_side() * 72.0
            };
            let least = pages.flat_map(|page| page.pictures).map(dpi).reduce(f64::min).unwrap();
            assert!(least > 297.0, "{count} {name} {options}: {least} dpi");
        }
    }
}

#[test]
fn photographs_are_stored_as_jpeg_and_drawings_without_loss() {
    let ws = Workspace::new();
    let squares = RgbImage::from_fn(200, 200, |x, y| {
        if (x / 20 + y / 20) % 2 == 0 { RED } else { BLUE }.into()
    });
    ws.write("photo/a.png", encoded(noise(200, 1), ImageFormat::Png));
    ws.write("drawing/a.png", encoded(squares, ImageFormat::Png));
    for (folder, kind, filter) in [("photo", "jpeg", true), ("drawing", "png", false)] {
        assert!(
            ws.text(&format!("svg --pictures {folder}")).contains(&format!("data:image/{kind}"))
        );
        let pdf = ws.file(&format!("pdf --pictures {folder}"));
        assert_eq!(String::from_utf8_lossy(&pdf).contains("DCTDecode"), filter);
    }
}

#[test]
fn bulky_output_is_foretold_with_a_way_out() {
    use cardgen::{Field, Language, Request, plan};
    let file = |seed| (format!("noise/{seed}.png"), encoded(noise(200, seed), ImageFormat::Png));
    let files: std::collections::BTreeMap<_, _> = (1..=3).map(file).collect();
    let warnings = |request: &Request| plan(request, &files).unwrap().warnings().to_vec();
    let few = Request::new("svg").with(Field::PICTURES, "noise");
    assert_eq!(warnings(&few), []);

    let mut many = few.with(Field::SETS, 2000);
    let planned = plan(&many, &files).unwrap();
    let [warning] = planned.warnings() else { panic!("{:?}", planned.warnings()) };
    let foretold = numbers_in(&warning.text(&Language::default()).replace(',', ""))[0];
    let true_size = planned.outputs()[0].render().unwrap().len() * planned.outputs().len();
    assert_near(f64::from(foretold) * 1e6 / true_size as f64, 1.0, 0.15);
    many.apply(warning.hints()[0].changes());
    assert_eq!(warnings(&many), []);
}

#[test]
fn without_captions_no_file_name_is_printed_and_pictures_are_larger() {
    let ws = album();
    // No font has this name, and two files have the other.
    ws.write("album/\u{10fffd}.png", encoded(flat(BLUE), ImageFormat::Png));
    ws.refuses("pdf --pictures album", 1, "--captions none");
    ws.write("album/cat 1.png", encoded(flat([0, 255, 0]), ImageFormat::Png));
    for part in ["cards", "cards --scheme base4 --colour", "crib", "handout", "script", "worksheet"]
    {
        let pages = ws.pages(&format!("pdf {part} --pictures album --captions none"));
        assert!(pages.iter().all(|page| !page.text().contains("cat 1")), "{part}");
    }
    let card = |options: &str| {
        album()
            .pages(&format!("pdf --pictures album --layout single --card-size business {options}"))
            .remove(0)
    };
    let (bare, captioned) = (card("--captions none"), card("--captions names"));
    assert_eq!(bare.text(), "Is your picture here?");
    assert!(captioned.text().contains("cat 10"));
    assert!(bare.pictures[0].0.height() > captioned.pictures[0].0.height());
    assert!(ws.run("explain 2 --pictures album --captions none").stdout.contains("picture 2"));
}

#[test]
fn without_captions_one_picture_twice_is_a_repeat() {
    let ws = album();
    ws.write("album/copy.png", encoded(RgbImage::from_pixel(30, 30, RED.into()), ImageFormat::Png));
    ws.run("pdf --pictures album");
    ws.refuses(
        "pdf --pictures album --captions none",
        1,
        "'cat 10.webp' and 'copy.png' are the same picture",
    );
}

#[test]
fn a_crib_shows_each_picture_beside_its_number_and_fits_a_wallet() {
    let (ws, shade) = (Workspace::new(), |number: u8| [16 * number, 255 - 16 * number, 0]);
    for number in 1..=15 {
        ws.write(
            &format!("shades/IMG_{}.png", 2040 + u32::from(number)),
            encoded(flat(shade(number)), ImageFormat::Png),
        );
    }
    for captions in ["names", "none"] {
        let line = format!("pdf crib --pictures shades --captions {captions} -o crib.pdf");
        assert!(ws.run(&line).stderr.contains("1 card of 85 ×"), "{captions}");
        let bytes = ws.read("crib.pdf");
        let (page, pixels) = (&read_pdf(&bytes)[0], render_pdf(&bytes, 0, 72.0));
        assert_eq!(page.pictures.len(), 15);
        for (place, _) in &page.pictures {
            let beside = page.words.iter().filter(|word| {
                (place.y0..place.y1).contains(&word.ink.center().y) && word.ink.x0 < place.x0
            });
            let nearest = beside.max_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0)).unwrap();
            let number = *numbers_in(&nearest.text).last().unwrap() as u8;
            let centre = pixels.get_pixel(place.center().x as u32, place.center().y as u32);
            assert_eq!(centre.0[..3], shade(number));
        }
    }
}

#[test]
fn a_picture_in_a_format_that_cannot_be_read_is_an_error_until_it_has_a_copy() {
    let heic = b"\0\0\0\x1cftypheic\0\0\0\0mif1heicmiaf";
    let (ws, cause) = (album(), "this picture is in HEIC format");
    ws.write("album/notes.txt", "").write("album/film.MOV", [0; 9]).write("album/README", "BMX");
    ws.write("album/Amy.HEIC", heic).refuses(
        "pdf --pictures album",
        1,
        &format!("Amy.HEIC: {cause}"),
    );
    ws.refuses("pdf --pictures album", 1, "save it as JPEG or PNG");
    ws.write("album/Amy.png", encoded(flat(BLUE), ImageFormat::Png));
    ws.write("album/Bo", encoded(flat(RED), ImageFormat::Jpeg));
    assert_eq!(
        ws.json("show --pictures album")["labels"],
        serde_json::json!(["Amy", "Bo", "cat 1", "Cat 2", "cat 10"])
    );

    ws.write("raw/a.cr2", "").write("raw/b.tiff", "").write("raw/c.heic", heic);
    ws.refuses("pdf --pictures raw", 1, "a.cr2: this picture is in CR2 format");
    ws.refuses("pdf --pictures raw", 1, "the same goes for b.tiff, c.heic");
    ws.write("renamed/a.jpg", heic);
    for option in ["--pictures renamed", "--logo renamed/a.jpg", "--back renamed/a.jpg"] {
        ws.refuses(&format!("pdf {option}"), 1, &format!("a.jpg: {cause}"));
    }
}

#[test]
fn a_cameras_names_are_printed_only_if_they_are_asked_for() {
    let ws = Workspace::new();
    ws.write("roll/IMG_2040.png", encoded(flat(RED), ImageFormat::Png));
    ws.write("roll/IMG_2041.png", encoded(flat(BLUE), ImageFormat::Png));
    let card =
        |options| ws.pages(&format!("pdf --pictures roll --layout single {options}"))[0].text();
    assert_eq!(card(""), "Is your picture here?");
    assert!(card("--captions names").contains("IMG 2040"));
    assert!(!ws.run("pdf --pictures roll").stderr.contains("--captions"));

    ws.write("roll/Amy.png", encoded(flat([0, 255, 0]), ImageFormat::Png));
    assert_eq!(card(""), "Is your picture here?");
    let said = ws.run("pdf --pictures roll").stderr;
    assert!(
        said.contains("as IMG_2040.png looks like") && said.contains("--captions names"),
        "{said}"
    );
}
