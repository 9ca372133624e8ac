//! Large print for those who need it, within the one pack.

use crate::support::*;

const CLASS: &str = "Name,Print\nAda King,\nSam Lee,24pt\nZoë Martin,Large\nTom Reid,24\n";

/// The size that most of a page's letters have.
fn usual_size(page: &Page) -> f64 {
    let mut sizes =
        Vec::from_iter(page.words.iter().flat_map(|word| word.text.chars().map(|_| word.size)));
    sizes.sort_by(f64::total_cmp);
    sizes[sizes.len() / 2]
}

#[test]
fn each_pupil_has_their_own_size_and_the_same_questions() {
    for trick in ["guess", "match"] {
        let ws = Workspace::new();
        ws.write("class.csv", CLASS);
        let class = format!("--trick {trick} --roster class.csv");
        ws.run(&format!("pack classroom {class} --text-size-column print --out-dir p"));
        let pages = read_pdf(&ws.read("p/to-print.pdf"));
        let size =
            |name: &str| usual_size(pages.iter().find(|page| page.text().contains(name)).unwrap());
        assert!(size("Ada King") < 15.0);
        for (name, points) in [("Sam Lee", 24.0), ("Zoë Martin", 18.0), ("Tom Reid", 24.0)] {
            assert_near(size(name), points, 0.1);
        }
        for part in ["worksheet", "answers"] {
            let asked = |more: &str| questions(&ws.text(&format!("html {part} {class} {more}")));
            assert_eq!(asked("--text-size-column print"), asked(""), "{trick} {part}");
        }
        assert!(read_pdf(&ws.read("p/answers.pdf")).iter().all(|page| usual_size(page) < 15.0));
    }
}

#[test]
fn cards_and_charts_grow_with_the_text() {
    let ws = Workspace::new();
    ws.write("class.csv", CLASS);
    let sizes = |options: &str| {
        ws.run(&format!("pack classroom --roster class.csv {options} --out-dir p"));
        Vec::from_iter(read_pdf(&ws.read("p/cards.pdf")).iter().map(usual_size))
    };
    assert!(sizes("--text-size 24pt").iter().all(|&size| size >= 24.0));
    let mixed = sizes("--text-size-column print");
    assert!(mixed[0] < 18.0 && mixed[mixed.len() - 1] >= 24.0, "{mixed:?}");
    let chart = |options: &str| usual_size(&ws.pages(&format!("pdf chart {options}"))[0]);
    assert!(chart("--text-size 24pt") > 1.5 * chart(""));
}

#[test]
fn a_size_that_cannot_be_read_is_refused_with_its_line() {
    let ws = Workspace::new();
    for text in ["huge", "4", "240", "24mm", "NaN"] {
        ws.write("class.csv", format!("Name,Print\nAda King,\nSam Lee,{text}\n"));
        ws.refuses("pdf worksheet --roster class.csv --text-size-column print", 1, "line 3");
    }
}
