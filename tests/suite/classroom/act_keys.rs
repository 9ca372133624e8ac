//! Answers the worksheets of `piles`, `parity`, `force` and `stack` by dealing and searching, from
//! only what a pupil is shown, and marks their keys.

use std::collections::BTreeSet;

use crate::support::*;

/// What the key must start with, or `None` for a question that has no one answer.
type Solver = fn(&str) -> Option<String>;

fn only<T>(found: impl IntoIterator<Item = T>) -> T {
    let mut found = Vec::from_iter(found);
    assert_eq!(found.len(), 1, "a question must have just one answer");
    found.remove(0)
}

fn bold(answer: impl std::fmt::Display) -> Option<String> {
    Some(format!("*{answer}*"))
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(between)
}

/// The end of a drawing's description, which spells out what it shows.
fn drawn(question: &str) -> &str {
    question.rsplit_once(": ").unwrap().1.split(']').next().unwrap()
}

/// Deals 27 cards face up into three piles, and gathers them, once for each number.
fn place_after(above: &[u32]) -> u32 {
    let ends = (0..27).map(|card| {
        let mut pack = Vec::from_iter(0..27);
        for &above in above {
            let mut piles = Vec::from_iter(
                (0..3).map(|pile| Vec::from_iter(pack.iter().copied().skip(pile).step_by(3))),
            );
            let theirs = piles.remove(piles.iter().position(|pile| pile.contains(&card)).unwrap());
            piles.insert(above as usize, theirs);
            pack = piles.concat();
        }
        pack.iter().position(|&it| it == card).unwrap() as u32 + 1
    });
    only(BTreeSet::from_iter(ends))
}

fn piles(question: &str) -> Option<String> {
    let has = |words| question.contains(words);
    match numbers_in(question)[..] {
        [cards, piles] if has("could be theirs") => bold(cards / piles),
        ref above if has("At what place") => bold(place_after(above)),
        [place] if has("must end up") => {
            let ways = (0..27).map(|way| [way / 9, way / 3 % 3, way % 3]);
            bold(joined(only(ways.filter(|way| place_after(way) == place)), ", "))
        }
        [number, base] if has("in base") => bold(only(
            (0..1000).filter(|it: &u32| u32::from_str_radix(&it.to_string(), base) == Ok(number)),
        )),
        [piles, deals] if has("can you use") => bold(piles.pow(deals)),
        [piles, cards] if has("how many deals") => bold((1..).find(|&it| piles.pow(it) >= cards)?),
        _ => None,
    }
}

fn is_even(tiles: &[Vec<u8>]) -> bool {
    let even = |line: Vec<u8>| line.iter().filter(|&&tile| tile == b'1').count() % 2 == 0;
    (0..tiles.len())
        .all(|at| even(tiles[at].clone()) && even(tiles.iter().map(|row| row[at]).collect()))
}

/// Every way of putting 0 or 1 for each `?`.
fn fillings(pattern: &str) -> impl Iterator<Item = String> {
    (0..1_u32 << pattern.matches('?').count()).map(move |way| {
        let mut marks = (0..).map(|at| if way >> at & 1 == 1 { '1' } else { '0' });
        pattern.chars().map(|it| if it == '?' { marks.next().unwrap() } else { it }).collect()
    })
}

fn parity(question: &str) -> Option<String> {
    let has = |words| question.contains(words);
    let tiles = |text: &str| Vec::from_iter(text.split(' ').map(Vec::from));
    let needs_a_one = |bits: &str| bits.matches('1').count() % 2 == 1;
    match numbers_in(question)[..] {
        _ if has("dark or light") => {
            bold(if needs_a_one(drawn(question)) { "Dark" } else { "Light" })
        }
        [_, bits] if has("parity bit") => bold(u8::from(needs_a_one(&bits.to_string()))),
        [side, _] if has("magician add") => bold((side + 1).pow(2) - side.pow(2)),
        _ if has("Ring") => {
            let tiles = tiles(drawn(question));
            let places = (0..tiles.len().pow(2)).map(|at| (at / tiles.len(), at % tiles.len()));
            let (row, column) = only(places.filter(|&(row, column)| {
                let mut turned = tiles.clone();
                turned[row][column] ^= 1;
                is_even(&turned)
            }));
            bold(format!("Row {}, column {}", row + 1, column + 1))
        }
        _ if has("Shade") => {
            let whole = only(fillings(drawn(question)).filter(|it| is_even(&tiles(it))));
            Some(format!("[Rows of tiles, with 1 for dark and 0 for light: {whole}]"))
        }
        [side, _] if has("four turns") => {
            let pairs = (0..side).flat_map(|first| 0..first).count();
            bold(pairs * pairs)
        }
        _ => None,
    }
}

