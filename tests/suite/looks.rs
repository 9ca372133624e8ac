//! Every look's deck is played, and its marks read, from the finished file.

use std::collections::{BTreeMap, BTreeSet};

use hayro::kurbo::{Point, Rect};
use image::{Rgba, RgbaImage};

use crate::support::*;

const POKER: &str = "--layout single --card-size poker";

fn looks() -> Vec<String> {
    cardgen::Field::LOOK.choices()
}

fn faces(ws: &Workspace, options: &str) -> Vec<PrintedCard> {
    let pages = ws.pages(&format!("pdf {POKER} {options}"));
    pages.iter().map(|page| page.card_in(page.size.to_rect())).collect()
}

/// The one word that a spectator would use for a colour.
fn name_of(colour: [u8; 3]) -> &'static str {
    let [red, green, blue] = colour.map(f64::from);
    let hue = (3_f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    match hue.rem_euclid(360.0) as u32 {
        _ if colour == [0; 3] => "black",
        _ if colour == [255; 3] => "white",
        18..=36 => "orange",
        110..=150 => "green",
        195..=220 => "blue",
        258..=280 => "purple",
        315..=335 => "pink",
        _ => panic!("{colour:?} has no plain name"),
    }
}

fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

fn rgb(pixel: &Rgba<u8>) -> [u8; 3] {
    [pixel[0], pixel[1], pixel[2]]
}

#[test]
fn every_looks_deck_gives_back_every_secret() {
    let ws = Workspace::new();
    for look in looks() {
        for (scheme, max) in [("binary --order shuffled", 63), ("fibonacci", 40), ("prime", 30)] {
            let mut keys = vec![Vec::new(); max];
            for card in faces(&ws, &format!("--look {look} --scheme {scheme} --max {max}")) {
                let key = card.corner(0.0, 0.0);
                card.numbers().into_iter().for_each(|number| keys[number as usize - 1].push(key));
            }
            let found = keys.iter().map(|keys| {
                if scheme == "prime" { keys.iter().product() } else { keys.iter().sum() }
            });
            assert_eq!(
                found.collect::<Vec<u32>>(),
                Vec::from_iter(1..=max as u32),
                "{look} {scheme}"
            );
        }
    }
}

#[test]
fn a_colour_deck_is_played_by_the_names_on_its_crib_and_has_contrast() {
    let ws = Workspace::new();
    for look in looks() {
        let options = format!("--look {look} --scheme base7 --colour --max 48");
        let crib = ws.pages(&format!("pdf crib {options}"))[0].text();
        let times = ["once", "twice", "three times", "four times", "five times", "six times"];
        let digit_of = |name: &str| {
            let says = |how: &&str| {
                ["a", "an"].iter().any(|a| crib.contains(&format!("{how} for {a} {name} ")))
            };
            times.iter().position(says).unwrap() as u32 + 1
        };
        // Between the first two rows, in the middle of the card.
        let ground = rgb(
            render_pdf(&ws.file(&format!("pdf {POKER} {options}")), 0, 72.0).get_pixel(90, 126)
        );
        let mut totals = BTreeMap::<u32, u32>::new();
        for card in faces(&ws, &options) {
            for (number, word) in card.numerals() {
                *totals.entry(number).or_default() +=
                    card.corner(0.0, 0.0) * digit_of(name_of(word.colour));
                assert!(card.outline_round(word).is_some(), "{look}: {number} has no shape");
                assert!(
                    contrast(word.colour, ground) >= 4.5,
                    "{look}: {:?} on {ground:?}",
                    word.colour
                );
            }
        }
        assert!(
            totals.len() == 48 && totals.iter().all(|(secret, total)| secret == total),
            "{look}"
        );
    }
}

/// The middle of where two pictures differ within a corner, and how many pixels do.
fn difference(a: &RgbaImage, b: &RgbaImage, corner: Rect) -> (Point, usize) {
    let differing = a
        .enumerate_pixels()
        .filter(|(x, y, pixel)| (0..3).any(|at| pixel[at].abs_diff(b.get_pixel(*x, *y)[at]) > 60));
    let places = differing.map(|(x, y, _)| Point::new(x.into(), y.into()));
    let places: Vec<Point> = places.filter(|&place| corner.contains(place)).collect();
    let sum = places.iter().fold(Point::ZERO, |sum, place| sum + place.to_vec2());
    ((sum.to_vec2() / places.len() as f64).to_point(), places.len())
}

