//! One secret, worked through a deck.

use crate::basics::numbers::lettered;
use crate::locale::{Argument, Facts, Language, ToArgument};
use crate::text::notation::{Markup, signed_sum, spaced};
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::{
    Card, Notation, Profile, Rule, digits, factorise, powers, suits,
};

pub struct Working {
    pub secret: u32,
    /// The secret as the cards show it.
    pub label: String,
    /// The true answer to every card.
    pub replies: Vec<Reply>,
    /// The keys to combine, in card order.
    pub keys: Vec<u32>,
    pub lang: Language,
    /// The label's grammar, if it comes from a theme.
    forms: &'static str,
    profile: Profile,
    rule: Rule,
}

#[derive(Clone)]
pub struct Reply {
    pub index: usize,
    /// The card's key, or 0 if it has none.
    pub card: u32,
    /// The key as the card shows it.
    pub card_label: String,
    pub marks: String,
    pub yes: bool,
    pub group: usize,
    /// What the answer is worth, and whether that is taken away.
    pub value: u32,
    pub is_taken: bool,
    pub divisor: Option<u32>,
}

/// A column of a place-value table.
pub struct Place {
    pub value: u32,
    pub exponent: usize,
    pub digit: u32,
}

/// A step of a calculation that takes something from a number, or divides it.
pub struct Step {
    pub from: u32,
    pub by: u32,
    pub result: u32,
    pub remainder: u32,
}

/// A lie about one card, and how the marks give it away.
pub struct Lie {
    pub card: Reply,
    /// Each suit, with how often it appears on the cards that got a yes: `3 ♠`.
    pub counts: Vec<String>,
}

impl Working {
    pub fn new(deck: &Deck, secret: u32, lang: Language) -> Self {
        let reply = |(index, card): (usize, &Card)| {
            let group = card.group_of(secret);
            Reply {
                index,
                card: card.key(),
                card_label: deck.labels().text(card.key()),
                marks: suits(card.marks),
                yes: group.is_some(),
                group: group.unwrap_or(0),
                value: group.map_or(0, |group| card.groups[group].size()),
                is_taken: group.is_some_and(|group| card.groups[group].worth() < 0),
                divisor: card.divisor,
            }
        };
        let replies = deck.cards().iter().enumerate().map(reply).collect();
        let (label, keys) = (deck.labels().text(secret), deck.keys_of(secret));
        let (forms, profile) = (deck.labels().forms(secret), deck.profile().clone());
        Self { secret, label, replies, keys, lang, forms, profile, rule: deck.rule() }
    }

    pub fn yeses(&self) -> Vec<&Reply> {
        self.replies.iter().filter(|reply| reply.yes).collect()
    }

    /// The answers that are worth something, as they are combined. Taking away starts from the biggest.
    pub fn in_turn(&self) -> Vec<&Reply> {
        let mut keyed = Vec::from_iter(self.replies.iter().filter(|reply| reply.value > 0));
        if self.profile.notation == Notation::Signs {
            keyed.reverse();
        }
        keyed
    }

    /// What must still be taken from their total.
    pub fn excess(&self) -> Option<i64> {
        let total: i64 = self.replies.iter().map(Reply::worth).sum();
        Some(total - i64::from(self.secret))
            .filter(|&excess| excess > 0 && self.rule == Rule::SumModulo)
    }

    /// `1 + 4 + 8`, `27 − 3 − 1` or `4 × 3 × 7`.
    pub fn terms(&self) -> String {
        let terms = signed_sum(
            self.in_turn().into_iter().map(Reply::worth).chain(self.excess().map(|it| -it)),
        );
        if self.rule == Rule::Product { terms.replace('+', &self.lang.times_sign()) } else { terms }
    }

    /// `1 + 4 + 8 = 13`, or the secret alone if there is nothing to combine.
    pub fn sum(&self) -> String {
        match self.keys.len() {
            0 | 1 => self.secret.to_string(),
            _ => format!("{} = {}", self.terms(), self.secret),
        }
    }

    fn base(&self) -> u32 {
        self.profile.base().unwrap_or(10)
    }

    /// The secret's digits in the deck's base, with letters for the digits from ten.
    pub fn numeral(&self) -> String {
        let digits = digits(self.secret, self.base()).into_iter().rev();
        digits.filter_map(|digit| char::from_digit(digit, 36)).collect::<String>().to_uppercase()
    }

    /// The numeral, with its base below the line.
    pub fn in_base(&self) -> Markup {
        Markup(format!("{}<sub>{}</sub>", self.numeral(), self.base()))
    }

    /// A 1 for each yes and a 0 for each no, from the card with the largest key down.
    pub fn code(&self) -> String {
        self.replies.iter().rev().map(|reply| if reply.yes { '1' } else { '0' }).collect()
    }

    /// Highest first, as the numeral is written.
    pub fn places(&self) -> Vec<Place> {
        let columns =
            powers(self.base(), self.secret).zip(digits(self.secret, self.base())).enumerate();
        let mut places: Vec<_> =
            columns.map(|(exponent, (value, digit))| Place { value, exponent, digit }).collect();
        places.reverse();
        places
    }

