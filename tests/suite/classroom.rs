//! The classroom pack.

mod act_keys;
mod advice;
mod glance;
mod levels;
mod marking;
mod needs;
mod one_page;
mod remainders;
mod sheet;
mod slides;
mod solver;
mod teaching;
mod to_print;

use std::collections::BTreeSet;

use crate::support::*;

const CLASS: &str = "Surname;First name\r\nMartin;Zoë\r\nLee;Sam\r\nLee;Sam\r\nΠαπαδόπουλος;Νίκος\r\nИванова;Анна\r\n";

/// Checks the keys of some schemes at every level, and returns the kinds of question that it met.
fn mark_the_keys(schemes: Vec<String>, pupils: usize, tag: &str) -> BTreeSet<&'static str> {
    let (ws, mut kinds) = (Workspace::new(), BTreeSet::new());
    for (scheme, seed) in schemes.iter().zip(1..).filter(|it| !is_signed_or_modular(it.0)) {
        for level in ["starter", "core", "extension"] {
            let options =
                format!("{scheme} --level {level} --sets {pupils} --seed {seed} --lang {tag}");
            let sheets = sheet::sheets(&ws.text(&format!("html worksheet {options}")));
            let keys = questions(&ws.text(&format!("html answers {options}")));
            assert_eq!((sheets.len(), keys.len()), (pupils, pupils));
            for (sheet, key) in sheets.iter().zip(&keys) {
                let (deck, length) = (solver::Deck::new(scheme, sheet.max), keys[0].len());
                assert_eq!((sheet.questions.len(), key.len()), (length, length), "{options}");
                let mut explanations = 0;
                for (question, answer) in sheet.questions.iter().zip(key) {
                    let Some((kind, solution)) = deck.solve(sheet, question) else {
                        explanations += 1;
                        continue;
                    };
                    assert_eq!(sheet.marked_in(answer), solution, "{options}: {}", question.text);
                    kinds.insert(kind);
                }
                assert!(explanations <= 1, "{options}");
            }
        }
    }
    kinds
}

const KINDS_OF_QUESTION: usize = 13;

