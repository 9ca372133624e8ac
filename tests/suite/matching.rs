//! "Last two cards match", through the command.

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn check_passes_the_published_phrases_and_explains_a_failure() {
    let ws = Workspace::new();
    for phrase in [
        "'LAST TWO CARDS MATCH'",
        "last two to match",
        "'Arrange bundle until pile doesnot house cards' --pairs 8",
        "'we all / cafe\u{301}s!'",
    ] {
        assert!(ws.run(&format!("match check {phrase}")).stdout.contains("This phrase works"));
    }
    let failed = ws.attempt("match check 'last three cards match'");
    let row = failed.stdout.lines().find(|line| line.contains("three")).unwrap();
    assert_eq!((failed.code, numbers_in(row)), (Some(1), vec![4, 5, 3, 7, 11, 15]));
    assert_eq!(ws.attempt("match check 'last two cards match' --pairs 6").code, Some(1));
}

#[test]
fn suggestions_differ_and_pass_the_check() {
    let ws = Workspace::new();
    for (options, count) in [("--pairs 3", 20), ("--pairs 26", 2), ("--pairs 6 --with Oliver", 2)] {
        let made = ws.run(&format!("match suggest {options} --count {count}")).stdout;
        assert_eq!(made.lines().collect::<BTreeSet<_>>().len(), count);
        for phrase in made.lines() {
            assert!(!options.contains("Oliver") || phrase.contains("Oliver"));
            let checked = ws
                .command("match check")
                .arg(phrase)
                .args(options.split(' ').take(2))
                .output()
                .unwrap();
            assert!(checked.status.success(), "{phrase}");
        }
    }
}

#[test]
fn fit_reads_a_text_however_it_was_saved() {
    let (ws, text) = (Workspace::new(), "Déjà été sucré,\r\nmais oui.");
    let utf16: Vec<u8> =
        std::iter::once(0xfeff).chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    ws.write("a.txt", text)
        .write("b.txt", utf16)
        .write("c.txt", b"D\xe9j\xe0 \xe9t\xe9 sucr\xe9,\nmais oui.");
    for name in ["a", "b", "c"] {
        assert_eq!(
            ws.run(&format!("match fit --pairs 5 {name}.txt")).stdout,
            "Déjà / été / sucré, / mais oui.\n"
        );
    }
    let missed = ws.attempt("match fit --pairs 9 a.txt");
    assert!(missed.code == Some(1) && missed.stdout.contains("The nearest run"));
}

#[test]
fn the_pack_prints_mates_in_stacking_order_with_backs() {
    let ws = Workspace::new();
    for pairs in [5, 26] {
        ws.run(&format!("pack match --pairs {pairs} --out-dir p{pairs}"));
        let names = ["cards.pdf", "handout.html", "handout.pdf", "mat.pdf", "stacking-order.pdf"];
        assert_eq!(ws.list(&format!("p{pairs}")), names);
        let pages = read_pdf(&ws.read(&format!("p{pairs}/cards.pdf")));
        assert!(pages.chunks(2).all(|leaf| leaf[1].words.is_empty() && leaf[1].paths.len() > 100));
        let faces: Vec<Vec<String>> = printed_cards(&pages)
            .iter()
            .map(|card| card.words.iter().map(|word| word.text.clone()).collect())
            .collect();
        assert_eq!(faces[..pairs], faces[pairs..]);
        assert_eq!(faces.iter().map(|words| &words[0]).collect::<BTreeSet<_>>().len(), pairs);
    }
    let order = read_pdf(&ws.read("p26/stacking-order.pdf"))[0].text();
    let suits: String = order.chars().filter(|c| "♠♥♣♦".contains(*c)).collect();
    assert_eq!(suits, ["♠", "♥", "♣", "♦"].map(|suit| suit.repeat(13)).concat());

    let mat = &read_pdf(&ws.read("p5/mat.pdf"))[0];
    assert!(mat.text().contains("1 L A S T 2 T W O 3 C A R D S 4 M A T C H"));
    assert_eq!(
        mat.paths.iter().filter(|path| (path.ink.width() - path.ink.height()).abs() < 0.05).count(),
        17
    );
}

#[test]
fn a_mat_for_single_words_is_one_page() {
    let ws = Workspace::new();
    for (pairs, paper) in (2..=8).flat_map(|pairs| [(pairs, "a4"), (pairs, "letter")]) {
        ws.run(&format!("pack match --pairs {pairs} --paper {paper} --out-dir p"));
        assert_eq!(read_pdf(&ws.read("p/mat.pdf")).len(), 1, "{pairs} on {paper}");
    }
}

#[test]
fn digits_in_a_phrase_get_a_warning() {
    let ws = Workspace::new();
    assert!(ws.run("pack match --phrase 'Year 7, the cards match!'").stderr.contains("digits"));
    assert!(!ws.run("match check 'Year, the cards match!'").stderr.contains("digits"));
}

#[test]
fn a_phrase_that_fails_is_never_printed() {
    let ws = Workspace::new();
    ws.refuses(
        "pack match --phrase 'last three cards match'",
        1,
        "'three' has 5 letters, and piles of 4 need 3",
    );
    ws.refuses(
        "pack match --phrase 'last two cards match' --pairs 6",
        1,
        "does not work for 6 pairs",
    );
    ws.refuses("match check '?!'", 2, "phrase");
    ws.refuses("match suggest --pairs 27", 2, "27");
    ws.refuses("pack match --pairs 1", 2, "pairs");
    ws.refuses("pack match --back none", 2, "need backs");
    ws.refuses("match fit --pairs 5 missing.txt", 1, "missing.txt");
}

#[test]
fn every_part_can_be_made_alone_and_is_as_it_is_in_its_pack() {
    let ws = Workspace::new();
    for (pack, class, parts) in [
        ("match", "", &["cards", "stacking-order", "mat", "handout"][..]),
        ("magician", "", &["crib", "script"]),
        ("classroom", "--sets 2", &["worksheets", "answers", "marking-grid", "lesson"]),
        ("classroom", "", &["slides", "exit-ticket"]),
    ] {
        ws.run(&format!("pack {pack} --pairs 4 {class} --out-dir {pack}"));
        for part in parts {
            let sheets = if *part == "cards" { "--bleed 0.125in" } else { "" };
            let alone = ws.run(&format!("pdf {part} --pairs 4 {class} {sheets}")).stdout;
            let alone = alone.lines().next().unwrap();
            assert!(alone.contains("match-4-pairs-"), "{alone}");
            assert!(ws.read(alone) == ws.read(&format!("{pack}/{part}.pdf")), "{part}");
        }
    }
}

#[test]
fn what_belongs_to_the_other_trick_is_refused_with_what_this_one_has() {
    let ws = Workspace::new();
    ws.refuses("pdf poster --trick match", 2, "cards, stacking-order, mat, handout");
    ws.refuses("pack match --trick guess", 2, "does not go with --trick guess");
    ws.refuses("pdf --pairs 4 --scheme prime", 2, "--pairs does not go with --scheme");
    ws.refuses("pdf --trick match --order shuffled", 2, "--order does not go with --trick match");
    assert!(
        ws.run("list tricks")
            .stdout
            .starts_with("guess   Guess my number\nmatch   Last two cards match\n")
    );
    let shown = ws.json("show --pairs 5");
    assert_eq!((&shown["trick"], &shown["steps"][0]), (&"match".into(), &"LAST".into()));
    assert_eq!(shown["cards"].as_array().unwrap().len(), 10);
}
