//! The documents of a lesson on "last two cards match".

use askama::Template;

use super::classroom::{Curriculum, PrintList, Seat};
use super::slides::{Cue, SlideShow, Stage};
use super::spelling::{Spell, counts, letter};
use crate::basics::numbers::lettered;
use crate::matching::exercise::{Question, Word, least_count_for_both, piles_for};
use crate::matching::{Packet, Pairs, Phrase, Piles, Side, counts_that_work};
use crate::options::{Level, Options};

#[derive(Template)]
#[template(path = "match/lesson.xml")]
pub struct Lesson<'a> {
    pub s: Spell<'a>,
    pub options: &'a Options,
    pub print_list: PrintList<'a>,
    pub slides: &'a SlideShow,
}

#[derive(Template)]
#[template(path = "match/worksheet.xml")]
pub struct Worksheet<'a> {
    pub s: Spell<'a>,
    pub seat: Seat<'a>,
    pub questions: &'a [Question],
}

#[derive(Clone, Copy)]
pub enum Scene {
    Invitation,
    Play,
    Stack,
    Split,
    Hunt,
    Pause,
    Mirror,
    /// After so many moves.
    Closing(usize),
    /// Each of these two asks, and then answers.
    Rule(bool),
    Plenary(bool),
    Write,
    Worksheet,
}

#[derive(Template)]
#[template(path = "match/slide.xml")]
pub struct SceneView<'a> {
    pub s: Spell<'a>,
    pub options: &'a Options,
    pub scene: Scene,
    /// The cards of the diagrams, which are those that pupils practise with, and their phrase.
    pub drawn: Pairs,
    pub practised: &'a Phrase,
}

pub fn scenes(drawn: Pairs) -> Vec<(Stage, Scene)> {
    use Scene::*;
    let closing = (0..drawn.get()).map(Closing);
    let stages: [(Stage, Vec<Scene>); 5] = [
        (Stage::Perform, vec![Invitation, Play]),
        (Stage::Hunt, vec![Stack, Split, Hunt, Pause]),
        (
            Stage::Explain,
            [Mirror].into_iter().chain(closing).chain([Rule(false), Rule(true)]).collect(),
        ),
        (Stage::Build, vec![Write]),
        (Stage::Further, vec![Worksheet, Plenary(false), Plenary(true)]),
    ];
    let staged = |(stage, scenes): (_, Vec<_>)| scenes.into_iter().map(move |it| (stage, it));
    stages.into_iter().flat_map(staged).collect()
}

impl Scene {
    pub fn cue(self) -> Option<Cue> {
        matches!(self, Self::Play).then_some(Cue::Play)
    }
}

impl SceneView<'_> {
    /// The piles after some moves, made in each by turns.
    fn piles_after(&self, moves: usize) -> Piles {
        let mut piles = Packet::stacked(self.drawn).split();
        (0..moves).for_each(|count| piles.spell_letter(Self::side_of(&(count + 1))));
        piles
    }

    fn side_of(number: &usize) -> Side {
        [Side::Left, Side::Right][number % 2]
    }

    /// How many cards lie above the mate of the face-down pile's top card.
    fn gap(&self, piles: &Piles) -> usize {
        let top = piles.pile(Side::Left)[0];
        piles.pile(Side::Right).iter().take_while(|card| card.pair != top.pair).count()
    }
}

impl Lesson<'_> {
    fn curriculum(&self) -> Curriculum<'_> {
        Curriculum { topic: "match", options: self.options }
    }
}

impl Worksheet<'_> {
    fn level(&self) -> Level {
        self.seat.options.level
    }

    fn total(&self) -> u32 {
        self.questions.iter().map(|question| u32::from(question.marks(self.level()))).sum()
    }

    fn lettered_pile(&self, pile: &usize) -> String {
        Vec::from_iter((0..*pile).map(lettered)).join(" ")
    }

    fn counts_above(&self, pile: &usize, above: &usize) -> Vec<usize> {
        counts_that_work(*pile).filter(|count| count > above).take(3).collect()
    }

    fn those_that_work<'a>(&self, words: &'a [Word], pile: &usize) -> Vec<&'a str> {
        words.iter().filter(|word| word.works_for(*pile)).map(|word| word.text.as_str()).collect()
    }
}

/// The size of phrase that pupils write.
pub fn pairs_to_write(options: &Options) -> usize {
    if options.level == Level::Starter { 4 } else { 5 }
}
