//! Marks, the marking grid and the exit tickets.

use super::sheet::{self, Sheet};
use super::solver::Deck;
use crate::support::*;

const LEVELS: [&str; 3] = ["starter", "core", "extension"];

/// Checks a row of short answers against a pupil who works them out.
fn check_row(scheme: &str, sheet: &Sheet, row: &[String]) {
    let deck = Deck::new(scheme, sheet.max);
    let solved: Vec<_> = sheet.questions.iter().filter_map(|it| deck.solve(sheet, it)).collect();
    assert!(!solved.is_empty() && row.len() >= solved.len(), "{scheme}: {row:?}");
    for ((kind, solution), cell) in solved.into_iter().zip(row) {
        match kind {
            "build" => {
                let pieces: Vec<&str> = cell.split('*').skip(1).collect();
                let mut boxes = Vec::new();
                for [heading, numbers] in pieces.chunks(2).map(|pair| [pair[0], pair[1]]) {
                    // A shape follows its key, outside the bold type.
                    let digit = sheet.digits_in(numbers).pop().unwrap_or(1);
                    let (card, numbers) = ((numbers_in(heading)[0], digit), numbers_in(numbers));
                    assert!(
                        numbers.iter().all(|&number| deck.cards_of(number).contains(&card)),
                        "{cell}"
                    );
                    boxes.push(Vec::from_iter(numbers.iter().map(u32::to_string)).join(" "));
                }
                assert_eq!(boxes.join(" | "), solution, "{scheme}");
            }
            "shapes" => {
                let words: Vec<&str> = solution.split(' ').chain([""]).collect();
                let keys = words.windows(2).filter(|pair| !pair[0].starts_with('#'));
                let shapes = keys.map(|pair| if pair[1].starts_with('#') { pair[1] } else { "–" });
                let marked = sheet.marked_in(&format!("*{}*", cell.replace(['[', ']'], "")));
                assert_eq!(marked, Vec::from_iter(shapes).join(" "), "{scheme}");
            }
            _ => assert_eq!(sheet.marked_in(&format!("*{cell}*")), solution, "{scheme}"),
        }
    }
}

fn mark_grids_and_tickets(schemes: Vec<String>, pupils: usize) {
    let ws = Workspace::new();
    for (scheme, level) in schemes.iter().flat_map(|scheme| LEVELS.map(|level| (scheme, level))) {
        let options = format!("{scheme} --level {level} --seed 5");
        let sheets = sheet::sheets(&ws.text(&format!("html worksheet {options} --sets {pupils}")));
        let grid = sheet::rows(&ws.text(&format!("html marking-grid {options} --sets {pupils}")));
        assert_eq!(grid.len(), pupils);
        sheets.iter().zip(&grid).for_each(|(sheet, row)| check_row(scheme, sheet, row));

        let made = ws.run(&format!("html exit-ticket {options}")).stdout;
        let [slips, key] = [0, 1].map(|file| ws.read_text(made.lines().nth(file).unwrap()));
        let (tickets, key) = (sheet::tickets(&slips, sheets[0].max), sheet::rows(&key));
        assert!(tickets.len() >= 3 && tickets.len() == key.len(), "{options}");
        for (ticket, row) in tickets.iter().zip(&key) {
            assert_eq!((ticket.questions.len(), row.len()), (3, 3), "{options}");
            check_row(scheme, ticket, row);
        }
        assert_ne!(key[0], key[1], "{options}");
    }
}

#[test]
fn the_grid_and_the_tickets_key_agree_with_a_pupil_who_works_them_out() {
    mark_grids_and_tickets(
        ["--scheme hamming", "--scheme base4 --colour", "--scheme prime"].map(String::from).into(),
        2,
    );
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn they_agree_for_every_scheme() {
    mark_grids_and_tickets(
        every_scheme().into_iter().filter(|it| !is_signed_or_modular(it)).collect(),
        2,
    );
}

fn assert_one_page(ws: &Workspace, options: &str) {
    let pages = ws.pages(&format!("pdf marking-grid {options}"));
    assert_eq!(pages.len(), 1, "{options}");
    assert!(pages[0].text().contains("Pupil-AD"), "{options}");
}

fn thirty_pupils() -> Workspace {
    let ws = Workspace::new();
    let letters = ('A'..='Z').map(String::from).chain(["AA", "AB", "AC", "AD"].map(String::from));
    let rows = letters.zip(0..).map(|(name, n)| format!("Alexandra Pupil-{name},{}\n", n % 3 + 1));
    ws.write("class.csv", format!("Name,Level\n{}", String::from_iter(rows)));
    ws
}

#[test]
fn a_class_of_thirty_is_marked_from_one_page() {
    let ws = thirty_pupils();
    assert_one_page(&ws, "--roster class.csv");
    assert_one_page(&ws, "--roster class.csv --level-column level --scheme hamming");
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn so_it_is_for_every_kind_of_scheme_level_and_paper() {
    let ws = thirty_pupils();
    for scheme in kinds_of_scheme() {
        for levels in ["--level extension --paper letter", "--level-column level"] {
            assert_one_page(&ws, &format!("--roster class.csv {scheme} {levels}"));
        }
    }
}

#[test]
fn the_total_is_the_sum_of_the_marks_beside_the_questions() {
    let ws = Workspace::new();
    for options in ["", "--level starter", "--scheme hamming --level extension"] {
        let pages = ws.pages(&format!("pdf worksheet {options}"));
        let text = Vec::from_iter(pages.iter().map(Page::text)).join(" ");
        let marks = Vec::from_iter(text.split('[').skip(1).map(|rest| numbers_in(rest)[0]));
        assert_eq!(marks.len(), questions(&ws.text(&format!("html worksheet {options}")))[0].len());
        assert_eq!(numbers_in(text.split("Total:").nth(1).unwrap())[0], marks.iter().sum::<u32>());
    }
}

#[test]
fn tickets_share_a_sheet_that_holds_no_answers() {
    let ws = Workspace::new();
    let pages = ws.pages("pdf exit-ticket");
    assert_eq!((pages.len(), pages[0].text().matches("Name:").count()), (1, 4));
    assert_eq!(pages[0].paths.iter().filter(|path| path.dashed).count(), 4);
    let key = ws.pages("pdf exit-ticket -o one.pdf")[0].text();
    assert!(
        !key.contains("Q1") && ws.run("pdf exit-ticket -o one.pdf").stderr.contains("have a key")
    );
}
