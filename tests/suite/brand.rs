//! The performer's logo, byline and link.

use crate::support::*;

const LOGO: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">
    <rect x="20" y="150" width="120" height="90" fill="#00f"/><rect x="140" y="150" width="150" height="90" fill="#f00"/></svg>"##;
const DETAILS: &str = "--logo logo.svg --byline 'Ada <b> & Co | ada@example.com'";

fn workspace() -> Workspace {
    let ws = Workspace::new();
    ws.write("logo.svg", LOGO);
    ws
}

/// What a phone would find on a page.
fn scan(pdf: &[u8], page: usize) -> Vec<String> {
    let page = render_pdf(pdf, page, 200.0);
    let grey = |x: usize, y: usize| page.get_pixel(x as u32, y as u32)[1];
    let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(
        page.width() as usize,
        page.height() as usize,
        grey,
    );
    prepared.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}

#[test]
fn the_link_is_scanned_from_the_wallet_and_the_giveaway() {
    let ws = workspace();
    for (look, typed, address) in [
        ("midnight", "example.com/ada?show=1", "https://example.com/ada?show=1"),
        ("party", "ada@example.com", "mailto:ada@example.com"),
    ] {
        let options = format!("--look {look} {DETAILS} --link {typed}");
        assert_eq!(
            scan(&ws.file(&format!("pdf envelope {options} --paper 165x150mm")), 0),
            [address]
        );
        assert_eq!(
            scan(&ws.file(&format!("pdf giveaway {options} --paper 110x135mm")), 1),
            [address]
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_logo_is_whole_and_clear_of_the_marks() {
    let ws = workspace();
    for look in cardgen::Field::LOOK.choices() {
        for size in ["poker", "business"] {
            let options = format!(
                "--look {look} --card-size {size} --layout single --max 1 --back marked {DETAILS}"
            );
            let file = ws.file(&format!("pdf {options}"));
            let back = read_pdf(&file).remove(1);
            let [(place, _)] = back.pictures[..] else { panic!("{options}") };
            assert_near(place.width() / place.height(), 3.0, 0.02);
            assert!(back.text().contains("Ada <b> & Co ada@example.com"), "{options}");
            // Nothing is painted over it.
            let (pixels, inside) = (render_pdf(&file, 1, 72.0), place.inset(-1.5));
            let shown = pixels
                .enumerate_pixels()
                .filter(|(x, y, _)| inside.contains((f64::from(*x), f64::from(*y))));
            assert!(shown.map(|(.., pixel)| pixel).all(|pixel| pixel[1] < 20), "{options}");
        }
    }
}

#[test]
fn a_school_has_its_logo_and_name_on_every_worksheet_and_the_file_holds_it_once() {
    let ws = workspace();
    let file = ws.file("pdf worksheet --sets 3 --logo logo.svg --byline 'Hill School | Year 7'");
    let sheets = read_pdf(&file);
    let is_headed =
        |page: &&Page| page.pictures.len() == 1 && page.text().contains("Hill School · Year 7");
    assert_eq!(sheets.iter().filter(is_headed).count(), 3);
    assert_eq!(String::from_utf8_lossy(&file).matches("/DeviceRGB").count(), 1);
}

#[test]
fn no_window_is_cut_through_a_logo() {
    let pages = workspace().pages("pdf --scheme window --max 7 --layout single --logo logo.svg");
    let backs = pages.iter().skip(1).step_by(2);
    assert_eq!(Vec::from_iter(backs.map(|back| back.pictures.len())), [0, 0, 0, 1]);
}

#[test]
fn a_byline_of_three_lines_and_a_link_fit_every_looks_wallet() {
    let ws = workspace();
    for look in cardgen::Field::LOOK.choices() {
        ws.run(&format!("pdf envelope --look {look} --byline 'Ada Vance | 07700 900123 | ada@example.com' --link example.com"));
    }
}

#[test]
fn a_pale_logo_gets_a_dark_ground() {
    let ws = workspace();
    ws.write("pale.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><circle cx="50" cy="50" r="40" fill="none" stroke="white" stroke-width="9"/></svg>"#);
    let back =
        render_pdf(&ws.file("pdf --layout single --max 1 --look plain --logo pale.svg"), 1, 72.0);
    assert_eq!(back.get_pixel(90, 126).0, [0, 0, 0, 255]);
}

#[test]
fn details_that_cannot_be_printed_are_refused() {
    let ws = workspace();
    ws.refuses("pdf envelope --link 'my site'", 2, "not a web address");
    ws.refuses("pdf --logo logo.svg --back none", 2, "without backs");
    ws.refuses(
        &format!("pdf --max 1 --card-size 30x30mm --byline '{}'", "word ".repeat(38)),
        1,
        "no room for --byline",
    );
    ws.refuses(
        &format!("pdf envelope --max 1 --card-size 30x30mm --link a.b/{}", "x".repeat(150)),
        1,
        "too fine",
    );
}

#[test]
fn a_picture_that_loses_much_to_cropping_gets_a_warning() {
    let ws = Workspace::new();
    ws.run("png --layout single --max 1 --card-size poker -o tall.png");
    ws.run("png --layout single --max 1 --card-size index -o wide.png");
    assert!(!ws.run("pdf --back tall.png").stderr.contains("cropped"));
    assert!(ws.run("pdf --back wide.png").stderr.contains("57% of the picture"));
}

#[test]
fn a_giveaway_holds_a_whole_trick_and_folds_to_a_business_card() {
    let ws = workspace();
    for (paper, size) in [("a4", (85.0 * MM, 55.0 * MM)), ("letter", (252.0, 144.0))] {
        let pages = ws.pages(&format!("pdf giveaway --paper {paper} {DETAILS}"));
        let inside = pages[0].card_in(pages[0].slots()[0]);
        let outside = pages[1].card_in(
            inside.trim
                + hayro::kurbo::Vec2::new(
                    pages[1].size.width - inside.trim.x1 - inside.trim.x0,
                    0.0,
                ),
        );
        assert_near(inside.trim.width(), size.0, 0.5);
        assert_near(inside.trim.height(), 2.0 * size.1, 0.5);
        assert!(
            pages[0].text().contains("Add up the keys")
                && pages[1].text().contains("ada@example.com")
        );
        let mut totals = [0; 64];
        for panel in outside.paths.iter().filter(|path| path.stroke.is_some() && !path.dashed) {
            let numbers = pages[1].card_in(panel.ink).numbers();
            numbers.iter().for_each(|&number| totals[number as usize] += numbers[0]);
        }
        assert_eq!(totals.to_vec(), Vec::from_iter(0..64));
    }
    assert!(ws.run("pack magician --byline Ada").stdout.contains("giveaway.pdf"));
    ws.refuses("pdf giveaway --max 500", 1, "--max 63");
}
