//! The lesson on the matching trick. Its keys are checked by moving cards, not by the rule.

use std::collections::BTreeSet;

use super::sheet::{Question, rows, sheets_of_any_range, tickets};
use crate::support::*;

/// Whether so many moves, shared between two mirrored piles, bring mates to the top.
fn works(letters: usize, pile: usize) -> bool {
    let (mut down, mut up) = (Vec::from_iter(0..pile), Vec::from_iter((0..pile).rev()));
    (0..letters)
        .for_each(|letter| if letter % 3 == 0 { &mut down } else { &mut up }.rotate_left(1));
    down[0] == up[0]
}

fn counts(pile: usize, above: usize) -> impl Iterator<Item = usize> {
    (above + 1..).filter(move |&letters| works(letters, pile))
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// `None` if it asks for prose.
fn solve(question: &Question) -> Option<String> {
    let bold: Vec<&str> = question.text.split('*').skip(1).step_by(2).collect();
    let given: Vec<usize> = bold.iter().filter_map(|text| text.parse().ok()).collect();
    let asks = |words: &str| question.text.contains(words);
    let offered = || question.offered.as_ref().unwrap().trim_end_matches('¶');
    Some(if asks("on top now") {
        let mut pile: Vec<&str> = question.figure.as_ref().unwrap().split(' ').collect();
        (0..given[0]).for_each(|_| pile.rotate_left(1));
        pile[0].into()
    } else if asks("How many letters") {
        let letters = bold[0].chars().count();
        format!("{letters}; {}", letters % given[0])
    } else if asks("three smallest") {
        listed(counts(given[0], 0).take(3))
    } else if asks("letters above") {
        listed(counts(given[1], given[0]).take(3))
    } else if asks("the words that work") {
        listed(offered().split_whitespace().filter(|word| works(word.chars().count(), given[0])))
    } else if asks("every size of pile") {
        listed((2..200).filter(|&pile| works(given[0], pile)))
    } else if asks("and also") {
        counts(given[0], 0).find(|&letters| works(letters, given[1]))?.to_string()
    } else if asks("whole phrase") {
        (2..=given[0]).filter_map(|pile| counts(pile, 0).next()).sum::<usize>().to_string()
    } else if asks("any word that works") {
        let words: Vec<&str> =
            offered().split('\u{2002}').map(str::trim).filter(|it| !it.is_empty()).collect();
        let steps = || words.iter().zip((2..=given[0]).rev());
        assert_eq!(words.len(), given[0] - 1);
        assert!(
            steps().all(|(word, pile)| word.starts_with('[') || works(word.chars().count(), pile))
        );
        format!(
            "{}, …",
            listed(counts(steps().find(|(word, _)| word.starts_with('['))?.1, 0).take(3))
        )
    } else {
        return None;
    })
}

#[test]
fn every_key_agrees_with_a_pupil_who_moves_the_cards() {
    let ws = Workspace::new();
    ws.run("pack classroom --trick match --level starter,core,extension --sets 12 --format html --out-dir p");
    let read = |name: &str| ws.read_text(&format!("p/{name}.html"));
    let (sheets, keys, grid) = (
        sheets_of_any_range(&read("worksheets")),
        questions(&read("answers")),
        rows(&read("marking-grid")),
    );
    assert_eq!([sheets.len(), keys.len(), grid.len()], [36; 3]);
    for ((sheet, key), row) in sheets.iter().zip(&keys).zip(&grid) {
        let solved: Vec<String> = sheet.questions.iter().filter_map(solve).collect();
        assert_eq!(
            solved,
            Vec::from_iter(key.iter().filter_map(|answer| answer.split('*').nth(1)))
        );
        assert_eq!(solved, Vec::from_iter(row[..6].iter().map(|cell| cell.trim())));
        let model = key[6]
            .split(['“', '”'])
            .nth(1)
            .unwrap()
            .split(' ')
            .map(|word| word.matches(char::is_alphabetic).count());
        assert!(model.rev().zip(2..).all(|(letters, pile)| works(letters, pile)), "{}", key[6]);
    }
    assert_eq!(BTreeSet::from_iter(&keys).len(), 36);
}

const PINNED: [&str; 3] = [
    "C | C | 5; 2 | 3, 7, 11 | PREPARE, HAS | 3, 7, 11, …",
    "F | 5; 1 | 6, 13, 20 | THEM, BOTH | 3, 9, 27 | 4, 9, 14, …",
    "H | 107, 116, 125 | 2, 4, 8, 16, 32 | 47 | 300 | 5, 11, 17, …",
];

#[test]
fn a_seed_keeps_its_questions_on_remainders() {
    let ws = Workspace::new();
    ws.write("one.txt", "Zoë Martin\n");
    ws.run("pack classroom --trick match --level starter,core,extension --roster one.txt --format html --out-dir p");
    let answers = rows(&ws.read_text("p/marking-grid.html"));
    assert_eq!(
        Vec::from_iter(answers.iter().map(|row| row[..6].join("| ").trim().to_owned())),
        PINNED
    );
}

#[test]
fn thirty_pupils_share_lettered_sets_on_five_sheets() {
    let ws = Workspace::new();
    ws.run("pack classroom --trick match --out-dir p");
    let pages = read_pdf(&ws.read("p/cards.pdf"));
    let cards: Vec<Vec<String>> = printed_cards(&pages)
        .iter()
        .map(|card| card.words.iter().map(|word| word.text.clone()).collect())
        .collect();
    assert_eq!((pages.len(), cards.len()), (5, 150));
    for set in cards.chunks(10) {
        assert_eq!(set[..5], set[5..]);
        assert_eq!(BTreeSet::from_iter(set).len(), 5);
    }
    assert_eq!(BTreeSet::from_iter(&cards).len(), 75);
    assert_eq!(read_pdf(&ws.read("p/worksheets.pdf")).len(), 30);
    ws.refuses("pack classroom --trick match --phrase 'the final card'", 1, "'card' has 4 letters");
}

#[test]
fn each_exit_ticket_has_three_questions_and_its_key_agrees_with_the_cards() {
    let ws = Workspace::new();
    for level in ["starter", "core", "extension"] {
        ws.run(&format!("html exit-ticket --trick match --level {level} --out-dir {level}"));
        let read = |part| ws.read_text(&format!("{level}/match-5-pairs-{part}.html"));
        let (slips, key) = (tickets(&read("exit-ticket"), 0), rows(&read("exit-ticket-key")));
        let tickets = Vec::from_iter(slips.into_iter().flat_map(|slip| slip.questions));
        // A slip has the pile before its question, and the words to ring after theirs.
        let solved = |question: Question| {
            let offered = question.text.rsplit_once(':').map(|(_, words)| words.trim().into());
            solve(&Question { figure: question.bold.clone(), offered, ..question }).unwrap()
        };
        assert!(key.len() >= 3 && tickets.len() == 3 * key.len());
        let keyed = key.iter().flat_map(|row| row.iter().map(|cell| cell.trim()));
        assert_eq!(Vec::from_iter(tickets.into_iter().map(solved)), Vec::from_iter(keyed));
    }
}
