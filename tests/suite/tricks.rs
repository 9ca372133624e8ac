//! Performs every trick from the printed sheet alone.

use std::collections::{BTreeMap, BTreeSet};

use hayro::kurbo::Shape;

use crate::support::*;

#[test]
fn the_published_decks_are_reproduced_in_the_terminal_and_on_paper() {
    let (ws, tables) = (Workspace::new(), include_str!("../data/published-decks.txt"));
    let decks: Vec<&str> = tables.split("\n\n").skip(1).collect();
    assert_eq!(decks.len(), 6);
    for deck in decks {
        let (heading, lines) = deck.split_once('\n').unwrap();
        let (scheme, max) = heading.split_once(' ').unwrap();
        let (options, published) = (
            format!("--scheme {scheme} --max {max}"),
            lines.lines().map(numbers_in).collect::<Vec<_>>(),
        );
        let cards = published
            .iter()
            .map(|card| serde_json::json!({ "groups": [{ "key": card[0], "members": card }] }));
        let expected = serde_json::json!({ "trick": "guess", "scheme": scheme, "max": max.parse::<u32>().unwrap(), "cards": cards.collect::<Vec<_>>() });
        assert_eq!(ws.json(&format!("show {options}")), expected);
        let printed = printed_cards(&ws.pages(&format!("pdf {options}")));
        assert_eq!(printed.iter().map(PrintedCard::numbers).collect::<Vec<_>>(), published);
    }
}

/// What a colour is worth, by the colours that the reminder names.
fn digit_of(colour: [u8; 3]) -> u32 {
    let (blue, orange, black) = ([0x00, 0x72, 0xb2], [0xbf, 0x54, 0x00], [0, 0, 0]);
    let (green, pink, purple) = ([0x11, 0x77, 0x33], [0xd0, 0x1c, 0x7c], [0x66, 0x2d, 0x9c]);
    [blue, orange, black, green, pink, purple].iter().position(|known| *known == colour).unwrap()
        as u32
        + 1
}

#[test]
fn every_secret_of_every_scheme_is_found_from_the_pdf() {
    let ws = Workspace::new();
    let odd_ranges = [
        "--max 60",
        "--max 1",
        "--scheme base4 --colour --max 64",
        "--scheme base5 --max 130",
        "--order shuffled",
    ];
    for options in every_scheme()
        .iter()
        .map(String::as_str)
        .chain(odd_ranges)
        .filter(|options| !options.contains("window") && !is_signed_or_modular(options))
    {
        let max = ws.json(&format!("show {}", options.replace("--order shuffled", "")))["max"]
            .as_u64()
            .unwrap() as u32;
        let cards = printed_cards(&ws.pages(&format!("pdf {options}")));
        // A check card, which has one suit, has no key.
        let keyed = cards.iter().filter(|card| card.suits().chars().count() != 1);
        let mut worth: BTreeMap<u32, Vec<u32>> =
            (1..=max).map(|secret| (secret, Vec::new())).collect();
        for card in keyed {
            let key = card.corner(0.0, 0.0);
            for (number, word) in card.numerals() {
                let digit = if options.contains("colour") { digit_of(word.colour) } else { 1 };
                worth.get_mut(&number).unwrap().push(digit * key);
            }
        }
        for (secret, keys) in worth {
            let found: u32 =
                if options.contains("prime") { keys.iter().product() } else { keys.iter().sum() };
            assert_eq!(found, secret, "{options}");
        }
    }
}

#[test]
fn every_secret_is_found_from_the_balance_cards_and_the_remainder_cards() {
    let ws = Workspace::new();
    for (options, max, keys) in [
        ("", 40, vec![1, 3, 9, 27]),
        ("--max 121", 121, vec![1, 3, 9, 27, 81]),
        ("--max 20", 20, vec![]),
    ] {
        let cards = printed_cards(&ws.pages(&format!("pdf --scheme balanced3 {options}")));
        let mut totals = vec![0; max + 1];
        for card in &cards {
            for (number, word) in card.numerals() {
                totals[number as usize] +=
                    [1, -1][digit_of(word.colour) as usize - 1] * card.corner(0.0, 0.0) as i32;
            }
        }
        assert_eq!(totals, Vec::from_iter(0..=max as i32));
        assert!(keys.is_empty() || cards.iter().map(|card| card.corner(0.0, 0.0)).eq(keys));
    }
    let usual = (60, vec![vec![40, 20], vec![45, 30, 15], vec![36, 12, 48, 24]]);
    let sunzis = (105, vec![vec![70, 35], vec![21, 42, 63, 84], vec![15, 30, 45, 60, 75, 90]]);
    for (options, (product, published)) in
        [("--scheme remainders", usual), ("--moduli 3,5,7", sunzis)]
    {
        let (mut totals, mut keys) = (vec![0; product as usize], Vec::new());
        for card in printed_cards(&ws.pages(&format!("pdf {options}"))) {
            // A shape's key is the first number in that shape.
            let mut firsts = BTreeMap::new();
            for (number, word) in card.numerals() {
                totals[number as usize] += *firsts.entry(digit_of(word.colour)).or_insert(number);
            }
            keys.push(Vec::from_iter(firsts.into_values()));
        }
        assert!(totals.iter().map(|total| total % product).eq(0..product), "{options}");
        assert_eq!(keys, published);
    }
    ws.refuses("pdf --moduli 4,6", 2, "factor 2");
}

