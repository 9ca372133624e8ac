//! Plays every case of the piles, the tiles, the total and the stack, from what is printed.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::support::*;

/// The words on each card's face, from the top.
fn faces(ws: &Workspace, options: &str) -> Vec<Vec<String>> {
    let pages = ws.pages(&format!("pdf --layout single {options}"));
    pages
        .iter()
        .step_by(2)
        .map(|page| page.words.iter().map(|word| word.text.clone()).collect())
        .collect()
}

/// The rows of the tables on a web page.
fn rows(ws: &Workspace, command: &str) -> Vec<Vec<String>> {
    with_main(&ws.text(command), |main| {
        let cells = |row: roxmltree::Node| {
            Vec::from_iter(
                row.children()
                    .filter(|it| it.has_tag_name("td"))
                    .map(|it| text_of(it).replace(['*', '¶'], "")),
            )
        };
        main.descendants()
            .filter(|it| it.has_tag_name("tr"))
            .map(cells)
            .filter(|row| !row.is_empty())
            .collect()
    })
}

#[test]
fn every_card_goes_to_every_place_by_the_printed_crib() {
    let ws = Workspace::new();
    for (piles, deals) in [(3_usize, 3), (2, 4), (4, 2), (6, 2)] {
        let options = format!("--piles {piles} --deals {deals}");
        let pack = Vec::from_iter(faces(&ws, &options).iter().map(|words| words.concat()));
        assert_eq!(BTreeSet::from_iter(&pack).len(), piles.pow(deals));
        let crib = ws.pages(&format!("pdf crib {options}"))[0].text();
        let crib = numbers_in(crib.split("Gathers").last().unwrap().split("Crib").next().unwrap());
        let lines = Vec::from_iter(crib.chunks(deals as usize + 1).take(pack.len()));
        assert_eq!(
            BTreeSet::from_iter(lines.iter().map(|line| line[0] as usize)),
            (1..=pack.len()).collect()
        );
        for (line, theirs) in
            lines.iter().flat_map(|line| pack.iter().map(move |card| (line, card)))
        {
            let mut held = Vec::from_iter(&pack);
            for &above in &line[1..] {
                // Each pile is listed from its top: dealt face up, and then turned over.
                let mut table = vec![Vec::new(); piles];
                held.iter()
                    .enumerate()
                    .for_each(|(dealt, &card)| table[dealt % piles].insert(0, card));
                table.iter_mut().for_each(|pile| pile.reverse());
                let pile =
                    table.remove(table.iter().position(|pile| pile.contains(&theirs)).unwrap());
                table.insert(above as usize, pile);
                held = table.concat();
            }
            assert_eq!(held[line[0] as usize - 1], theirs, "{options}");
        }
    }
}

#[test]
fn the_places_are_those_of_oeis_a264386() {
    let shown = Workspace::new().json("show --trick piles");
    let mut places = shown["places"].as_array().unwrap().clone();
    places.sort_by_key(|place| place["above"].to_string());
    let published = [
        1, 10, 19, 4, 13, 22, 7, 16, 25, 2, 11, 20, 5, 14, 23, 8, 17, 26, 3, 12, 21, 6, 15, 24, 9,
        18, 27,
    ];
    assert_eq!(
        json!(Vec::from_iter(places.iter().map(|place| &place["position"]))),
        json!(published)
    );
}

#[test]
fn a_list_sets_the_piles_or_is_told_which_lengths_work() {
    let ws = Workspace::new();
    let list = |count: usize| String::from_iter((0..count).map(|word| format!("word{word}\n")));
    ws.write("8.txt", list(8)).write("10.txt", list(10));
    let shown = ws.json("show --trick piles --words 8.txt");
    assert_eq!([&shown["piles"], &shown["deals"]], [2, 3]);
    ws.refuses("pdf --trick piles --words 10.txt", 1, "4, 8, 9, 16, 25, 27");
    ws.refuses("pdf --piles 6 --deals 4", 2, "the most is 256");
}

