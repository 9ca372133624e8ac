//! Where a card's key is, and how its entry is read as a number.

use super::{list_of, text_in};
use crate::support::*;

#[test]
fn only_a_card_of_numbers_is_said_to_have_a_number_in_its_corner() {
    let ws = Workspace::new();
    list_of(&ws, 7);
    for (deck, key) in [
        ("--max 15", "the number in its"),
        ("--theme birthday", "the number in its"),
        ("--words list.txt", "the number of the word in its"),
        ("--words list.txt --scheme hamming", "the number of the word in its"),
        ("--theme zodiac", "the number of the star sign in its"),
        ("--theme playing-cards", "the number of the playing card in its"),
        ("--theme playing-cards --scheme hamming", "the number of the playing card in its"),
        ("--theme playing-cards --lang en-US", "the number of the playing card in its"),
    ] {
        for (part, corner) in [
            ("crib", "top-left"),
            ("crib --key bottom-right", "bottom-right"),
            ("script --key top-right", "top-right"),
            ("giveaway", "top-left"),
        ] {
            let pages = ws.pages(&format!("pdf {part} {deck}"));
            let text = Vec::from_iter(pages.iter().map(Page::text)).join(" ").replace("- ", "-");
            assert!(
                text.contains(&format!("key is {key} {corner} corner")),
                "{part} {deck}: {text}"
            );
            assert!(!text.contains("first numbers"), "{part} {deck}");
        }
    }
    ws.run("pdf lesson --words list.txt --scheme window --sets 2 -o lesson.pdf");
    assert!(text_in(&ws, "lesson.pdf").contains("key is the number of the word in its top"));
}

#[test]
fn a_hidden_key_is_marked_on_the_back_unasked() {
    let ws = Workspace::new();
    let files = ws.run("pdf --key hidden --theme playing-cards").stdout;
    let crib = text_in(&ws, files.lines().nth(1).unwrap());
    assert!(crib.contains("key is marked on its back") && crib.contains("J 11"), "{crib}");
    let [unasked, asked] =
        ["", "--back marked"].map(|back| ws.file(&format!("pdf --key hidden {back}")));
    assert!(unasked == asked);
}

#[test]
fn the_shape_is_asked_for_where_it_stands_beside_an_entry() {
    let ws = Workspace::new();
    for part in ["take-home", "poster", "handout", "handout --level starter", "lesson --sets 2"] {
        ws.run(&format!("pdf {part} --theme months --scheme base4 --colour -o made.pdf"));
        assert!(text_in(&ws, "made.pdf").contains("shape is beside it"), "{part}");
    }
}
