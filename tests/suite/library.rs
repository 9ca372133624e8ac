//! A library user's own scheme.

use cardgen::scheme::{Card, Group};
use cardgen::{Deck, Labels, Options, Part, Result, Scheme};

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

fn odd_and_pairs() -> Given {
    Given(vec![
        Card::yes_no(1, [1, 3, 5]),
        Card::yes_no(9, []),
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
        for deck in [&numbers, &words] {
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
        (vec![Card::yes_no(1, [1, 3]), Card::yes_no(2, [2])], "the answers for 3 do not lead back"),
        (vec![Card::yes_no(1, [1, 4]), Card::yes_no(2, [2, 3])], "holds 4, which is out of range"),
        (vec![Card::new(vec![Group::new(1, [1, 3]), Group::new(2, [2, 3])])], "holds 3 twice"),
        (vec![Card::yes_no(3, [1, 3])], "not its group's least number"),
        (vec![], "has 0 cards"),
    ] {
        let error = Deck::new(&Given(cards), 3).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}
