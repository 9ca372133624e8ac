//! The rules of PDF/X-1a:2003, each read from the file, and the colours that its inks make.

use hayro::hayro_syntax::object::{Array, Dict, Name, Object, Stream, String as Text};
use hayro::hayro_syntax::{Pdf, PdfVersion};

use crate::support::*;

const LOOKS: [&str; 5] = ["classic", "victorian", "midnight", "party", "plain"];

fn text(entries: &Dict, key: &str) -> String {
    String::from_utf8(entries.get::<Text>(key).unwrap().as_bytes().into()).unwrap()
}

fn name(entries: &Dict, key: &str) -> String {
    entries.get::<Name>(key).map(|name| name.as_str().into()).unwrap_or_default()
}

/// A disc that fades to nothing, and so has both clear and partly clear pixels.
fn with_a_logo() -> Workspace {
    let ws = Workspace::new();
    let opacity = |x: u32, y: u32| (20.0 * (28.0 - (x as f64 - 32.0).hypot(y as f64 - 32.0))) as u8;
    let logo = image::RgbaImage::from_fn(64, 64, |x, y| [250, 240, 60, opacity(x, y)].into());
    logo.save(ws.path("logo.png")).unwrap();
    ws
}

#[test]
fn the_file_says_what_it_is_and_is_the_same_on_every_run() {
    let ws = Workspace::new();
    let bytes = ws.file("pdf --shop drivethru");
    assert_eq!(bytes, ws.file("pdf --shop drivethru"));
    let pdf = Pdf::new(bytes.clone()).unwrap();
    assert_eq!(pdf.version(), PdfVersion::Pdf14);
    let raw = String::from_utf8_lossy(&bytes);
    let trailer = &raw[raw.rfind("\ntrailer").expect("the table is of the old kind")..];
    assert!(trailer.contains("/ID[") && !trailer.contains("/Encrypt") && !raw.contains("/ObjStm"));

    let mut dictionaries = pdf.objects().into_iter().filter_map(Object::into_dict);
    let info = dictionaries.find(|entries| entries.contains_key("GTS_PDFXVersion")).unwrap();
    assert_eq!(text(&info, "GTS_PDFXVersion"), "PDF/X-1a:2003");
    assert_eq!([text(&info, "Title"), name(&info, "Trapped")], ["Guess my number", "False"]);
    assert!(["CreationDate", "ModDate"].iter().all(|key| text(&info, key).starts_with("D:20")));

    let catalog: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap();
    let intents = Vec::from_iter(catalog.get::<Array>("OutputIntents").unwrap().iter::<Dict>());
    assert_eq!((intents.len(), name(&intents[0], "S").as_str()), (1, "GTS_PDFX"));
    assert_eq!(text(&intents[0], "OutputConditionIdentifier"), "CGATS TR 001");
    assert_eq!(text(&intents[0], "RegistryName"), "http://www.color.org");
    let (trim, whole) = ([9.0, 9.0, 189.0, 261.0], [0.0, 0.0, 198.0, 270.0]);
    for (key, expected) in [("TrimBox", trim), ("BleedBox", whole), ("MediaBox", whole)] {
        assert_eq!(page_boxes(&bytes, key), [expected; 12]);
    }
    for page in pdf.pages().iter() {
        assert!(!page.raw().contains_key("ArtBox") && !page.raw().contains_key("Annots"));
    }
}

/// Returns how many colours it sets.
fn check_operators(content: &[u8]) -> usize {
    let mut colours = 0;
    for operation in lopdf::content::Content::decode(content).unwrap().operations {
        let forbidden = ["rg", "RG", "cs", "CS", "sc", "SC", "scn", "SCN", "gs", "sh", "BI"];
        assert!(!forbidden.contains(&operation.operator.as_str()), "{operation:?}");
        if operation.operator.eq_ignore_ascii_case("k") {
            let ink: f32 = operation.operands.iter().map(|share| share.as_float().unwrap()).sum();
            assert!(ink <= 2.4, "{operation:?}");
            colours += 1;
        }
    }
    colours
}