#[test]
fn every_turn_of_every_square_shows_as_the_handout_says() {
    let ws = Workspace::new();
    for side in 3..=8_usize {
        let grid: Vec<Vec<u8>> = serde_json::from_value(
            ws.json(&format!("show --trick parity --grid {side}"))["grid"].clone(),
        )
        .unwrap();
        let full = side + 1;
        // A bit for each odd row, and above those for each odd column.
        let lines_of = |tile: usize| 1_u32 << (tile / full) | 1 << (full + tile % full);
        let dark = (0..full * full).filter(|tile| grid[tile / full][tile % full] == 1);
        assert_eq!((grid.len(), dark.fold(0, |odd, tile| odd ^ lines_of(tile))), (full, 0));
        assert_eq!(
            ws.pages(&format!("pdf --trick parity --grid {side} --layout single")).len(),
            2 * full * full
        );
        if side > 5 {
            continue;
        }
        let ones = BTreeSet::from_iter((0..full * full).map(lines_of));
        let (mut turns, mut counted) = (vec![(0, 0)], Vec::new());
        for _ in 1..=4 {
            turns = turns
                .iter()
                .flat_map(|&(odd, next)| {
                    (next..full * full).map(move |tile| (odd ^ lines_of(tile), tile + 1))
                })
                .collect();
            let fooling = turns.iter().filter(|(odd, _)| *odd == 0 || ones.contains(odd)).count();
            counted.push((turns.len() as u32, fooling as u32));
        }
        let table = rows(&ws, &format!("html handout --trick parity --grid {side}"));
        let printed = Vec::from_iter(
            table.iter().map(|row| numbers_in(&row[1..].join(" ").replace(',', ""))),
        );
        let [one, two, three, four] = counted[..] else { unreachable!() };
        assert_eq!((one.1, two.1), (ones.len() as u32, 0));
        assert_eq!(
            printed,
            [vec![one.0], vec![two.0], vec![three.0, three.1], vec![four.0, four.1]]
        );
        assert!(side != 5 || printed.concat() == [36, 630, 7140, 900, 58905, 225]);
    }
}

#[test]
fn a_tiles_two_sides_differ_in_every_look_and_in_black() {
    let ws = Workspace::new();
    for look in ["classic", "victorian", "midnight", "party", "plain", "classic --ink black"] {
        let pdf = ws.file(&format!("pdf --trick parity --grid 3 --layout single --look {look}"));
        let [light, dark] = [0, 1].map(|page| {
            let grey = image::DynamicImage::from(render_pdf(&pdf, page, 20.0)).into_luma8();
            grey.iter().map(|&it| usize::from(it)).sum::<usize>() / grey.len()
        });
        assert!(light > 190 && dark < 100, "{look}: {light} and {dark}");
    }
}

fn totals_of_every_ringing(rows: &[&[u32]], free: &[usize]) -> BTreeSet<u32> {
    let [row, rest @ ..] = rows else { return [0].into() };
    let ring = |&column: &usize| {
        let left = Vec::from_iter(free.iter().copied().filter(|&it| it != column));
        totals_of_every_ringing(rest, &left).into_iter().map(move |total| total + row[column])
    };
    free.iter().flat_map(ring).collect()
}

#[test]
fn every_ringing_of_every_printed_grid_gives_the_total() {
    let ws = Workspace::new();
    let least = [(15, 3), (34, 4), (65, 5), (111, 6)]
        .map(|(total, side)| (total, side, format!("--grid {side}")));
    let usual = [(16, 3), (40, 3), (100, 4), (2027, 5), (1_000_000, 5)]
        .map(|(total, side)| (total, side, String::new()));
    for (total, side, grid) in least.into_iter().chain(usual) {
        let pages = ws.pages(&format!("pdf --total {total} {grid} --sets 12 --layout single"));
        let grids = BTreeSet::from_iter(pages.iter().map(|page| numbers_in(&page.text())));
        assert_eq!(grids.len(), 12, "{total}");
        for cells in grids {
            assert_eq!(
                BTreeSet::from_iter(cells.iter().filter(|&&cell| cell > 0)).len(),
                side * side
            );
            assert_eq!(
                totals_of_every_ringing(
                    &Vec::from_iter(cells.chunks(side)),
                    &Vec::from_iter(0..side)
                ),
                [total].into()
            );
            assert!(
                total < 2000 || cells.iter().max().unwrap() / cells.iter().min().unwrap() < 4,
                "{cells:?}"
            );
        }
        assert!(
            numbers_in(&ws.pages(&format!("pdf prediction --total {total} {grid}"))[0].text())
                .contains(&total)
        );
    }
    ws.refuses("pdf --total 64 --grid 5", 2, "least total is 65");
    ws.run("pdf to-print --total 1000000 --grid 6 --sets 2");
    ws.refuses("pdf --total 14", 2, "15");
    ws.refuses("pdf --total 15 --sets 100", 1, "too few different grids");
}

#[test]
fn the_usual_stack_is_the_published_one() {
    let shown = Workspace::new().json("show --trick stack");
    let cards = shown["cards"].as_array().unwrap();
    assert_eq!(
        String::from_iter(cards.iter().map(|card| card["mark"].to_string())),
        "00000100101100111110001101110101"
    );
    assert_eq!(
        Vec::from_iter(cards.iter().map(|card| card["name"].as_str().unwrap())).join(" "),
        "8♣ A♣ 2♣ 4♣ A♠ 2♦ 5♣ 3♠ 6♦ 4♠ A♥ 3♦ 7♣ 7♠ 7♥ 6♥ 4♥ 8♥ A♦ 3♣ 6♣ 5♠ 3♥ 7♦ 6♠ 5♥ 2♥ 5♦ 2♠ 4♦ 8♠ 8♦"
    );
}

