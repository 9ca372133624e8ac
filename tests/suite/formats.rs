//! PDF, SVG and PNG paint the same page.

use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::support::*;

const DPI: f32 = 150.0;

/// resvg is built without text support, so this also shows that no font is needed.
fn render_svg(svg: &[u8], like: &RgbaImage) -> RgbaImage {
    let tree = usvg::Tree::from_data(
        svg,
        &usvg::Options { dpi: DPI, ..Default::default() },
        &Default::default(),
    )
    .unwrap();
    assert_near(tree.size().width().into(), like.width().into(), 0.51);
    let mut pixmap = tiny_skia::Pixmap::new(like.width(), like.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(like.width(), like.height(), pixmap.take()).unwrap()
}

/// The greatest difference in any channel between squares 1.4 mm across. Renderers disagree by a
/// pixel at the edges of hairlines and pictures, which this hides; a wrong digit it does not.
fn difference(a: &RgbaImage, b: &RgbaImage) -> u32 {
    const SIDE: usize = 8;
    let (columns, rows) =
        (a.width().min(b.width()) as usize / SIDE, a.height().min(b.height()) as usize / SIDE);
    let sums = |image: &RgbaImage| {
        let mut sums = vec![[0_u32; 3]; columns * rows];
        for (y, row) in image.chunks(4 * image.width() as usize).take(rows * SIDE).enumerate() {
            for (sum, run) in
                sums[y / SIDE * columns..].iter_mut().zip(row.chunks(4 * SIDE).take(columns))
            {
                if run != [255; 4 * SIDE] {
                    run.iter()
                        .enumerate()
                        .filter(|(at, _)| at % 4 < 3)
                        .for_each(|(at, value)| sum[at % 4] += u32::from(255 - value));
                }
            }
        }
        sums.concat()
    };
    sums(a).into_iter().zip(sums(b)).map(|(a, b)| a.abs_diff(b)).max().unwrap()
        / (SIDE * SIDE) as u32
}

pub fn assert_formats_agree(ws: &Workspace, options: &str, page: usize) {
    let nth = |format: &str| {
        ws.read(ws.run(&format!("{format} {options}")).stdout.lines().nth(page).unwrap())
    };
    let png = image::load_from_memory(&nth(&format!("png --dpi {DPI}"))).unwrap().into_rgba8();
    let (pdf, svg) =
        (render_pdf(&ws.file(&format!("pdf {options}")), page, DPI), render_svg(&nth("svg"), &png));
    for (name, other) in [("PDF", &pdf), ("SVG", &svg)] {
        assert!(
            difference(&png, other) < 48,
            "{options}: the {name} is {} from the PNG",
            difference(&png, other)
        );
    }
    let blank = RgbaImage::from_pixel(png.width(), png.height(), [255; 4].into());
    assert!(difference(&png, &blank) > 60, "{options}: the page is blank");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_format_paints_the_same_page() {
    let ws = Workspace::new();
    for (options, page) in [
        ("--scheme base7 --colour", 0),
        ("--card-size poker --paper letter --title 'Tom & <Zoë>'", 0),
        ("--back marked --duplex short-edge --bleed 2mm", 1),
        ("--layout fold --bleed 2mm --theme zodiac", 0),
        ("handout --scheme prime", 0),
        ("chart", 1),
        ("envelope --scheme prime", 0),
    ] {
        assert_formats_agree(&ws, options, page);
    }
}

#[test]
fn the_comparison_notices_one_changed_number() {
    let ws = Workspace::new();
    let [sixty_two, sixty_three] = [62, 63]
        .map(|max| render_pdf(&ws.file(&format!("pdf --card-size poker --max {max}")), 0, DPI));
    assert!(difference(&sixty_two, &sixty_three) > 96);
}

#[test]
fn a_title_is_plain_text_in_every_format() {
    let (ws, title) = (Workspace::new(), "<b>Tom & Zoë</b>");
    for part in [
        "cards",
        "handout",
        "chart",
        "worksheet",
        "lesson",
        "crib",
        "script",
        "envelope",
        "display",
    ] {
        let options = format!("{part} --title '{title}'");
        assert!(ws.pages(&format!("pdf {options}"))[0].text().contains(title), "{part}");
        assert!(html_text(&ws.text(&format!("html {options}"))).contains(title), "{part}");
    }
    let svg = ws.text(&format!("svg --title '{title}'"));
    let tree = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        tree.descendants().find(|node| node.has_tag_name("title")).unwrap().text().map(str::trim),
        Some(title)
    );
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let ws = Workspace::new();
    for job in ["pdf --sets 140 --max 15 --back marked", "pdf worksheet --sets 20"] {
        let with = |threads| {
            ws.command(&format!("{job} -o -"))
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap()
                .stdout
        };
        let alone = with("1");
        assert!(alone.starts_with(b"%PDF") && alone == with("3"), "{job}");
    }
}