#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn every_looks_marks_are_read_as_its_crib_says_either_way_up() {
    // Half of what good eyes resolve at arm's length.
    const DPI: f32 = 72.0;
    let ws = Workspace::new();
    for (look, ink) in
        looks().into_iter().flat_map(|look| [(look.clone(), "colour"), (look, "black")])
    {
        let deck = format!("--look {look} --ink {ink} --scheme base13 --max 12");
        let file = ws.file(&format!("pdf {POKER} {deck} --back marked"));
        let plain = render_pdf(&ws.file(&format!("pdf {POKER} {deck} --back pattern")), 1, DPI);
        let (corner, turned) =
            (Rect::new(0.0, 0.0, 90.0, 126.0), image::imageops::rotate180(&plain));
        let mark = |card: usize| {
            let back = render_pdf(&file, 2 * card + 1, DPI);
            let (place, pixels) = difference(&back, &plain, corner);
            assert!((1..60).contains(&pixels), "{deck}: {pixels} pixels");
            let upside_down = difference(&image::imageops::rotate180(&back), &turned, corner).0;
            assert!(upside_down.distance(place) < 1.5, "{deck}");
            place
        };
        let marks: Vec<Point> = (0..12).map(mark).collect();
        let crib = ws.pages(&format!("pdf crib {deck}"))[0].text();
        let bounds =
            marks.iter().fold(Rect::from_points(marks[0], marks[0]), |all, &at| all.union_pt(at));
        let read = |&at: &Point| match crib.contains("as a clock") {
            true => {
                (((at - bounds.center()).turn_90().atan2().to_degrees() / 30.0).round() + 11.0)
                    .rem_euclid(12.0)
                    + 1.0
            }
            false => {
                assert!(crib.contains("three across and four down"), "{crib}");
                let (across, down) =
                    ((at.x - bounds.x0) / bounds.width(), (at.y - bounds.y0) / bounds.height());
                (2.0 * across).round() + 3.0 * (3.0 * down).round() + 1.0
            }
        };
        let keys = read_pdf(&file)
            .into_iter()
            .step_by(2)
            .map(|face| f64::from(face.card_in(face.size.to_rect()).numbers()[0]));
        assert_eq!(Vec::from_iter(marks.iter().map(read)), Vec::from_iter(keys), "{deck}");
    }
}

#[test]
#[ignore = "paints slowly; .ci/run runs it"]
fn a_back_is_the_same_after_a_half_turn_and_some_have_no_frame() {
    let (ws, mut frameless) = (Workspace::new(), Vec::new());
    for look in looks() {
        let back = render_pdf(
            &ws.file(&format!("pdf {POKER} --max 1 --look {look} --back pattern")),
            1,
            144.0,
        );
        let whole = Rect::new(0.0, 0.0, back.width().into(), back.height().into());
        assert!(difference(&back, &image::imageops::rotate180(&back), whole).1 < 150, "{look}");
        // A frame is a line that runs most of the way down one side.
        let ground = rgb(back.get_pixel(0, 0));
        let inked = |x| {
            (0..back.height())
                .filter(|&y| contrast(rgb(back.get_pixel(x, y)), ground) > 1.3)
                .count()
        };
        frameless.extend((0..70).all(|x| inked(x) < 400).then_some(look));
    }
    assert_eq!(frameless, ["midnight", "party"]);
}

#[test]
fn a_tinted_face_fills_its_bleed_but_stops_at_a_fold() {
    let ws = Workspace::new();
    for look in ["victorian", "midnight", "party"] {
        let face = render_pdf(
            &ws.file(&format!("pdf {POKER} --max 1 --look {look} --bleed 9pt")),
            0,
            72.0,
        );
        let corners = [(0, 0), (face.width() - 1, face.height() - 1), (10, 10)];
        let colours = BTreeSet::from(corners.map(|(x, y)| rgb(face.get_pixel(x, y))));
        assert!(colours.len() == 1 && !colours.contains(&[255; 3]), "{look}: {colours:?}");
    }
    let file = ws.file("pdf --max 1 --look victorian --layout fold --bleed 9pt");
    let fold = read_pdf(&file)[0].slots()[0].center();
    let sheet = render_pdf(&file, 0, 72.0);
    let [face, back] =
        [-4.0, 4.0].map(|side| rgb(sheet.get_pixel((fold.x + side) as u32, fold.y as u32)));
    assert!(face[1] > 200 && back[1] < 60, "{face:?} {back:?}");
}

