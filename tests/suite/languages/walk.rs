//! Every language meets every part and every kind of deck, though not every pairing of the two.
//!
//! The command itself fails on a missing message, variable or glyph.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use hayro::hayro_syntax::Pdf;

use super::page::{is_a_file_name, overflow, wording_of};
use super::{source, takes_turn, translations};
use crate::support::*;

const LOOKS: [&str; 5] = ["classic", "victorian", "midnight", "party", "plain"];
const LEVELS: [&str; 3] = ["starter", "core", "extension"];
/// These may run to another page, unless they have only one.
const PROSE: [&str; 6] = ["to-print", "handout", "lesson", "script", "answers", "how-many-cards"];

fn words_in(text: &str) -> BTreeSet<String> {
    let text = text.replace("\u{ad} ", "").replace('\u{ad}', "").to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3);
    words.map(String::from).collect()
}

/// For each language, the words of English that are not also its own.
static ENGLISH: LazyLock<BTreeMap<&str, BTreeSet<String>>> = LazyLock::new(|| {
    let english = words_in(&source::text_of("en-GB"));
    let foreign = |tag| {
        let own = words_in(&source::text_of(tag));
        // A message may make a plural by adding to another.
        let is_own = |word: &String| own.contains(word) || own.contains(word.trim_end_matches('s'));
        (tag, english.iter().filter(|word| !is_own(word)).cloned().collect())
    };
    translations().map(foreign).collect()
});

/// Each file that a command makes, but for cut files, which have the same words as their PDFs.
fn files_of(command: &str, tag: &str) -> BTreeMap<String, Vec<u8>> {
    let ws = Workspace::new();
    let paths = ws.run(&format!("{command} --lang {tag}")).stdout;
    let paths = paths.lines().filter(|path| !path.ends_with(".svg"));
    paths.map(|path| (path.into(), ws.read(path))).collect()
}

fn faults_in(path: &str, bytes: &[u8], in_english: &[u8], tag: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let text = if path.ends_with(".html") {
        wording_of(std::str::from_utf8(bytes).unwrap())
    } else {
        let (pages, usual) =
            (read_pdf(bytes), Pdf::new(in_english.to_vec()).unwrap().pages().len());
        let name = path.rsplit('/').next().unwrap();
        let is_named = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        // Longer names need larger cards, and a longer alphabet needs more of them.
        let has_own_words = ["alphabet", "animals"].iter().any(|theme| path.contains(theme));
        let may_grow = (usual > 1 && is_named(&PROSE))
            || (has_own_words && is_named(&["cards", "display", "slides"]));
        if pages.len() > usual && !may_grow {
            faults.push(format!("{} pages, where English has {usual}", pages.len()));
        }
        faults
            .extend(pages.iter().enumerate().flat_map(|(index, page)| overflow(path, index, page)));
        pages.iter().map(|page| page.text() + " ").collect()
    };
    let english = &words_in(&text) & &ENGLISH[tag];
    let english = english.into_iter().filter(|word| !is_a_file_name(path, word));
    faults.extend(english.map(|word| format!("'{word}' is English")));
    faults
}

/// Each command comes with the number of its job, and each language does one job in `every`.
fn walk(jobs: impl IntoIterator<Item = (usize, String)>, every: usize) {
    let mut faults = Vec::new();
    for (job, command) in jobs {
        let english = files_of(&command, "en-GB");
        for tag in translations().filter(|tag| takes_turn(tag, job, every)) {
            let files = files_of(&command, tag);
            for (path, in_english) in &english {
                let found = match files.get(path) {
                    Some(bytes) => faults_in(path, bytes, in_english, tag),
                    None => vec!["it is left out".into()],
                };
                let place = format!("{command} --lang {tag}: {path}");
                faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Every deck has one of four turns, at which a language makes these from it.
fn walk_the_decks(turn: usize, commands: &[&str]) {
    let themes = ["birthday", "animals --scheme base3 --colour", "alphabet", "playing-cards"];
    let decks = kinds_of_scheme().into_iter().chain(themes.map(|name| format!("--theme {name}")));
    let jobs = decks.enumerate().flat_map(|(number, deck)| {
        let (look, level) = (LOOKS[number % LOOKS.len()], LEVELS[number % LEVELS.len()]);
        let filled = move |command: &&str| command.replace("LOOK", look).replace("LEVEL", level);
        commands.iter().map(move |command| (number + turn, format!("{} {deck}", filled(command))))
    });
    walk(jobs, 4);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_classroom_pack() {
    walk_the_decks(0, &["pack classroom --level LEVEL --sets 1"]);
}

#[test]
fn the_magicians_pack() {
    walk_the_decks(1, &["pack magician --look LOOK"]);
}

#[test]
fn the_sheet_and_the_playable_handout() {
    walk_the_decks(2, &["pdf --look LOOK", "html handout"]);
}

#[test]
fn the_pupils_pages() {
    walk_the_decks(
        3,
        &["pdf worksheet --level LEVEL", "pdf take-home", "pdf handout --level starter"],
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_matching_lesson() {
    let lesson = |level| format!("pack classroom --trick match --sets 1 --level {level}");
    walk(LEVELS.map(lesson).into_iter().enumerate(), LEVELS.len());
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_acts_packs() {
    let acts =
        ["piles", "parity", "force", "stack"].into_iter().zip(LOOKS).zip(LEVELS.iter().cycle());
    let packs = acts.flat_map(|((trick, look), level)| {
        [
            format!("pack classroom --trick {trick} --sets 1 --level {level}"),
            format!("pack magician --trick {trick} --look {look}"),
        ]
    });
    walk(packs.enumerate(), 2);
}

#[test]
fn the_other_parts() {
    let for_all = [
        "pdf chart",
        "pdf calibration --back-offset 1mm,2mm",
        "pdf menu --theme fruit --look victorian",
        "pdf giveaway --max 15 --look party",
        "pack match",
        "pack magician --trick match --pairs 8 --look midnight",
    ];
    walk(for_all.map(|command| (0, command.into())), 1);
    let in_turn = [
        "pdf worksheet --text-size 20pt --text-font readable",
        "pack magician --theme zodiac --paper 8x11in",
        "pdf --layout fold --back pattern --sets 2",
        "pdf giveaway --scheme hamming --max 15",
        "pdf answers --text-size 18pt --paper a5",
        "html slides --max 7",
    ];
    walk(in_turn.map(String::from).into_iter().enumerate(), 3);
}

/// A layout may leave out words that it has no room for, which no check of the page would notice.
#[test]
fn longer_words_are_not_left_off() {
    let ws = Workspace::new();
    let commands = [
        "pdf",
        "pdf --scheme base4 --colour",
        "pdf --back marked",
        "pdf --layout fold --back pattern --sets 2",
        "pdf envelope",
        "pdf envelope --scheme prime",
        "pdf --theme zodiac --look victorian",
        "pdf --theme animals --scheme base3 --colour --look party",
        "pdf --theme playing-cards --look midnight",
    ];
    for (job, command) in commands.into_iter().enumerate() {
        let found = |tag: &str| {
            let text = ws.pages(&format!("{command} --lang {tag}"))[0].text();
            // A question, a sentence, or the advice on printing, which follows the paper's name.
            [text.contains('?'), text.contains('.'), text.contains("A4 ·")]
        };
        let english = found("en-GB");
        let longer = translations().filter(|tag| takes_turn(tag, job, 2));
        let longer = longer.chain((job < 6).then_some("en-XA"));
        let lacking: Vec<_> = longer.filter(|tag| found(tag) != english).collect();
        assert!(lacking.is_empty(), "{command}: {lacking:?}");
    }
}
