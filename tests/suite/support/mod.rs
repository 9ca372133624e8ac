//! What the tests share: running the command, and reading what it wrote.

mod cards;
mod html;
mod reader;
mod workspace;

pub use cards::{PrintedCard, printed_cards};
pub use html::{html_text, questions};
pub use reader::{Page, read_pdf, render_pdf};
pub use workspace::{Workspace, request_of};

pub const MM: f64 = 72.0 / 25.4;

/// Every scheme, as the options that choose it.
pub fn every_scheme() -> Vec<String> {
    let listed = Workspace::new().run("list schemes").stdout;
    let names = listed.lines().filter_map(|line| line.split(' ').next());
    names.map(|name| format!("--scheme {name}")).chain(["--keys 1,2,4,8,15,28,56".into()]).collect()
}

/// One scheme of each kind that has prose of its own.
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
