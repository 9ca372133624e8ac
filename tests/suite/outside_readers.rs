//! Checks that need other programs and fonts. `.ci/run` installs them and runs these.

use std::process::Command;

use unicode_normalization::UnicodeNormalization;

use crate::formats::assert_formats_agree;
use crate::support::*;

const NOTO: &str = "/usr/share/fonts/truetype/noto";

/// Runs a program that must succeed without a word of complaint.
fn outside(ws: &Workspace, program: &str, arguments: &[&str]) -> String {
    let ended = Command::new(program)
        .args(arguments)
        .current_dir(ws.path("."))
        .output()
        .unwrap_or_else(|why| panic!("{program}: {why}"));
    let stderr = String::from_utf8_lossy(&ended.stderr);
    // Debian's mutool says this of itself, whatever the file.
    let complaints: Vec<&str> =
        stderr.lines().filter(|line| !line.contains("ICC support is not available")).collect();
    assert!(ended.status.success() && complaints.is_empty(), "{program} {arguments:?}: {stderr}");
    String::from_utf8_lossy(&ended.stdout).into_owned()
}

fn check_pdf(ws: &Workspace, file: &str) {
    outside(ws, "qpdf", &["--check", file]);
    outside(ws, "mutool", &["draw", "-q", "-r", "20", "-o", "page.pgm", file]);
    // This loads every object, and so complains of any gap in the cross-reference table.
    outside(ws, "mutool", &["extract", file]);
    outside(ws, "pdftoppm", &["-r", "20", file, "page"]);
    let fonts = outside(ws, "pdffonts", &[file]);
    assert!(
        fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
        "not all embedded, subset and mapped: {fonts}"
    );
}

#[test]
#[ignore = "needs poppler, qpdf and mutool; .ci/run runs it"]
fn three_other_readers_accept_every_kind_of_pdf() {
    let ws = Workspace::new();
    image::RgbaImage::from_fn(40, 40, |x, y| [200, 0, 6 * x as u8, 6 * y as u8].into())
        .save(ws.path("back.png"))
        .unwrap();
    for line in [
        "pack classroom --sets 2",
        "pack magician --theme birthday",
        "pack match --pairs 9",
        "pdf chart",
        "pdf calibration",
        "pdf --shop drivethru --back back.png",
        "pdf --layout fold --scheme window --bleed 2mm",
    ] {
        ws.run(line)
            .stdout
            .lines()
            .filter(|file| file.ends_with(".pdf"))
            .for_each(|file| check_pdf(&ws, file));
    }
}

#[test]
#[ignore = "needs veraPDF and Debian's Noto fonts; .ci/run runs it"]
fn verapdf_passes_every_part_as_pdf_ua() {
    let ws = Workspace::new();
    image::RgbaImage::from_fn(40, 40, |x, y| [200, 0, 6 * x as u8, 6 * y as u8].into())
        .save(ws.path("logo.png"))
        .unwrap();
    ws.write("class.txt", "Amy Ross\nليلى حداد\nक्षत्रिय\n");
    let fonts = format!(
        "--font {NOTO}/NotoNaskhArabic-Regular.ttf --font {NOTO}/NotoSansDevanagari-Regular.ttf"
    );
    let mut files = Vec::new();
    for (folder, line) in [
        &format!("pack classroom --scheme base4 --colour --roster class.txt {fonts} --duplex long-edge"),
        "pack classroom --theme animals --level starter --sets 1 --text-size 16pt --logo logo.png --lang pl",
        "pack classroom --trick match --sets 1 --lang de",
        "pack magician --scheme hamming --look midnight --logo logo.png --link https://example.org",
        "pack magician --theme zodiac --layout fold --ink black --byline Zoë --lang fr",
        "pack magician --trick match --look party",
        "pack match",
        "pack magician --trick force --byline Zoë",
        "pack classroom --trick parity --sets 1",
        "pdf handout --trick piles",
        "pdf handout --trick stack",
        "pdf --scheme window --sets 1 --copies 2",
        "pdf --theme playing-cards --layout single --back logo.png",
        "pdf --sets 3 --card-size poker",
        "pdf chart",
        "pdf calibration",
    ]
    .into_iter()
    .enumerate()
    {
        let made = ws.run(&format!("{line} --out-dir {folder}")).stdout;
        files.extend(made.lines().filter(|file| file.ends_with(".pdf")).map(String::from));
    }
    for part in ws.run("list parts").stdout.lines().filter_map(|line| line.split(' ').next()) {
        let name = part.replace("chart", "how-many-cards");
        assert!(files.iter().any(|file| file.contains(&name)), "{part}");
    }
    let options = ["--flavour", "ua1", "--format", "text", "--verbose"];
    let arguments = Vec::from_iter(options.into_iter().chain(files.iter().map(String::as_str)));
    let ended = Command::new("verapdf").args(arguments).current_dir(ws.path(".")).output().unwrap();
    let report = String::from_utf8_lossy(&ended.stdout);
    let passed = report.lines().filter(|line| line.starts_with("PASS "));
    assert_eq!(passed.count(), files.len(), "{report}");
}

