//! Answers a worksheet's questions from their words, by plain means that share nothing with cardgen.

use crate::support::numbers_in;

const HUES: [&str; 6] =
    ["blue circle", "orange square", "black diamond", "green house", "pink heart", "purple cloud"];
const SUITS: &str = "♠♥♣♦";

#[derive(Clone)]
pub struct Deck {
    scheme: String,
    max: u32,
    base: Option<u32>,
    coloured: bool,
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn between<'a>(text: &'a str, from: &str, to: &str) -> &'a str {
    text.split_once(from).unwrap().1.split(to).next().unwrap()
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
    fn cards_of(&self, mut number: u32) -> Vec<(u32, u32)> {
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
        keys.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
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

    /// The card and digit that some words name.
    fn group_in(&self, words: &str) -> (u32, u32) {
        (
            *numbers_in(words).last().unwrap(),
            HUES.iter().position(|hue| words.contains(hue)).unwrap_or(0) as u32 + 1,
        )
    }

    /// The kind of question, and its answer as a key would give it.
    pub fn solve(&self, question: &str) -> (&'static str, String) {
        let bold = question.split('*').nth(1).unwrap_or_default();
        let has = |words: &str| question.contains(words);
        if has("lies once") {
            ("liar", self.catch_lie(question))
        } else if has("What is it?") {
            let mut cards: Vec<(u32, u32)> = match self.coloured {
                true => question
                    .split(" card")
                    .filter(|part| part.contains(" on the "))
                    .map(|part| self.group_in(part))
                    .collect(),
                false => numbers_in(question).into_iter().map(|key| (key, 1)).collect(),
            };
            cards.sort_unstable();
            // Unless the question rules out other cards, any number on these ones would do.
            let fits = |held: Vec<_>| {
                if has("no other") {
                    held == cards
                } else {
                    cards.iter().all(|card| held.contains(card))
                }
            };
            ("magician", self.only(|number| fits(self.cards_of(number))).to_string())
        } else if has("draw the shape") {
            let cards = self.cards_of(bold.parse().unwrap());
            let shape = |key| {
                cards
                    .iter()
                    .find(|card| card.0 == key)
                    .map_or("dash", |card| HUES[card.1 as usize - 1])
            };
            ("which", joined(self.keys().into_iter().map(|key| format!("{key}: {}", shape(key)))))
        } else if has("the keys of the cards") {
            ("which", joined(self.cards_of(bold.parse().unwrap()).iter().map(|card| card.0)))
        } else if has("ordinary number") || has("Which number has the code") {
            ("decode", self.only(|number| self.notation(number) == bold).to_string())
        } else if has("gaps") || has("Ring the") {
            self.mend_strip(question)
        } else if has("number from") {
            let range = numbers_in(between(question, "number from", ":"));
            let boxes = question
                .split('¶')
                .filter(|cell| cell.starts_with("Key "))
                .map(|cell| self.group_in(cell));
            let filled: Vec<Vec<u32>> = boxes
                .map(|group| {
                    (range[0]..=range[1]).filter(|&n| self.cards_of(n).contains(&group)).collect()
                })
                .collect();
            let needed: usize =
                (range[0]..=range[1]).map(|number| self.cards_of(number).len()).sum();
            assert_eq!(filled.concat().len(), needed, "a box is missing");
            ("build", filled.into_iter().map(joined).collect::<Vec<_>>().join(" | "))
        } else if has("How many cards") {
            let like = if has("like ours") { self.clone() } else { Self::new("binary", 1) };
            ("how many", Self { max: bold.parse().unwrap(), ..like }.keys().len().to_string())
        } else if has("Which base is best") {
            let bases = numbers_in(question.split_once("fewest?").unwrap().1);
            let counts: Vec<usize> = bases
                .iter()
                .map(|base| Self::new(&format!("base{base}"), bold.parse().unwrap()).keys().len())
                .collect();
            let best: Vec<_> = bases
                .iter()
                .zip(&counts)
                .filter(|(_, count)| Some(*count) == counts.iter().min())
                .collect();
            assert_eq!(best.len(), 1);
            ("best base", format!("{}, base {}", joined(&counts), best[0].0))
        } else {
            ("encode", self.notation(bold.parse().expect(question)))
        }
    }

    fn mend_strip(&self, question: &str) -> (&'static str, String) {
        let (group, cells) =
            (self.group_in(question.split(':').next().unwrap()), between(question, "[", "]"));
        let (shown, belongs) = (numbers_in(cells), |number| self.cards_of(number).contains(&group));
        if !cells.contains("gap") {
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

    /// Tries every secret with every lie. A card's suits spell its place in the deck in binary.
    fn catch_lie(&self, question: &str) -> String {
        let place_of = |suits: &str| {
            SUITS
                .chars()
                .enumerate()
                .filter(|(_, suit)| suits.contains(*suit))
                .map(|(bit, _)| 1 << bit)
                .sum()
        };
        let said: Vec<u32> = question.split(' ').map(place_of).filter(|&place| place > 0).collect();
        let keyed: Vec<(u32, u32)> =
            (3_u32..).filter(|place| !place.is_power_of_two()).zip(self.keys()).collect();
        let lies = |secret: u32| {
            let mut truth: Vec<u32> =
                keyed.iter().filter(|(_, key)| secret & key != 0).map(|card| card.0).collect();
            let odd = truth.iter().fold(0, |odd, place| odd ^ place);
            truth.extend([1, 2, 4, 8].into_iter().filter(|check| odd & check != 0));
            (1..16)
                .filter(|place| truth.contains(place) != said.contains(place))
                .collect::<Vec<u32>>()
        };
        let secret = self.only(|secret| lies(secret).len() <= 1);
        let suits: String = SUITS
            .chars()
            .enumerate()
            .filter(|(bit, _)| lies(secret)[0] >> bit & 1 == 1)
            .map(|suit| suit.1)
            .collect();
        format!("{suits}; {secret}")
    }
}
