//! Whether a phrase works, step by step.

use super::pairs::count_works;
use super::{Pairs, Phrase, Step};

/// A phrase laid against the piles it has to serve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// One for each step that is needed or given, whichever are more.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The cards in each pile, or `None` for a step too many.
    pub pile: Option<usize>,
    /// `None` once the phrase has run out.
    pub step: Option<Step>,
    pub letters: usize,
    pub works: bool,
}

impl Check {
    pub fn works(&self) -> bool {
        self.rows.iter().all(|row| row.works)
    }
}

impl Phrase {
    pub fn check(&self, pairs: Pairs) -> Check {
        let (mut piles, mut steps) = (pairs.piles(), self.steps().iter());
        let next_row = || {
            let (pile, step) = (piles.next(), steps.next().cloned());
            let letters = step.as_ref().map_or(0, |step| step.letters.len());
            let works = pile.is_some_and(|pile| count_works(letters, pile));
            (pile.is_some() || step.is_some()).then_some(Row { pile, step, letters, works })
        };
        Check { rows: std::iter::from_fn(next_row).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::r#match::handling::always_matches;

    fn rows(text: &str, pairs: u64) -> Vec<(Option<usize>, usize, bool)> {
        let check = Phrase::parse(text).unwrap().check(Pairs::new(pairs).unwrap());
        assert!(!check.works());
        check.rows.iter().map(|row| (row.pile, row.letters, row.works)).collect()
    }

    #[test]
    fn the_published_phrases_work() {
        for text in [
            "LAST TWO CARDS MATCH",
            "LAST TWO TO MATCH",
            "Arrange bundle until pile doesnot house cards",
            "Believe nobody until your two cards match",
        ] {
            let phrase = Phrase::parse(text).unwrap();
            let pairs = phrase.implied_pairs().unwrap();
            assert!(phrase.check(pairs).works() && always_matches(&phrase, pairs), "{text}");
        }
    }

    #[test]
    fn wrong_missing_and_spare_steps_each_get_a_row() {
        assert_eq!(rows("last cards", 3), [(Some(3), 4, false), (Some(2), 5, true)]);
        assert_eq!(rows("cards", 3), [(Some(3), 5, true), (Some(2), 0, false)]);
        assert_eq!(rows("cards match", 2), [(Some(2), 5, true), (None, 5, false)]);
    }
}
