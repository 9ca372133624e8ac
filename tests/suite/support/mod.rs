//! What the tests share: running the command, and reading what it wrote.

mod cards;
mod html;
mod office;
mod reader;
mod tags;
mod workspace;

pub use cards::{PrintedCard, printed_cards};
pub use html::{html_text, questions, text_of, with_main};
pub use office::*;
pub use reader::{Page, Path, Word, page_boxes, read_pdf, render_pdf};
pub use tags::{Tag, read_tags};
pub use workspace::{Workspace, request_of};

pub const MM: f64 = 72.0 / 25.4;

/// Every scheme, as the options that choose it.
pub fn every_scheme() -> Vec<String> {
    let listed = Workspace::new().run("list schemes").stdout;
    let names = listed.lines().filter_map(|line| line.split(' ').next());
    names.map(|name| format!("--scheme {name}")).chain(["--keys 1,2,4,8,15,28,56".into()]).collect()
}

/// The first scheme of each kind, a kind being those whose cards have one name but for its numbers.
pub fn kinds_of_scheme() -> Vec<String> {
    let (ws, mut names) = (Workspace::new(), std::collections::BTreeSet::new());
    let is_new = |scheme: &String| {
        let explained = ws.run(&format!("explain 2 {scheme}")).stdout;
        names.insert(explained.split(',').next().unwrap().replace(char::is_numeric, ""))
    };
    every_scheme().into_iter().filter(is_new).collect()
}

/// A fixed sample of schemes, for tests that pin their results or draw at random.
pub const FAMILIES: [&str; 9] = [
    "--scheme binary",
    "--scheme base3",
    "--scheme base12",
    "--scheme base4 --colour",
    "--scheme fibonacci",
    "--scheme prime",
    "--scheme hamming",
    "--scheme window",
    "--keys 1,2,4,8,15,28,56",
];

/// Every run of digits in some text.
pub fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2009);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// The parts that "guess my number" does not have.
pub const OF_OTHER_TRICKS: [&str; 4] = ["stacking-order", "mat", "phrase-card", "prediction"];

/// Those whose keys are not simply added or multiplied, and which have solvers of their own.
pub fn is_signed_or_modular(scheme: &str) -> bool {
    scheme.contains("balanced") || scheme.contains("remainders")
}
