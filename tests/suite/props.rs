//! The magician's pack: shop files, cut files, windows and envelopes.

use std::io::Cursor;

use hayro::kurbo::{BezPath, PathEl, Point, Rect, Shape, Size};

use crate::support::*;

/// The paths of one layer of an SVG file, in points.
fn layer(svg: &str, name: &str) -> Vec<BezPath> {
    let tree = roxmltree::Document::parse(svg).unwrap();
    let root = tree.root_element();
    let millimetres: f64 =
        root.attribute("width").unwrap().strip_suffix("mm").unwrap().parse().unwrap();
    let units: f64 = root.attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    assert_near(units, millimetres * MM, 0.01);
    let paths = root
        .children()
        .filter(|node| node.attribute("id") == Some(name))
        .flat_map(|layer| layer.children());
    paths
        .filter_map(|path| path.attribute("d"))
        .map(|data| BezPath::from_svg(data).unwrap())
        .collect()
}

fn is_closed(path: &BezPath) -> bool {
    path.elements().last() == Some(&PathEl::ClosePath)
}

#[test]
fn the_pack_is_poker_size_or_says_why_not() {
    let ws = Workspace::new();
    assert!(!ws.run("pack magician --out-dir set").stderr.contains("warning"));
    assert_eq!(
        ws.list("set"),
        [
            "cards-cut-01.svg",
            "cards-cut-02.svg",
            "cards.pdf",
            "crib.pdf",
            "envelope-cut.svg",
            "envelope.pdf",
            "script.pdf"
        ]
    );
    let cuts = [1, 2]
        .map(|sheet| layer(&ws.read_text(&format!("set/cards-cut-0{sheet}.svg")), "cut"))
        .concat();
    let cards = printed_cards(&read_pdf(&ws.read("set/cards.pdf")));
    assert_eq!((cuts.len(), cards.len()), (6, 6));
    for (cut, card) in cuts.iter().zip(&cards) {
        assert!(is_closed(cut));
        assert_near(
            (cut.bounding_box().size() - Size::new(180.0, 252.0)).to_vec2().hypot(),
            0.0,
            0.01,
        );
        assert_near(cut.bounding_box().center().distance(card.trim.center()), 0.0, 0.02);
    }
    for part in ["crib", "script", "envelope"] {
        assert_eq!(ws.file(&format!("pdf {part}")), ws.read(&format!("set/{part}.pdf")), "{part}");
    }
    let crib = read_pdf(&ws.read("set/crib.pdf"))[0].slots()[0];
    assert_near(crib.area(), 85.0 * MM * 54.0 * MM, 10.0);
    assert!(
        ws.run("pack magician --max 200")
            .stderr
            .contains("not legible on poker cards, so these are tarot size")
    );
}

#[test]
fn a_folded_window_card_is_cut_through_both_halves() {
    let ws = Workspace::new();
    let svg = ws.text("svg --cut --scheme window --max 3 --layout fold --card-size poker");
    let crease = layer(&svg, "fold")[0].bounding_box();
    let boxes: Vec<Rect> = layer(&svg, "cut").iter().map(Shape::bounding_box).collect();
    let [behind, front, card, ..] = boxes[..] else { panic!("{boxes:?}") };
    assert!(card.contains_rect(front) && card.contains_rect(behind));
    assert_near(front.center().x + behind.center().x, 2.0 * crease.x0, 0.01);
    assert_near(front.center().y - behind.center().y, 0.0, 0.01);
    assert_near(front.area(), behind.area(), 1.0);
    assert!(ws.pages("pdf --layout fold")[0].text().contains("fold at the dashed marks"));
}

