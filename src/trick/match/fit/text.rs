//! A user's text as a row of words, with the pause that falls between each two.

use std::ops::Range;

use crate::trick::r#match::Step;
use crate::trick::r#match::spelling::{count_letters, normalise, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Sentence,
    Line,
    Clause,
    None,
}

/// Boundary `n` lies just before word `n`, and there is one more after the last word.
pub struct Text {
    text: String,
    words: Vec<Range<usize>>,
    /// For each boundary, the letters that come before it.
    pub letters_before: Vec<usize>,
    /// For each boundary, how a reader pauses there.
    pub pauses: Vec<Pause>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let text = normalise(text).replace("\r\n", "\n").replace('\r', "\n");
        let words = words(&text);
        let mut letters_before = vec![0];
        let mut pauses = vec![Pause::Sentence];
        let mut letters = 0;
        for (index, word) in words.iter().enumerate() {
            letters += count_letters(&text[word.clone()]);
            letters_before.push(letters);
            pauses.push(words.get(index + 1).map_or(Pause::Sentence, |next| {
                pause_after(&text[word.clone()], &text[word.end..next.start])
            }));
        }
        Self { text, words, letters_before, pauses }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The words between two boundaries.
    pub fn between(&self, from: usize, to: usize) -> Step {
        Step::new(if from < to {
            &self.text[self.words[from].start..self.words[to - 1].end]
        } else {
            ""
        })
    }

    /// Counting from 1.
    pub fn line_of(&self, word: usize) -> usize {
        self.text[..self.words[word].start].matches('\n').count() + 1
    }
}

fn pause_after(word: &str, gap: &str) -> Pause {
    let marks = &word[word.trim_end_matches(|c: char| !c.is_alphanumeric()).len()..];
    let line_breaks = gap.matches('\n').count();
    if line_breaks > 1 || marks.contains(['.', '!', '?', '…', '։', '؟', '।']) {
        Pause::Sentence
    } else if line_breaks == 1 || gap.contains('/') {
        Pause::Line
    } else if marks.contains([',', ';', ':', '—', '–', ')', '،', '·']) {
        Pause::Clause
    } else {
        Pause::None
    }
}