#[test]
fn there_are_only_process_inks_and_embedded_fonts_and_nothing_is_transparent() {
    let ws = with_a_logo();
    let extras = ["--logo logo.png", "--theme animals", "--back logo.png"].into_iter().cycle();
    for (look, extra) in LOOKS.into_iter().zip(extras) {
        let pdf =
            Pdf::new(ws.file(&format!("pdf --shop drivethru --look {look} {extra}"))).unwrap();
        let pages = pdf.pages().iter();
        let mut colours: usize =
            pages.map(|page| check_operators(page.page_stream().unwrap())).sum();
        let (mut images, mut fonts) = (0, 0);
        for object in pdf.objects() {
            let stream: Option<Stream> = object.clone().into_stream();
            let Some(entries) = stream.as_ref().map(|it| it.dict().clone()).or(object.into_dict())
            else {
                continue;
            };
            for key in
                ["SMask", "Group", "ExtGState", "Pattern", "TR", "HT", "OPI", "OpenAction", "AA"]
            {
                assert!(!entries.contains_key(key), "{look} {extra}: {key}");
            }
            assert!(["", "FlateDecode"].contains(&name(&entries, "Filter").as_str()));
            fonts += usize::from(entries.contains_key("FontFile2"));
            let content = || stream.as_ref().unwrap().decoded().unwrap();
            match name(&entries, "Subtype").as_str() {
                "Form" => colours += check_operators(&content()),
                "Image" if entries.get("ImageMask") != Some(true) => {
                    assert_eq!(name(&entries, "ColorSpace"), "DeviceCMYK");
                    let ink =
                        |pixel: &[u8]| pixel.iter().map(|&ink| f64::from(ink) / 255.0).sum::<f64>();
                    assert!(content().chunks(4).all(|pixel| ink(pixel) <= 2.4));
                    images += 1;
                }
                _ => {}
            }
        }
        assert_eq!(fonts, pdf.pages()[1].resources().fonts.len());
        assert!(colours > 0 && (images > 0) == extra.contains("logo"), "{look} {extra}");
    }
}

#[test]
fn a_flattened_logo_has_no_box_or_halo_round_it() {
    let ws = with_a_logo();
    let options = "--look midnight --logo logo.png --max 3";
    let [press, screen] = [("--shop drivethru", 0), ("--layout single --bleed 1/8in", 1)]
        .map(|(way, back)| render_pdf(&ws.file(&format!("pdf {options} {way}")), back, 72.0));
    let lightness = |pixel: &image::Rgba<u8>| i32::from(pixel[1]);
    let differences = press.pixels().zip(screen.pixels()).map(|(a, b)| lightness(a) - lightness(b));
    let worst = differences.map(i32::abs).max().unwrap();
    assert!(worst < 60, "{worst}");
}

/// In degrees round the colour wheel.
fn hue(colour: [u8; 3]) -> f64 {
    let [red, green, blue] = colour.map(f64::from);
    (3_f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}

/// hayro shows process inks through a profile of SWOP that is not the one they were matched with.
#[test]
fn every_ink_keeps_its_colour_on_the_press() {
    let ws = Workspace::new();
    for look in LOOKS {
        let options = format!("--scheme base7 --colour --max 6 --look {look}");
        let press = ws.pages(&format!("pdf {options} --shop drivethru"));
        let screen =
            ws.pages(&format!("pdf {options} --back pattern --layout single --bleed 1/8in"));
        let colours = |page: &Page| {
            let words = page.words.iter().map(|word| word.colour);
            Vec::from_iter(words.chain(page.paths.iter().map(|path| path.colour)))
        };
        let printed = [colours(&press[1]), colours(&press[0])].concat();
        let meant = [colours(&screen[0]), colours(&screen[1])].concat();
        assert_eq!(printed.len(), meant.len());
        let is_vivid =
            |colour: &[u8; 3]| colour.iter().max().unwrap() - colour.iter().min().unwrap() > 80;
        let vivid =
            Vec::from_iter(meant.into_iter().zip(printed).filter(|(meant, _)| is_vivid(meant)));
        assert!(vivid.len() >= 5);
        for (meant, printed) in vivid {
            let turn = (hue(meant) - hue(printed) + 540.0) % 360.0 - 180.0;
            assert!(turn.abs() < 14.0, "{look}: {meant:?} prints as {printed:?}");
        }
    }
}

#[test]
fn a_coloured_ground_fills_a_shops_bleed_on_both_sides() {
    let ws = Workspace::new();
    for what in ["pdf --max 3", "pack magician --max 3", "pack magician --trick match --pairs 2"] {
        let pages = ws.pages(&format!("{what} --look midnight --shop drivethru"));
        let is_covered = |page: &Page| page.paths[0].ink.area() > page.size.area() - 1.0;
        assert!(pages.iter().all(is_covered), "{what}");
    }
    let front = ws.file("png --max 3 --look midnight --shop mpc");
    assert_eq!(image::load_from_memory(&front).unwrap().into_rgb8()[(0, 0)].0, [0x0d, 0x14, 0x24]);
}
