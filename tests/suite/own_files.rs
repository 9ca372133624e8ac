//! Names in any script, and pictures and fonts in the formats that teachers have.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::support::*;

const LIVE_TEXT: &str = include_str!("../data/pictures/logo-live-text-a.svg");

fn red(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_pixel(40, 30, [200, 0, 0].into()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
#[ignore = "needs Noto's fonts and poppler; .ci/run runs it"]
fn names_in_other_scripts_are_set_in_the_computers_fonts() {
    let ws = Workspace::new();
    let names = ["Ada King", "مريم", "王小明", "김민준", "สมชาย"];
    ws.write("class.txt", names.join("\n")).write("plain.txt", "Ada King\n");
    let said = ws.run("pack classroom --roster class.txt --out-dir p").stderr;
    assert!(said.contains("set in this computer’s") && said.contains("CJK SC"), "{said}");
    let text = std::process::Command::new("pdftotext")
        .arg(ws.path("p/worksheets.pdf"))
        .arg("-")
        .output()
        .unwrap()
        .stdout;
    names.iter().for_each(|name| assert!(String::from_utf8_lossy(&text).contains(name), "{name}"));
    let first = |roster: &str| {
        let page = ws.pages(&format!("pdf worksheet --roster {roster}")).swap_remove(0);
        (page.text().replace(char::is_whitespace, ""), page.ink().reduce(|all, it| all.union(it)))
    };
    assert_eq!(first("class.txt"), first("plain.txt"));
    assert!(!ws.run("pdf worksheet --roster plain.txt").stderr.contains("computer"));
}

#[test]
fn a_letter_in_no_font_names_its_pupil_and_keeps_them() {
    let ws = Workspace::new();
    let said = ws
        .write("class.txt", "Ada King\nBo L\u{378}\n")
        .attempt("pdf worksheet --roster class.txt")
        .stderr;
    assert!(
        said.contains("line 2: Bo L") && said.contains("U+0378") && said.contains("install a font"),
        "{said}"
    );
    assert!(!said.contains("leave"), "{said}");
}

#[test]
fn a_web_font_prints_as_its_original_does() {
    let ws = Workspace::new();
    ws.write("words.txt", "سلام\nبنت\nبيت");
    let with = |font: &[u8]| {
        render_pdf(&ws.write("font", font).file("pdf --words words.txt --font font"), 0, 60.0)
    };
    let original = with(include_bytes!("../data/fonts/right-to-left.ttf"));
    for web in [
        &include_bytes!("../data/fonts/right-to-left.woff")[..],
        include_bytes!("../data/fonts/right-to-left.woff2"),
    ] {
        assert!(with(web) == original);
        ws.write("font", &web[..web.len() / 2]).refuses("pdf --font font", 1, "damaged");
    }
}

#[test]
fn gif_bmp_and_svg_are_taken_wherever_a_picture_is() {
    let ws = Workspace::new();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 30'><rect width='40' height='30' fill='#c80000'/></svg>";
    let reds = |line: &str, page| {
        render_pdf(&ws.file(line), page, 40.0)
            .pixels()
            .filter(|it| it[0].abs_diff(200) < 9 && it[1] < 9)
            .count()
    };
    ws.write("deck/blue.svg", svg.replace("c80000", "0000c8"));
    for (name, bytes) in
        [("a.gif", red(ImageFormat::Gif)), ("a.bmp", red(ImageFormat::Bmp)), ("a.svg", svg.into())]
    {
        ws.write(name, &bytes).write(&format!("deck/{name}"), &bytes);
        assert!(reds(&format!("pdf worksheet --logo {name}"), 0) > 100, "{name}");
        assert!(reds(&format!("pdf --back {name}"), 1) > 10_000, "{name}");
        assert!(reds("pdf --pictures deck", 0) > 1000, "{name}");
        std::fs::remove_file(ws.path(format!("deck/{name}"))).unwrap();
        ws.write(name, &bytes[..bytes.len() / 2]).refuses(&format!("pdf --logo {name}"), 1, name);
    }
}

#[test]
fn live_text_is_drawn_with_a_note_of_any_stand_in() {
    let ws = Workspace::new();
    let made = |svg: &str| {
        let said = ws.write("logo.svg", svg).run("pdf worksheet --logo logo.svg -o out.pdf").stderr;
        let (place, _) = read_pdf(&ws.read("out.pdf"))[0].pictures[0];
        (place.width() / place.height(), said)
    };
    let (shape, said) = made(LIVE_TEXT);
    assert!(
        shape > 2.5 && said.contains("asks for Arial, and is drawn in Source Sans"),
        "{shape} {said}"
    );
    let (shape, said) = made(&LIVE_TEXT.replace("Arial, ", ""));
    assert!(shape > 2.5 && !said.contains("drawn in"), "{said}");
    assert!(!made(include_str!("../data/pictures/logo-empty-text-a.svg")).1.contains("drawn in"));
    ws.write("logo.svg", LIVE_TEXT.replace("Oak School", &"Oak ".repeat(9000))).refuses(
        "pdf --logo logo.svg",
        1,
        "200,000",
    );
}
