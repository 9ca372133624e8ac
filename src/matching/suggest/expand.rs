//! Every wording of a pattern whose letter counts suit a run of piles.

use std::ops::RangeInclusive;

use super::grammar::{Grammar, Pattern, Token};
use super::guest::Guest;
use crate::matching::pairs::count_works;
use crate::matching::spelling::count_letters;

/// A wording, whole or in the making.
#[derive(Clone, Default)]
pub struct Draft {
    /// Steps with slashes between them. The user's word is still `GUEST`.
    pub text: String,
    /// The user's word is in lower case, yet opens a sentence.
    pub lacks_capital: bool,
    steps_done: usize,
    letters_in_step: usize,
    mid_sentence: bool,
}

/// Stands in for the user's word, so that it is neither capitalised nor divided.
pub const GUEST: char = '\u{fffc}';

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
                && draft.text.contains(GUEST) == self.guest.is_some()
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
                Token::Guest(role) => drafts.retain_mut(|draft| self.add_guest(draft, role)),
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
        let possessive = text.starts_with('\'') && draft.text.ends_with(GUEST);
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

    fn add_guest(&self, draft: &mut Draft, role: &str) -> bool {
        let Some(guest) = self.guest.filter(|guest| guest.plays(role)) else { return false };
        draft.text.push(GUEST);
        draft.letters_in_step += count_letters(&guest.text);
        draft.lacks_capital |= !draft.mid_sentence && guest.starts_in_lower_case();
        draft.mid_sentence = true;
        true
    }

    fn end_step(&self, draft: &mut Draft) -> bool {
        let pile = self.piles.clone().nth_back(draft.steps_done);
        let letters = std::mem::take(&mut draft.letters_in_step);
        draft.steps_done += 1;
        pile.is_some_and(|pile| count_works(letters, pile))
    }
}
