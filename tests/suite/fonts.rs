//! Users' own fonts, and what ours cover. `tests/data/fonts/make.py` describes most of those used.

use crate::formats::assert_formats_agree;
use crate::support::*;

pub fn with_fonts() -> Workspace {
    let ws = Workspace::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/fonts");
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), ws.path(file.file_name())).unwrap();
    }
    ws
}

/// The words of a PDF, each from left to right.
fn words(ws: &Workspace, line: &str) -> Vec<String> {
    let pages = ws.pages(line);
    pages.iter().flat_map(|page| &page.words).map(|word| word.text.trim().into()).collect()
}

fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

/// The width of a word's ink, in thousandths of an em.
fn ink_width(ws: &Workspace, line: &str, text: &str) -> f64 {
    let pages = ws.pages(line);
    let word = pages[0].words.iter().find(|word| word.text.trim() == text).unwrap();
    1000.0 * word.ink.width() / word.size
}

#[test]
fn each_letter_comes_from_the_first_font_that_has_it() {
    let ws = with_fonts();
    ws.write("class.csv", "Name\nسلام\n丨丨\n").write("list.txt", "I\n");
    let class = "pdf worksheet --roster class.csv";
    let found = words(&ws, &format!("{class} --font variable.ttf --font right-to-left.ttf"));
    assert!(found.contains(&reversed("سلام")) && found.contains(&"丨丨".into()), "{found:?}");

    let bar = |fonts: &str| ink_width(&ws, &format!("pdf --words list.txt {fonts}"), "I");
    assert_near(bar("--font variable.ttf --font partly-colour.ttf"), 120.0, 1.0);
    assert_near(bar("--font partly-colour.ttf --font variable.ttf"), 400.0, 1.0);
    ws.refuses(&format!("pdf{}", " --font variable.ttf".repeat(13)), 2, "13 fonts are too many");
}

#[test]
fn a_variable_font_is_semibold_on_cards_and_regular_in_prose() {
    let ws = with_fonts();
    ws.write("list.txt", "I\nII\nowl\n").write("stroke.txt", "丨\n");
    for font in ["variable.ttf", "variable-cff2.otf"] {
        let options = format!("--words list.txt --font {font} --layout single");
        // A bar is a fifth of its weight wide, with 100 between it and the next.
        assert_near(ink_width(&ws, &format!("pdf {options}"), "I"), 120.0, 1.0);
        assert_formats_agree(&ws, &options, 1);
        let pair = format!("pdf --words list.txt --font {font}");
        assert_near(ink_width(&ws, &pair, "II"), 340.0, 1.0);
        let pdf = ws.file(&format!("pdf crib --words stroke.txt --font {font}"));
        assert!(String::from_utf8_lossy(&pdf).contains("+Bars-400"));
    }
}

#[test]
fn names_in_african_sami_and_caucasian_alphabets_need_no_font() {
    let names = [
        "Ƙasimu",
        "Ƴaƴa",
        "Ɗanjuma",
        "Ƒiaƒe",
        "Ʋeɖo",
        "Ǥuđni",
        "Ṱhavha",
        "Ɲɔgɔn",
        "Ҳаҽыр",
        "Ӏасхьаб",
    ];
    let ws = Workspace::new();
    ws.write("names.txt", names.join("\n"));
    for line in ["pdf --words names.txt", "pdf crib --words names.txt"] {
        let found = words(&ws, line).join(" ");
        names.iter().for_each(|name| assert!(found.contains(name), "{line}: {name} in {found}"));
    }
}

#[test]
fn a_letter_that_was_first_drawn_under_an_accent_still_copies_as_itself() {
    let ws = Workspace::new();
    ws.write("names.txt", "Ǩiurrâl\nKim\n");
    assert!(words(&ws, "pdf --words names.txt").contains(&"Kim".into()));
}

#[test]
fn every_letter_of_the_latin_and_cyrillic_blocks_is_covered() {
    let blocks = ('\u{c0}'..='\u{2af}').chain('\u{400}'..='\u{52f}').chain('\u{1e00}'..='\u{1eff}');
    let letters: Vec<char> = blocks.filter(|letter| letter.is_alphabetic()).collect();
    let lines: Vec<String> = letters.chunks(30).map(String::from_iter).collect();
    let ws = Workspace::new();
    ws.write("letters.txt", lines.join("\n")).run("pdf crib --words letters.txt");
}

#[test]
fn a_colour_font_is_refused_as_one_in_every_format() {
    let ws = with_fonts();
    for format in ["pdf", "svg", "png", "html"] {
        let line = format!("{format} --theme animals --ink black --font");
        ws.refuses(&format!("{line} empty-colour-glyph.ttf"), 1, "this is a colour font");
        ws.refuses(&format!("{line} partly-colour.ttf"), 1, "has '🐈' only as a coloured picture");
    }
}

#[test]
fn a_licence_that_forbids_embedding_gets_a_warning() {
    let ws = with_fonts();
    let said = ws.run("pdf --font no-embedding.ttf").stderr;
    assert!(said.contains("no-embedding.ttf: this font's maker forbids embedding"), "{said}");

    let mut font = ws.read("no-embedding.ttf");
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let fs_type = 8 + u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap()) as usize;
    for (rights, warns) in
        [(0, false), (4, false), (6, false), (8, false), (0x100, true), (0x208, true)]
    {
        font[fs_type..][..2].copy_from_slice(&u16::to_be_bytes(rights));
        let said = ws.write("other.ttf", &font).run("pdf --font other.ttf").stderr;
        assert_eq!(said.contains("check its licence"), warns, "{rights:#x}: {said}");
    }
}

#[test]
fn entries_that_print_alike_are_a_repeat() {
    let ws = with_fonts();
    for (first, second, options) in [
        ("👍🏻", "👍🏿", ""),
        ("👍", "👍🏽", ""),
        ("TAXI", "\u{422}\u{410}\u{425}I", ""),
        ("I", "J", "--font partly-colour.ttf"),
    ] {
        ws.write("list.txt", format!("{first}\nowl\n{second}\n"));
        let cause = format!("'{first}' and '{second}' print alike, as entries 1 and 3");
        ws.refuses(&format!("pdf --words list.txt {options}"), 1, &cause);
    }
    ws.write("list.txt", "ice cream\nicecream\nIll\nlll\n👍\n👎\nresume\nrésumé\n");
    ws.run("pdf --words list.txt");
}

#[test]
fn the_library_refuses_them_too() {
    use cardgen::{Deck, Labels, Options, Part, scheme};
    for (words, cause) in [
        (["a b", "a\u{a0} b"], "print alike"),
        (["coop", "co\u{ad}op"], "print alike"),
        (["owl", "\u{200b}"], "entry 2 prints as nothing"),
    ] {
        let deck = Deck::labelled(scheme::named("binary").unwrap(), Labels::words(words).unwrap());
        let error = Part::Cards.make(&deck.unwrap(), &Options::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// Readers reverse what they find, so each character must be there once, in its place.
#[test]
fn right_to_left_text_has_a_glyph_for_each_character() {
    let list = ["سلام", "بنت", "بيت", "تين", "יֶלֶד", "ש\u{5b8}\u{5c1}לוֹם", "ילד"];
    let ws = with_fonts();
    ws.write("list.txt", list.join("\n"));
    let options = "--words list.txt --font right-to-left.ttf";
    let found = words(&ws, &format!("pdf {options}"));
    list.iter().for_each(|word| assert!(found.contains(&reversed(word)), "{word}: {found:?}"));
    assert_formats_agree(&ws, options, 0);
}
