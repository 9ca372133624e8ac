//! The contexts of the lesson's templates.

use super::exercise::{Question, Word, least_count_for_both, piles_for};
use super::prose::{Spell, counts, letter};
use super::{Packet, Pairs, Phrase, Piles, Side, counts_that_work};
use crate::trick::prelude::*;

#[derive(Template)]
#[template(path = "match/lesson.xml")]
pub struct Lesson<'a> {
    pub s: Spell<'a>,
    pub scaffold: &'a Scaffold<'a>,
}

#[derive(Template)]
#[template(path = "match/worksheet.xml")]
pub struct Worksheet<'a> {
    pub s: Spell<'a>,
    pub questions: &'a [Question],
    /// Whether it is for an exit ticket, and so must be short.
    pub is_brief: bool,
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
    Write,
    Worksheet,
    /// Each of the rest asks, and then answers.
    Rule(bool),
    Rounds(bool),
    Gaps(bool),
    Shortest(bool),
    WhichPiles(bool),
    BothPiles(bool),
    Plenary(bool),
}

#[derive(Template)]
#[template(path = "match/slide.xml")]
pub struct SceneView<'a> {
    pub s: Spell<'a>,
    pub scene: Scene,
    /// The cards of the diagrams, which are those that pupils practise with, and their phrase.
    pub drawn: Pairs,
    pub practised: &'a Phrase,
}

pub fn scenes(drawn: Pairs, levels: &[Level]) -> Vec<(Stage, Scene)> {
    use Scene::*;
    let asked = |scenes: &[fn(bool) -> Scene]| {
        Vec::from_iter(scenes.iter().flat_map(|it| [false, true].map(it)))
    };
    let closing = (0..drawn.get()).map(Closing);
    let further: &[fn(bool) -> Scene] = match levels.last() {
        Some(Level::Starter) => &[Shortest],
        Some(Level::Extension) => &[Shortest, WhichPiles, BothPiles],
        _ => &[Shortest, WhichPiles],
    };
    Stage::each_with([
        vec![Invitation, Play],
        vec![Stack, Split, Hunt, Pause],
        [Mirror].into_iter().chain(closing).chain(asked(&[Rule])).collect(),
        asked(&[Rounds, Gaps]),
        vec![Worksheet],
        vec![Write],
        asked(further),
        [vec![Worksheet], asked(&[Plenary])].concat(),
    ])
}

impl Scene {
    /// See [`Question::needs`].
    pub fn teaches(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Rule(_) => "counts",
            Self::Gaps(_) => "remainders",
            Self::Write => "phrases",
            Self::Shortest(_) => "shortest",
            Self::WhichPiles(_) => "factors",
            Self::BothPiles(_) => "multiples",
            _ => "",
        }
    }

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
    fn teaches(&self) -> &'static [Teaches] {
        &[Teaches::Remainders]
    }
}

impl Worksheet<'_> {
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