#[test]
fn plain_takes_the_least_toner() {
    let ws = Workspace::new();
    let toner = |look: &String| {
        let files =
            ws.run(&format!("png {POKER} --max 7 --back pattern --dpi 60 --look {look}")).stdout;
        let side = |file| image::load_from_memory(&ws.read(file)).unwrap().into_bytes();
        files.lines().take(2).flat_map(side).map(|light| u32::from(255 - light)).sum::<u32>()
    };
    assert_eq!(looks().into_iter().min_by_key(toner).unwrap(), "plain");
}

#[test]
fn in_black_ink_no_look_has_a_colour() {
    let ws = Workspace::new();
    for look in looks() {
        for page in
            ws.pages(&format!("pdf --scheme prime --max 9 --back marked --ink black --look {look}"))
        {
            let mut colours = page
                .paths
                .iter()
                .map(|path| path.colour)
                .chain(page.words.iter().map(|word| word.colour));
            assert!(colours.all(|[red, green, blue]| red == green && green == blue), "{look}");
        }
    }
}

#[test]
fn a_deck_keeps_one_grid_and_a_sparse_card_is_not_a_field_of_stars() {
    let ws = Workspace::new();
    let cards = faces(&ws, "--scheme fibonacci --max 60");
    let centres = |card: &PrintedCard| {
        Vec::from_iter(card.numerals().iter().map(|(_, word)| word.ink.center()))
    };
    let grid = centres(&cards[0]);
    for card in cards.iter().filter(|card| card.numbers().len() > 6) {
        assert!(
            centres(card).iter().zip(&grid).all(|(own, first)| own.distance(*first) < 0.5 * MM)
        );
    }

    let lone = faces(&ws, "--scheme prime").pop().unwrap();
    let [(97, word)] = lone.numerals()[..] else { panic!() };
    assert!(word.ink.center().distance(lone.trim.center()) < 3.0 * MM);
    let is_a_star = |path: &&Path| path.stroke.is_none() && path.outline.elements().len() > 10;
    assert_eq!(lone.paths.iter().filter(is_a_star).count(), 0);
}

#[test]
fn only_the_looks_for_a_classroom_ask_the_question() {
    let ws = Workspace::new();
    let asks =
        |look: &String| ws.pages(&format!("pdf {POKER} --look {look}"))[0].text().contains('?');
    assert_eq!(Vec::from_iter(looks().into_iter().filter(asks)), ["classic", "plain"]);
}

#[test]
fn the_windows_reveal_is_large_and_has_a_bar_under_it() {
    let base = faces(&Workspace::new(), "--scheme window").pop().unwrap();
    for (number, word) in base.numerals() {
        assert!(word.ink.height() > 3.5 * MM, "{number} is {} mm tall", word.ink.height() / MM);
        let under =
            Rect { y0: word.ink.y1, y1: word.ink.y1 + 1.5 * MM, ..word.ink.inflate(MM, 0.0) };
        assert!(base.paths.iter().any(|path| under.contains_rect(path.ink)), "{number}");
    }
}

#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn every_scheme_theme_and_size_is_dressed_in_two_of_the_looks() {
    let ws = Workspace::new();
    let themes =
        cardgen::Field::THEME.choices().into_iter().map(|theme| format!("--theme {theme}"));
    let sizes =
        cardgen::Field::CARD_SIZE.choices().into_iter().map(|size| format!("--card-size {size}"));
    let decks =
        kinds_of_scheme().into_iter().chain(themes).chain(sizes).chain(["--trick match".into()]);
    for (deck, turn) in decks.zip(0..) {
        for look in looks().into_iter().cycle().skip(turn).take(2) {
            ws.run(&format!(
                "pack magician {deck} --look {look} --byline 'Ada Vance' --link example.com"
            ));
        }
    }
}