#[test]
#[ignore = "needs poppler and mutool; .ci/run runs it"]
fn other_readers_find_the_main_sheets_size_and_numbers() {
    let ws = Workspace::new();
    ws.run("pdf --scheme base4 --colour -o main.pdf");
    check_pdf(&ws, "main.pdf");
    let info = outside(&ws, "pdfinfo", &["main.pdf"]);
    assert!(
        info.contains("595.276 x 841.89 pts (A4)") && info.contains("Guess my number"),
        "{info}"
    );

    ws.run("pdf --scheme base4 --colour --layout single -o single.pdf");
    for (page, place) in [("1", 1), ("2", 4), ("3", 16)] {
        let expected: Vec<u32> = (1..=63).filter(|number| number / place % 4 != 0).collect();
        assert_eq!(
            numbers_in(&outside(
                &ws,
                "pdftotext",
                &["-layout", "-f", page, "-l", page, "single.pdf", "-"]
            )),
            expected
        );
        assert_eq!(
            numbers_in(&outside(&ws, "mutool", &["draw", "-q", "-F", "txt", "single.pdf", page])),
            expected
        );
    }
}

#[test]
#[ignore = "needs poppler, hb-shape and Debian's Noto fonts; .ci/run runs it"]
fn other_scripts_are_shaped_as_harfbuzz_shapes_them() {
    for (font, word, others) in [
        ("truetype/noto/NotoNaskhArabic-Regular.ttf", "القاهرة", "دمشق\nبيروت"),
        ("truetype/noto/NotoSansHebrew-Regular.ttf", "ירושלים", "חיפה\nאילת"),
        ("truetype/noto/NotoSansDevanagari-Regular.ttf", "क्षत्रिय", "दिल्ली\nकिताब"),
        ("opentype/noto/NotoSansCJK-Regular.ttc", "北海道", "さくら\n서울"),
    ] {
        let (ws, font) = (Workspace::new(), format!("/usr/share/fonts/{font}"));
        ws.write("list.txt", format!("{word}\n{others}\n"));
        let options = format!("--words list.txt --font {font} --layout single");
        assert_eq!(ws.run(&format!("pdf {options} -o deck.pdf --quiet")).stderr, "");
        check_pdf(&ws, "deck.pdf");
        assert!(outside(&ws, "pdftotext", &["deck.pdf", "-"]).contains(word));
        assert_formats_agree(&ws, &options, 0);

        // The SVG gives each glyph's place in thousandths of an em, as these fonts are measured.
        let shaped: serde_json::Value =
            serde_json::from_str(&outside(&ws, "hb-shape", &["-O", "json", "--ned", &font, word]))
                .unwrap();
        let expected: Vec<f64> =
            shaped.as_array().unwrap().iter().map(|glyph| glyph["dx"].as_f64().unwrap()).collect();
        let svg = ws.text(&format!("svg {options}"));
        let tree = roxmltree::Document::parse(&svg).unwrap();
        let run = tree
            .descendants()
            .find(|node| node.has_tag_name("g") && node.attribute("fill") == Some("#000000"))
            .unwrap();
        let places = run
            .children()
            .filter(|node| node.is_element())
            .map(|glyph| glyph.attribute("x").map_or(0.0, |x| x.parse().unwrap()));
        let places: Vec<f64> = places.collect();
        assert_eq!(places.len(), expected.len(), "{word}");
        places.iter().zip(&expected).for_each(|(ours, theirs)| assert_near(*ours, *theirs, 3.0));

        ws.run(&format!("pdf worksheet --roster list.txt --font {font} -o class.pdf"));
        assert!(outside(&ws, "pdftotext", &["class.pdf", "-"]).contains(word));
    }
}

