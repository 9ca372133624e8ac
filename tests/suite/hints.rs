//! A hint that proposes a change clears the error that it came with.

use std::collections::{BTreeMap, BTreeSet};

use cardgen::{Diagnostic, Language, Request, plan};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;
use crate::sweep::{LIST, OPTIONS};

const MAKES: [&str; 18] = [
    "pdf",
    "pdf",
    "svg",
    "png",
    "pdf handout",
    "pdf chart",
    "pdf worksheet",
    "pdf display",
    "pdf blank-cards",
    "pdf crib",
    "pdf script",
    "pdf envelope",
    "pdf calibration",
    "pdf menu",
    "pdf giveaway",
    "pack magician",
    "pack match",
    "pack classroom --sets 1",
];

fn refusal(request: &Request) -> Option<Diagnostic> {
    let files = BTreeMap::from([("list.txt".into(), LIST.into())]);
    plan(request, &files).err().map(|error| error.diagnostic().clone())
}

/// Makes each hint's changes as a user would, and no others. Returns the error's id, if a hint had any.
fn follow_hints(request: &Request) -> Option<String> {
    let (error, language) = (refusal(request)?, &Language::default());
    let asked =
        || format!("{:?}\n{}", request.settings().collect::<Vec<_>>(), error.text(language));
    assert!(!error.hints().is_empty(), "{}", asked());
    let fixes: Vec<_> = error.hints().iter().filter(|hint| !hint.changes().is_empty()).collect();
    for hint in &fixes {
        let mut changed = request.clone();
        for change in hint.changes() {
            changed.unset(change.field);
            change.value.iter().for_each(|value| changed.set(change.field, value));
        }
        let Some(next) = refusal(&changed) else { continue };
        // Where there are two faults, the second may only now show.
        let is_the_same = next.text(language) == error.text(language)
            || (next.id() == error.id() && !next.id().starts_with("request-"));
        let is_refused = next.id().starts_with("request-")
            && hint
                .changes()
                .iter()
                .any(|change| change.value.is_some() && Some(change.field) == next.field());
        assert!(
            !is_the_same && !is_refused,
            "{}\n{}\n{}",
            asked(),
            hint.text(language),
            next.text(language)
        );
    }
    (!fixes.is_empty()).then(|| error.id().into())
}

fn sweep(cases: u32) -> BTreeSet<String> {
    let mut runner = TestRunner::new(seeded(cases));
    let any = |items: &'static [&'static str]| prop::sample::select(items);
    let lines = (any(&MAKES), any(&FAMILIES), prop::collection::vec(any(OPTIONS), 1..5));
    let request = |_| {
        let (make, scheme, options) = lines.new_tree(&mut runner).unwrap().current();
        let mut request = request_of(&format!("{make} {scheme} {}", options.join(" ")));
        cardgen::Field::all()
            .filter(|&field| !request_of(make).takes(field))
            .for_each(|field| request.unset(field));
        request
    };
    (0..cases).map(request).filter_map(|request| follow_hints(&request)).collect()
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn across_hundreds_of_awkward_options() {
    let kinds = sweep(400);
    assert!(kinds.len() >= 11, "{kinds:?}");
}

#[test]
fn where_the_sweep_does_not_reach() {
    for line in [
        "pdf envelope --card-size 7.5x10in --paper a3",
        "pdf display --key hidden",
        "pdf --theme zodiac --card-size 20x20mm",
        "pdf --theme alphabet --keys 1,2",
        "pdf --max 4500",
        "pdf --max 0",
        "pdf --keys 1,2,2,9",
        "pdf --keys 1,2,40",
        "pdf --keys 1,2 --max 9",
        "pdf --scheme fibonaci",
        "pdf --scheme prime --colour",
        "pdf --scheme hamming --max 3000",
        "pdf --scheme prime --max 1000 --back marked",
        "pdf --shop mpc",
        "png --shop mpc --max 900",
        "png --shop tgc --card-size a6",
        "png --dpi 9000",
        "pdf --dpi 90",
        "pdf --gap -1mm",
        "pdf --copies 0",
        "pdf --output cards.png",
        "svg --layout single --output one.svg",
        "pack magician --dpi 90",
        "pack match --phrase 'no good at all'",
        "pack match --back none",
        "match suggest --with Oliver --pairs 3",
        "compare",
        "explain --secret 64",
    ] {
        assert!(follow_hints(&request_of(line)).is_some(), "{line}");
    }
}

#[test]
fn no_hint_proposes_what_would_be_refused() {
    let ws = Workspace::new();
    ws.write("list.txt", LIST);
    for (line, useless) in [
        ("pdf envelope --card-size 7.5x10in --paper a3", "a3"),
        ("explain 14 --words list.txt", "--max"),
        ("pdf display --key hidden", "--back"),
        ("pdf --margin 200mm", "a4"),
        ("pack match --pairs five", "63"),
        ("pack magician --max 1000", "a6"),
        ("pdf --theme months --card-size 11x60mm", "shorten"),
    ] {
        let said = ws.attempt(line).stderr;
        let hints = said.split_once("hint: ").unwrap().1;
        assert!(!hints.contains(useless), "{said}");
    }
}
