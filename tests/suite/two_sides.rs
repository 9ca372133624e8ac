//! Backs: behind the right card, the right way up, and saying the right thing.

use std::f64::consts::TAU;
use std::io::Cursor;

use hayro::kurbo::{Point, Rect, Shape, Vec2};

use crate::support::*;

/// The hours of the hollow petals of the rosettes in a back's upper corners, left then right.
/// A hollow petal is a petal with a broad shape of the ground colour inside it.
fn read_back(page: &Page, trim: Rect, turned: bool) -> (u32, u32) {
    let card = page.card_in(trim);
    let width = trim.size().min_side();
    let dials = card
        .paths
        .iter()
        .filter(|path| path.stroke.is_some() && (0.2..0.26).contains(&(path.ink.width() / width)));
    let dials: Vec<Point> = dials
        .filter(|path| (path.ink.width() - path.ink.height()).abs() < 0.1)
        .map(|path| path.ink.center())
        .collect();
    let up = if turned { 1.0 } else { -1.0 };
    let hour = |side: f64| {
        let corner = trim.center() + Vec2::new(-up * side * trim.width(), up * trim.height()) / 2.0;
        let centre =
            *dials.iter().min_by(|a, b| a.distance(corner).total_cmp(&b.distance(corner))).unwrap();
        let near = card
            .paths
            .iter()
            .filter(|path| (0.04..0.1).contains(&(path.ink.center().distance(centre) / width)));
        let mut veins: Vec<_> = near
            .filter(|path| path.colour == card.paths[0].colour && path.stroke.is_none())
            .collect();
        assert_eq!(veins.len(), 12);
        veins.sort_by(|a, b| b.outline.area().abs().total_cmp(&a.outline.area().abs()));
        let hand = (veins[0].ink.center() - centre) * -up;
        let hour = ((hand.x.atan2(-hand.y) / TAU * 12.0).round() + 11.0) as u32 % 12 + 1;
        if veins[0].outline.area().abs() > 3.0 * veins[1].outline.area().abs() { hour } else { 0 }
    };
    (hour(-1.0), hour(1.0))
}

/// Where the paper behind a place on the front lies on the back page, and whether it is inverted.
fn behind(front: Rect, page: &Page, edge: &str) -> (Rect, bool) {
    let (size, upright) = (page.size, page.size.height > page.size.width);
    match (edge == "long-edge") == upright {
        true => (front.with_origin((size.width - front.x1, front.y0)), false),
        false => (front.with_origin((front.x0, size.height - front.y1)), true),
    }
}

const ORIENTATIONS: [(&str, bool); 2] = [("--gap 2mm", false), ("--bleed 1/8in", true)];
const EDGES: [&str; 2] = ["long-edge", "short-edge"];

#[test]
fn each_marked_back_is_behind_its_own_front() {
    let ws = Workspace::new();
    for (edge, (spacing, sideways)) in
        EDGES.into_iter().flat_map(|edge| ORIENTATIONS.map(|way| (edge, way)))
    {
        let pages = ws.pages(&format!(
            "pdf --scheme base8 --card-size poker --back marked --duplex {edge} {spacing}"
        ));
        assert_eq!((pages.len(), pages[0].size.width > pages[0].size.height), (4, sideways));
        assert!(pages[0].text().contains(&format!("flip on {}", edge.replace('-', " "))));
        let mut read = Vec::new();
        for leaf in pages.chunks(2) {
            let fronts = printed_cards(&leaf[..1]);
            let grounds = leaf[1]
                .paths
                .iter()
                .filter(|path| path.stroke.is_none() && path.ink.height() > 250.0);
            let grounds: Vec<Rect> = grounds.map(|ground| ground.ink).collect();
            assert_eq!(grounds.len(), fronts.len());
            for front in fronts {
                let (place, _) = behind(front.trim, &leaf[1], edge);
                let ground = grounds
                    .iter()
                    .find(|ground| ground.center().distance(place.center()) < 0.03)
                    .unwrap();
                assert_near(ground.width(), if sideways { 198.0 } else { 180.0 }, 0.02);
                assert_eq!(read_back(&leaf[1], place, true), read_back(&leaf[1], place, false));
                read.push((front.corner(0.0, 0.0), read_back(&leaf[1], place, false)));
            }
        }
        let keys = [1, 2, 3, 4, 5, 6, 7, 8, 16, 24, 32, 40, 48, 56];
        let expected: Vec<_> = keys
            .into_iter()
            .zip(0..)
            .map(|(key, place)| (key, (place % 12 + 1, place / 12)))
            .collect();
        assert_eq!(read, expected, "{edge} {spacing}");
    }
    let crib = ws.pages("pdf crib --scheme base8")[0].text();
    assert!(
        crib.contains(
            "Left 1 2 3 4 5 6 7 8 9 10 11 12 Plain 1 2 3 4 5 6 7 8 16 24 32 40 Right 1 48 56"
        ),
        "{crib}"
    );
}

