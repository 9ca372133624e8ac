//! The contexts of the templates.

use serde_json::json;

use super::exercise::piles_for;
use super::{
    Card, Check, Miss, Packet, Pairs, Phrase, Piles, Side, Step, capital, counts_that_work, suggest,
};
use crate::label::Art;
use crate::text::notation::isolated;
use crate::trick::prelude::*;

/// Diagrams with more pairs than this would not fit across a page.
const MOST_PAIRS_DRAWN: usize = 5;
/// A longer word takes a second row of boxes.
const MOST_BOXES_IN_A_ROW: usize = 14;

/// The phrase for five pairs that is used unless the user gives one.
pub fn published_phrase(language: Language) -> String {
    example_phrase(0, language).into()
}

fn example_phrase(index: usize, language: Language) -> &'static str {
    language.counted_data("examples.txt").lines().nth(index).unwrap_or_default()
}

/// What is on each pair of cards, unless the user gives a list.
pub fn motifs(pairs: usize, language: Language) -> Vec<Label> {
    let (symbols, pictures) = (language.data("symbols.txt"), language.data("pictures.txt"));
    let list = if pairs <= symbols.lines().count() { symbols } else { pictures };
    let motif = |(index, line): (usize, &str)| match line.split_once('\t') {
        Some((name, emoji)) => Label { text: name.into(), art: Some(Art::Emoji(emoji.into())) },
        None => Label { text: line.into(), art: Some(Art::Symbol(index)) },
    };
    list.lines().take(pairs).enumerate().map(motif).collect()
}

/// The trick as it is to be performed.
#[derive(Clone, Copy)]
pub struct Spell<'a> {
    pub lang: Language,
    pub pairs: Pairs,
    pub phrase: &'a Phrase,
    pub options: &'a Options,
}