#[test]
#[ignore = "needs poppler, mutool and Debian's Noto fonts; .ci/run runs it"]
fn right_to_left_words_copy_as_they_were_typed() {
    let arabic = ["سلام", "بنت", "بيت", "تين", "مُحَمَّد", "عبد الله", "می\u{200c}خواهم"];
    let hebrew = ["יֶלֶד", "סֵפֶר", "שָׁלוֹם"];
    for (font, words) in [
        ("NotoNaskhArabic", &arabic[..]),
        ("NotoSansArabic", &arabic),
        ("NotoSansHebrew", &hebrew),
        ("NotoSerifHebrew", &hebrew),
    ] {
        let ws = Workspace::new();
        ws.write("list.txt", words.join("\n"));
        for what in ["--words", "worksheet --roster"] {
            ws.run(&format!("pdf {what} list.txt --font {NOTO}/{font}-Regular.ttf -o out.pdf"));
            check_pdf(&ws, "out.pdf");
            let poppler = outside(&ws, "pdftotext", &["out.pdf", "-"]);
            let mutool = outside(&ws, "mutool", &["draw", "-q", "-F", "txt", "out.pdf"]);
            for word in words.iter().map(|word| word.nfc().collect::<String>()) {
                assert!(poppler.contains(&word), "{font}: {word} is not in {poppler}");
                // Debian 12's mutool gives every line from left to right.
                let reversed: String = word.chars().rev().collect();
                assert!(mutool.contains(&word) || mutool.contains(&reversed), "{font}: {word}");
            }
        }
    }
}

#[test]
#[ignore = "needs poppler, qpdf, mutool and Debian's Noto fonts; .ci/run runs it"]
fn a_class_may_have_names_in_several_scripts() {
    let (ws, names) =
        (Workspace::new(), ["Amy Ross", "ليلى حداد", "王小雨", "Олег Бойко", "Ƙasimu"]);
    ws.write("class.csv", format!("Name\n{}\n", names.join("\n")));
    ws.run(&format!(
        "pdf worksheet --roster class.csv -o class.pdf --font {NOTO}/NotoNaskhArabic-Regular.ttf \
         --font /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
    ));
    check_pdf(&ws, "class.pdf");
    let text = outside(&ws, "pdftotext", &["class.pdf", "-"]);
    names.iter().for_each(|name| assert!(text.contains(name), "{name}"));
}

#[test]
#[ignore = "needs poppler, qpdf and mutool; .ci/run runs it"]
fn other_readers_accept_variable_fonts() {
    for font in ["variable.ttf", "variable-cff2.otf"] {
        let ws = crate::fonts::with_fonts();
        ws.write("list.txt", "I\nII\nIII\n")
            .run(&format!("pdf --words list.txt --font {font} -o out.pdf"));
        check_pdf(&ws, "out.pdf");
        assert!(outside(&ws, "pdffonts", &["out.pdf"]).contains("+Bars-600"));
    }
}

#[test]
#[ignore = "needs util-linux's script; .ci/run runs it"]
fn a_terminal_gets_a_progress_bar_and_no_raw_bytes() {
    let ws = Workspace::new();
    let on_a_terminal = |line: &str| {
        let command = format!("'{}' {line}", env!("CARGO_BIN_EXE_cardgen"));
        let ended = Command::new("script")
            .args(["-qec", &command, "/dev/null"])
            .env("TERM", "xterm")
            .current_dir(ws.path("."))
            .output()
            .unwrap();
        (ended.status.code(), String::from_utf8_lossy(&ended.stdout).into_owned())
    };
    for format in ["pdf", "png"] {
        let (code, shown) = on_a_terminal(&format!("{format} -o -"));
        assert!(code == Some(2) && shown.contains("gibberish"), "{shown}");
    }
    assert!(on_a_terminal("pdf --sets 300").1.contains("/300"));
}
