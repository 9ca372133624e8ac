//! Type that every pupil can read, and ink that every photocopier keeps.

use crate::support::*;

/// The size of the smallest word above the foot, passing over powers and indices.
fn smallest(pages: &[Page]) -> f64 {
    let sizes = pages.iter().flat_map(|page| {
        let (foot, words) = (page.size.height - 20.0 * MM, &page.words);
        let is_a_script = |index: usize| {
            index > 0 && (words[index].size / words[index - 1].size - 0.68).abs() < 0.001
        };
        let body = (0..words.len())
            .filter(move |&index| words[index].ink.y0 < foot && !is_a_script(index));
        body.map(|index| words[index].size).collect::<Vec<_>>()
    });
    sizes.fold(f64::INFINITY, f64::min)
}

fn worksheets_are_in_twelve_point(schemes: &[String]) {
    let ws = Workspace::new();
    for scheme in schemes {
        let pages = ws.pages(&format!("pdf worksheet {scheme} --level starter,core,extension"));
        assert!(smallest(&pages) > 11.99, "{scheme}: {}", smallest(&pages));
        assert!(pages.iter().all(|page| page.words.last().unwrap().size > 11.99));
    }
}

#[test]
fn nothing_on_a_worksheet_is_under_twelve_points() {
    worksheets_are_in_twelve_point(&["", "--scheme hamming", "--theme animals"].map(String::from));
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn nor_is_it_for_any_scheme() {
    worksheets_are_in_twelve_point(&every_scheme());
}

#[test]
fn large_print_loses_no_word_and_keeps_within_the_margins() {
    let ws = Workspace::new();
    for part in [
        "worksheet --scheme hamming",
        "exit-ticket",
        "lesson --sets 1 --max 7",
        "marking-grid --sets 2",
        "script",
    ] {
        let (usual, large) =
            (ws.pages(&format!("pdf {part}")), ws.pages(&format!("pdf {part} --text-size 36pt")));
        assert!(part == "script" || smallest(&large) > 35.9, "{part}: {}", smallest(&large));
        for page in &large {
            let area = page.size.to_rect().inset(-6.0 * MM);
            assert!(page.ink().all(|ink| area.contains_rect(ink)), "{part}: {}", page.text());
        }
        let text = String::from_iter(large.iter().map(Page::text)).replace(' ', "");
        let first = usual[0].text();
        let mut words =
            first.split(' ').filter(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
        assert_eq!(words.find(|word| !text.contains(word)), None, "{part}");
    }
}

#[test]
fn a_size_has_limits_and_may_leave_out_its_unit() {
    let ws = Workspace::new();
    assert_eq!(
        ws.file("pdf worksheet --text-size 18"),
        ws.file("pdf worksheet --text-size 0.25in")
    );
    for size in ["11pt", "37", "-14", "nan", "2cm"] {
        ws.refuses(&format!("pdf worksheet --text-size {size}"), 2, "from 12 to 36 points");
    }
    assert!(ws.text("html handout --text-size 20").contains("--body: 20pt"));
}

#[test]
fn the_text_font_is_for_text_and_not_for_cards() {
    let ws = Workspace::new();
    ws.write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf")).write("bad.ttf", "no");
    let embeds = |line: &str, name: &str| String::from_utf8_lossy(&ws.file(line)).contains(name);
    assert!(embeds("pdf worksheet --text-font readable", "AtkinsonHyperlegibleNext-Bold"));
    assert!(!embeds("pdf worksheet --text-font readable", "SourceSans3"));
    assert!(embeds("pdf take-home --text-font readable", "SourceSans3-Semibold"));
    assert!(!embeds("pdf worksheet --text-font own.ttf", "SourceSans3-Regular"));
    assert_eq!(ws.text("html worksheet --text-font readable").matches("@font-face").count(), 3);
    assert!(
        ws.run("pdf worksheet --text-font own.ttf")
            .stderr
            .contains("nothing in the text will look bold")
    );
    ws.refuses("pdf worksheet --text-font readible", 2, "readable");
    ws.refuses("pdf worksheet --text-font bad.ttf", 1, "bad.ttf");
}

#[test]
fn in_black_ink_no_word_or_line_is_grey() {
    let ws = Workspace::new();
    let commands = [
        "pack classroom --sets 1 --scheme base3 --colour --max 8",
        "pack magician --max 7 --format pdf",
        "pdf chart",
    ];
    for command in commands {
        let made = ws.run(&format!("{command} --ink black")).stdout;
        for path in made.lines().filter(|path| path.ends_with(".pdf")) {
            for page in read_pdf(&ws.read(path)) {
                let lines =
                    page.paths.iter().filter(|path| path.stroke.is_some()).map(|path| path.colour);
                let mut inks = page.words.iter().map(|word| word.colour).chain(lines);
                assert_eq!(inks.find(|ink| ![[0; 3], [255; 3]].contains(ink)), None, "{path}");
            }
        }
    }
    let html = ws.text("html worksheet --ink black");
    assert!(
        html.contains("--small-print: #000000")
            && !html.contains("#4a4a4a")
            && !html.contains("#9a9a9a")
    );
}