#[test]
fn every_cut_of_the_printed_stack_is_named_by_its_crib() {
    let ws = Workspace::new();
    ws.write("kinds.csv", "Metals,Trees\nzinc,oak\ntin,elm\ngold,ash\niron,yew\n");
    for (options, spectators) in [
        ("--spectators 5", 5),
        ("--spectators 4", 4),
        ("--spectators 3", 3),
        ("--trick stack --words kinds.csv", 3),
    ] {
        let name = |words: &Vec<String>| match &words[..] {
            [word] => word.clone(),
            index => index.concat().chars().take(2).collect(),
        };
        let pack = Vec::from_iter(faces(&ws, options).iter().map(name));
        assert_eq!(BTreeSet::from_iter(&pack).len(), 1 << spectators);
        let table = rows(&ws, &format!("html handout {options}")).concat();
        let crib = BTreeMap::from_iter(
            table
                .chunks(2)
                .map(|line| (line[0].replace('–', ""), line[1].replace([',', ' ', '\u{a0}'], ""))),
        );
        for cut in 0..pack.len() {
            let taken =
                Vec::from_iter(pack.iter().cycle().skip(cut).take(spectators).map(String::as_str));
            let stands = |card: &str| {
                card.contains(['♥', '♦']) || ["zinc", "tin", "gold", "iron"].contains(&card)
            };
            let standing = String::from_iter(
                (1..)
                    .zip(&taken)
                    .filter(|it| stands(it.1))
                    .map(|(seat, _): (u8, _)| seat.to_string()),
            );
            assert_eq!(crib[&standing], taken.concat(), "{options}");
        }
    }
    assert!(
        html_text(&ws.text("html script --trick stack --words kinds.csv"))
            .contains("of this kind: Metals")
    );
}

#[test]
fn two_subfolders_are_two_kinds_and_a_wrong_shape_is_told_what_works() {
    let ws = Workspace::new();
    for (kind, number) in
        ["birds", "fish"].into_iter().flat_map(|kind| (1..=4).map(move |number| (kind, number)))
    {
        let picture = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="{number}" fill="#{}00"/></svg>"##,
            kind.len()
        );
        ws.write(
            &format!("art/{kind}/{kind} {}.svg", ["one", "two", "three", "four"][number - 1]),
            picture,
        );
    }
    let shown = ws.json("show --trick stack --pictures art");
    assert_eq!(shown["spectators"], 3);
    assert!(
        shown["cards"].as_array().unwrap().iter().all(|card| card["name"]
            .as_str()
            .unwrap()
            .starts_with("birds")
            == (card["mark"] == 1))
    );
    ws.write("headed.csv", "Metals,Trees\nzinc,oak\ntin,elm\ngold,ash\niron,yew\n");
    assert!(!ws.run("pdf --trick stack --words headed.csv").stderr.contains("warning"));
    ws.write("three.csv", "zinc,oak\ntin,elm\ngold,ash\n").write("one.txt", "zinc\ntin\n");
    ws.refuses("pdf --trick stack --words three.csv", 1, "4 of each kind for 3 spectators");
    ws.refuses("pdf --trick stack --words one.txt", 1, "two columns");
    ws.refuses("pdf --trick stack --pictures art/birds", 1, "two subfolders");
}

#[test]
fn a_wedding_ends_on_the_first_couple_under_the_headings() {
    let ws = Workspace::new();
    ws.write("couples.csv", "Bride,Groom\nPriya,Tom\nJuliet,Romeo\nBonnie,Clyde\nEve,Adam\n");
    let script =
        html_text(&ws.text("html script --trick match --words couples.csv")).replace('*', "");
    assert!(script.contains("You always end on Priya and Tom"), "{script}");
    ws.write("words.txt", "Bride\nGroom\nCake\n");
    assert_eq!(ws.json("show --words words.txt")["labels"][0], "Bride");
}

#[test]
fn no_giveaway_explains_the_trick_that_was_performed() {
    let ws = Workspace::new();
    for trick in ["guess", "match", "piles", "parity", "force", "stack"] {
        ws.run(&format!("pack magician --trick {trick} --byline Merlin --out-dir {trick}"));
        let [inside, outside] = &read_pdf(&ws.read(&format!("{trick}/giveaway.pdf")))[..] else {
            panic!("{trick}")
        };
        assert!(inside.text().contains("The secret") && !outside.text().contains("The secret"));
        assert_eq!(outside.text().contains("The lucky total"), trick == "guess", "{trick}");
    }
}
