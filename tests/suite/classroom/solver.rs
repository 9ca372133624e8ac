//! Answers a worksheet's questions in any language, by plain means that share nothing with cardgen.

use std::collections::BTreeSet;

use super::sheet::{Question, Sheet};
use crate::support::numbers_in;

const SUITS: &str = "♠♥♣♦";
/// In millimetres. A line for a list of keys is shorter.
const LINE_FOR_A_NUMERAL: u32 = 60;

#[derive(Clone)]
pub struct Deck {
    scheme: String,
    max: u32,
    base: Option<u32>,
    coloured: bool,
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The keys that each base needs, and then the one base that needs fewest.
fn best_base(bases: &[u32], max: u32) -> String {
    let count = |base: &u32| Deck::new(&format!("base{base}"), max).keys().len();
    let fewest = bases.iter().map(count).min();
    let best: Vec<_> = bases.iter().filter(|base| Some(count(base)) == fewest).collect();
    assert_eq!(best.len(), 1);
    format!("{} {}", joined(bases.iter().map(count)), best[0])
}

/// A card's suits spell its place in the deck in binary.
fn place_of(suits: &str) -> u32 {
    SUITS.chars().zip([1, 2, 4, 8]).filter(|(suit, _)| suits.contains(*suit)).map(|it| it.1).sum()
}

fn suits_of(place: u32) -> String {
    SUITS.chars().zip([1, 2, 4, 8]).filter(|(_, bit)| place & bit != 0).map(|it| it.0).collect()
}

impl Deck {
    pub fn new(scheme: &str, max: u32) -> Self {
        let has_no_base = ["fibonacci", "prime", "keys"].iter().any(|name| scheme.contains(name));
        let base = if scheme.contains("base") { numbers_in(scheme)[0] } else { 2 };
        Self {
            scheme: scheme.into(),
            max,
            base: (!has_no_base).then_some(base),
            coloured: scheme.contains("colour"),
        }
    }

    /// The cards that a number is on, each as its key and the digit that its colour stands for.
    pub fn cards_of(&self, mut number: u32) -> Vec<(u32, u32)> {
        let mut cards = Vec::new();
        if let Some(base) = self.base {
            let mut place = 1;
            while number > 0 {
                let digit = number % base;
                cards.extend((digit > 0).then_some(if self.coloured {
                    (place, digit)
                } else {
                    (place * digit, 1)
                }));
                (number, place) = (number / base, place * base);
            }
        } else if self.scheme.contains("prime") {
            let largest = number;
            for divisor in 2..=largest {
                let mut power = 1;
                while number.is_multiple_of(divisor) {
                    (number, power) = (number / divisor, power * divisor);
                }
                cards.extend((power > 1).then_some((power, 1)));
            }
        } else {
            let mut keys =
                if self.scheme.contains("keys") { numbers_in(&self.scheme) } else { vec![1, 2] };
            while self.scheme.contains("fibonacci") && keys.len() < 20 {
                keys.push(keys[keys.len() - 1] + keys[keys.len() - 2]);
            }
            for key in keys.into_iter().rev() {
                if key <= number {
                    number -= key;
                    cards.push((key, 1));
                }
            }
        }
        cards.sort_unstable();
        cards
    }

