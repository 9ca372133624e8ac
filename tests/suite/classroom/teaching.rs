//! Nothing is asked before it is taught, and the core fits an hour.

use crate::support::*;

/// The kit refuses to make a lesson with a question that names no slide's idea, so each must be made.
fn check(ws: &Workspace, options: &str) {
    for level in ["starter", "core", "extension", "starter,core,extension"] {
        let line = format!("html lesson --sets 1 {options} --level {level}");
        let plan = html_text(&ws.text(&line));
        let (core, second) =
            plan.split_once("The core lesson").unwrap().1.split_once("A second lesson").unwrap();
        for (part, most) in [(core, 60), (second, 75)] {
            let heading = |it: &str| {
                numbers_in(it.split_once(": ")?.1.split_once(" minutes")?.0).into_iter().next()
            };
            let times = Vec::from_iter(part.split('¶').skip(1).filter_map(heading));
            let total = numbers_in(part)[0];
            assert!(
                total == times.iter().sum::<u32>() && total <= most,
                "{line}: {total} {times:?}"
            );
        }
        assert!(core.contains("Set question"), "{line}");
    }
}

#[test]
fn every_trick_teaches_what_it_asks_in_the_time() {
    let ws = Workspace::new();
    let tricks = ws.run("list tricks").stdout;
    let names = Vec::from_iter(
        tricks.lines().filter_map(|line| line.split(' ').next()).filter(|it| !it.is_empty()),
    );
    assert!(names.len() >= 2);
    names.iter().for_each(|name| check(&ws, &format!("--trick {name}")));
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn so_does_every_scheme_and_kind_of_entry() {
    let ws = Workspace::new();
    every_scheme().iter().for_each(|scheme| check(&ws, scheme));
    for options in [
        "--theme animals",
        "--theme playing-cards",
        "--theme months --scheme base4 --colour",
        "--scheme base3 --colour",
    ] {
        check(&ws, options);
    }
}

#[test]
fn each_scheme_shows_its_own_idea_before_the_worksheet() {
    let ws = Workspace::new();
    for (options, shown) in [
        ("", &["52 = 32 + 16 + 4", "110100"][..]),
        ("--scheme base4 --colour", &["3 × 16 = 48", "54 = 3 × 16 + 1 × 4 + 2 × 1"]),
        ("--scheme fibonacci", &["Fibonacci", "3 + 5 = 8"]),
        ("--scheme prime", &["primes and their powers", "84 = 2 × 2 × 3 × 7"]),
        ("--scheme hamming", &["Which suits are odd", "Which card was the lie?"]),
        ("--trick match", &["divide", "13 ÷ 5 is 2, remainder 3"]),
    ] {
        let slides =
            Vec::from_iter(ws.pages(&format!("pdf slides {options}")).iter().map(Page::text));
        let before = slides
            .join(" ")
            .replace('\u{a0}', " ")
            .split("Your worksheet")
            .next()
            .unwrap()
            .to_owned();
        shown.iter().for_each(|words| assert!(before.contains(words), "{options}: {words}"));
    }
}

#[test]
fn a_worksheet_of_two_sides_fills_both() {
    let pages = Workspace::new().pages("pdf worksheet --level starter --sets 1");
    let depth = |page: &Page| {
        let body =
            page.words.iter().map(|word| word.ink.y1).filter(|&y| y < 0.92 * page.size.height);
        body.fold(0.0, f64::max) / page.size.height
    };
    assert!(pages.len() <= 2 && pages.iter().all(|page| depth(page) > 0.55));
}
