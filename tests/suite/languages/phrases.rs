//! The matching trick in each language. `src/matching` puts their phrases through the simulation.

use super::{source, translations};
use crate::support::*;

#[test]
fn past_its_phrases_a_language_says_so_and_its_hints_work() {
    let ws = Workspace::new();
    ws.write("pairs.csv", (1..=9).map(|n| format!("uno{n},dos{n}\n")).collect::<String>());
    ws.write("text.txt", "a ".repeat(36));
    let commands = [
        "match suggest --pairs 9",
        "match suggest --pairs 12 --with Anna",
        "pack match --pairs 9",
        "pack classroom --trick match --pairs 26",
        "pack magician --trick match --pairs 10",
        "pack magician --trick match --words pairs.csv",
    ];
    for (command, tag) in commands.into_iter().zip(translations()) {
        let outcome = ws.attempt(&format!("{command} --lang {tag}"));
        let said = outcome.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), ""), "{command}: {said}");
        assert!(said.contains("'cardgen match fit'"), "{said}");
        assert_eq!(said.contains("--phrase"), command.starts_with("pack"), "{said}");
        // A list sets the pairs itself.
        assert_eq!(said.contains("--pairs 8"), !command.contains("--words"), "{said}");
    }
    let found = ws.run("match fit text.txt --pairs 9 --lang es").stdout;
    ws.run(&format!("pack match --phrase '{}' --lang es", found.lines().next().unwrap()));
}

#[test]
fn each_language_has_a_phrase_that_works_and_one_with_a_single_fault() {
    let ws = Workspace::new();
    for tag in translations().chain(["en-GB"]) {
        let examples = source::data(tag, "examples.txt");
        let [usual, faulty] = examples.lines().collect::<Vec<_>>()[..] else { panic!("{tag}") };
        let faults = |phrase: &str| {
            let output = ws.command("match check").arg(phrase).output().unwrap();
            String::from_utf8(output.stdout).unwrap().matches(" NO ").count()
        };
        assert_eq!([usual, faulty].map(faults), [0, 1], "{tag}");
    }
}

#[test]
fn a_seed_keeps_its_phrases_in_every_language() {
    let (ws, mut now) = (Workspace::new(), String::new());
    for (tag, pairs) in translations().flat_map(|tag| (3..=8).map(move |pairs| (tag, pairs))) {
        let phrases =
            ws.run(&format!("match suggest --pairs {pairs} --count 3 --lang {tag}")).stdout;
        now.extend(phrases.lines().map(|phrase| format!("{tag} {pairs} {phrase}\n")));
    }
    assert_eq!(now, include_str!("../../data/seeded-phrases.txt"));
}