    /// The cards that hold it, each as its place and a letter for its digit: `1B`, `9A`.
    pub fn lettered_places(&self) -> Vec<String> {
        let used = self.places().into_iter().rev().filter(|place| place.digit > 0);
        used.map(|place| format!("{}{}", place.value, lettered(place.digit as usize - 1))).collect()
    }

    /// `2 × 9 + 1 × 3 + 2 × 1`, with its zeros.
    pub fn expansion(&self) -> String {
        let times = self.lang.times_sign();
        let terms = self
            .places()
            .into_iter()
            .map(|place| format!("{}\u{a0}{times}\u{a0}{}", place.digit, place.value));
        terms.collect::<Vec<_>>().join(" + ")
    }

    /// Dividing by the base again and again, which gives the digits from the units up.
    pub fn divisions(&self) -> Vec<Step> {
        let by = self.base();
        let quotients = std::iter::successors(Some(self.secret), |from| Some(from / by));
        let step = |from| Step { from, by, result: from / by, remainder: from % by };
        quotients.take_while(|&from| from > 0).map(step).collect()
    }

    pub fn is_prime(&self) -> bool {
        matches!(self.factors()[..], [(_, 1)])
    }

    /// Each prime factor with its exponent.
    fn factors(&self) -> Vec<(u32, u32)> {
        factorise(self.secret)
    }

    /// `2² × 3`.
    pub fn factorised(&self) -> Markup {
        let power = |(prime, exponent): (u32, u32)| match exponent {
            1 => prime.to_string(),
            _ => format!("{prime}<sup>{exponent}</sup>"),
        };
        let powers: Vec<String> = self.factors().into_iter().map(power).collect();
        Markup(powers.join(&format!(" {} ", self.lang.times_sign())))
    }

    /// How often a suit appears on the cards with keys that hold the secret.
    pub fn on_key_cards(&self, suit: &str) -> usize {
        self.replies.iter().filter(|reply| reply.value > 0 && reply.marks.contains(suit)).count()
    }

    /// The suits that its cards with keys have an odd number of, and so those of its check cards.
    pub fn odd_on_key_cards(&self) -> Vec<String> {
        let checks = self.yeses().into_iter().filter(|reply| reply.card == 0);
        checks.map(|reply| reply.marks.clone()).collect()
    }

    /// A lie about a card with a key, near the middle of the deck.
    pub fn lie(&self) -> Lie {
        let keyed: Vec<&Reply> = self.replies.iter().filter(|reply| reply.card > 0).collect();
        self.lie_about(keyed.get(keyed.len() / 2).map_or(0, |reply| reply.index))
    }

    pub fn lie_about(&self, index: usize) -> Lie {
        let said_yes = || self.replies.iter().filter(|reply| reply.yes != (reply.index == index));
        let in_use = |suit: &char| self.replies.iter().any(|reply| reply.marks.contains(*suit));
        let count = |suit: char| {
            format!("{}\u{a0}{suit}", said_yes().filter(|reply| reply.marks.contains(suit)).count())
        };
        Lie {
            card: self.replies[index].clone(),
            counts: suits(u32::MAX).chars().filter(in_use).map(count).collect(),
        }
    }

    /// How much an example has to teach: several keys but not all, and each special case.
    pub fn interest(&self) -> usize {
        let yeses = self.yeses();
        let several = if self.keys.len() < self.replies.len() { self.keys.len().min(3) } else { 2 };
        let colours = yeses.windows(2).filter(|pair| pair[0].group != pair[1].group).count();
        let prime_power = self.profile.notation == Notation::Factors
            && self.factors().iter().any(|factor| factor.1 > 1);
        let numeral = self.numeral();
        // A palindrome would hide which end of the numeral is the units.
        let lopsided = self.profile.base().is_some() && numeral.chars().ne(numeral.chars().rev());
        several + colours.min(2) + usize::from(prime_power) + usize::from(lopsided)
    }
}

impl Reply {
    pub fn worth(&self) -> i64 {
        i64::from(self.value) * if self.is_taken { -1 } else { 1 }
    }
}

impl Facts for Working {
    fn facts(&self) -> Vec<(&'static str, Argument)> {
        vec![
            ("secret", self.secret.to_argument()),
            ("entry", Argument::Isolated(self.label.clone())),
            ("forms", self.forms.to_argument()),
            ("sum", Argument::Text(self.sum())),
            ("key-count", self.keys.len().to_argument()),
        ]
    }
}

impl Lie {
    /// The suits of each card that the liar says yes to.
    pub fn suits_of_yeses(&self, working: &Working) -> Vec<String> {
        let yeses = working.replies.iter().filter(|reply| self.said_yes(reply));
        yeses.map(|reply| spaced(&reply.marks)).collect()
    }

    pub fn said_yes(&self, reply: &Reply) -> bool {
        reply.yes != (reply.index == self.card.index)
    }
}
