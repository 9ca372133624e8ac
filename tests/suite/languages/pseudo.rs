//! In the pseudo-language every word is accented and 40% longer, so what has missed the catalogue
//! stands out, and so does a layout that has room only for English.

use crate::support::*;

/// Names that are typed or are names of files, which every language shares.
const UNTRANSLATED: &str = "display cards blank worksheets answers handout slides marking grid exit \
    ticket key take home poster starter";

/// Every vowel of the pseudo-language has an accent.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    // Numerals in a large base have capital letters in them.
    words.filter(|word| word.contains(['a', 'e', 'i', 'o', 'u', 'y', 'I', 'O', 'U'])).collect()
}

/// All that a visitor could see or hear, in any state of the game.
fn wording_of(html: &str) -> String {
    let between = |from: &str, to: &str| html.split_once(from)?.1.split(to).next();
    let mut wording = html_text(html) + between("<title>", "</title>").unwrap();
    if let Some(game) = between("<section", "</section>") {
        let xml = format!("<section{game}</section>").replace(" hidden>", ">");
        for node in roxmltree::Document::parse(&xml).unwrap().descendants() {
            wording.extend([" ", node.text().unwrap_or_default()]);
            for attribute in node.attributes() {
                wording += " ";
                match attribute.name() {
                    "data-decks" => {
                        let decks: Vec<serde_json::Value> =
                            serde_json::from_str(attribute.value()).unwrap();
                        for key in ["question", "found", "right", "wrong"] {
                            wording.extend(decks.iter().map(|deck| deck[key].to_string()));
                        }
                    }
                    "data-step" | "data-trick" => {}
                    name if name.starts_with("data-") || name == "aria-label" => {
                        wording += attribute.value()
                    }
                    _ => {}
                }
            }
        }
    }
    // The script fills in what is between braces.
    wording.split(['{', '}']).step_by(2).collect()
}

fn assert_no_english(path: &str, text: &str) {
    let mut english = english_in(text);
    english.retain(|word| {
        !(path.contains("lesson") && UNTRANSLATED.split_whitespace().any(|name| name == *word))
    });
    assert!(english.is_empty(), "{path}: {english:?}");
}

fn assert_no_overflow(path: &str, page: &Page) {
    let is_a_sheet = [
        "cards",
        "display",
        "crib",
        "envelope",
        "slides",
        "poster",
        "marking-grid",
        "menu",
        "giveaway",
    ]
    .iter()
    .any(|name| path.contains(name));
    let side = if is_a_sheet { 5.0 * MM } else { 0.1 * page.size.min_side() - 1.5 };
    let (area, slots) = (page.size.to_rect().inflate(-side, -5.0 * MM), page.slots());
    for (index, word) in page.words.iter().enumerate() {
        assert!(area.contains_rect(word.ink), "{path}: '{}' is in the margin", word.text);
        let mut cards = slots.iter().filter(|slot| slot.overlaps(word.ink));
        assert!(cards.all(|card| card.contains_rect(word.ink)), "{path}: '{}' is cut", word.text);
        for other in &page.words[..index] {
            let shared = word.ink.intersect(other.ink).size();
            // The box round a line takes in its highest accent and its lowest.
            // An accent that a font builds from parts is read as a word with no letters.
            let is_an_accent = [word, other].iter().any(|word| word.text == "\u{200b}");
            let overprinted = !is_an_accent
                && shared.width > 1.0
                && shared.height > 0.2 * word.size.min(other.size);
            assert!(!overprinted, "{path}: '{}' is on '{}'", word.text, other.text);
        }
    }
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
            // The first slide has a hand of cards, which overlap.
            if index > 0 || !path.contains("slides") {
                assert_no_overflow(path, page);
            }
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

/// A layout may leave out words that it has no room for, which no check of the page would notice.
#[test]
fn longer_words_are_not_left_off() {
    let ws = Workspace::new();
    for command in [
        "pdf",
        "pdf --scheme base4 --colour",
        "pdf --back marked",
        "pdf --layout fold --back pattern --sets 2",
        "pdf envelope",
        "pdf envelope --scheme prime",
    ] {
        let [english, longer] = ["en-GB", "en-XA"].map(|tag| {
            let text = ws.pages(&format!("{command} --lang {tag}"))[0].text();
            // A question, a sentence, or the advice on printing, which follows the paper's name.
            [text.contains('?'), text.contains('.'), text.contains("A4 ·")]
        });
        assert_eq!(english, longer, "{command}");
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
