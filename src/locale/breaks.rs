//! Where a language lets a line end.

use super::Language;

const POLISH_WORDS_OF_ONE_LETTER: &str = "aiouwzAIOUWZ";

impl Language {
    /// Only the languages with long words are hyphenated. The patterns' licences are in `fonts/`.
    pub(crate) fn hyphenation_patterns(self) -> Option<hypher::Lang> {
        match self.without_region() {
            "de" => Some(hypher::Lang::German),
            "pl" => Some(hypher::Lang::Polish),
            _ => None,
        }
    }

    pub(crate) fn is_hyphenated(self) -> bool {
        self.hyphenation_patterns().is_some()
    }

    pub(super) fn ties_lone_letters(self) -> bool {
        self.without_region() == "pl"
    }
}

/// Polish leaves no word of one letter at the end of a line, so a no-break space follows each.
pub(super) fn with_lone_letters_tied(text: &str) -> String {
    let mut tied = String::with_capacity(text.len());
    for character in text.chars() {
        let mut before = tied.chars().rev();
        let ties = character == ' '
            && before.next().is_some_and(|last| POLISH_WORDS_OF_ONE_LETTER.contains(last))
            && before
                .next()
                .is_none_or(|earlier| earlier.is_whitespace() || "(„>".contains(earlier));
        tied.push(if ties { '\u{a0}' } else { character });
    }
    tied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_word_of_one_letter_is_tied_to_the_next() {
        let tied = with_lone_letters_tied("W domu i w szkole (z kartą) <b>o nim</b>, 2a b na ");
        assert_eq!(
            tied.replace('\u{a0}', "~"),
            "W~domu i~w~szkole (z~kartą) <b>o~nim</b>, 2a b na "
        );
    }
}
