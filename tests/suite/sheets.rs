//! Where things fall on the paper.

use std::collections::BTreeSet;

use cardgen::{Deck, Length, Marks, Options, Part, scheme};
use hayro::kurbo::{Rect, Shape, Size};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn the_main_job_is_one_small_legible_sheet() {
    let ws = Workspace::new();
    let made = ws.run("pdf --scheme base4 --colour");
    assert_eq!(made.stdout.replace('\\', "/"), "output/base4-colour-1-63-cards.pdf\n");
    let bytes = ws.read(made.stdout.trim());
    assert!(bytes.len() < 60_000);
    assert_eq!(ws.file("pdf --scheme BASE4 --color -o again.pdf"), bytes);

    let pages = read_pdf(&bytes);
    assert_eq!(pages.len(), 1);
    assert_near(pages[0].size.width, 210.0 * MM, 0.001);
    assert_near(pages[0].size.height, 297.0 * MM, 0.001);
    let cards = printed_cards(&pages);
    assert_eq!(cards.iter().map(|card| card.numbers().len()).collect::<Vec<_>>(), [48; 3]);
    assert!(cards.iter().flat_map(PrintedCard::numerals).all(|(_, word)| word.size >= 14.0));
    let text = pages[0].text();
    assert!(
        ["1 to 63", "A4", "orange square twice"].iter().all(|words| text.contains(words)),
        "{text}"
    );
}

#[test]
fn automatic_cards_keep_the_type_comfortable() {
    let ws = Workspace::new();
    for options in every_scheme().iter().map(String::as_str).chain([
        "--max 1000",
        "--paper a5",
        "--paper letter",
    ]) {
        let cards = printed_cards(&ws.pages(&format!("pdf {options}")));
        assert!(
            cards.iter().flat_map(PrintedCard::numerals).all(|(_, word)| word.size > 11.99),
            "{options}"
        );
    }
}

#[test]
fn even_a_tiny_card_has_its_key_in_the_corner() {
    let ws = Workspace::new();
    for options in ["--max 1", "--max 3", "--max 5", "--scheme base5", "--scheme base3 --max 8"] {
        for card in printed_cards(&ws.pages(&format!("pdf {options}"))) {
            let key = card.numerals().into_iter().min_by_key(|(number, _)| *number).unwrap().1.ink;
            let middle = card.trim.center();
            // A number that has a card to itself stands in the middle.
            let is_alone = card.numbers().len() == 1 && key.center().distance(middle) < 4.0 * MM;
            assert!(is_alone || (key.x1 < middle.x && key.y1 < middle.y), "{options}");
        }
    }
}

#[test]
fn the_ruler_is_as_long_as_it_says() {
    for (paper, label, length) in [("a4", "50 mm", 50.0 * MM), ("letter", "2 in", 144.0)] {
        let page = &Workspace::new().pages(&format!("pdf --paper {paper}"))[0];
        assert!(page.words.iter().any(|word| word.text == label));
        let lines = page
            .paths
            .iter()
            .filter(|path| path.stroke.is_some_and(|width| (width - 0.4).abs() < 1e-3));
        assert_near(
            lines.map(|line| line.outline.bounding_box().size().max_side()).fold(0.0, f64::max),
            length,
            0.02,
        );
    }
}

#[test]
fn sheets_turn_to_hold_more_and_slots_stay_put() {
    let ws = Workspace::new();
    for (options, count, sideways) in [
        ("", 9, false),
        ("--paper letter", 9, false),
        ("--bleed 1/8in", 8, true),
        ("--bleed 1/8in --paper letter", 6, true),
    ] {
        let pages = ws.pages(&format!("pdf --card-size poker --scheme prime {options}"));
        let (first, last) = (pages[0].slots(), pages.last().unwrap().slots());
        assert_eq!(
            (first.len(), pages[0].size.width > pages[0].size.height),
            (count, sideways),
            "{options}"
        );
        assert!(last.iter().all(|slot| first.contains(slot)));
        assert!(pages[0].text().contains("print at actual size"));
    }
}

