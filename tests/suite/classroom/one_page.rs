//! The single pages: for young readers, to take home, and for a wall.

use std::collections::BTreeSet;

use crate::support::*;

/// What a screen reader is told of each card, as its numbers.
fn cards_in(html: &str) -> Vec<BTreeSet<u32>> {
    let cards = html.split("aria-label=\"A card").skip(1);
    cards.map(|rest| numbers_in(rest.split('"').next().unwrap()).into_iter().collect()).collect()
}

fn check(ws: &Workspace, scheme: &str) {
    for part in ["handout --level starter", "take-home", "poster"] {
        let pages = ws.pages(&format!("pdf {part} {scheme}"));
        assert_eq!(pages.len(), 1, "{part} {scheme}");
        assert!(
            pages[0].ink().all(|ink| pages[0].size.to_rect().inset(-6.0 * MM).contains_rect(ink))
        );
        let text = pages[0].text();
        assert_eq!(text.contains("Why"), part != "poster", "{part} {scheme}");
        assert!(part != "poster" || !text.contains("key"), "{scheme}");
    }
    let sheet = ws.text(&format!("html take-home {scheme}"));
    if let Some(range) = html_text(&sheet).split("from 1 to").nth(1) {
        let (cards, max) = (cards_in(&sheet), numbers_in(range)[0]);
        let deck = ws.json(&format!("show {scheme} --max {max}"));
        let members = |card: &serde_json::Value| {
            let groups = card["groups"].as_array().unwrap().iter();
            groups
                .flat_map(|group| numbers_in(&group["members"].to_string()))
                .collect::<BTreeSet<_>>()
        };
        assert_eq!(
            cards,
            Vec::from_iter(deck["cards"].as_array().unwrap().iter().map(members)),
            "{scheme}"
        );
    }
}

#[test]
fn each_is_one_page_with_a_whole_deck_on_it() {
    let ws = Workspace::new();
    ["", "--scheme prime", "--scheme window", "--theme animals"]
        .iter()
        .for_each(|it| check(&ws, it));
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn so_it_is_for_every_scheme() {
    let ws = Workspace::new();
    every_scheme().iter().for_each(|scheme| check(&ws, scheme));
}

#[test]
fn a_young_readers_page_has_few_words_and_no_powers() {
    let html = Workspace::new().text("html handout --level starter");
    let text = html_text(&html);
    let words = text.split(['[', ']']).step_by(2).flat_map(str::split_whitespace).count();
    assert!(words < 130 && !text.contains('^') && cards_in(&html).len() == 4, "{words}: {text}");
}

#[test]
fn a_young_readers_worksheet_has_cards_an_example_and_dots_that_count_right() {
    let ws = Workspace::new();
    let html = ws.text("html worksheet --level starter --sets 8");
    assert_eq!(cards_in(&html)[..4], cards_in(&ws.text("html take-home --max 15")));
    let keys = questions(&ws.text("html answers --level starter --sets 8"));
    for (sheet, key) in html_text(&html).split("is called its *key*").skip(1).zip(&keys) {
        let example = sheet.split("done for you").nth(1).unwrap().split('*').nth(2).unwrap();
        let (secret, terms) =
            numbers_in(example).split_last().map(|it| (*it.0, it.1.to_vec())).unwrap();
        assert_eq!(terms.iter().sum::<u32>(), secret);
        assert!(
            key[..4].iter().all(|answer| numbers_in(answer).last() != Some(&secret)),
            "{example}"
        );
    }

    let page = ws.pages("pdf worksheet --level starter").remove(0);
    let is_a_heap = |ink: hayro::kurbo::Rect| (2.0 * MM..6.0 * MM).contains(&ink.height());
    let heaps = page.paths.iter().filter(|path| {
        path.stroke.is_none() && path.colour[2] > path.colour[0] && is_a_heap(path.ink)
    });
    let dots = heaps.map(|heap| {
        heap.outline.iter().filter(|it| matches!(it, hayro::kurbo::PathEl::MoveTo(_))).count()
    });
    // Under the cards, in the example, and in two questions.
    assert_eq!(Vec::from_iter(dots), [1, 2, 4, 8, 1, 2, 8, 1, 8, 1, 4, 8]);
}

#[test]
fn a_picture_themes_worksheet_has_the_pictures() {
    let html = Workspace::new().text("html worksheet --level starter --theme animals");
    let list = html.split("class=\"entries\"").nth(1).unwrap().split("</ul>").next().unwrap();
    assert_eq!((list.matches("<svg").count(), cards_in(&html).len()), (15, 4));
}

#[test]
fn a_list_too_long_for_a_poster_costs_the_pack_only_its_poster() {
    let ws = Workspace::new();
    let words = (0..120).map(|n| {
        format!("extraordinarily{}{}\n", char::from(b'a' + n / 26), char::from(b'a' + n % 26))
    });
    ws.write("long.txt", String::from_iter(words));
    ws.refuses("pdf poster --words long.txt", 1, "could not be read");
    let made = ws.run("pack classroom --words long.txt --sets 1 --format html");
    assert!(made.stderr.contains("poster was left out") && made.stdout.contains("worksheets"));
}