    fn keys(&self) -> Vec<u32> {
        let keys = (1..=self.max).flat_map(|number| self.cards_of(number)).map(|card| card.0);
        keys.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The one number that passes a test. There must be exactly one.
    fn only(&self, test: impl Fn(u32) -> bool) -> u32 {
        let found: Vec<u32> = (1..=self.max).filter(|&number| test(number)).collect();
        assert_eq!(found.len(), 1, "{found:?}");
        found[0]
    }

    fn notation(&self, number: u32) -> String {
        let cards = self.cards_of(number);
        if let Some(base) = self.base {
            let digits = (0..=number.ilog(base))
                .rev()
                .map(|place| char::from_digit(number / base.pow(place) % base, 16).unwrap());
            format!("{}_{base}", digits.collect::<String>().to_uppercase())
        } else if self.scheme.contains("prime") {
            let mut powers: Vec<(u32, u32)> = cards
                .iter()
                .map(|&(key, _)| ((2..=key).find(|p| key % p == 0).unwrap(), key))
                .collect();
            powers.sort_unstable();
            let power = |&(prime, key): &(u32, u32)| {
                if prime == key { key.to_string() } else { format!("{prime}^{}", key.ilog(prime)) }
            };
            powers.iter().map(power).collect::<Vec<_>>().join(" × ")
        } else {
            self.keys()
                .iter()
                .rev()
                .map(|&key| if cards.contains(&(key, 1)) { '1' } else { '0' })
                .collect()
        }
    }

    /// The kind of question, and what is to be marked in its answer. `None` if it asks for prose.
    pub fn solve(&self, sheet: &Sheet, question: &Question) -> Option<(&'static str, String)> {
        let Question { text, bold, blanks, figure, box_headings, .. } = question;
        let number = || bold.as_ref().unwrap().parse::<u32>().expect(text);
        let offers_suits = question.offered.as_ref().is_some_and(|offered| offered.contains('♠'));
        // Each card that some words name, with the digit of the shape that goes with it.
        let cards_in = |words: &str| -> Vec<(u32, u32)> {
            let digits = sheet.digits_in(words).into_iter().chain(std::iter::repeat(1));
            numbers_in(words).into_iter().zip(digits).collect()
        };
        Some(match (bold, figure, &blanks[..]) {
            _ if !box_headings.is_empty() => {
                ("build", self.fill_boxes(&numbers_in(text), box_headings))
            }
            (Some(_), _, []) if offers_suits => ("check cards", suits_of(self.odd_suits(number()))),
            (None, _, []) if offers_suits => {
                let asked = text.split('¶').next().unwrap();
                (
                    "odd suits",
                    suits_of(asked.split(' ').map(place_of).fold(0, |odd, card| odd ^ card)),
                )
            }
            (None, Some(cells), _) => self.mend_strip(cards_in(text)[0], cells),
            (Some(_), Some(_), _) => ("shapes", self.shapes_of(number())),
            (_, _, []) if question.offered.is_none() => return None,
            (None, _, [_, _]) => ("liar", self.catch_lie(text)),
            (None, _, _) => {
                let mut cards = cards_in(text);
                cards.sort_unstable();
                ("magician", self.only(|number| self.cards_of(number) == cards).to_string())
            }
            (_, _, [_]) if question.has_room_for_working => {
                // A question about binary cards lists their keys.
                let is_binary = question.plain_numbers() == [1, 2, 4, 8];
                let like = if is_binary { Self::new("binary", 1) } else { self.clone() };
                ("how many", Self { max: number(), ..like }.keys().len().to_string())
            }
            (_, _, [_, _, ..]) => {
                let labels = text.split('¶').nth(1).unwrap();
                ("best base", best_base(&numbers_in(labels), number()))
            }
            (_, _, [] | [..LINE_FOR_A_NUMERAL]) => {
                ("which", joined(self.cards_of(number()).iter().map(|card| card.0)))
            }
            (Some(bold), _, _) if (1..=self.max).any(|number| self.notation(number) == *bold) => {
                ("decode", self.only(|number| self.notation(number) == *bold).to_string())
            }
            _ => ("encode", self.notation(number())),
        })
    }

    fn shapes_of(&self, number: u32) -> String {
        let cards = self.cards_of(number);
        joined(self.keys().into_iter().map(|key| match cards.iter().find(|card| card.0 == key) {
            Some((_, digit)) => format!("{key} #{digit}"),
            None => key.to_string(),
        }))
    }

    /// There must be a box for every card, or enough with no keys: anything else is a clue.
    fn fill_boxes(&self, range: &[u32], headings: &[String]) -> String {
        let numbers = || range[0]..=range[1];
        let groups: BTreeSet<(u32, u32)> = numbers().flat_map(|n| self.cards_of(n)).collect();
        let headed = numbers_in(&headings.join(" "));
        assert!(headed == self.keys() || (headed.is_empty() && headings.len() >= groups.len()));
        let filled = |group| joined(numbers().filter(|&n| self.cards_of(n).contains(group)));
        groups.iter().map(filled).collect::<Vec<_>>().join(" | ")
    }

    fn mend_strip(&self, group: (u32, u32), cells: &str) -> (&'static str, String) {
        let (shown, belongs) = (numbers_in(cells), |number| self.cards_of(number).contains(&group));
        if !cells.contains(char::is_alphabetic) {
            return (
                "misprint",
                self.only(|number| shown.contains(&number) && !belongs(number)).to_string(),
            );
        }
        let run: Vec<u32> =
            (shown[0]..=*shown.last().unwrap()).filter(|&number| belongs(number)).collect();
        assert_eq!(run.len(), cells.split(' ').count());
        ("gaps", joined(run.into_iter().filter(|number| !shown.contains(number))))
    }

    /// The places in the deck of the cards with keys that hold a secret.
    fn key_cards(&self, secret: u32) -> Vec<u32> {
        let keyed = (3_u32..).filter(|place| !place.is_power_of_two()).zip(self.keys());
        keyed.filter(|(_, key)| secret & key != 0).map(|card| card.0).collect()
    }

    fn odd_suits(&self, secret: u32) -> u32 {
        self.key_cards(secret).iter().fold(0, |odd, place| odd ^ place)
    }

    /// Tries every secret with every lie.
    fn catch_lie(&self, question: &str) -> String {
        let said: Vec<u32> = question.split(' ').map(place_of).filter(|&place| place > 0).collect();
        let lies = |secret: u32| {
            let checks =
                [1, 2, 4, 8].into_iter().filter(|check| self.odd_suits(secret) & check != 0);
            let truth: Vec<u32> = self.key_cards(secret).into_iter().chain(checks).collect();
            Vec::from_iter((1..16).filter(|place| truth.contains(place) != said.contains(place)))
        };
        let secret = self.only(|secret| lies(secret).len() <= 1);
        format!("{} {secret}", suits_of(lies(secret)[0]))
    }
}