#[test]
fn shapes_alone_tell_the_digits_apart_in_black_ink() {
    let pages = Workspace::new().pages("pdf --scheme base7 --colour --ink black");
    let mut colours = pages[0]
        .words
        .iter()
        .map(|word| word.colour)
        .chain(pages[0].paths.iter().map(|path| path.colour));
    assert!(colours.all(|[red, green, blue]| red == green && green == blue));

    let mut digits_of_shape: BTreeMap<(usize, i64), BTreeSet<u32>> = BTreeMap::new();
    for card in printed_cards(&pages) {
        for (number, word) in card.numerals() {
            let outline =
                &card.outline_round(word).expect("every number is inside its shape").outline;
            let fullness =
                (20.0 * outline.area().abs() / outline.bounding_box().area()).round() as i64;
            let digit = number / card.corner(0.0, 0.0) % 7;
            digits_of_shape.entry((outline.elements().len(), fullness)).or_default().insert(digit);
        }
    }
    assert_eq!(digits_of_shape.len(), 6);
    assert!(digits_of_shape.values().all(|digits| digits.len() == 1), "{digits_of_shape:?}");
}

#[test]
fn the_cribs_method_undoes_every_single_lie() {
    let ws = Workspace::new();
    let crib = ws.pages("pdf crib --scheme hamming")[0].text();
    assert!(crib.contains("Count each suit") && crib.contains("has just the odd suits"), "{crib}");
    for (max, count) in [(15, 7), (31, 9), (63, 10), (127, 11)] {
        let printed =
            printed_cards(&ws.pages(&format!("pdf --scheme hamming --max {max} --order shuffled")));
        let cards: Vec<_> = printed
            .iter()
            .map(|card| (card.suits(), card.corner(0.0, 0.0), card.numbers()))
            .collect();
        assert_eq!(cards.len(), count);
        for (secret, lie) in (1..=max).flat_map(|secret| (0..=count).map(move |lie| (secret, lie)))
        {
            let mut yes: Vec<bool> =
                (0..count).map(|card| cards[card].2.contains(&secret) != (card == lie)).collect();
            let times = |suit: char| {
                (0..count).filter(|&card| yes[card] && cards[card].0.contains(suit)).count()
            };
            let odd: String = "♠♥♣♦".chars().filter(|&suit| times(suit) % 2 == 1).collect();
            let accused = cards.iter().position(|card| card.0 == odd).unwrap_or(count);
            if accused < count {
                yes[accused] ^= true;
            }
            let keys = (0..count)
                .filter(|&card| yes[card] && cards[card].0.chars().count() > 1)
                .map(|card| cards[card].1);
            assert_eq!((keys.sum::<u32>(), accused), (secret, lie));
        }
    }
}

#[test]
fn the_key_goes_to_any_corner_or_to_none() {
    let ws = Workspace::new();
    let corners = [
        ("top-left", 0.0, 0.0),
        ("top-right", 1.0, 0.0),
        ("bottom-left", 0.0, 1.0),
        ("bottom-right", 1.0, 1.0),
    ];
    for (order, (name, across, down)) in
        ["sorted", "shuffled"].into_iter().flat_map(|order| corners.map(|corner| (order, corner)))
    {
        let cards = printed_cards(&ws.pages(&format!("pdf --max 60 --order {order} --key {name}")));
        assert_eq!(
            cards.iter().map(|card| card.corner(across, down)).collect::<Vec<_>>(),
            [1, 2, 4, 8, 16, 32]
        );
    }
    for (card, key) in
        printed_cards(&ws.pages("pdf --key hidden --back marked")).iter().zip([1, 2, 4, 8, 16, 32])
    {
        assert!(
            card.numbers().contains(&key)
                && corners.iter().all(|&(_, x, y)| card.corner(x, y) != key)
        );
    }
}

#[test]
fn sets_differ_and_each_starts_a_sheet() {
    let pages = Workspace::new().pages("pdf --sets 3 --card-size poker");
    let orders: Vec<Vec<Vec<u32>>> = pages
        .chunks(1)
        .map(|page| printed_cards(page).iter().map(PrintedCard::numbers).collect())
        .collect();
    assert_eq!(orders.iter().map(Vec::len).collect::<Vec<_>>(), [6, 6, 6]);
    assert_eq!(orders.iter().flatten().collect::<BTreeSet<_>>().len(), 18);
}
