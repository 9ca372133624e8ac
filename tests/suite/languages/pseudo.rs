//! In the pseudo-language every word is accented and 40% longer, so what has missed the catalogue
//! stands out, and so does a layout that has room only for English.

use super::page::{is_a_file_name, overflow, wording_of};
use crate::support::*;

/// Every vowel of the pseudo-language has an accent.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    // Numerals in a large base have capital letters in them.
    words.filter(|word| word.contains(['a', 'e', 'i', 'o', 'u', 'y', 'I', 'O', 'U'])).collect()
}

fn assert_no_english(path: &str, text: &str) {
    let mut english = english_in(text);
    english.retain(|word| !is_a_file_name(path, word));
    assert!(english.is_empty(), "{path}: {english:?}");
}

/// Checks every file that a command makes.
fn check(ws: &Workspace, command: &str) {
    let paths = ws.run(&format!("{command} --lang en-XA")).stdout;
    // A cut file has the same words as its PDF.
    for path in paths.lines().filter(|path| !path.ends_with(".svg")) {
        if path.ends_with(".html") {
            assert_no_english(path, &wording_of(&ws.read_text(path)));
            continue;
        }
        for (index, page) in read_pdf(&ws.read(path)).iter().enumerate() {
            assert_no_english(path, &page.text());
            assert_eq!(overflow(path, index, page), [""; 0], "{path}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_classroom_pack_has_no_english_and_no_overflow() {
    let ws = Workspace::new();
    let levels = ["starter", "core", "extension"].into_iter().cycle();
    for (deck, level) in decks().into_iter().zip(levels) {
        check(&ws, &format!("pack classroom {deck} --level {level} --sets 1 --format pdf,html"));
    }
}

#[test]
fn the_sheet_and_the_magicians_pack_have_no_english_and_no_overflow() {
    let ws = Workspace::new();
    for deck in decks() {
        check(&ws, &format!("pdf {deck}"));
        check(&ws, &format!("pack magician {deck} --format pdf,html"));
    }
}

fn decks() -> Vec<String> {
    let themes = ["--theme birthday", "--theme animals --scheme base3 --colour", "--theme zodiac"];
    kinds_of_scheme().into_iter().chain(themes.map(String::from)).collect()
}

#[test]
fn the_other_parts_have_no_english_and_no_overflow() {
    let ws = Workspace::new();
    for command in [
        "pdf chart",
        "html chart",
        "pdf calibration --back-offset 1mm,2mm",
        "pdf --layout fold --back pattern --sets 2",
        "pack match --format pdf,html",
        "pack magician --trick match",
        "pack magician --trick match --pairs 12 --look party",
        "pack magician --theme playing-cards --look victorian",
        "pack magician --scheme base4 --colour --look midnight",
        "pdf giveaway --look plain",
        "pack classroom --trick match --level starter,core,extension --sets 1 --format pdf,html",
        "pack match --pairs 2",
        "pack match --pairs 26",
    ] {
        check(&ws, command);
    }
}

#[test]
fn the_terminal_has_no_english_but_the_names_of_schemes() {
    let ws = Workspace::new();
    ws.write("text.txt", "žžž žž");
    let names = ws.run("list schemes").stdout;
    let names: Vec<_> =
        names.lines().flat_map(|line| english_in(line.split(' ').next().unwrap())).collect();
    for (command, replies) in [
        ("show --scheme hamming", ""),
        ("show --scheme base3 --colour --theme fruit", ""),
        ("explain 1 --scheme prime", ""),
        ("explain 7 --scheme base4 --colour --theme animals", ""),
        ("compare --max 1000000000000", ""),
        ("compare --cards 9", ""),
        ("match check 'žž žžž žž' --pairs 3", ""),
        ("match fit text.txt", ""),
        ("match suggest --pairs 9", ""),
        ("play --scheme hamming", "?\n1\n1\n1\n1\n0\n0\n0\n"),
        ("play --scheme base4 --colour", "0\n0\n0\n"),
    ] {
        let said = ws.attempt_with_input(&format!("{command} --lang en-XA"), replies).stdout;
        let english: Vec<_> =
            english_in(&said).into_iter().filter(|word| !names.contains(word)).collect();
        assert!(said.len() > 50 && english.is_empty(), "{command}: {english:?}");
    }
}
