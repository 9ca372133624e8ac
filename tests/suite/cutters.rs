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
        // With a margin of their own, both are laid out alike.
        let options = format!("{options} --margin 6mm");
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
fn cut_files_fit_a_cricut_unless_the_users_own_margin_or_size_forbids() {
    for (paper, area) in [("a4", [7.2, 10.62]), ("letter", [7.44, 9.94])] {
        let ws = Workspace::new();
        let fits = |line: &str| {
            let made = ws.run(&format!("{line} --paper {paper}"));
            let files = made.stdout.lines().filter(|file| file.ends_with(".svg"));
            let sizes = Vec::from_iter(files.map(|file| extent(&ws.read_text(file))));
            assert!(!sizes.is_empty(), "{line}");
            let fits =
                sizes.iter().all(|size| size[0] < area[0] + 0.02 && size[1] < area[1] + 0.02);
            assert_eq!(fits, !made.stderr.contains("Cricut"), "{line}: {}", made.stderr);
            (fits, made.stderr)
        };
        for line in [
            "svg --cut",
            "svg --cut --scheme window",
            "svg --cut --card-size poker --copies 2",
            "svg --cut --layout fold --bleed 3mm --gap 2mm --look midnight",
            "svg envelope --cut --card-size jumbo",
            "svg envelope --cut --max 500",
            "svg menu --cut --theme playing-cards",
            "pack magician",
            "pack magician --scheme window",
            "pack magician --trick match",
        ] {
            assert!(fits(line).0, "{line} on {paper}");
        }
        let (fitted, said) = fits("svg --cut --scheme window --margin 6mm");
        assert!(!fitted && said.contains("hint: use --margin 14mm"), "{said}");
        assert!(fits("svg --cut --scheme window --margin 14mm").0);
        let (fitted, said) = fits("svg --cut --max 3 --card-size 195x240mm");
        assert!(!fitted && said.contains("choose smaller cards"), "{said}");
    }
}

#[test]
fn a_packs_cut_files_lie_over_the_fronts_and_the_backs_of_its_pdf() {
    let ws = Workspace::new();
    ws.run("pack magician --out-dir set");
    let pages = read_pdf(&ws.read("set/cards.pdf"));
    assert_eq!(pages.len(), 4);
    for (sheet, cards) in [4, 2].into_iter().enumerate() {
        let svg = tree(&ws.read_text(&format!("set/cards-cut-0{}.svg", sheet + 1)));
        let Some(usvg::Node::Group(cuts)) = svg.node_by_id("cut") else { panic!("no cuts") };
        let slots = pages[2 * sheet].slots();
        assert_eq!((cuts.children().len(), slots.len()), (cards, cards));
        let backs = render_pdf(&ws.read("set/cards.pdf"), 2 * sheet + 1, 72.0);
        for (cut, slot) in cuts.children().iter().zip(slots) {
            let cut = cut.bounding_box().unwrap();
            assert_near(cut.left().into(), slot.x0, 0.3);
            assert_near(cut.bottom().into(), slot.y1, 0.3);
            let behind = |x: f32, y: f32| backs.get_pixel(backs.width() - x as u32, y as u32).0;
            assert_ne!(behind(cut.left(), cut.top()), [255; 4]);
            assert_ne!(behind(cut.right(), cut.bottom()), [255; 4]);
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
    let said = ws.run("pack magician --sets 2 --margin 6mm --out-dir two").stderr;
    assert!(said.contains("Cricut") && !said.contains("warning"), "{said}");
    ws.run("pack magician --order shuffled --margin 6mm --out-dir one");
    assert!(ws.read("two/cards-cut.svg") == ws.read("one/cards-cut.svg"));
}