#[test]
fn single_cards_are_the_card_and_its_bleed() {
    let bytes =
        Workspace::new().file("pdf --layout single --card-size poker --bleed 1/8in --copies 2");
    let pages = read_pdf(&bytes);
    assert_eq!(pages.len(), 12);
    assert!(
        pages.iter().all(|page| page.size == Size::new(198.0, 270.0) && page.words.len() == 33)
    );
    let boxes = [[9.0, 9.0, 189.0, 261.0], [0.0, 0.0, 198.0, 270.0]];
    assert_eq!(
        ["TrimBox", "BleedBox"].map(|key| page_boxes(&bytes, key)),
        boxes.map(|each| vec![each; pages.len()])
    );
    let source = String::from_utf8_lossy(&bytes);
    for entry in ["/PrintScaling/None", "/Lang(en-GB)", "/Title(Guess my number)"] {
        assert!(source.contains(entry), "{entry}");
    }
}

#[test]
fn stock_cards_fall_between_the_perforations() {
    for (stock, corner, card, pitch, columns) in [
        ("avery-5371", (54.0, 36.0), (252.0, 144.0), (252.0, 144.0), 2),
        ("avery-5388", (126.0, 72.0), (360.0, 216.0), (360.0, 216.0), 1),
        ("avery-c32011", (15.0 * MM, 13.5 * MM), (85.0 * MM, 54.0 * MM), (95.0 * MM, 54.0 * MM), 2),
    ] {
        let page = &Workspace::new().pages(&format!("pdf --stock {stock}"))[0];
        assert!(page.slots().is_empty());
        for index in 0..3 {
            let origin = (
                corner.0 + pitch.0 * f64::from(index % columns),
                corner.1 + pitch.1 * f64::from(index / columns),
            );
            let printed = page.card_in(Rect::from_origin_size(origin, card));
            let border = printed
                .paths
                .iter()
                .filter(|path| path.stroke.is_some())
                .map(|path| path.ink)
                .reduce(|a, b| a.union(b));
            assert_near(border.unwrap().center().x, printed.trim.center().x, 0.02);
            assert_eq!((printed.corner(0.0, 0.0), printed.numbers().len()), (1 << index, 32));
        }
    }
}

