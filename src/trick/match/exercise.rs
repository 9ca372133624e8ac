//! Worksheet questions on the rule of the letter counts, as data.
//!
//! A seed must give the same questions in every release, so each draws on a stream of its own.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::pairs::count_works;
use super::{Pairs, Phrase, capital, counts_that_work, suggest};
use crate::kit::pupils::marks_for_a_reason;
use crate::trick::prelude::*;

/// How many phrases of each size give their words.
const PHRASES: usize = 40;

pub enum Question {
    /// Which card is on top of a lettered pile after so many moves?
    Moves {
        pile: usize,
        moves: usize,
    },
    /// Count a word's letters, and divide by the pile.
    Remainder {
        word: Word,
        pile: usize,
    },
    /// The first three counts that work, of those above some number.
    Counts {
        pile: usize,
        above: usize,
    },
    /// Which of these words work? Two of them do.
    WhichWords {
        words: Vec<Word>,
        pile: usize,
    },
    /// For which piles does this count work?
    WhichPiles {
        letters: usize,
    },
    /// The least count that works for two sizes of pile.
    BothPiles {
        piles: [usize; 2],
    },
    /// The fewest letters in a whole phrase.
    Shortest {
        pairs: usize,
    },
    /// The fewest letters that a phrase's missing word could have, and a word to fit.
    Missing {
        words: Vec<Word>,
        gap: usize,
    },
    /// Write a phrase. One of ours goes in the key.
    Write {
        model: Phrase,
    },
    Reason,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// In capitals, with no punctuation.
    pub text: String,
    pub letters: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Going round the pile so many times.
    Moves(usize, usize),
    Remainder,
    Counts,
    WhichWords,
    WhichPiles,
    BothPiles,
    Shortest,
    Missing,
    Write,
    Reason,
}

fn plan(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => {
            &[Moves(0, 0), Moves(1, 1), Remainder, Counts, WhichWords, Missing, Write, Reason]
        }
        Level::Core => {
            &[Moves(3, 9), Remainder, Counts, WhichWords, WhichPiles, Missing, Write, Reason]
        }
        Level::Extension => {
            &[Moves(20, 99), Counts, WhichPiles, BothPiles, Shortest, Missing, Write, Reason]
        }
    }
}

/// An exit ticket's three.
fn ticket_plan(level: Level) -> &'static [Kind] {
    use Kind::*;
    match level {
        Level::Starter => &[Moves(1, 1), Counts, WhichWords],
        Level::Core => &[Moves(3, 9), Counts, WhichWords],
        Level::Extension => &[Moves(20, 99), Counts, WhichPiles],
    }
}

impl Question {
    /// The idea that a slide must have taught first.
    pub fn needs(&self) -> &'static str {
        match self {
            Self::Moves { .. } | Self::Remainder { .. } | Self::WhichWords { .. } => "remainders",
            Self::Counts { .. } => "counts",
            Self::WhichPiles { .. } => "factors",
            Self::BothPiles { .. } => "multiples",
            Self::Shortest { .. } => "shortest",
            Self::Missing { .. } | Self::Write { .. } => "phrases",
            Self::Reason => "mirror",
        }
    }

    pub fn marks(&self, level: Level) -> u8 {
        match self {
            Self::Remainder { .. } | Self::WhichPiles { .. } | Self::Missing { .. } => 2,
            Self::BothPiles { .. } | Self::Shortest { .. } => 2,
            Self::Write { .. } => 3,
            Self::Reason => marks_for_a_reason(level),
            Self::Moves { .. } | Self::Counts { .. } | Self::WhichWords { .. } => 1,
        }
    }
}

impl Word {
    pub fn works_for(&self, pile: usize) -> bool {
        count_works(self.letters, pile)
    }
}

/// The sizes of pile for which a step of so many letters works.
pub fn piles_for(letters: usize) -> Vec<usize> {
    (2..=letters + 1).filter(|&pile| count_works(letters, pile)).collect()
}

pub fn least_count_for_both([first, second]: [usize; 2]) -> usize {
    counts_that_work(first).find(|&count| count_works(count, second)).unwrap_or_default()
}

pub struct Setter {
    seed: u64,
    /// For each level, rising, phrases for four, five and six pairs.
    phrases: Vec<Vec<Phrase>>,
    words: Vec<Word>,
}

impl Setter {
    pub fn new(seed: u64, language: Language) -> Result<Self> {
        let bank = |pairs| suggest(Pairs::new(pairs)?, PHRASES, None, 1, language);
        let phrases: Vec<Vec<Phrase>> = (4..=6).map(bank).collect::<Result<_>>()?;
        let words: BTreeSet<Word> = phrases.iter().flatten().flat_map(words_of).collect();
        Ok(Self { seed, phrases, words: words.into_iter().collect() })
    }

