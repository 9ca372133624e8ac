//! Every wording of a pattern whose letter counts suit a run of piles.

use std::ops::RangeInclusive;

use super::grammar::{Grammar, Pattern, Token};
use super::guest::Guest;
use crate::trick::r#match::pairs::count_works;
use crate::trick::r#match::spelling::count_letters;

/// A wording, whole or in the making.
#[derive(Clone, Default)]
pub struct Draft {
    /// Steps with slashes between them. The user's word is still one of `GUESTS`.
    pub text: String,
    /// The user's word is in lower case, yet opens a sentence.
    pub lacks_capital: bool,
    pub is_unsound: bool,
    steps_done: usize,
    letters_in_step: usize,
    mid_sentence: bool,
}

/// Stand in for each of the forms of the user's word, so that it is neither capitalised nor divided.
pub const GUESTS: [char; 4] = ['\u{fffc}', '\u{fff9}', '\u{fffa}', '\u{fffb}'];

pub struct Expansion<'a> {
    pub grammar: &'a Grammar,
    /// What ends a step in this grammar: a space or a slash.
    pub divider: char,
    pub piles: RangeInclusive<usize>,
    /// If given, only wordings that use it are wanted.
    pub guest: Option<&'a Guest>,
}

impl Expansion<'_> {
    pub fn wordings(&self, pattern: &Pattern) -> Vec<Draft> {
        let mut drafts = self.sequence(vec![Draft::default()], &pattern.items);
        drafts.retain_mut(|draft| {
            self.end_step(draft)
                && draft.steps_done == self.piles.clone().count()
                && draft.text.contains(GUESTS) == self.guest.is_some()
        });
        drafts
    }

    fn sequence(&self, mut drafts: Vec<Draft>, items: &[Token]) -> Vec<Draft> {
        for item in items {
            if drafts.is_empty() {
                break;
            }
            match item {
                Token::Text(text) => drafts.retain_mut(|draft| self.add_text(draft, text)),
                Token::Guest(role) => {
                    drafts = drafts.iter().flat_map(|draft| self.with_guest(draft, role)).collect();
                }
                Token::Unless(role) => {
                    let is_unsound = self.guest.is_some_and(|guest| guest.plays(role));
                    drafts.iter_mut().for_each(|draft| draft.is_unsound |= is_unsound);
                }
                Token::Choice(choices) => drafts = self.choice(&drafts, choices),
                Token::Rule(name) => {
                    let choices = self.grammar.rules.get(name.as_str());
                    debug_assert!(choices.is_some(), "the grammar does not define <{name}>");
                    drafts = self.choice(&drafts, choices.map_or(&[], Vec::as_slice));
                }
            }
        }
        drafts
    }

    fn choice(&self, drafts: &[Draft], choices: &[Vec<Token>]) -> Vec<Draft> {
        choices.iter().flat_map(|items| self.sequence(drafts.to_vec(), items)).collect()
    }

    fn add_text(&self, draft: &mut Draft, text: &str) -> bool {
        let possessive = text.starts_with('\'') && draft.text.ends_with(GUESTS);
        if possessive && !self.guest.is_some_and(Guest::takes_possessive) {
            return false;
        }
        for (index, part) in text.split(self.divider).enumerate() {
            if index > 0 {
                if !self.end_step(draft) {
                    return false;
                }
                draft.text.push('/');
            }
            draft.letters_in_step += count_letters(part);
            for c in part.chars() {
                if c.is_alphabetic() && !draft.mid_sentence {
                    draft.text.extend(c.to_uppercase());
                    draft.mid_sentence = true;
                } else {
                    draft.text.push(c);
                    draft.mid_sentence &= !matches!(c, '.' | '!' | '?');
                }
            }
        }
        true
    }

    fn with_guest(&self, draft: &Draft, role: &str) -> Vec<Draft> {
        let Some(guest) = self.guest.filter(|guest| guest.plays(role)) else { return Vec::new() };
        let forms: &[usize] = match role {
            "either" | "other" => &[2, 3],
            _ if role.starts_with(char::is_uppercase) => &[1],
            _ => &[0],
        };
        let add = |&form: &usize| Draft {
            text: format!("{}{}", draft.text, GUESTS[form]),
            letters_in_step: draft.letters_in_step + count_letters(&guest.forms()[form]),
            lacks_capital: draft.lacks_capital
                || (form != 1 && !draft.mid_sentence && guest.starts_in_lower_case()),
            mid_sentence: true,
            ..*draft
        };
        forms.iter().filter(|&&form| !draft.text.contains(GUESTS[form])).map(add).collect()
    }

    fn end_step(&self, draft: &mut Draft) -> bool {
        let pile = self.piles.clone().nth_back(draft.steps_done);
        let letters = std::mem::take(&mut draft.letters_in_step);
        draft.steps_done += 1;
        pile.is_some_and(|pile| count_works(letters, pile))
    }
}