#[test]
fn a_picture_back_is_the_right_way_up() {
    let ws = Workspace::new();
    let red_above_blue = image::RgbImage::from_fn(50, 70, |_, y| {
        image::Rgb(if y < 35 { [255, 0, 0] } else { [0, 0, 255] })
    });
    let mut png = Cursor::new(Vec::new());
    red_above_blue.write_to(&mut png, image::ImageFormat::Png).unwrap();
    ws.write("back.png", png.into_inner());
    for (edge, (spacing, _)) in
        EDGES.into_iter().flat_map(|edge| ORIENTATIONS.map(|way| (edge, way)))
    {
        let made = ws.run(&format!(
            "pdf --max 31 --card-size poker --back back.png --duplex {edge} {spacing}"
        ));
        assert!(made.stderr.contains("too coarse"));
        let bytes = ws.read(made.stdout.trim());
        let (pages, backs) = (read_pdf(&bytes), render_pdf(&bytes, 1, 72.0));
        for front in printed_cards(&pages[..1]) {
            let near_its_head =
                Rect::from_center_size((front.trim.center().x, front.trim.y0 + 20.0), (1.0, 1.0));
            let (place, _) = behind(near_its_head, &pages[1], edge);
            assert_eq!(
                backs.get_pixel(place.x0 as u32, place.y0 as u32).0,
                [255, 0, 0, 255],
                "{edge} {spacing}"
            );
        }
    }
}

#[test]
fn patterned_backs_are_identical_and_marked_ones_nearly() {
    let ws = Workspace::new();
    let differing = |back: &str| {
        let bytes = ws.file(&format!("pdf --layout single --card-size poker --back {back}"));
        let (first, last) = (render_pdf(&bytes, 1, 100.0), render_pdf(&bytes, 11, 100.0));
        first.pixels().zip(last.pixels()).filter(|(a, b)| a != b).count() as f64
            / first.pixels().len() as f64
    };
    assert_eq!(differing("pattern"), 0.0);
    assert!((0.0005..0.005).contains(&differing("marked")));
}

#[test]
fn the_offset_moves_only_the_backs() {
    let ws = Workspace::new();
    let plain = ws.pages("pdf --back pattern");
    let moved = ws.pages("pdf --back pattern --back-offset -1.5mm,2mm");
    assert!(plain[0].ink().eq(moved[0].ink()));
    for (before, after) in plain[1].ink().zip(moved[1].ink()) {
        assert_near(
            (after.center() - before.center() - Vec2::new(-1.5 * MM, 2.0 * MM)).hypot(),
            0.0,
            0.02,
        );
    }
    let standing = ws
        .command("pdf --back pattern -o standing.pdf")
        .env("CARDGEN_BACK_OFFSET", "-1.5,2mm")
        .output()
        .unwrap();
    assert!(standing.status.success());
    assert_eq!(ws.read("standing.pdf"), ws.file("pdf --back pattern --back-offset -1.5mm,2mm"));
}

#[test]
fn the_calibration_scale_reads_the_offset_that_undoes_a_drift() {
    // A sheet made with an offset looks just like one from a printer that drifts so.
    for (drift, x, y) in [("0mm,0mm", "0", "0"), ("3mm,-5mm", "−3", "5"), ("-5mm,2mm", "5", "−2")]
    {
        let pages = Workspace::new().pages(&format!("pdf calibration --back-offset {drift}"));
        for leaf in pages.chunks(2) {
            let cross = leaf[0]
                .paths
                .iter()
                .map(|path| path.ink)
                .reduce(|a, b| a.union(b))
                .unwrap()
                .center();
            assert_near(cross.distance(leaf[0].size.to_rect().center()), 0.0, 0.02);
            let label_at = |tip: Point| {
                let nearest = leaf[1].words.iter().min_by(|a, b| {
                    a.ink.center().distance(tip).total_cmp(&b.ink.center().distance(tip))
                });
                nearest.unwrap().text.as_str()
            };
            let lines = || leaf[1].paths.iter().map(|path| path.outline.bounding_box());
            let upright = lines()
                .find(|line| line.width() == 0.0 && (line.x0 - cross.x).abs() < 0.05)
                .unwrap();
            let level = lines()
                .find(|line| line.height() == 0.0 && (line.y0 - cross.y).abs() < 0.05)
                .unwrap();
            assert_eq!(
                (label_at(upright.origin()), label_at(Point::new(level.x1, level.y0))),
                (x, y)
            );
        }
    }
}

#[test]
fn a_folded_card_has_its_own_back_beside_it() {
    let pages =
        Workspace::new().pages("pdf --layout fold --back marked --card-size poker --bleed 2mm");
    let mut hours = Vec::new();
    for page in &pages {
        for opened in page.slots().into_iter().filter(|slot| !page.card_in(*slot).words.is_empty())
        {
            assert_near(opened.width(), 360.0, 0.35);
            let (face, back) = (
                Rect { x1: opened.center().x, ..opened },
                Rect { x0: opened.center().x, ..opened },
            );
            let ground = page.card_in(back).paths[0].ink;
            assert_near(ground.x0, back.x0, 0.02);
            assert_near(ground.width(), 180.0 + 2.0 * MM, 0.02);
            hours.push((page.card_in(face).corner(0.0, 0.0), read_back(page, back, false).0));
        }
    }
    assert_eq!(hours, [(1, 1), (2, 2), (4, 3), (8, 4), (16, 5), (32, 6)]);
}
