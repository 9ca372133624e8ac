//! A magic phrase, divided into the steps that are spelt out.

use std::fmt;

use super::Pairs;
use super::spelling::{letters, normalise, single_spaced, words};
use crate::error::{Error, Hint, Result};
use crate::locale::{Change, Field};

/// Far more than the wordiest phrase for a whole deck.
const MOST_CHARACTERS: usize = 5000;

/// What is spelt before one pair is set aside: a word, or a run of words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// As written, punctuation and all, in NFC.
    pub text: String,
    /// One grapheme for each card moved.
    pub letters: Vec<String>,
}

impl Step {
    /// `text` must already be normalised.
    pub(super) fn new(text: &str) -> Self {
        let text = single_spaced(text);
        Self { letters: letters(&text).map(str::to_owned).collect(), text }
    }
}

/// One or more steps, each with at least one letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    steps: Vec<Step>,
}

impl Phrase {
    /// Steps are words, or the runs between slashes if there are any.
    pub fn parse(text: &str) -> Result<Self> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(Error::refusal("phrase-too-long").with("most", MOST_CHARACTERS).advise(
                Hint::new("phrase-search-instead")
                    .with("search", Change::new(Field::MAKE, Some("match fit".into()))),
            ));
        }
        refuse_control_characters(text)?;
        let text = normalise(text).replace(char::is_whitespace, " ");
        let steps: Vec<Step> = if text.contains('/') {
            // A slash at either end is harmless, and is how one step of several words is written.
            text.trim_matches([' ', '/']).split('/').map(Step::new).collect()
        } else {
            words(&text).into_iter().map(|word| Step::new(&text[word])).collect()
        };
        if steps.iter().all(|step| step.letters.is_empty()) {
            return Err(Error::refusal("phrase-no-letters").advise("phrase-write-words"));
        }
        if let Some(index) = steps.iter().position(|step| step.letters.is_empty()) {
            return Err(Error::refusal("phrase-empty-step")
                .with("step", index + 1)
                .advise("phrase-fill-step"));
        }
        Ok(Self { steps })
    }

    pub(super) fn from_steps(steps: Vec<Step>) -> Self {
        Self { steps }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether every step is one word, so that spaces alone show where the steps end.
    pub(crate) fn is_in_single_words(&self) -> bool {
        self.steps.iter().all(|step| words(&step.text).len() == 1)
    }

    /// One pair for each step, and the last two cards.
    pub fn implied_pairs(&self) -> Result<Pairs> {
        let steps = self.steps.len();
        Pairs::new(steps as u64 + 1).map_err(|_| {
            Error::failure("phrase-too-many-steps")
                .with("count", steps)
                .about(Field::PHRASE)
                .advise("phrase-use-slashes")
        })
    }
}

/// Writes the phrase so that parsing it gives the same letters in the same steps.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<&str> = self.steps.iter().map(|step| step.text.as_str()).collect();
        if self.is_in_single_words() {
            f.pad(&texts.join(" "))
        } else if let [only] = texts[..] {
            f.pad(&format!("{only} /"))
        } else {
            f.pad(&texts.join(" / "))
        }
    }
}

pub(super) fn refuse_control_characters(text: &str) -> Result<()> {
    match text.chars().find(|c| c.is_control() && !c.is_whitespace()) {
        None => Ok(()),
        Some(c) => Err(Error::refusal("phrase-control-character")
            .with("code", format!("U+{:04X}", c as u32))
            .advise("typed-type-again")),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn counts(text: &str) -> Vec<usize> {
        Phrase::parse(text).unwrap().steps().iter().map(|step| step.letters.len()).collect()
    }

    #[test]
    fn only_letters_count() {
        assert_eq!(counts("Don't, don’t, donʼt! R2-D2"), [4, 4, 4, 2]);
        assert_eq!(counts("δύο карты q\u{303}x ma\u{ad}gic ℹ\u{fe0f}Ⅳa"), [3, 5, 2, 5, 1]);
    }

    #[test]
    fn an_accent_is_the_same_however_it_is_encoded() {
        assert_eq!(Phrase::parse("Zoe\u{308}"), Phrase::parse("Zoë"));
        assert_eq!(Phrase::parse("Zoe\u{308}").unwrap().steps()[0].letters, ["Z", "o", "ë"]);
    }

    #[test]
    fn a_token_without_letters_is_not_a_step() {
        let text = "« Last two - cards match ! »";
        assert_eq!(counts(text), [4, 3, 5, 5]);
        assert_eq!(Phrase::parse(text).unwrap().to_string(), text);
        assert_eq!(counts("last two—cards\r\nmatch"), [4, 3, 5, 5]);
    }

    #[test]
    fn slashes_are_shown_only_when_needed() {
        for (typed, shown) in [
            ("last/two/cards/match/", "last two cards match"),
            ("we  do/it\tall", "we do / it all"),
            ("/they match", "they match /"),
        ] {
            assert_eq!(Phrase::parse(typed).unwrap().to_string(), shown);
        }
    }

    #[test]
    fn bad_phrases_are_refused_with_a_hint() {
        let long = "a".repeat(MOST_CHARACTERS + 1);
        for text in ["", " \n", "///", "1 2 - !", "a // b", "a / 2 / b", "a\u{1b}[0m", &long] {
            assert!(!Phrase::parse(text).unwrap_err().hints().is_empty(), "{text:?}");
        }
    }

    #[test]
    fn the_steps_imply_the_pairs() {
        let implied = |steps| Phrase::parse(&"a ".repeat(steps)).unwrap().implied_pairs();
        assert_eq!(implied(1), Pairs::new(2));
        assert_eq!(implied(25), Pairs::new(26));
        assert!(implied(26).is_err());
    }

    proptest! {
        #![proptest_config(crate::basics::random::seeded_cases())]

        #[test]
        fn a_shown_phrase_reads_back_alike(text in "([ab /—\n1.'é\u{301}]|\\PC){0,30}") {
            if let Ok(phrase) = Phrase::parse(&text) {
                prop_assert_eq!(counts(&phrase.to_string()), counts(&text));
            }
        }
    }
}
