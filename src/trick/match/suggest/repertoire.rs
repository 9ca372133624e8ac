//! The shape of a phrase: a row of slots, each with the passages that could fill it.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::bank;
use super::expand::{Draft, Expansion, GUESTS};
use super::grammar::Grammar;
use super::guest::Guest;
use crate::locale::Language;
use crate::trick::r#match::Pairs;
use crate::trick::r#match::spelling::count_letters;

/// Beyond this, words of the right length are too scarce to make sentences.
pub const MOST_PAIRS_FOR_SINGLE_WORDS: usize = 8;

/// The most letters by which a couplet's lines can differ and still scan.
const MOST_IMBALANCE: usize = 5;

pub struct Repertoire {
    /// In the order they are spoken.
    pub slots: Vec<Vec<Wordings>>,
    pub word_count: usize,
}

/// The wordings of one pattern, which are too alike to be offered one after another.
pub struct Wordings {
    /// Its place in the grammar.
    pub pattern: usize,
    pub favourite: bool,
    pub passages: Vec<Passage>,
}

pub struct Passage {
    /// Steps with slashes between them.
    pub text: String,
    /// The words that a listener would notice twice, each as a number below `word_count`.
    pub words: Vec<usize>,
    /// It is still composed, so that a seed's other phrases stay as they are, but never offered.
    pub is_unsound: bool,
}

/// The start of the headings of the sentences that follow a seed's first ones.
const LATER: &str = "later";

impl Repertoire {
    /// The sentences that are offered after those of [`new`](Self::new), or in place of some.
    pub fn later(pairs: Pairs, guest: Option<&Guest>, language: Language) -> Self {
        let (mut builder, grammar) = (Builder::new(guest, language), &bank::sentences(language));
        let sentence = Expansion { grammar, divider: ' ', piles: 2..=pairs.get(), guest };
        let slots = vec![builder.slot(&sentence, |heading| heading.starts_with(LATER))];
        Self { slots, word_count: builder.numbers.len() }
    }

    pub fn new(pairs: Pairs, guest: Option<&Guest>, language: Language) -> Self {
        let mut builder = Builder::new(guest, language);
        let top = pairs.get();
        let slots = if top <= MOST_PAIRS_FOR_SINGLE_WORDS {
            let sentence = Expansion {
                grammar: &bank::sentences(language),
                divider: ' ',
                piles: 2..=top,
                guest,
            };
            vec![builder.slot(&sentence, |heading| !heading.starts_with(LATER))]
        } else {
            // The opening takes one line or two, so that the couplets come out even.
            let opening = top - top % 2..=top;
            let couplets = (3..*opening.start()).rev().step_by(2);
            let verses = &bank::verses(language);
            let mut slots = vec![builder.opening(verses, opening, guest)];
            slots.extend(couplets.map(|pile| builder.couplet(verses, pile)));
            slots
        };
        Self { slots, word_count: builder.numbers.len() }
    }
}

fn is_balanced(couplet: &Passage) -> bool {
    couplet.text.split_once('/').is_some_and(|(first, second)| {
        count_letters(first).abs_diff(count_letters(second)) <= MOST_IMBALANCE
    })
}

struct Builder {
    guest_forms: [String; 4],
    guest_stems: Vec<String>,
    small_words: HashSet<&'static str>,
    numbers: HashMap<String, usize>,
}

impl Builder {
    fn new(guest: Option<&Guest>, language: Language) -> Self {
        let guest_forms = guest.map(Guest::forms).unwrap_or_default();
        let guest = guest.map_or("", |guest| &guest.text);
        let small_words = bank::small_words(language).collect();
        let blank =
            Self { guest_forms, guest_stems: Vec::new(), small_words, numbers: HashMap::new() };
        Self { guest_stems: blank.stems(guest), ..blank }
    }

    fn opening(
        &mut self,
        verses: &Grammar,
        piles: RangeInclusive<usize>,
        guest: Option<&Guest>,
    ) -> Vec<Wordings> {
        let lines = Expansion { grammar: verses, divider: '/', piles, guest };
        let usual = self.slot(&lines, |heading| heading == "opening");
        if usual.is_empty() {
            self.slot(&lines, |heading| heading == "spare opening")
        } else {
            usual
        }
    }

    fn couplet(&mut self, verses: &Grammar, pile: usize) -> Vec<Wordings> {
        let lines =
            Expansion { grammar: verses, divider: '/', piles: pile - 1..=pile, guest: None };
        let mut families =
            self.slot(&lines, |heading| heading.split(' ').any(|word| word.parse() == Ok(pile)));
        // The very last line announces the match, and may take as long as it likes.
        if pile > 3 {
            families.iter_mut().for_each(|family| family.passages.retain(is_balanced));
            families.retain(|family| !family.passages.is_empty());
        }
        families
    }

    fn slot(&mut self, expansion: &Expansion, in_section: impl Fn(&str) -> bool) -> Vec<Wordings> {
        let patterns = expansion.grammar.patterns.iter().enumerate();
        let drafted: Vec<_> = patterns
            .filter(|(_, pattern)| in_section(&pattern.section))
            .map(|(index, pattern)| (index, pattern.favourite, expansion.wordings(pattern)))
            .collect();
        // The user's word stays as typed, so a sentence without its capital is a last resort.
        let choosy = drafted.iter().flat_map(|(.., drafts)| drafts).any(|d| !d.lacks_capital);
        let mut seen = HashSet::new();
        let mut families = Vec::new();
        for (pattern, favourite, drafts) in drafted {
            let passages: Vec<Passage> = drafts
                .iter()
                .filter(|draft| !(choosy && draft.lacks_capital))
                .filter(|draft| seen.insert(draft.text.replace(|c| ",.:;!?".contains(c), "")))
                .filter_map(|draft| self.passage(draft))
                .collect();
            if !passages.is_empty() {
                families.push(Wordings { pattern, favourite, passages });
            }
        }
        families
    }

    /// Refuses a wording that repeats itself or the user's word. An echo within one step, as in
    /// "pair by pair", is meant.
    fn passage(&mut self, draft: &Draft) -> Option<Passage> {
        let mut words = Vec::new();
        for step in draft.text.split('/') {
            let earlier = words.len();
            for stem in self.stems(step) {
                if self.guest_stems.contains(&stem) {
                    return None;
                }
                let unused = self.numbers.len();
                let number = *self.numbers.entry(stem).or_insert(unused);
                if words[..earlier].contains(&number) {
                    return None;
                }
                words.push(number);
            }
        }
        let fill = |c: char| {
            GUESTS
                .iter()
                .position(|&hole| hole == c)
                .map_or(c.into(), |form| self.guest_forms[form].clone())
        };
        Some(Passage {
            text: draft.text.chars().map(fill).collect(),
            words,
            is_unsound: draft.is_unsound,
        })
    }

    /// The noticeable words, cut short so that "twin" meets "twins" and "magic" meets "magical".
    fn stems(&self, text: &str) -> Vec<String> {
        text.to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1 && !self.small_words.contains(word))
            .map(|word| word.strip_suffix('s').unwrap_or(word).chars().take(5).collect())
            .collect()
    }
}
