//! What the spectator can choose from, and how well the cards hide it.

use super::{list_of, text_in};
use crate::support::*;

#[test]
fn an_entry_that_is_on_no_card_is_on_a_menu_among_them() {
    let ws = Workspace::new();
    let list = list_of(&ws, 12);
    for part in [
        "cards",
        "cards --back marked",
        "cards --key hidden",
        "cards --layout single",
        "display",
        "poster",
        "giveaway",
    ] {
        ws.run(&format!("pdf {part} --words list.txt --scheme prime -o made.pdf"));
        let text = text_in(&ws, "made.pdf");
        assert!(list.iter().all(|word| text.contains(word)), "{part}: {text}");
    }
    ws.run("pack classroom --words list.txt --scheme prime --sets 3 --out-dir class");
    assert_eq!(text_in(&ws, "class/cards.pdf").matches(&list[0]).count(), 3);
    // Once on the menu, and once in the performer's numbered list.
    assert_eq!(text_in(&ws, "class/take-home.pdf").matches(&list[0]).count(), 2);
    assert!(!ws.pages("pdf --words list.txt")[0].text().contains("Menu"));
}

#[test]
fn a_long_menu_takes_several_cards_and_the_others_still_find_every_entry() {
    let ws = Workspace::new();
    let list = list_of(&ws, 40);
    let number = |word: &str| list.iter().position(|entry| entry == word).map(|place| place + 1);
    let (mut offered, mut products) = (Vec::new(), vec![1; 41]);
    for page in ws.pages("pdf --words list.txt --scheme prime --layout single") {
        let text = page.text();
        let held = Vec::from_iter(text.split(' ').filter_map(number));
        match text.contains("Menu") {
            true => offered.extend(held),
            false => held.iter().for_each(|&entry| products[entry] *= held[0]),
        }
    }
    assert!(!offered.is_sorted());
    offered.sort_unstable();
    assert_eq!(offered, Vec::from_iter(1..=40));
    assert_eq!(products[1..], offered);
}

#[test]
fn a_lone_entry_is_printed_with_the_lengths_that_would_hide_it() {
    let ws = Workspace::new();
    for (count, scheme, better) in [
        (8, "--scheme binary", "7 or 10"),
        (8, "--scheme window", "7 or 10"),
        (13, "--scheme fibonacci", "12 or 15"),
        (18, "--scheme base3", "17 or 20"),
        (15, "--keys 1,2,4,8,15", "14 or 17"),
    ] {
        let list = list_of(&ws, count);
        let said = ws.run(&format!("pdf --words list.txt {scheme}")).stderr;
        assert!(said.contains(&format!("'{}' is alone", list[list.len() - 1])), "{said}");
        assert!(said.contains(&format!("with {better} entries")), "{said}");
        for count in numbers_in(better) {
            list_of(&ws, count as u8);
            assert!(!ws.run(&format!("pdf --words list.txt {scheme}")).stderr.contains("alone"));
        }
    }
    assert!(ws.run("pdf --words list.txt --scheme prime").stderr.contains("use --scheme"));
    assert!(ws.run("pdf --max 32").stderr.contains("use --max 31"));
    assert!(!ws.run("pdf --scheme prime --max 30").stderr.contains("alone"));
}