fn check_card(card: &PrintedCard, source: &cardgen::scheme::Card, coloured: bool) {
    let mut expected: Vec<u32> =
        source.groups.iter().flat_map(|group| group.members.clone()).collect();
    expected.sort_unstable();
    assert_eq!(card.numbers(), expected);
    let numerals = card.numerals();
    let mut strays = card.words.iter().filter(|word| word.text.parse::<u32>().is_err());
    assert!(strays.all(|word| !word.text.contains(char::is_numeric)));

    let mut boxes: Vec<Rect> = card.words.iter().map(|word| word.ink).collect();
    let (all, safe) = (card.paths.iter().map(|path| path.ink), card.trim.inset(-MM));
    assert!(
        boxes.iter().copied().chain(all).all(|ink| safe.contains_rect(ink)),
        "something leaves the card"
    );
    if coloured {
        boxes.retain(|ink| numerals.iter().all(|(_, word)| word.ink != *ink));
        boxes.extend(
            numerals.iter().map(|(_, word)| {
                card.outline_round(word).expect("a number is outside its shape").ink
            }),
        );
    } else if numerals.len() > 6 {
        // Each figure is centred under one in the first row. Sparser cards are set out like dice.
        let first_row = numerals.iter().filter(|(_, word)| word.end.y == numerals[0].1.end.y);
        let columns = Vec::from_iter(first_row.map(|(_, word)| word.ink.center().x));
        let is_in_line = |word: &Word| {
            columns.iter().any(|x| (word.ink.center().x - x).abs() < 0.12 * word.size)
        };
        assert!(numerals.iter().all(|(_, word)| is_in_line(word)), "the columns do not line up");
    }
    for (index, ink) in boxes.iter().enumerate() {
        assert!(
            boxes[..index].iter().all(|other| ink.intersect(*other).area() == 0.0),
            "two things overlap"
        );
    }
    let first = numerals[0].1.ink;
    assert!(
        numerals.iter().all(|(_, word)| word.ink.y1 > first.y0 && word.ink.x1 > first.x0),
        "the key is not upper left"
    );
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn nothing_overlaps_leaves_its_card_or_goes_missing(
        name in prop::sample::select(&["binary", "base3", "base7", "base16", "base3-colour", "base4-colour", "base7-colour", "fibonacci", "prime", "hamming"][..]),
        max in prop_oneof![2..20_u32, 20..200_u32, 900..1001_u32],
        card in prop::option::of((35..130_u32, 35..150_u32)),
        paper in prop::sample::select(&["a4", "letter", "a5", "a3", "legal", "250x180mm"][..]),
        (margin, gap, bleed) in (6..15_u8, 0..6_u8, 0..4_u8),
        (lines, titled) in (any::<bool>(), any::<bool>()),
    ) {
        let deck = Deck::new(scheme::named(name).unwrap(), if name == "prime" { max.min(150) } else { max }).unwrap();
        let mut options = Options::default();
        options.card_size = card.map(|(width, height)| format!("{width}x{height}mm").parse().unwrap());
        options.paper = paper.parse().unwrap();
        [options.margin, options.gap, options.bleed] = [margin, gap, bleed].map(|mm| Length::mm(mm.into()));
        options.marks = if lines { Marks::Lines } else { Marks::Crop };
        options.title = titled.then(|| "The Great Zoë’s amazing mind-reading cards".into());
        let pages = match Part::Cards.make(&deck, &options) {
            Ok(publication) => read_pdf(&publication.pdf().unwrap()),
            Err(error) => {
                prop_assert!(error.to_string().contains("not fit") && !error.hints().is_empty());
                prop_assert!(card.is_some() || max >= 900, "{error}");
                return Ok(());
            }
        };

        let cards = printed_cards(&pages);
        prop_assert_eq!(cards.len(), deck.cards().len());
        for (printed, source) in cards.iter().zip(deck.cards()) {
            check_card(printed, source, name.ends_with("colour"));
            if let Some((width, height)) = card {
                assert_near(printed.trim.width(), f64::from(width) * MM, 0.33);
                assert_near(printed.trim.height(), f64::from(height) * MM, 0.33);
            }
        }
        let sizes: BTreeSet<i64> = cards.iter().flat_map(PrintedCard::numerals).map(|(_, word)| (word.size * 100.0).round() as i64).collect();
        prop_assert!(sizes.len() == 1 && sizes.first() >= Some(&700));

        for page in &pages {
            let printable = page.size.to_rect().inset(0.02 - f64::from(margin) * MM);
            prop_assert!(page.ink().all(|ink| printable.contains_rect(ink)), "there is ink in the margin");
        }
        let marks: Vec<Rect> = pages[0].paths.iter().filter(|path| path.is_a_cutting_mark()).map(|path| path.ink).collect();
        for trim in printed_cards(&pages[..1]).iter().map(|card| card.trim) {
            prop_assert!(marks.iter().all(|mark| mark.intersect(trim.inset(-0.17)).area() == 0.0), "a mark enters a card");
            // Each edge has a mark of its own, so no other cut can take it away.
            let edges = [Rect { y1: trim.y0, ..trim }, Rect { y0: trim.y1, ..trim }, Rect { x1: trim.x0, ..trim }, Rect { x0: trim.x1, ..trim }];
            let along = |edge: &Rect| marks.iter().any(|mark| mark.intersect(edge.inset(0.1)).size().max_side() > 1.5 * MM && mark.overlaps(*edge));
            prop_assert!(edges.iter().all(along), "a cut could be lost");
        }
    }
}

#[test]
fn the_charts_do_not_overprint_themselves_on_any_paper() {
    let ws = Workspace::new();
    for paper in ["100x100mm", "4x6in", "5x7in", "a5", "a4"] {
        for page in ws.pages(&format!("pdf chart --paper {paper}")) {
            let words: Vec<_> = page.words.iter().filter(|word| word.ink.area() > 0.0).collect();
            for (index, word) in words.iter().enumerate() {
                assert!(page.size.to_rect().contains_rect(word.ink), "{paper}: {word:?}");
                let under = words[..index]
                    .iter()
                    .find(|other| other.ink.inset(-0.5).intersect(word.ink).area() > 2.0);
                assert!(under.is_none(), "{paper}: {word:?} is over {under:?}");
            }
        }
    }
}
