//! Lists as people really save them.

use serde_json::{Value, json};

use crate::support::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lists");

fn with_samples(names: &[&str]) -> Workspace {
    let ws = Workspace::new();
    for name in names {
        ws.write(name, std::fs::read(format!("{SAMPLES}/{name}")).unwrap());
    }
    ws
}

fn texts(report: &Value) -> Value {
    report["entries"].as_array().unwrap().iter().map(|entry| entry["text"].clone()).collect()
}

#[test]
fn every_sample_gives_its_entries() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/lists/cases.json")).unwrap();
    for case in cases {
        let [file, options] = ["file", "options"].map(|key| case[key].as_str().unwrap());
        let report = with_samples(&[file]).json(&format!("read {file} {options}"));
        assert_eq!(texts(&report), case["entries"], "{file}");
        let note = case["note"].as_str();
        assert!(note.is_none_or(|note| report["notes"].to_string().contains(note)), "{file}");
    }
}

#[test]
fn read_accounts_for_every_row() {
    let ws = Workspace::new();
    ws.write("class.csv", "Name,Quiz\nAnn Lee,7\n\nAverage,7\n");
    let reason =
        "this was passed over, as it is a total, an average or another row that is no pupil";
    assert_eq!(
        ws.json("read class.csv"),
        json!({
            "entries": [{ "line": 2, "text": "Ann Lee" }],
            "passed_over": [
                { "line": 1, "text": "Name | Quiz", "reason": "this holds the headings" },
                { "line": 4, "text": "Average | 7", "reason": reason },
            ],
            "columns": [
                { "letter": "A", "heading": "Name", "sample": "Ann Lee", "used": true },
                { "letter": "B", "heading": "Quiz", "sample": "7", "used": false },
            ],
            "sheets": [],
            "sheet": null,
            "notes": [format!("line 4 (“Average”): {reason}")],
        })
    );
    let shown = ws.run("read class.csv").stdout;
    for line in ["  2  Ann Lee", &format!("  4  “Average | 7”: {reason}"), "  A  Name (read)"] {
        assert!(shown.lines().any(|shown| shown == line), "{line} is not in {shown}");
    }
    assert!(ws.run("pdf worksheet --roster class.csv").stderr.contains("class.csv: line 4"));
}

#[test]
fn a_sheet_is_asked_for_and_can_be_named() {
    let ws = with_samples(&["two-classes.ods", "list-markers-a.txt"]);
    ws.refuses("read two-classes.ods", 1, "--sheet 7C");
    let report = ws.json("read two-classes.ods --sheet 7C");
    assert_eq!((texts(&report), &report["sheet"]), (json!(["Ann Ray"]), &json!("7C")));
    assert_eq!(report["sheets"], json!(["7B", "7C"]));
    assert!(ws.run("read list-markers-a.txt --sheet 7C").stderr.contains("not a workbook"));
}

#[test]
fn with_two_lists_each_choice_goes_to_the_one_that_needs_it() {
    let ws = with_samples(&["two-classes.xls", "codepage-a.csv"]);
    ws.write("words.txt", "café\nowl\nhen\n");
    let said = |options| ws.run(&format!("html cards --words words.txt {options}")).stderr;
    assert!(said("--roster two-classes.xls --sheet 7B --column Surname").contains("'Lee' to"));
    let both = said("--roster codepage-a.csv --encoding windows-1250");
    assert!(both.contains("'café'") && both.contains("'Łukasz Wąsik'"), "{both}");
}

#[test]
fn a_guessed_encoding_is_owned_up_to() {
    let ws = with_samples(&["codepage-a.csv"]);
    assert!(ws.run("read codepage-a.csv").stderr.contains("line 2: the file is not in Unicode"));
    ws.refuses("read codepage-a.csv --encoding polish", 2, "windows-1250");
    ws.write("poem.txt", b"the caf\xE9 is shut");
    assert!(ws.attempt("match fit poem.txt").stderr.contains("“café”"));
    assert!(!ws.attempt("match fit poem.txt --encoding latin1").stderr.contains("Unicode"));
}
