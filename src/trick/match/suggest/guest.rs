//! The name or occasion that a user wants worked into a phrase.

use super::bank;
use super::grammar::entries;
use crate::trick::r#match::phrase::{Phrase, refuse_control_characters};
use crate::trick::r#match::spelling::{count_letters, letters, normalise, single_spaced};
use crate::trick::prelude::*;

const FIRST_WORD: &str = "first word: ";
const BETWEEN_NAMES: &str = "between names";
const MOST_CHARACTERS: usize = 60;

pub struct Guest {
    pub text: String,
    /// The holes in the grammar that it may fill, with spaces between.
    roles: &'static str,
    /// Each of the names in it, if it is made of names.
    pub names: Vec<String>,
    language: Language,
}

impl Guest {
    pub fn new(typed: &str, language: Language) -> Result<Self> {
        let refuse = |id| {
            Err(Error::refusal(id).with("most", MOST_CHARACTERS).advise("phrase-guest-example"))
        };
        if typed.chars().nth(MOST_CHARACTERS).is_some() {
            return refuse("phrase-guest-too-long");
        }
        refuse_control_characters(typed)?;
        let text = single_spaced(&normalise(typed));
        if typed.contains('/') {
            refuse("phrase-guest-has-a-slash")
        } else if count_letters(&text) == 0 {
            refuse("phrase-guest-has-no-letters")
        } else if text.ends_with([',', '.', ';', ':', '!', '?']) {
            refuse("phrase-guest-is-punctuated")
        } else {
            let occasions = bank::occasions(language);
            let roles = roles_of(&text, occasions, language);
            let names =
                if roles.starts_with("name") { names_in(&text, occasions) } else { Vec::new() };
            Ok(Self { roles, names, text, language })
        }
    }

    pub fn plays(&self, role: &str) -> bool {
        match role {
            "several" => self.names.len() > 1,
            "either" | "other" => self.names.len() == 2,
            _ => self.roles.split(' ').any(|own| own.eq_ignore_ascii_case(role)),
        }
    }

    /// What may fill a hole: the whole, the whole with a capital, the first name and the second.
    pub fn forms(&self) -> [String; 4] {
        let name = |index: usize| self.names.get(index).cloned().unwrap_or_default();
        [self.text.clone(), capitalised(&self.text), name(0), name(1)]
    }

    /// "James's" is good English, but "friends's", "Christmas's" and "New Year's Eve's" are not.
    pub fn takes_possessive(&self) -> bool {
        let proper_name = self.plays("name") && !self.starts_in_lower_case();
        let is_good_english =
            !has_possessive(&self.text) && (proper_name || !self.text.ends_with(['s', 'S']));
        // Elsewhere an apostrophe after the word is the language's own affair.
        is_good_english || !self.language.is_english()
    }

    /// With capitals, if only the lack of them made it an occasion.
    pub fn as_a_name(&self) -> Option<String> {
        let occasions = bank::occasions(self.language);
        let word = |word| match heading_of(word, occasions) {
            Some(BETWEEN_NAMES) => word.into(),
            _ => capitalised(word),
        };
        let name = Vec::from_iter(self.text.split(' ').map(word)).join(" ");
        let would_be = roles_of(&name, occasions, self.language);
        (!self.plays("name") && would_be.starts_with("name")).then_some(name)
    }

    /// "Priya and Tom" for "Priya, Tom".
    pub fn joined(&self) -> Option<Self> {
        let has_only_commas =
            self.plays("several") && self.text.split(',').count() == self.names.len();
        let text = || Argument::all_of(&self.names).text(&self.language);
        has_only_commas.then(|| Self { text: text(), names: self.names.clone(), ..*self })
    }

    /// Whether a phrase makes it part of a clause, and does not just call out to it.
    pub fn is_in_a_clause(&self, phrase: &Phrase) -> bool {
        let text = phrase.to_string().replace(" /", "");
        let continues = |c: char| c.is_alphabetic() || matches!(c, '\'' | '’');
        text.split_once(&self.text).is_some_and(|(before, after)| {
            before.trim_end().ends_with(continues) || after.trim_start().starts_with(continues)
        })
    }

    pub fn starts_in_lower_case(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn names_in(text: &str, occasions: &'static str) -> Vec<String> {
    let spaced = text.replace([',', '&', '+'], " & ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let joins = |word: &&str| *word == "&" || heading_of(word, occasions) == Some(BETWEEN_NAMES);
    words.split(joins).filter(|name| !name.is_empty()).map(|name| name.join(" ")).collect()
}

fn roles_of(text: &str, occasions: &'static str, language: Language) -> &'static str {
    let heading_of = |text| heading_of(text, occasions);
    let occasion = |text| {
        heading_of(text)
            .filter(|&heading| !heading.starts_with(FIRST_WORD) && heading != BETWEEN_NAMES)
    };
    if let Some(roles) = occasion(text) {
        return roles;
    }
    let mut endings = text.match_indices(' ').map(|(space, _)| &text[space..]);
    let Some(roles) = endings.find_map(occasion) else {
        let common_noun = text.starts_with(char::is_lowercase) && text == text.to_lowercase();
        return if common_noun { "occasion" } else { "name honoured" };
    };
    let first_word = text.split(' ').next().unwrap_or(text);
    match heading_of(first_word).and_then(|heading| heading.strip_prefix(FIRST_WORD)) {
        // "Happy New Year", "our wedding"
        Some(roles) => roles,
        // "Zoë's birthday"
        None if language.is_english() && has_possessive(text) => "honoured",
        // "10th birthday"
        None if text.starts_with(char::is_numeric) => roles,
        // "Christmas party"
        None => "occasion",
    }
}

fn heading_of(text: &str, occasions: &'static str) -> Option<&'static str> {
    let spelt = |text: &str| letters(text).collect::<String>().to_lowercase();
    let wanted = spelt(text);
    entries(occasions)
        .find(|(_, line)| line.split(',').any(|occasion| spelt(occasion) == wanted))
        .map(|(heading, _)| heading)
}

fn has_possessive(text: &str) -> bool {
    text.split(' ').any(|word| ["'s", "’s", "s'", "s’"].iter().any(|end| word.ends_with(end)))
}
