//! Fills a repertoire's slots again and again, each time with the wordings heard least.

use std::collections::{HashMap, HashSet};

use super::repertoire::{Passage, Repertoire, Wordings};
use crate::basics::random::Random;
use crate::trick::r#match::{Phrase, Step};

/// Yields every phrase of a repertoire once, with `None` in place of any that is unsound.
pub struct Composer<'a> {
    repertoire: &'a Repertoire,
    /// The slots with least choice are filled first, while their words are still free.
    order: Vec<usize>,
    random: Random,
    pattern_tries: HashMap<usize, usize>,
    word_uses: Vec<usize>,
    offered: HashSet<Vec<&'a str>>,
}

/// One phrase in the making.
struct Attempt<'a> {
    texts: Vec<&'a str>,
    unsound: Vec<bool>,
    patterns: Vec<usize>,
    words: Vec<usize>,
}

impl<'a> Composer<'a> {
    pub fn new(repertoire: &'a Repertoire, seed: u64) -> Self {
        let mut order: Vec<usize> = (0..repertoire.slots.len()).collect();
        order.sort_by_key(|&slot| repertoire.slots[slot].len());
        Self {
            repertoire,
            order,
            random: Random::new(seed, "match suggest"),
            pattern_tries: HashMap::new(),
            word_uses: vec![0; repertoire.word_count],
            offered: HashSet::new(),
        }
    }

    /// Backtracks through every possibility, so it fails only when no new phrase exists.
    fn complete(&mut self, attempt: &mut Attempt<'a>) -> bool {
        let Some(&slot) = self.order.get(attempt.patterns.len()) else {
            return self.offered.insert(attempt.texts.clone());
        };
        for family in self.freshest_families(slot) {
            if attempt.patterns.contains(&family.pattern) {
                continue;
            }
            // Failures count too, so that a spent family does not stay at the head of the queue.
            *self.pattern_tries.entry(family.pattern).or_default() += 1;
            attempt.patterns.push(family.pattern);
            let words_before = attempt.words.len();
            for passage in self.freshest_passages(family, &attempt.words) {
                (attempt.texts[slot], attempt.unsound[slot]) = (&passage.text, passage.is_unsound);
                attempt.words.extend(&passage.words);
                if self.complete(attempt) {
                    return true;
                }
                attempt.words.truncate(words_before);
            }
            attempt.patterns.pop();
        }
        false
    }

    /// Every family has a turn before any has two, and favourites go first in each round.
    fn freshest_families(&mut self, slot: usize) -> Vec<&'a Wordings> {
        let mut families: Vec<&Wordings> = self.repertoire.slots[slot].iter().collect();
        self.random.shuffle(&mut families);
        families.sort_by_cached_key(|family| {
            (self.pattern_tries.get(&family.pattern).copied().unwrap_or(0), !family.favourite)
        });
        families
    }

    /// Among equally fresh wordings the grammar's own order stands, as it lists the best first.
    fn freshest_passages(&self, family: &'a Wordings, taken: &[usize]) -> Vec<&'a Passage> {
        let is_free = |passage: &&Passage| !passage.words.iter().any(|word| taken.contains(word));
        let mut passages: Vec<&Passage> = family.passages.iter().filter(is_free).collect();
        passages.sort_by_cached_key(|passage| {
            passage.words.iter().map(|&word| self.word_uses[word]).sum::<usize>()
        });
        passages
    }
}

impl Iterator for Composer<'_> {
    type Item = Option<Phrase>;

    fn next(&mut self) -> Option<Self::Item> {
        // Verses never run out, so one with no sound opening would be withheld for ever.
        let is_hopeless = |slot: &'_ Vec<Wordings>| {
            slot.iter().flat_map(|it| &it.passages).all(|it| it.is_unsound)
        };
        if self.repertoire.slots.len() > 1 && self.repertoire.slots.iter().any(is_hopeless) {
            return None;
        }
        let (texts, unsound) = (vec![""; self.order.len()], vec![false; self.order.len()]);
        let mut attempt = Attempt { texts, unsound, patterns: Vec::new(), words: Vec::new() };
        if !self.complete(&mut attempt) {
            return None;
        }
        for &word in &attempt.words {
            self.word_uses[word] += 1;
        }
        let steps = attempt.texts.iter().flat_map(|text| text.split('/')).map(Step::new);
        Some((!attempt.unsound.contains(&true)).then(|| Phrase::from_steps(steps.collect())))
    }
}
