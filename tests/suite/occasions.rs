//! Playing cards, menus, the matching trick's props, and patter that suits its subject.

use crate::support::*;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

#[test]
fn any_playing_card_is_found_by_the_cribs_rule_alone() {
    let ws = Workspace::new();
    let crib = ws.pages("pdf crib --theme playing-cards --back none")[0].text();
    assert!(crib.contains("♣ 0 ♥ 13 ♠ 26 ♦ 39") && !crib.contains("of hearts"), "{crib}");
    for options in ["", "--look midnight --order shuffled", "--scheme fibonacci --look party"] {
        let mut totals = [0; 53];
        for page in ws.pages(&format!("pdf --theme playing-cards --layout single {options}")) {
            let number = |pair: &[Word]| {
                let rank = RANKS.iter().position(|rank| *rank == pair[0].text)?;
                let suit = ["♣", "♥", "♠", "♦"].iter().position(|suit| *suit == pair[1].text)?;
                assert!(pair.iter().all(|word| (word.colour[0] > 150) == (suit % 2 == 1)));
                Some(13 * suit + rank + 1)
            };
            let held: Vec<usize> = page.words.windows(2).filter_map(number).collect();
            held.iter().for_each(|&card| totals[card] += held[0]);
        }
        assert_eq!(totals.to_vec(), Vec::from_iter(0..53), "{options}");
    }
}

#[test]
fn a_menu_has_every_entry_and_none_in_order() {
    let ws = Workspace::new();
    let list: Vec<String> = ('a'..='l').map(|letter| format!("word{letter}")).collect();
    ws.write("list.txt", list.join("\n"));
    for seed in 1..=5 {
        let page =
            ws.pages(&format!("pdf menu --words list.txt --scheme prime --seed {seed}")).remove(0);
        let shown =
            page.words.iter().filter_map(|word| list.iter().position(|entry| *entry == word.text));
        let mut places: Vec<usize> = shown.collect();
        assert!(places.iter().enumerate().all(|(at, &place)| at != place));
        assert!(places.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1));
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(0..12));
    }
    assert!(ws.run("pack magician --theme fruit").stdout.contains("menu.pdf"));
    ws.refuses("pdf menu", 2, "this deck has numbers");
}

#[test]
fn the_themes_pictures_are_in_colour_unless_the_ink_is_black() {
    let ws = Workspace::new();
    let colours = |ink| {
        let page = ws.pages(&format!("pdf --theme fruit --layout single --ink {ink}")).remove(0);
        std::collections::BTreeSet::from_iter(page.paths.iter().map(|path| path.colour)).len()
    };
    assert!(colours("colour") > 12 && colours("black") == 1);
}

#[test]
fn a_performers_matching_pack_has_props_and_no_exercises() {
    let ws = Workspace::new();
    ws.write("pairs.csv", "Romeo,Juliet\r\nSalt,Pepper\r\nBread,Butter\r\n");
    ws.run("pack magician --trick match --words pairs.csv --layout single --look victorian --out-dir set");
    let names = ws.list("set");
    let printed = Vec::from_iter(names.iter().filter(|name| name.ends_with(".pdf")));
    assert_eq!(printed, ["cards.pdf", "crib.pdf", "envelope.pdf", "phrase-card.pdf", "script.pdf"]);
    let text = |name: &str| Vec::from_iter(read_pdf(&ws.read(name)).iter().map(Page::text));
    let faces = Vec::from_iter(text("set/cards.pdf").into_iter().step_by(2));
    assert_eq!(faces, ["Romeo", "Salt", "Bread", "Juliet", "Pepper", "Butter"]);
    let (script, crib) = (text("set/script.pdf").concat(), text("set/crib.pdf").concat());
    assert!(script.contains("Romeo, Salt, Bread") && script.contains("Juliet, Pepper, Butter"));
    ws.run(&format!("match check --pairs 3 '{}'", crib.split(" 1 ").next().unwrap()));

    for (list, expected) in [("owl\nfox\n", 2), ("1,owl\n2,fox\n3,hen\n", 3)] {
        ws.write("same.csv", list);
        let pages = ws.pages("pack magician --trick match --words same.csv --layout single");
        assert_eq!((pages.len(), pages[0].text()), (4 * expected, pages[2 * expected].text()));
    }
    ws.write("titled.csv", "Famous pairs,\n,\nRomeo,Juliet\nSalt,Pepper\nBread,Butter\n");
    let said = ws.run("pack magician --trick match --words titled.csv").stderr;
    assert_eq!(said.matches("Famous pairs").count(), 1, "{said}");
    ws.write("wide.csv", "Word,Mate,Note\nRomeo,Juliet,a\nSalt,Pepper,b\n");
    let said = ws.run("pack magician --trick match --words wide.csv").stderr;
    assert!(said.contains("more than two columns"), "{said}");
    ws.write("twice.csv", "Romeo,Juliet\nSalt,Juliet\n");
    ws.refuses("pack magician --trick match --words twice.csv", 1, "lines 1 and 2");
    ws.write("odd.csv", "Romeo,Juliet\nHamlet,\nSalt,Pepper\n");
    ws.refuses("pack magician --trick match --words odd.csv", 1, "“Hamlet” has no mate");
    ws.write("one.txt", "owl\n").refuses(
        "pack magician --trick match --words one.txt",
        1,
        "one pair",
    );
}

#[test]
fn patter_suits_its_subject() {
    let ws = Workspace::new();
    let script = |theme: &str| html_text(&ws.text(&format!("html script --theme {theme}")));
    assert!(
        !script("zodiac").contains("change your mind") && script("zodiac").contains("born under")
    );
    assert!(["animals", "fruit"].iter().all(|theme| !script(theme).contains("in print")));
    assert!(script("birthday").split("Reading the backs").next().unwrap().contains("month cards"));
}

#[test]
fn two_names_may_be_given_apart_and_a_text_with_digits_gets_a_warning() {
    let ws = Workspace::new();
    let phrases = ws.run("match suggest --with Priya --with Tom --count 40").stdout;
    assert!(phrases.contains("Tom finds Priya"), "{phrases}");
    ws.write("text.txt", "Last two 2 cards match.");
    assert!(ws.run("match fit text.txt").stderr.contains("digits"));
}
