//! The library, as a program uses it.

use std::collections::BTreeMap;

use cardgen::scheme::{Card, Group};
use cardgen::{
    Change, Deck, Field, Labels, Language, Options, Part, Request, Result, Scheme, Shop, plan,
};

use crate::support::*;

struct Given(Vec<Card>);

impl Scheme for Given {
    fn name(&self) -> String {
        "given".into()
    }

    fn default_max(&self) -> u32 {
        5
    }

    fn cards(&self, _: u32) -> Result<Vec<Card>> {
        Ok(self.0.clone())
    }
}

fn yes_no(key: u32, members: impl IntoIterator<Item = u32>) -> Card {
    Card::new(vec![Group::new(key, members)])
}

fn odd_and_pairs() -> Given {
    Given(vec![
        yes_no(1, [1, 3, 5]),
        yes_no(9, []),
        Card::new(vec![Group::new(2, [3, 2]), Group::new(4, [4, 5])]),
    ])
}

#[test]
fn an_own_scheme_gets_every_part_and_format() {
    let numbers = Deck::new(&odd_and_pairs(), 5).unwrap();
    assert_eq!(numbers.read(&numbers.answers(5)).map(|reading| reading.secret), Some(5));
    let sheet = read_pdf(&Part::Cards.make(&numbers, &Options::default()).unwrap().pdf().unwrap());
    assert_eq!(
        printed_cards(&sheet).iter().map(PrintedCard::numbers).collect::<Vec<_>>(),
        [vec![1, 3, 5], vec![2, 3, 4, 5]]
    );

    let words = Deck::labelled(&odd_and_pairs(), Labels::words(["a", "e", "i", "o", "u"]).unwrap())
        .unwrap();
    for name in Workspace::new().run("list parts").stdout.lines() {
        if OF_OTHER_TRICKS.contains(&name) {
            let refusal =
                name.parse::<Part>().and_then(|part| part.make(&numbers, &Options::default()));
            assert!(refusal.unwrap_err().hints()[0].contains("cards, handout"));
            continue;
        }
        // Numbers have no menu.
        for deck in [&numbers, &words].into_iter().skip(usize::from(name == "menu")) {
            let made = name.parse::<Part>().unwrap().make(deck, &Options::default()).unwrap();
            assert_eq!(read_pdf(&made.pdf().unwrap()).len(), made.page_count());
            assert!(
                made.svg(0).unwrap().starts_with("<svg")
                    && made.png(0, 20).unwrap().starts_with(b"\x89PNG")
            );
            assert!(
                html_text(&made.html().unwrap()).len() > 20 && made.svg(made.page_count()).is_err()
            );
        }
    }
}