#[test]
fn every_key_agrees_with_a_pupil_who_works_it_out() {
    let tiny = ["--max 5", "--scheme prime --max 7"].map(String::from);
    let kinds = mark_the_keys(every_scheme().into_iter().chain(tiny).collect(), 4, "en-GB");
    assert_eq!(kinds.len(), KINDS_OF_QUESTION, "{kinds:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_keys_are_as_right_in_other_words() {
    for tag in ["en-US", "en-XA"] {
        assert_eq!(mark_the_keys(kinds_of_scheme(), 2, tag).len(), KINDS_OF_QUESTION, "{tag}");
    }
}

/// By search, from the English words. `None` for a kind of question that it does not know.
fn solve_signed_or_modular(question: &str, moduli: &[u32]) -> Option<Vec<i64>> {
    let (numbers, has) = (numbers_in(question), |words| question.contains(words));
    let product: u32 = moduli.iter().product();
    let leaving = |left: &[u32]| {
        (1..product).find(|it| moduli.iter().map(|by| it % by).eq(left.iter().copied()))
    };
    let found = match () {
        () if has("has the signs") => {
            let signs = question.split("signs").nth(1)?.split('?').next()?.chars();
            return Some(vec![
                signs
                    .filter_map(|sign| "−0+".chars().position(|it| it == sign))
                    .fold(0, |sum, digit| 3 * sum + digit as i64 - 1),
            ]);
        }
        () if has("heaviest") => vec![(0..numbers[0]).map(|power| 3_u32.pow(power)).sum()],
        () if has("sweets") => vec![
            leaving(&Vec::from_iter(
                numbers[1..].chunks(2).filter_map(|clue| clue.get(1).copied()),
            ))
            .filter(|_| numbers.len() == 1 + 2 * moduli.len())?,
        ],
        () if has("Write the remainders") => moduli.iter().map(|by| numbers[0] % by).collect(),
        () if has("has the remainders") => vec![leaving(&numbers[1..=moduli.len()])?],
        () if has("next number after") => vec![numbers[0] + product],
        () if has("on neither") => {
            vec![(1..).find(|it| it % numbers[0] == 0 && it % numbers[1] == 0)?]
        }
        () => return None,
    };
    Some(found.into_iter().map(i64::from).collect())
}

#[test]
fn the_balance_and_remainder_keys_agree_with_a_search() {
    let (ws, mut checked) = (Workspace::new(), 0);
    for (scheme, level, moduli) in [
        ("balanced3", "extension", &[][..]),
        ("remainders", "core", &[3, 4, 5]),
        ("remainders", "extension", &[3, 5, 7]),
    ] {
        let [sheets, keys] = ["worksheet", "answers"].map(|part| {
            questions(&ws.text(&format!("html {part} --scheme {scheme} --level {level} --sets 8")))
        });
        for (question, answer) in sheets.concat().iter().zip(keys.concat()) {
            let Some(solution) = solve_signed_or_modular(question, moduli) else { continue };
            let marked =
                numbers_in(&answer.split('*').nth(1).unwrap().replace(", ", " ").replace(',', ""));
            assert_eq!(
                Vec::from_iter(marked.into_iter().map(i64::from)),
                solution,
                "{question} {answer}"
            );
            checked += 1;
        }
    }
    assert!(checked > 60, "{checked}");
}

/// Without those words, any number that is on the cards named would be a right answer.
#[test]
fn a_question_that_names_a_secrets_cards_rules_out_the_others() {
    let ws = Workspace::new();
    for scheme in kinds_of_scheme() {
        let first = questions(&ws.text(&format!("html worksheet {scheme}"))).remove(0).remove(0);
        assert!(first.contains("and on no other"), "{first}");
    }
}

#[test]
fn with_no_options_the_pack_is_for_thirty() {
    let ws = Workspace::new();
    ws.run("pack classroom");
    let folder = "output/binary-1-63-classroom";
    let files = "answers blank-cards cards display exit-ticket-key exit-ticket handout lesson \
        marking-grid poster slides take-home to-print worksheets";
    let mut made = ws.list(folder);
    made.retain(|name| name != "slides.html");
    assert_eq!(made, Vec::from_iter(files.split(' ').map(|name| format!("{name}.pdf"))));
    assert!(ws.read_text(&format!("{folder}/slides.html")).contains("<script"));
    let pages = |name: &str| read_pdf(&ws.read(&format!("{folder}/{name}.pdf")));

    let first_page = pages("lesson")[0].text();
    assert!(first_page.contains("What to print for 30 pupils"));
    for name in files.split(' ').filter(|&name| name != "lesson" && name != "to-print") {
        assert!(
            first_page.contains(&format!(" {name} {} ", pages(name).len())),
            "{name}: {first_page}"
        );
    }
    assert_eq!((pages("worksheets").len(), pages("display").len()), (30, 6));
    assert!(
        pages("display")[0]
            .card_in(pages("display")[0].size.to_rect())
            .numerals()
            .iter()
            .all(|(_, word)| word.size > 70.0)
    );

    let cards = printed_cards(&pages("cards"));
    let sets: Vec<BTreeSet<&str>> = cards
        .chunks(6)
        .map(|set| set.iter().map(|card| card.words.last().unwrap().text.as_str()).collect())
        .collect();
    assert!(
        sets.iter().all(|tags| tags.len() == 1) && sets.iter().collect::<BTreeSet<_>>().len() == 30
    );
    assert!(pages("cards").len() <= 12);
    assert_eq!(ws.file("pdf worksheet --sets 30"), ws.read(&format!("{folder}/worksheets.pdf")));
    assert_eq!(ws.file("pdf lesson"), ws.read(&format!("{folder}/lesson.pdf")));
}

#[test]
fn a_late_arrival_changes_nobody_elses_sheet() {
    let ws = Workspace::new();
    ws.write("class.csv", CLASS)
        .write("later.csv", CLASS.replace("Martin;", "Abbott;Al\r\nMartin;"));
    assert!(ws.run("pdf worksheet --roster class.csv").stderr.contains("read 5 names"));
    let [before, after] = ["class", "later"]
        .map(|name| questions(&ws.text(&format!("html worksheet --roster {name}.csv"))));
    assert_eq!(before, after[1..]);
    assert_eq!(after.iter().collect::<BTreeSet<_>>().len(), 6);
    assert_ne!(questions(&ws.text("html worksheet --roster class.csv --seed 2")), before);
}

#[test]
fn names_print_whole_and_each_pupil_starts_a_leaf() {
    let ws = Workspace::new();
    let long =
        "Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley de la Cruz y Fernández de Córdoba";
    ws.write("class.csv", format!("{CLASS}{long};../<b>\r\n"));
    let names = [
        "Zoë Martin",
        "Sam Lee",
        "Sam Lee (2)",
        "Νίκος Παπαδόπουλος",
        "Анна Иванова",
        &format!("../<b> {long}"),
    ];
    let pages = ws.pages("pdf worksheet --roster class.csv --duplex long-edge");
    assert_eq!(pages.len(), 12);
    let key: String = ws.pages("pdf answers --roster class.csv").iter().map(Page::text).collect();
    for (leaf, name) in pages.chunks(2).zip(names) {
        assert!(leaf[0].text().starts_with(&format!("Guess my number {name} Our cards")), "{name}");
        assert!(key.contains(&format!("{name} 1 ")), "{name}");
    }
}

#[test]
fn no_answer_is_hidden_in_a_pupils_file() {
    let ws = Workspace::new();
    let (sheet, key) = (ws.text("html worksheet"), ws.text("html answers"));
    let on_paper = ws.pages("pdf worksheet")[0].text();
    for giveaway in [" + ", "It belongs", "All the other keys are even"] {
        assert!(
            key.contains(giveaway)
                && !sheet[sheet.find("<body>").unwrap()..].contains(giveaway)
                && !on_paper.contains(giveaway)
        );
    }
}

#[test]
fn everyone_adds_the_same_number_of_keys() {
    let sheets = questions(&Workspace::new().text("html worksheet --sets 30"));
    let counts: BTreeSet<_> = sheets
        .iter()
        .map(|sheet| (numbers_in(&sheet[0]).len(), numbers_in(&sheet[1]).len()))
        .collect();
    assert_eq!(counts, BTreeSet::from([(3, 4)]));
}

/// A key printed next year must fit this year's worksheet.
#[test]
fn a_seed_keeps_its_questions() {
    let ws = Workspace::new();
    ws.write("one.txt", "Zoë Martin\n");
    let mut asked = String::new();
    for (scheme, level) in FAMILIES
        .into_iter()
        .flat_map(|scheme| ["starter", "core", "extension"].map(|level| (scheme, level)))
    {
        let read = |part| {
            questions(&ws.text(&format!("html {part} {scheme} --level {level} --roster one.txt")))
                .remove(0)
        };
        let (sheet, key) = (read("worksheet"), read("answers"));
        // The record ends before the explanation, which alone has no bold answer.
        let released = sheet.iter().zip(&key).take_while(|(_, answer)| answer.contains('*'));
        let numbers = released.map(|(question, answer)| {
            let mut numbers = numbers_in(question);
            // The sheet once headed a box for each card that is needed. Now only the key lists them.
            if question.starts_with("Make ") {
                numbers.truncate(2);
                numbers.extend(answer.split('*').step_by(2).flat_map(numbers_in));
            }
            format!("{numbers:?}").replace(',', "")
        });
        asked += &format!("{scheme} {level}: {}\n", numbers.collect::<Vec<_>>().join(" "));
    }
    assert_eq!(asked, include_str!("../data/seeded-questions.txt"));
}