    pub fn questions(&self, pupil: &Pupil, level: Level) -> Vec<Question> {
        self.following(plan(level), level, &pupil.identity())
    }

    pub fn exit_ticket(&self, number: usize, level: Level) -> Vec<Question> {
        self.following(ticket_plan(level), level, &format!("ticket {number}"))
    }

    /// A kind of question that a language has too few words for is left out.
    fn following(&self, plan: &[Kind], level: Level, whose: &str) -> Vec<Question> {
        let set = |(index, &kind): (usize, _)| {
            let purpose = format!("matching question {index} for {whose}");
            self.question(kind, level, &mut Random::new(self.seed, &purpose))
        };
        plan.iter().enumerate().filter_map(set).collect()
    }

    fn question(&self, kind: Kind, level: Level, random: &mut Random) -> Option<Question> {
        let rank = Level::RISING.iter().position(|&each| each == level)?;
        let pile = between([3..=6, 5..=9, 7..=12][rank].clone(), random);
        Some(match kind {
            Kind::Moves(least, most) => {
                let rounds = between(least..=most, random);
                Question::Moves { pile, moves: rounds * pile + between(2..=pile - 1, random) }
            }
            Kind::Remainder => {
                let pile = between(3..=4 + rank, random);
                let is_long =
                    |word: &Word| word.letters > pile && !word.letters.is_multiple_of(pile);
                Question::Remainder { word: self.some_words(1, is_long, random)?.pop()?, pile }
            }
            Kind::Counts => {
                let above = if level == Level::Extension { between(50..=200, random) } else { 0 };
                Question::Counts { pile, above }
            }
            Kind::WhichWords => {
                let pile = between(3..=4 + rank, random);
                let mut words = self.some_words(2, |word| word.works_for(pile), random)?;
                words.extend(self.some_words(3, |word| !word.works_for(pile), random)?);
                random.shuffle(&mut words);
                Question::WhichWords { words, pile }
            }
            // Every count of a level has as many piles to find.
            Kind::WhichPiles => {
                let (counts, piles) = if level == Level::Core { (5..=27, 3) } else { (11..=99, 5) };
                let counts = counts.filter(|&letters| piles_for(letters).len() == piles);
                Question::WhichPiles { letters: pick(&Vec::from_iter(counts), random)? }
            }
            // With a factor in common, the answer is less than the product.
            Kind::BothPiles => {
                let (factor, pair) =
                    (between(2..=4, random), [[2, 3], [3, 4], [2, 5], [3, 5], [4, 5]]);
                Question::BothPiles { piles: pick(&pair, random)?.map(|part| factor * part) }
            }
            Kind::Shortest => Question::Shortest { pairs: between(11..=25, random) },
            Kind::Missing => {
                let words = words_of(&pick(&self.phrases[rank], random)?);
                // The last word could have any odd length, which asks too little.
                Question::Missing { gap: random.below(words.len() - 1), words }
            }
            Kind::Write => Question::Write { model: self.phrases[rank].first()?.clone() },
            Kind::Reason => Question::Reason,
        })
    }

    fn some_words(
        &self,
        count: usize,
        suits: impl Fn(&Word) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Word>> {
        let mut words: Vec<&Word> = self.words.iter().filter(|word| suits(word)).collect();
        random.shuffle(&mut words);
        Some(words.get(..count)?.iter().map(|&word| word.clone()).collect())
    }
}

fn words_of(phrase: &Phrase) -> Vec<Word> {
    let word = |letters: &[String]| Word {
        text: letters.iter().map(|letter| capital(letter)).collect(),
        letters: letters.len(),
    };
    phrase.steps().iter().map(|step| word(&step.letters)).collect()
}

fn pick<T: Clone>(items: &[T], random: &mut Random) -> Option<T> {
    random.pick(items).cloned()
}

fn between(range: RangeInclusive<usize>, random: &mut Random) -> usize {
    range.start() + random.below(range.end() - range.start() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_words_enough_for_every_question() {
        for language in Language::all() {
            let setter = Setter::new(1, language).unwrap();
            for level in Level::RISING {
                let is_set = |&kind: &Kind, seed| {
                    setter.question(kind, level, &mut Random::new(seed, "test")).is_some()
                };
                let are_set = |seed| plan(level).iter().all(|kind| is_set(kind, seed));
                assert!((0..20).all(are_set), "{language}");
            }
        }
    }
}