#[test]
fn a_deck_that_does_not_work_cannot_be_built() {
    for (cards, fault) in [
        (vec![yes_no(1, [1, 3]), yes_no(2, [2])], "the answers for 3 do not lead back"),
        (vec![yes_no(1, [1, 4]), yes_no(2, [2, 3])], "holds 4, which is out of range"),
        (vec![Card::new(vec![Group::new(1, [1, 3]), Group::new(2, [2, 3])])], "holds 3 twice"),
        (vec![yes_no(3, [1, 3])], "not its group's least number"),
        (vec![], "has 0 cards"),
    ] {
        let error = Deck::new(&Given(cards), 3).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_plan_from_bytes_in_memory_is_what_the_command_writes() {
    let ws = Workspace::new();
    let picture = ws.file("png --dpi 10 -o picture.png");
    let files: BTreeMap<String, Vec<u8>> = BTreeMap::from([
        ("7B.csv".into(), b"Surname,First name\nKing,Ada\nTuring,Alan\n".into()),
        ("photos/b2.png".into(), picture.clone()),
        ("photos/b10.png".into(), picture),
    ]);
    files.iter().for_each(|(name, bytes)| _ = ws.write(name, bytes));
    for line in [
        "pack classroom --roster 7B.csv",
        "pack magician --scheme window",
        "pack match --pairs 4",
        "svg envelope --cut",
        "pdf --pictures photos",
    ] {
        let (plan, written) = (plan(&request_of(line), &files).unwrap(), ws.run(line).stdout);
        assert_eq!(plan.outputs().len(), written.lines().count());
        for (output, path) in plan.outputs().iter().zip(written.lines()) {
            assert_eq!(
                std::path::Path::new(plan.folder().unwrap()).join(output.name()),
                std::path::Path::new(path)
            );
            assert!(output.render().unwrap() == ws.read(path), "{path}");
        }
    }
    for line in ["compare --max 100", "match suggest --pairs 4", "show --json"] {
        let answer = plan(&request_of(line), &files).unwrap().outputs()[0].render().unwrap();
        assert_eq!(answer, ws.run(line).stdout.as_bytes());
    }
}

#[test]
fn a_shops_cards_are_those_of_the_command() {
    let mut options = Options::default();
    (options.shop, options.back) = (Some(Shop::DriveThru), cardgen::Back::Pattern);
    let cards = Part::Cards
        .make(&Deck::new(cardgen::scheme::named("binary").unwrap(), 63).unwrap(), &options);
    assert!(cards.unwrap().pdf().unwrap() == Workspace::new().file("pdf --shop drivethru"));
}

#[test]
fn an_error_names_its_field_and_spells_no_flag() {
    let error = plan(&request_of("pdf --max 400 --card-size poker"), &BTreeMap::new()).unwrap_err();
    assert_eq!(error.diagnostic().field(), Some(Field::CARD_SIZE));
    let hint = &error.diagnostic().hints()[0];
    assert_eq!(hint.changes(), [Change::new(Field::CARD_SIZE, Some("tarot".into()))]);
    assert!(hint.text(&Language::default()).starts_with("use “Card size: Tarot"));
}

#[test]
fn a_change_drops_the_older_settings_that_it_rules_out() {
    for (before, field, value, after) in [
        ("pdf --max 15 --ink black", Field::THEME, "fruit", "pdf --ink black --theme fruit"),
        ("pdf --theme fruit", Field::MAX, "15", "pdf --max 15"),
        ("pdf --scheme base4 --colour", Field::SCHEME, "prime", "pdf --scheme prime"),
        ("pdf --order shuffled --seed 3", Field::ORDER, "sorted", "pdf --order sorted"),
        ("pdf --gap 2mm --max 9", Field::MAKE, "html", "html --max 9"),
        // A fault that was there already is the user's to mend.
        ("pdf --theme fruit --max 9", Field::INK, "black", "pdf --theme fruit --max 9 --ink black"),
    ] {
        let mut request = request_of(before);
        request.apply(&[Change::new(field, Some(value.into()))]);
        let settings = |request: &Request| {
            (
                request.make(),
                request
                    .settings()
                    .skip(1)
                    .map(|(field, value)| (field, value.to_owned()))
                    .collect::<Vec<_>>(),
            )
        };
        assert_eq!(settings(&request), settings(&request_of(after)), "{before}");
    }
}

#[test]
fn what_a_form_shows_as_usual_is_what_an_unset_field_does() {
    let bytes = |request: &Request| {
        plan(request, &BTreeMap::new()).and_then(|plan| plan.outputs()[0].render())
    };
    for line in [
        "pdf --max 7 --sets 2",
        "pdf worksheet --lang en-US",
        "pack match",
        "pdf crib --scheme window",
    ] {
        let request = request_of(line);
        // Lengths are shown rounded, and so are left out.
        let unset = request
            .offers()
            .into_iter()
            .filter(|&field| !request.has(field) && field.kind() != cardgen::Kind::Length);
        let usual: Vec<_> =
            unset.filter_map(|field| Some((field, request.usual(field)?))).collect();
        assert!(usual.len() > 3);
        for (field, value) in usual.into_iter().filter(|usual| usual.0 != Field::LEVEL) {
            assert!(
                bytes(&request.clone().with(field, &value)) == bytes(&request),
                "{line}: {field:?} {value}"
            );
        }
    }
}