/// The totals of the six ways to ring a grid of three rows.
fn totals(grid: &[u32]) -> BTreeSet<u32> {
    let ways = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    ways.iter().map(|way| (0..3).map(|row| grid[3 * row + way[row]]).sum()).collect()
}

fn table(rows: &[u32], columns: &[u32]) -> Vec<u32> {
    rows.iter().flat_map(|row| columns.iter().map(move |column| row + column)).collect()
}

fn force(question: &str) -> Option<String> {
    let (has, given) = (|words| question.contains(words), numbers_in(question));
    if has("Ring one number") {
        bold(only(totals(&given)))
    } else if has("What total") {
        bold(only(totals(&table(&given[..3], &given[3..]))))
    } else if has("Fill in") {
        Some(joined(table(&given[3..], &given[..3]).chunks(3).map(|row| joined(row, ", ")), "; "))
    } else if has("is missing") {
        let with = |number: &u32| numbers_in(&drawn(question).replace('?', &number.to_string()));
        bold(only((0..300).filter(|number| totals(&with(number)).len() == 1)))
    } else if has("Find the hidden") {
        let columns = Vec::from_iter(given[1..4].iter().map(|cell| cell - given[0]));
        let row = |cells: &[u32]| {
            let heading = only((0..300).filter(|&it| table(&[it], &columns) == cells));
            format!("{heading} {}", joined(cells, " "))
        };
        let rows = joined(given[1..].chunks(3).map(row), "; ");
        Some(format!("[A grid with these rows: + {}; {rows}]", joined(&columns, " ")))
    } else {
        bold((1..=*given.first().filter(|_| has("how many ways"))?).product::<u32>())
    }
}

fn stack(question: &str) -> Option<String> {
    let has = |words| question.contains(words);
    let run = |circle: &str, place: u32| circle.repeat(2)[place as usize - 1..][..3].to_owned();
    match numbers_in(question)[..] {
        [place, _] if has("Start at place") => bold(run(drawn(question), place)),
        [marks, _] if has("which place") => bold(only(
            (1..=8).filter(|&place| run(drawn(question), place) == format!("{marks:03}")),
        )),
        [people] if has("How many patterns") => {
            bold(fillings(&"?".repeat(people as usize)).count())
        }
        [cards] if has("How many people") => bold((1..).find(|people| 1 << people >= cards)?),
        _ if has("Fill in the gaps") => {
            let runs =
                |circle: &String| BTreeSet::from_iter((1..=8).map(|place| run(circle, place)));
            bold(only(fillings(drawn(question)).filter(|circle| runs(circle).len() == 8)))
        }
        [marks, ..] if has("which two arrows") => bold(format!("{0:02}0, {0:02}1", marks % 100)),
        _ => None,
    }
}

#[test]
fn every_short_answer_in_their_keys_is_the_only_right_one() {
    let ws = Workspace::new();
    let solvers: [(&str, Solver); 4] =
        [("piles", piles), ("parity", parity), ("force", force), ("stack", stack)];
    for (trick, solve) in solvers {
        let [sheets, keys] = ["worksheet", "answers"].map(|part| {
            questions(&ws.text(&format!(
                "html {part} --trick {trick} --sets 8 --level starter,core,extension"
            )))
        });
        assert_eq!((sheets.len(), keys.len()), (24, 24));
        for (sheet, key) in sheets.iter().zip(&keys) {
            assert_eq!(sheet.len(), key.len());
            // The last question asks why.
            for (question, answer) in sheet.iter().zip(key).take(sheet.len() - 1) {
                match solve(question) {
                    Some(expected) => {
                        assert!(answer.starts_with(&expected), "{question}\n{answer}\n{expected}")
                    }
                    None => assert!(question.starts_with("Make a table"), "{question}"),
                }
            }
        }
    }
}
