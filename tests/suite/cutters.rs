//! What a cutting machine's program needs of a cut file.

use resvg::{tiny_skia, usvg};

use crate::support::*;

fn tree(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap()
}

/// Only what is printed, on white paper.
fn painted(svg: &str) -> tiny_skia::Pixmap {
    let hidden = |svg: String, layer: &str| {
        let shown = format!("inkscape:label=\"{layer}\">");
        svg.replace(&shown, &shown.replace('>', " style=\"display:none\">"))
    };
    let tree = tree(&["cut", "fold"].into_iter().fold(svg.into(), hidden));
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    pixmap
}

#[test]
fn a_cut_file_is_plain_paths_and_looks_as_the_page_does() {
    let ws = Workspace::new();
    image::RgbImage::from_fn(500, 700, |x, y| [(x / 2) as u8, (y / 3) as u8, 90].into())
        .save(ws.path("back.png"))
        .unwrap();
    let folded = "--layout fold --max 3 --bleed 3mm --marks none --card-size poker";
    for options in [
        "envelope --look victorian".into(),
        "envelope --look party --scheme base12".into(),
        format!("{folded} --look midnight --byline Zoë"),
        format!("{folded} --back back.png"),
    ] {
        let cut = ws.text(&format!("svg {options} --cut"));
        let document = roxmltree::Document::parse(&cut).unwrap();
        for node in document.descendants().filter(|node| node.is_element()) {
            let is_a_picture =
                options.contains("png") && ["image", "use"].contains(&node.tag_name().name());
            assert!(
                is_a_picture
                    || ["svg", "title", "defs", "g", "path"].contains(&node.tag_name().name())
            );
            assert!(!node.has_attribute("clip-path"));
        }
        let (cut, page) = (painted(&cut), painted(&ws.text(&format!("svg {options}"))));
        // The footer is in the last twentieth of the page.
        let pairs = cut.pixels().iter().zip(page.pixels()).take(cut.pixels().len() * 93 / 100);
        let unlike = pairs.filter(|(a, b)| a.red().abs_diff(b.red()) > 48).count();
        assert!(unlike < cut.pixels().len() / 500, "{options}: {unlike}");
    }
}

/// In inches, the shorter side first.
fn extent(svg: &str) -> [f64; 2] {
    let bounds = tree(svg).root().abs_stroke_bounding_box().unwrap();
    let [a, b] = [bounds.width(), bounds.height()].map(|pixels| f64::from(pixels) / 96.0);
    [a.min(b), a.max(b)]
}

#[test]
fn a_sheet_fits_a_cricut_or_says_how_to_make_it() {
    let ws = Workspace::new();
    for (paper, area) in [("a4", [7.2, 10.62]), ("letter", [7.44, 9.94])] {
        let fits = |options: &str| {
            let made = ws.run(&format!("svg --cut --paper {paper} {options}"));
            let sizes = made.stdout.lines().map(|file| extent(&ws.read_text(file)));
            let fits =
                sizes.into_iter().all(|size| size[0] < area[0] + 0.02 && size[1] < area[1] + 0.02);
            assert_eq!(fits, !made.stderr.contains("Cricut"), "{options}: {}", made.stderr);
            (fits, made.stderr)
        };
        // With its crop marks and footer, this one would not.
        assert!(fits("--scheme window --max 31 --card-size poker --back pattern").0);
        assert!(fits("envelope").0);
        for options in ["--scheme window", "--card-size poker --copies 2"] {
            let (fitted, said) = fits(options);
            assert!(!fitted && said.contains("hint: use --margin 14mm"), "{said}");
            assert!(fits(&format!("{options} --margin 14mm")).0);
        }
    }
}

#[test]
fn pictures_in_a_cut_file_bring_a_warning() {
    let ws = Workspace::new();
    image::RgbImage::new(64, 64).save(ws.path("logo.png")).unwrap();
    let warns = |options| {
        ws.run(&format!("svg envelope --cut {options}")).stderr.contains("holds pictures")
    };
    assert_eq!(["--logo logo.png", "--theme animals"].map(warns), [true, false]);
}

#[test]
fn a_pack_only_notes_what_a_cricut_would_refuse_and_cuts_its_first_set() {
    let ws = Workspace::new();
    let said = ws.run("pack magician --sets 2 --out-dir two").stderr;
    assert!(said.contains("Cricut") && !said.contains("warning"), "{said}");
    ws.run("pack magician --order shuffled --out-dir one");
    assert!(ws.read("two/cards-cut.svg") == ws.read("one/cards-cut.svg"));
}
