//! Finding phrases that work inside a user's own text.

#[cfg(test)]
mod tests;
mod text;

use std::ops::RangeInclusive;

use super::{Pairs, Phrase, Step, counts_that_work};
use crate::error::{Error, Result};
use text::{Pause, Text};

/// Nobody would spell more for one pair, and the bound keeps the search linear.
const MOST_LETTERS_IN_A_STEP: usize = 80;
const MOST_RUNS: usize = 10;
const WORDS_SHOWN_AFTER_A_MISS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// From one to ten runs that do not overlap, best first.
    Found(Vec<Run>),
    Missed(Miss),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub phrase: Phrase,
    /// Where it starts, counting from 1.
    pub line: usize,
}

/// The attempt that got furthest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The steps that worked, which may be none.
    pub steps: Vec<Step>,
    /// Where they start, counting from 1.
    pub line: usize,
    /// The size of pile for which no step could be found.
    pub pile: usize,
    /// The next few words, empty if the text ran out.
    pub following: String,
}

pub fn fit(pairs: Pairs, text: &str) -> Result<Fit> {
    let text = Text::new(text);
    if text.word_count() == 0 {
        return Err(Error::failure("phrase-text-has-no-letters").advise("phrase-give-a-text"));
    }
    let search = Search { text: &text, pairs };
    let whole = 0..=text.word_count();
    let mut trails: Vec<Trail> = (0..text.word_count()).map(|word| search.begin(word)).collect();
    for (managed, pile) in pairs.piles().enumerate() {
        let longer = search.extend(&trails, pile, &whole);
        if longer.is_empty() {
            return Ok(Fit::Missed(search.miss(&trails, managed, pile)));
        }
        trails = longer;
    }
    Ok(Fit::Found(search.best_runs(trails)))
}

/// The cheapest way to end some number of steps at one boundary between words.
#[derive(Clone, Copy)]
struct Trail {
    start: usize,
    /// Where its latest step began.
    previous: usize,
    end: usize,
    /// The letters to spell, plus a charge for each awkward break.
    cost: usize,
}

struct Search<'a> {
    text: &'a Text,
    pairs: Pairs,
}

impl Search<'_> {
    fn begin(&self, start: usize) -> Trail {
        Trail { start, previous: start, end: start, cost: self.edge_cost(start) }
    }

    /// Starting or stopping in mid-sentence is worse than spelling a good deal more.
    fn edge_cost(&self, boundary: usize) -> usize {
        let weight = match self.text.pauses[boundary] {
            Pause::Sentence => 0,
            Pause::Line => 1,
            Pause::Clause => 6,
            Pause::None => 16,
        };
        weight * self.pairs.get()
    }

    /// Adds one step to every trail that can take one. The result is ordered by its ends.
    fn extend(&self, trails: &[Trail], pile: usize, within: &RangeInclusive<usize>) -> Vec<Trail> {
        let letters_before = &self.text.letters_before[..=*within.end()];
        let mut allowed = [false; MOST_LETTERS_IN_A_STEP + 1];
        counts_that_work(pile)
            .take_while(|&count| count <= MOST_LETTERS_IN_A_STEP)
            .for_each(|count| allowed[count] = true);
        let mut best: Vec<Option<Trail>> = vec![None; letters_before.len() - within.start()];
        for trail in trails {
            for end in trail.end + 1..letters_before.len() {
                let letters = letters_before[end] - letters_before[trail.end];
                let Some(&works) = allowed.get(letters) else { break };
                if works {
                    let unmarked = self.text.pauses[end] == Pause::None;
                    let cost = trail.cost + letters + 2 * usize::from(unmarked);
                    let best = &mut best[end - within.start()];
                    if best.is_none_or(|best| cost < best.cost) {
                        *best = Some(Trail { start: trail.start, previous: trail.end, end, cost });
                    }
                }
            }
        }
        best.into_iter().flatten().collect()
    }

    /// Searches the trail's own words again, which saves keeping every step for the whole text.
    fn retrace(&self, trail: &Trail, step_count: usize) -> Vec<Step> {
        let mut layers = vec![vec![self.begin(trail.start)]];
        for (done, pile) in self.pairs.piles().take(step_count).enumerate() {
            layers.push(self.extend(&layers[done], pile, &(trail.start..=trail.end)));
        }
        let mut end = trail.end;
        let step_back = |layer: &Vec<Trail>| {
            let step = layer.iter().find(|step| step.end == end)?;
            end = step.previous;
            Some(self.text.between(step.previous, step.end))
        };
        let mut steps: Vec<Step> = layers[1..].iter().rev().filter_map(step_back).collect();
        steps.reverse();
        steps
    }

    fn best_runs(&self, mut trails: Vec<Trail>) -> Vec<Run> {
        trails.sort_by_key(|trail| trail.cost + self.edge_cost(trail.end));
        let mut taken: Vec<Trail> = Vec::new();
        let mut runs: Vec<Run> = Vec::new();
        for trail in trails {
            if taken.iter().any(|other| trail.start < other.end && other.start < trail.end) {
                continue;
            }
            taken.push(trail);
            let phrase = Phrase::from_steps(self.retrace(&trail, self.pairs.get() - 1));
            if runs.iter().all(|run| run.phrase != phrase) {
                runs.push(Run { phrase, line: self.text.line_of(trail.start) });
            }
            // A refrain is listed once, but a text that is all refrain must not be read for ever.
            if runs.len() == MOST_RUNS || taken.len() == 20 * MOST_RUNS {
                break;
            }
        }
        runs
    }

    fn miss(&self, trails: &[Trail], managed: usize, pile: usize) -> Miss {
        let best = trails.iter().min_by_key(|trail| trail.cost).copied().unwrap_or(self.begin(0));
        let shown = self.text.word_count().min(best.end + WORDS_SHOWN_AFTER_A_MISS);
        Miss {
            steps: self.retrace(&best, managed),
            line: self.text.line_of(best.start),
            pile,
            following: self.text.between(best.end, shown).text,
        }
    }
}
