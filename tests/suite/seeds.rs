//! Seeds and stored projects give the cards, orders, questions and answers that the release gave.
//!
//! The record was made by the releases themselves. To add a line to it, run this test with
//! `RECORD_WITH` naming a release's binary, and check that no older line has changed.

use crate::projects::{STORED, with_inputs};
use crate::support::*;

const COMMANDS: &[&str] = &[
    "pdf --max 31 --order shuffled",
    "pdf --max 15 --sets 3 --seed 7",
    "pdf --scheme base3 --order shuffled --key bottom-right",
    "pdf --scheme base4 --colour --order shuffled --seed 2",
    "pdf --scheme fibonacci --max 33 --key hidden --back marked",
    "pdf --scheme prime --max 20 --order shuffled",
    "pdf --scheme hamming --order shuffled --seed 18446744073709551615",
    "pdf --theme months --order shuffled --lang de",
    "pdf menu --theme months --seed 3",
    "pack classroom --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --roster twins.csv --level-column Level --scheme fibonacci --seed 5 --format pdf,html",
    "pack classroom --trick match --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --trick match --roster twins.csv --pairs 4 --seed 9 --lang fr --format pdf,html",
    "pack magician --trick match --words lists/words.txt",
];

/// Those of tricks and schemes that came later. Their lines end the record.
const LATER: &[&str] = &[
    "pack classroom --trick piles --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --trick parity --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --trick force --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --trick stack --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --scheme balanced3 --sets 2 --level starter,core,extension --format pdf,html",
    "pack classroom --scheme remainders --sets 2 --level starter,core,extension --format pdf,html",
    "pdf --total 40 --sets 4 --seed 3",
    "pdf --total 2027 --grid 5",
];

/// Layout and wording may grow better, so only entries and numbers are kept.
fn noticed(name: &str, bytes: &[u8]) -> Vec<String> {
    let (stem, ending) = name.rsplit_once('.').unwrap();
    let is = |parts: &[&str]| parts.iter().any(|part| stem.rsplit('-').next() == Some(part));
    let numbers = |text: &str| format!("{:?}", numbers_in(text)).replace(',', "");
    match ending {
        "pdf" if is(&["cards", "menu"]) && stem != "blank-cards" => {
            let entries = |card: &PrintedCard| {
                let largest = card.words.iter().map(|word| word.size).fold(0.0, f64::max);
                let entries = card.words.iter().filter(|word| word.size > 0.95 * largest);
                Vec::from_iter(entries.map(|word| &*word.text)).join(" ")
            };
            printed_cards(&read_pdf(bytes)).iter().map(entries).collect()
        }
        "html" if is(&["worksheets", "answers"]) => {
            let sheet = |items: Vec<String>| String::from_iter(items.iter().map(|it| numbers(it)));
            questions(str::from_utf8(bytes).unwrap()).into_iter().map(sheet).collect()
        }
        "html" if stem == "exit-ticket-key" => {
            let text = html_text(str::from_utf8(bytes).unwrap());
            text.split("Ticket ").skip(1).map(numbers).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn they_give_what_the_release_gave() {
    let ws = with_inputs();
    ws.write("twins.csv", "Name,Level\nAda,1\nAlan,2\nAda,3\n");
    let mut lines = Vec::from_iter(COMMANDS.iter().map(ToString::to_string));
    for (name, text, _) in STORED {
        let formats = if text.contains("classroom") { " --format pdf,html" } else { "" };
        ws.write(name, text);
        lines.push(format!("run {name}{formats}"));
    }
    lines.extend(LATER.iter().map(ToString::to_string));
    let mut record = String::new();
    for (index, line) in lines.iter().enumerate() {
        record += &format!("$ {line}\n");
        for path in ws.run(&format!("{line} --out-dir {index}")).stdout.lines() {
            let name = path.rsplit(['/', '\\']).next().unwrap();
            // The release gave this trick no tickets.
            let is_newer = line.contains("match") && name.starts_with("exit-ticket");
            let facts = if is_newer { Vec::new() } else { noticed(name, &ws.read(path)) };
            record.extend(facts.iter().map(|fact| format!("{name}: {fact}\n")));
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released-seeds.txt");
    if std::env::var_os("RECORD_WITH").is_some() {
        std::fs::write(path, &record).unwrap();
    }
    let released = std::fs::read_to_string(path).unwrap();
    for (number, (now, then)) in (1..).zip(record.lines().zip(released.lines())) {
        assert_eq!(now, then, "line {number} of the record");
    }
    assert_eq!(record.lines().count(), released.lines().count());
}
