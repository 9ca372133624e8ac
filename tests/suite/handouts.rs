//! The prose: whole, well set, and right at any range.

use crate::support::*;

/// The value of `2 × 9 + 3^2 − 101_2`, if that is all that the text is.
fn evaluate(expression: &str) -> Option<i64> {
    let atom = |text: &str| match (text.split_once('^'), text.split_once('_')) {
        (Some((base, power)), _) => Some(base.parse::<i64>().ok()?.pow(power.parse().ok()?)),
        (_, Some((digits, base))) => i64::from_str_radix(digits, base.parse().ok()?).ok(),
        _ => text.replace(',', "").parse().ok(),
    };
    let term = |text: &str| text.split(" × ").map(atom).product::<Option<i64>>();
    expression.replace(" − ", " + -1 × ").split(" + ").map(term).sum()
}

/// Checks every equation in some text, and returns how many there were.
fn check_equations(text: &str) -> usize {
    let text = text.replace('*', "").replace(", ", "¶").replace(". ", "¶").replace(".¶", "¶");
    let is_maths = |word: &&str| {
        word.chars().all(|c| c.is_ascii_hexdigit() && !c.is_lowercase() || "+×−=^_,÷…".contains(c))
    };
    let mut count = 0;
    for sentence in text.split(['¶', ':', ';', '(', ')', '\u{2003}']) {
        let words: Vec<&str> = sentence.trim_end_matches('.').split(' ').collect();
        for run in words.split(|word| !is_maths(word)).map(|run| run.join(" ")) {
            let sides: Option<Vec<i64>> = run.trim().split(" = ").map(evaluate).collect();
            if let Some(sides) = sides.filter(|sides| sides.len() > 1) {
                assert!(sides.iter().all(|side| *side == sides[0]), "{run}");
                count += 1;
            }
        }
    }
    count
}

#[test]
fn every_handout_is_whole_and_its_sums_are_right_at_any_range() {
    let ws = Workspace::new();
    let headings = [
        "The effect",
        "How to perform it",
        "The cards",
        "Why it works",
        "Worked examples",
        "Make a small set by hand",
        "Things to try",
        "If it goes wrong",
        "Where it comes from",
        "Answers",
    ];
    let small =
        kinds_of_scheme().into_iter().flat_map(|kind| [2, 3, 16].map(|max| (kind.clone(), max)));
    for (scheme, max) in small.chain(every_scheme().into_iter().map(|scheme| (scheme, 60))) {
        // These two are refused for so few.
        if is_signed_or_modular(&scheme) && max < 3 {
            continue;
        }
        let html = ws.text(&format!("html {scheme} --max {max}"));
        let text = html_text(&html);
        assert!(headings.iter().all(|heading| text.contains(&format!("¶{heading}¶"))), "{scheme}");
        assert!(text.contains(&format!("from 1 to {max}")));
        let equations = check_equations(&text);
        // Up to 3, a deck may have no secret with two keys to combine.
        assert!(equations >= 3 || max <= 3, "{scheme} to {max}");
        let lists = questions(&html);
        assert!(lists.len() == 2 && lists[0].len() == lists[1].len() && lists[0].len() >= 2);
        for slip in ["<", "  ", " .", " ,", "..", "one cards", "no cards"] {
            assert!(!text.contains(slip), "{scheme} to {max}: '{slip}' in {text}");
        }
    }
}

#[test]
#[should_panic(expected = "1 + 4 = 6")]
fn a_wrong_sum_would_be_noticed() {
    check_equations("So the answer is *1 + 4 = 6*.¶");
}

#[test]
fn each_scheme_has_its_own_explanation() {
    let ws = Workspace::new();
    let ideas = [
        "powers of two",
        "cards for each place?",
        "digits* in disguise",
        "Zeckendorf sum",
        "Why nobody performs this one",
        "error-correcting code",
        "Why turning a card works",
        "balanced ternary",
        "Chinese remainder theorem",
        "Which keys will do?",
    ];
    let explained: Vec<Vec<&str>> = kinds_of_scheme()
        .iter()
        .map(|scheme| {
            let text = html_text(&ws.text(&format!("html {scheme}")));
            ideas.into_iter().filter(|idea| text.contains(idea)).collect()
        })
        .collect();
    assert_eq!(explained, ideas.map(|idea| [idea]));
    for (base, words) in [(3, "card 1A has the key 1"), (12, "Why eleven cards for each place?")] {
        assert!(html_text(&ws.text(&format!("html --scheme base{base}"))).contains(words));
    }
}

#[test]
fn a_deck_too_large_to_picture_is_summarised() {
    let made = Workspace::new().run("pdf handout --max 100000");
    assert!(made.stderr.contains("too large to picture"));
}

#[test]
fn pages_are_numbered_and_headings_keep_their_text() {
    let ws = Workspace::new();
    for (scheme, paper) in
        kinds_of_scheme().into_iter().zip(["a4", "letter", "a5"].into_iter().cycle())
    {
        let bytes = ws.file(&format!("pdf handout {scheme} --paper {paper}"));
        assert!(String::from_utf8_lossy(&bytes).contains("/Title(Why it works)"));
        let pages = read_pdf(&bytes);
        for (page, number) in pages.iter().zip(1..) {
            let [.., last_line, _title, foot] = &page.words[..] else { panic!("a page is empty") };
            assert_eq!(foot.text, format!("Page {number} of {}", pages.len()));
            let is_a_heading = last_line.colour == [0x17, 0x36, 0x5d] && last_line.size > 11.6;
            assert!(!is_a_heading, "{scheme}: '{}' ends page {number}", last_line.text);
            assert!(page.ink().all(|ink| page.size.to_rect().inset(-6.0 * MM).contains_rect(ink)));
        }
    }
}

#[test]
fn a_long_table_repeats_its_header_and_powers_are_raised() {
    let ws = Workspace::new();
    let pages = ws.pages("pdf handout --scheme prime --max 5000");
    assert_eq!(
        pages.iter().filter(|page| page.text().contains("Key Numbers on the card")).count(),
        3
    );
    let page = ws.pages("pdf chart").remove(0);
    let power = page.words.windows(2).find(|pair| pair[0].text.ends_with("16 is 4")).unwrap();
    assert!(
        power[1].text == "2"
            && power[1].size < 0.8 * power[0].size
            && power[1].end.y < power[0].end.y - 3.0
    );
}

#[test]
fn the_charts_label_every_line_and_state_the_theorems() {
    let pages = Workspace::new().pages("pdf chart --ink black");
    assert_eq!(pages.len(), 3);
    let text = pages[0].text();
    assert!(
        ["Theorem 1.", "Theorem 2.", "is 2 or 8", "base 4 needs 9 cards, but base 5 needs only 8"]
            .iter()
            .all(|words| text.contains(words))
    );
    for base in 2..=10 {
        let labels: Vec<_> =
            pages[1].words.iter().filter(|word| word.text == format!("base {base}")).collect();
        assert_eq!(labels.len(), 2);
        assert!(labels.iter().all(|label| {
            pages[1].words.iter().filter(|other| other.ink.overlaps(label.ink)).count() == 1
        }));
    }
    assert!((8..=16).all(|max| pages[2].text().contains(&format!("Secrets up to {max}"))));
}