#[test]
fn a_crib_is_legible_and_keeps_clear_of_its_crease() {
    let ws = Workspace::new();
    let mut folding = 0;
    for scheme in FAMILIES {
        for subject in ["", "--theme birthday", "--theme animals", "--max 60"] {
            let page = ws.pages(&format!("pdf crib {scheme} {subject}")).remove(0);
            assert!(page.words.iter().all(|word| word.size > 6.99), "{scheme} {subject}");
            let is_folding = |slot: &Rect| (slot.area() - 85.0 * MM * 108.0 * MM).abs() < 20.0;
            for slot in page.slots().into_iter().filter(is_folding) {
                let crease = Rect::from_center_size(slot.center(), (slot.width(), 4.0 * MM));
                assert!(page.words.iter().all(|word| !word.ink.overlaps(crease)));
                folding += 1;
            }
        }
    }
    assert!(folding > 5);
}

#[test]
fn cards_that_cannot_be_performed_unaided_bring_a_crib() {
    let ws = Workspace::new();
    assert!(ws.run("pdf --key hidden --back marked").stdout.contains("-crib.pdf"));
}

#[test]
fn one_window_is_open_for_every_secret() {
    let ws = Workspace::new();
    for (max, size) in [(63, "poker"), (60, "jumbo"), (31, "index"), (9, "a7"), (1, "poker")] {
        let options = format!("--scheme window --max {max} --layout single --card-size {size}");
        let pages = ws.pages(&format!("pdf {options}"));
        let faces: Vec<_> = pages.iter().map(|page| page.card_in(page.size.to_rect())).collect();
        let (base, cards) = faces.split_last().unwrap();
        assert_eq!(base.numbers(), (1..=max).collect::<Vec<_>>());

        let files = ws.run(&format!("svg --cut {options}")).stdout;
        let mut holes: Vec<Vec<BezPath>> =
            files.lines().map(|file| layer(&ws.read_text(file), "cut")).collect();
        for holes in &mut holes {
            assert!(holes.iter().all(is_closed));
            let card = holes.pop().unwrap().bounding_box();
            // Holes that are apart from each other and from the edge leave the card in one piece.
            for (index, hole) in holes.iter().map(Shape::bounding_box).enumerate() {
                assert!(card.inset(-5.0 * MM).contains_rect(hole));
                assert!(
                    holes[..index]
                        .iter()
                        .all(|other| !other.bounding_box().inset(4.0 * MM).overlaps(hole))
                );
            }
        }
        for secret in 1..=max {
            let is_open = |at: Point| {
                cards.iter().zip(&holes).all(|(card, holes)| {
                    let turned = Point::new(card.trim.width() - at.x, card.trim.height() - at.y);
                    holes.iter().any(|hole| {
                        hole.contains(if card.numbers().contains(&secret) { at } else { turned })
                    })
                })
            };
            let corners = |ink: Rect| {
                [(ink.x0, ink.y0), (ink.x1, ink.y0), (ink.x0, ink.y1), (ink.x1, ink.y1)]
                    .map(|at| is_open(at.into()))
            };
            for (number, word) in base.numerals() {
                assert_eq!(
                    corners(word.ink),
                    [number == secret; 4],
                    "{number} for {secret} of {max}"
                );
            }
        }
    }
}

#[test]
fn the_envelopes_panels_fit_the_deck() {
    let ws = Workspace::new();
    for (options, card, count) in [
        ("", (180.0, 252.0), 6),
        ("--card-size jumbo", (252.0, 396.0), 6),
        ("--scheme prime", (180.0, 252.0), 35),
    ] {
        let svg = ws.text(&format!("svg envelope --cut {options}"));
        let (cuts, folds) = (layer(&svg, "cut"), layer(&svg, "fold"));
        assert!(cuts.len() == 1 && is_closed(&cuts[0]));
        let folds: Vec<Rect> = folds.iter().map(Shape::bounding_box).collect();
        assert!(folds.iter().all(|fold| cuts[0].contains(fold.center())));
        let upright: Vec<&Rect> = folds.iter().filter(|fold| fold.width() == 0.0).collect();
        let mut edges: Vec<f64> =
            upright.iter().map(|fold| fold.x0).chain([cuts[0].bounding_box().x1]).collect();
        edges.sort_by(f64::total_cmp);
        let panels: Vec<f64> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();

        let thickness = 0.33 * MM * f64::from(count);
        let (width, depth) = match panels[..] {
            [back, front] if count < 16 => {
                (back.min(front) - thickness, thickness + (back - front).abs())
            }
            [back, side, front, other_side] => {
                assert_near((back - front).abs() + (side - other_side).abs(), 0.0, 0.01);
                assert!(
                    edges[0] - cuts[0].bounding_box().x0 < side,
                    "the glue tab is wider than the side"
                );
                (back, side)
            }
            _ => panic!("{panels:?}"),
        };
        for spare in [width - card.0, upright[0].height() - card.1, depth - thickness + 0.5 * MM] {
            assert!((0.49 * MM..4.0 * MM).contains(&spare), "{options}: {spare}");
        }
    }
}