#[derive(Template)]
pub enum Prose<'a> {
    #[template(path = "match/crib.xml")]
    Crib { s: Spell<'a>, first: &'a [String], second: &'a [String] },
    /// `first` is what the top half of the stack shows, and `second` what the bottom half does.
    #[template(path = "match/script.xml")]
    Script { s: Spell<'a>, first: &'a [String], second: &'a [String], are_own: bool },
    #[template(path = "match/check.xml")]
    Check { lang: Language, pairs: Pairs, check: &'a Check },
    #[template(path = "match/miss.xml")]
    Miss { lang: Language, pairs: Pairs, miss: &'a Miss },
    #[template(path = "match/stacking.xml")]
    Stacking { s: Spell<'a> },
    #[template(path = "match/mat.xml")]
    Mat { s: Spell<'a> },
}

#[derive(Template)]
#[template(path = "match/handout.xml")]
pub struct Handout<'a> {
    s: Spell<'a>,
    demo: Demonstration,
    /// Questions, each with its answer: a phrase with a fault in it, and one to be written.
    to_mend: Saying,
    to_write: Saying,
}

#[derive(Template)]
#[template(path = "match/play.html")]
struct Play<'a> {
    lang: Language,
    title: &'a str,
    data: String,
}

/// The start of a performance, stage by stage, for the diagrams.
struct Demonstration {
    pairs: usize,
    stacked: Packet,
    cut: Packet,
    split: Piles,
    step: Step,
    /// How many of the step's letters went to the left pile.
    lefts: usize,
    spelt: Piles,
    set_aside: Piles,
}

impl<'a> Handout<'a> {
    pub fn new(s: Spell<'a>) -> Result<Self> {
        let published = Phrase::parse(&published_phrase(s.lang))?;
        let (pairs, phrase) = s.as_drawn()?;
        let demo = Demonstration::new(pairs, &phrase);
        let models = suggest(published.implied_pairs()?, 2, None, 1, s.lang)?;
        let models = s.lang.all_of(models.iter().map(|phrase| s.lang.quoted(isolated(phrase))));
        let to_write = s.say("match-try-own").with("phrases", models);
        Ok(Self { s, demo, to_mend: Self::phrase_to_mend(s)?, to_write })
    }

    fn phrase_to_mend(s: Spell) -> Result<Saying> {
        let phrase = Phrase::parse(example_phrase(1, s.lang))?;
        let pairs = phrase.implied_pairs()?;
        let mut faults = phrase.check(pairs).rows.into_iter().filter(|row| !row.works);
        let (step, pile) = faults
            .find_map(|row| row.step.zip(row.pile))
            .ok_or_else(|| Error::bug("the phrase to mend has no fault"))?;
        let question =
            s.say("match-try-mend").with("phrase", isolated(&phrase)).with("pairs", pairs.get());
        let fault = question.with("word", isolated(&step.text)).with("letters", step.letters.len());
        Ok(fault.with("pile", pile).with("counts", s.lang.series(counts(pile, 3))))
    }

    /// A message about the piles in the diagrams, which may be smaller than the reader's.
    fn say_of_demo(&self, id: &'static str) -> Saying {
        self.s.say(id).with("pairs", self.demo.pairs).with("gap", self.demo.pairs - 1)
    }

    pub fn game(&self) -> Game {
        let steps: Vec<_> = self.s.phrase.steps().iter().map(letters_by_word).collect();
        let data = json!({ "pairs": self.s.pairs.get(), "steps": steps }).to_string();
        Game {
            markup: Play { lang: self.s.lang, title: &self.s.title(), data }.to_string(),
            script: include_str!("../../../templates/match/match.js"),
            style: include_str!("../../../templates/match/match.css"),
            shelves: None,
        }
    }
}

impl Demonstration {
    fn new(pairs: Pairs, phrase: &Phrase) -> Self {
        let stacked = Packet::stacked(pairs);
        let mut cut = stacked.clone();
        cut.cut(pairs.get() / 2);
        let (split, step) = (cut.split(), phrase.steps()[0].clone());
        let (mut spelt, lefts) = (split.clone(), step.letters.len().div_ceil(4));
        (0..step.letters.len()).for_each(|letter| {
            spelt.spell_letter(if letter < lefts { Side::Left } else { Side::Right })
        });
        let mut set_aside = spelt.clone();
        set_aside.set_aside();
        Self { pairs: pairs.get(), stacked, cut, split, step, lefts, spelt, set_aside }
    }
}

impl Spell<'_> {
    pub fn title(&self) -> String {
        self.options.title.clone().unwrap_or_else(|| self.say("match-trick-name").text())
    }

    pub fn say(&self, id: &'static str) -> Saying {
        self.lang.say(id).with("pairs", self.pairs.get())
    }

    /// The pairs and phrase of the diagrams: the published trick, if this one is too large to draw.
    pub fn as_drawn(&self) -> Result<(Pairs, Phrase)> {
        if self.pairs.get() <= MOST_PAIRS_DRAWN {
            return Ok((self.pairs, self.phrase.clone()));
        }
        let published = Phrase::parse(&published_phrase(self.lang))?;
        Ok((published.implied_pairs()?, published))
    }

    pub(super) fn motifs(&self) -> Vec<Label> {
        motifs(self.pairs.get(), self.lang)
    }

    /// Two to a row keeps a longer phrase of single words on the mat's one page.
    fn steps_across_the_mat(&self) -> usize {
        let steps = self.phrase.steps();
        let short = steps.iter().all(|step| step.letters.len() <= MOST_BOXES_IN_A_ROW);
        if steps.len() > 4 && short { 2 } else { 1 }
    }

    /// Each step with the size of the piles when it is spelt.
    pub(super) fn steps(&self) -> Vec<(usize, &Step)> {
        self.pairs.piles().zip(self.phrase.steps()).collect()
    }
}

/// `A` for a card of the upper half of the stack, and `a` for its mate.
pub(super) fn letter(card: &Card) -> char {
    char::from(if card.second { b'a' } else { b'A' } + card.pair as u8)
}

/// The letters that count, word by word, by the same rule that checks a phrase.
fn letters_by_word(step: &Step) -> Vec<Vec<String>> {
    let words = step.text.split_whitespace().filter_map(|word| Phrase::parse(word).ok());
    words.map(|word| word.steps().iter().flat_map(|step| step.letters.clone()).collect()).collect()
}

fn rows_of_boxes(step: &Step) -> Vec<String> {
    let words = letters_by_word(step);
    words
        .iter()
        .flat_map(|word| word.chunks(MOST_BOXES_IN_A_ROW))
        .map(|row| row.iter().map(|letter| capital(letter)).collect::<Vec<_>>().join(" "))
        .collect()
}

/// The first few letter counts that work for a pile.
pub(super) fn counts(pile: usize, how_many: usize) -> Vec<usize> {
    counts_that_work(pile).take(how_many).collect()
}

/// An ordinary playing card of the stack: its rank from 0, and its suit. Black suits mate with
/// each other, and so do red.
fn playing_card(card: &Card) -> (usize, char) {
    (card.pair % 13, [['♠', '♣'], ['♥', '♦']][card.pair / 13][usize::from(card.second)])
}

fn stack(pairs: usize) -> Vec<Card> {
    Pairs::new(pairs as u64)
        .map(|pairs| Packet::stacked(pairs).cards().to_vec())
        .unwrap_or_default()
}
