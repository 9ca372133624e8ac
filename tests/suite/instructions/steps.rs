//! "Last two cards match", performed from the steps as they are printed.

use std::collections::VecDeque;

use super::text_in;
use crate::support::*;

const COUPLE: &str = "Priya and Tom, / your / two / cards / match!";

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).collect()
}

/// Whether every pair matches, with the piles chosen by turns.
fn works(steps: &[String], pairs: usize) -> bool {
    let mut piles: [VecDeque<usize>; 2] = [(0..pairs).collect(), (0..pairs).rev().collect()];
    let finds_mates = |step: &String| {
        (0..letters(step).chars().count()).for_each(|turn| piles[turn % 2].rotate_left(1));
        piles[0].pop_front() == piles[1].pop_front()
    };
    steps.len() + 1 == pairs && steps.iter().all(finds_mates)
}

/// The first run of lines that spells the phrase.
fn lines_of(phrase: &str, pages: &[Page]) -> Vec<String> {
    let level = |a: &Word, b: &Word| (a.end.y - b.end.y).abs() < 1.0;
    let line = |words: &[Word]| Vec::from_iter(words.iter().map(|word| &*word.text)).join(" ");
    let lines = Vec::from_iter(pages.iter().flat_map(|page| page.words.chunk_by(level)).map(line));
    let mut runs = (1..30).flat_map(|length| lines.windows(length));
    runs.find(|run| letters(&run.concat()) == letters(phrase)).unwrap().to_vec()
}

fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(letters).filter(|word| !word.is_empty()).collect()
}

#[test]
fn a_script_and_a_crib_say_where_each_step_ends() {
    let ws = Workspace::new();
    let verse = ws.run("match suggest --pairs 12 --count 1").stdout.replace('\'', "’");
    let counted = "Absolute wonders appear today when all is O";
    for (phrase, pairs) in
        [(COUPLE, 6), ("they match /", 2), ("Your two cards match", 5), (counted, 9), (&verse, 12)]
    {
        ws.run(&format!("pack magician --trick match --phrase '{}' --out-dir p", phrase.trim()));
        for name in ["p/script.pdf", "p/crib.pdf"] {
            let (text, lines) = (text_in(&ws, name), lines_of(phrase, &read_pdf(&ws.read(name))));
            let steps = match (text.contains("each word"), text.contains("each line")) {
                (true, false) => words_of(&lines.join(" ")),
                (false, true) => lines,
                _ => panic!("{name}: {text}"),
            };
            assert!(works(&steps, pairs), "{name}: {steps:?}");
        }
    }
    assert!(!works(&words_of(COUPLE), 6));
}

#[test]
fn a_learner_is_given_a_line_for_each_step() {
    let ws = Workspace::new();
    ws.run(&format!("pack match --phrase '{COUPLE}' --out-dir p"));
    for name in ["p/handout.pdf", "p/stacking-order.pdf"] {
        assert!(works(&lines_of(COUPLE, &read_pdf(&ws.read(name))), 6), "{name}");
    }
    assert!(text_in(&ws, "p/handout.pdf").contains("first word or line"));
    let page = html_text(&ws.read_text("p/handout.html")).replace("¶¶", "¶");
    assert!(page.contains("*Priya and Tom,*¶*your*¶*two*¶"), "{page}");
}

#[test]
fn pupils_can_perform_from_the_slides_with_the_cards_that_they_are_told_to_stack() {
    let ws = Workspace::new();
    for (phrase, given) in [("Oh, my! / two / cards / match", 5), (COUPLE, 6), ("we did / now", 3)]
    {
        ws.run(&format!("pack classroom --trick match --phrase '{phrase}' --sets 2 --out-dir p"));
        let slides = Vec::from_iter(read_pdf(&ws.read("p/slides.pdf")).iter().map(Page::text));
        let at_slashes = |text: &str| text.split_terminator('/').map(String::from).collect();
        let (_, played) = slides[1].split_once("a pile").unwrap();
        let shown: Vec<String> = at_slashes(played.rsplit_once('/').unwrap().0);
        assert!(works(&shown, given), "{shown:?}");

        let pairs = if slides[2].contains("only five pairs") { 5 } else { given };
        let (rule, spelt) = slides[3].split_once("Do they match?").unwrap();
        let steps = if rule.contains("each word") { words_of(spelt) } else { at_slashes(spelt) };
        assert!(works(&steps, pairs), "{}", slides[3]);
        let page = ws.read_text("p/slides.html");
        assert_eq!(page.contains("After each word"), rule.contains("each word"));
    }
}