#[test]
fn shops_get_their_exact_pixels_in_upload_order() {
    let ws = Workspace::new();
    for (options, size, safe) in [
        ("--shop mpc", (822, 1122), 72),
        ("--shop tgc", (825, 1125), 75),
        ("--shop tgc --card-size bridge", (750, 1125), 75),
        ("--shop tgc --card-size tarot", (900, 1500), 75),
        ("--shop tgc --card-size jumbo", (1125, 1725), 75),
    ] {
        let files =
            ws.run(&format!("png --scheme hamming --max 3 --title Jiggly {options}")).stdout;
        let files: Vec<&str> = files.lines().collect();
        assert!(
            files.is_sorted()
                && files.len() == 10
                && files[0].ends_with("01-front.png")
                && files[1].ends_with("02-back.png")
        );
        let reader = png::Decoder::new(Cursor::new(ws.read(files[0]))).read_info().unwrap();
        let info = reader.info();
        assert_eq!(
            (info.size(), info.color_type, info.pixel_dims.unwrap().xppu),
            (size, png::ColorType::Rgb, 11811)
        );

        let [face, back] =
            [4, 5].map(|file| image::load_from_memory(&ws.read(files[file])).unwrap().into_rgb8());
        let unsafe_place = |x: u32, y: u32| x.min(y).min(size.0 - 1 - x).min(size.1 - 1 - y) < safe;
        assert!(
            face.enumerate_pixels().all(|(x, y, pixel)| !unsafe_place(x, y) || pixel.0 == [255; 3]),
            "{options}"
        );
        assert!(
            back.enumerate_pixels().all(|(x, y, pixel)| !unsafe_place(x, y) || pixel.0 != [255; 3]),
            "{options}"
        );
    }
}

#[test]
fn drivethru_gets_backs_first_in_process_colours() {
    let ws = Workspace::new();
    ws.run("pack magician --scheme base4 --colour --shop drivethru --out-dir shop");
    let pages = read_pdf(&ws.read("shop/cards.pdf"));
    assert!(
        pages.iter().all(|page| page.size == Size::new(198.0, 270.0) && page.slots().is_empty())
    );
    assert_eq!(
        pages.iter().map(|page| page.words.is_empty()).collect::<Vec<_>>(),
        [true, false].repeat(3)
    );

    let file = lopdf::Document::load_mem(&ws.read("shop/cards.pdf")).unwrap();
    let streams = file
        .objects
        .values()
        .filter_map(|object| object.as_stream().ok())
        .filter(|stream| !stream.dict.has(b"Length1"));
    let contents = streams.filter_map(|stream| {
        lopdf::content::Content::decode(&stream.decompressed_content().ok()?).ok()
    });
    let colours = contents
        .flat_map(|content| content.operations)
        .filter(|op| ["k", "rg", "g"].contains(&&*op.operator.to_lowercase()));
    let inks: Vec<Vec<f32>> =
        colours.map(|op| op.operands.iter().map(|ink| ink.as_float().unwrap()).collect()).collect();
    assert!(
        inks.len() > 20 && inks.iter().all(|ink| ink.len() == 4 && ink.iter().sum::<f32>() <= 2.4)
    );
}
