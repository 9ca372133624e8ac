//! What the lesson says must be true of its own deck and its own files.

use hayro::kurbo::Rect;

use crate::support::*;

fn lesson(options: &str) -> String {
    html_text(&Workspace::new().text(&format!("html lesson --sets 1 {options}")))
}

fn keys(ws: &Workspace, options: &str) -> Vec<u32> {
    let deck = ws.json(&format!("show {options}"));
    let cards = deck["cards"].as_array().unwrap().iter();
    cards.map(|card| card["groups"][0]["key"].as_u64().unwrap() as u32).collect()
}

#[test]
fn reaching_one_more_takes_what_the_larger_deck_has() {
    let ws = Workspace::new();
    for (max, advice) in
        [(15, "a new suit"), (31, "that no other card has"), (20, "the cards of its keys")]
    {
        assert!(lesson(&format!("--scheme hamming --max {max}")).contains(advice), "{max}");
        let count = |max| keys(&ws, &format!("--scheme hamming --max {max}")).len();
        assert_eq!(
            count(max + 1) - count(max),
            [15, 31].iter().position(|&it| it == max).map_or(0, |it| 2 - it)
        );
    }
    assert!(
        lesson("--max 60")
            .contains("no new card: 61 goes on the cards with the keys 1, 4, 8, 16 and 32")
    );
    assert!(lesson("--scheme window --max 15").contains("cut afresh"));
}

#[test]
fn a_shorter_range_leaves_cards_to_put_away() {
    let ws = Workspace::new();
    for scheme in ["--scheme binary", "--scheme base3", "--scheme prime"] {
        let advice = lesson(&format!("{scheme} --level starter"));
        let said = numbers_in(
            advice.split("Keep to the numbers").nth(1).unwrap().split('¶').next().unwrap(),
        );
        assert_eq!(said[1..], keys(&ws, &format!("{scheme} --max {}", said[0])));
        assert!(said.len() - 1 < keys(&ws, &format!("{scheme} --max 15")).len());
    }
    assert!(!lesson("--scheme base4 --colour --level starter").contains("put the others away"));
}

#[test]
fn the_advice_suits_the_scheme_and_the_age() {
    let hunt = |text: &str| {
        text.split("Hunt the pattern")
            .nth(1)
            .unwrap()
            .split("should find")
            .next()
            .unwrap()
            .to_owned()
    };
    assert!(hunt(&lesson("--scheme base3 --colour")).contains("colours"));
    assert!(!hunt(&lesson("--scheme base3 --colour --ink black")).contains("colour"));
    let (oldest, youngest) =
        (lesson("--scheme hamming --level extension"), lesson("--level starter"));
    assert!(oldest.split("The core lesson").next().unwrap().contains("parity"));
    assert!(!oldest.contains("cubes") && youngest.contains("cubes"));
    assert!(oldest.contains("Key stage 3 computing") && oldest.contains("3A-DA-09"));
    assert!(
        youngest.contains("Year 3")
            && youngest.contains("3.OA.D.9")
            && !youngest.contains("Key stage 3")
    );
}

#[test]
fn the_suits_on_a_display_card_are_as_tall_as_its_digits() {
    let ws = Workspace::new();
    for options in ["", "--level extension"] {
        let card = ws.pages(&format!("pdf display --scheme hamming {options}")).remove(2);
        let tallest = |test: fn(char) -> bool| {
            let words = card.words.iter().filter(|word| word.text.chars().all(test));
            words.map(|word| word.ink).map(|ink: Rect| ink.height()).fold(0.0, f64::max)
        };
        let (suits, digits) = (tallest(|c| "♠♥".contains(c)), tallest(|c| c.is_ascii_digit()));
        assert!(digits > 10.0 * MM && suits > 0.95 * digits, "{suits} {digits}");
    }
}

#[test]
fn every_blank_card_has_as_many_boxes() {
    let pages = Workspace::new().pages("pdf blank-cards --scheme fibonacci");
    let boxes_on = |card: Rect| {
        pages[0]
            .paths
            .iter()
            .filter(|path| {
                card.contains_rect(path.ink)
                    && path.ink.area() < card.area() / 6.0
                    && path.ink.width() > 5.0 * MM
            })
            .count()
    };
    let counts = Vec::from_iter(pages[0].slots().into_iter().take(6).map(boxes_on));
    assert!(
        counts.len() == 6 && counts[0] >= 7 && counts.iter().all(|&count| count == counts[0]),
        "{counts:?}"
    );
}

#[test]
fn a_handouts_answers_are_never_on_the_page_of_a_question() {
    let ws = Workspace::new();
    ws.run("pack match --out-dir p");
    for (pages, asked) in [
        (read_pdf(&ws.read("p/handout.pdf")), "A whole deck"),
        (ws.pages("pdf handout"), "Could any trick"),
    ] {
        let page_of =
            |words: &str| pages.iter().position(|page| page.text().contains(words)).unwrap();
        assert!(page_of(asked) < page_of("Answers 1"));
    }
    assert!(ws.read_text("p/handout.html").contains("<details><summary><h2>Answers"));
}

#[test]
fn the_class_hunts_for_a_secret_that_is_on_more_than_one_card() {
    let ws = Workspace::new();
    for scheme in ["--scheme prime --max 20", "--scheme base12 --max 23"] {
        let lesson = html_text(&ws.text(&format!("html lesson --level starter {scheme}")));
        let secret = numbers_in(lesson.split("How could you make").nth(1).unwrap())[0];
        let deck = ws.json(&format!("show {scheme}"));
        let cards = deck["cards"].as_array().unwrap().iter();
        let showing = cards
            .filter(|card| numbers_in(&card["groups"][0]["members"].to_string()).contains(&secret));
        assert!(showing.count() > 1, "{scheme}: {secret}");
    }
}
