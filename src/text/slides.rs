//! A lesson's slides.

use super::document::Document;
use super::game::Game;
use crate::prelude::*;

pub struct SlideShow {
    pub slides: Vec<Slide>,
    /// What lets the web page perform the trick, if it can.
    pub performer: Option<Performer>,
    /// What had to be left out.
    pub warning: Option<Diagnostic>,
}

pub enum Performer {
    /// The page notes the answer to each slide that asks, among its controls.
    Listens(Game),
    /// A game takes the place of one slide.
    Plays(Game),
}

pub struct Slide {
    pub document: Document,
    pub stage: Stage,
    pub cue: Option<Cue>,
    /// The idea, if any, that questions may then need.
    pub teaches: &'static str,
}

/// The activities of the plan. Those up to `Practise` are the core, and the rest a second lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Stage {
    Perform,
    Hunt,
    Explain,
    /// The mathematics behind the method. This and `Build` are named by their first slide's title.
    Deepen,
    Practise,
    Build,
    Further,
    Finish,
    /// It has no slides, and ends whichever lesson can take it.
    Tickets,
}

/// What the web page does on a slide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Ask,
    Verdict,
    Play,
}

impl SlideShow {
    /// The numbers of a stage's slides, for the lesson plan.
    pub fn numbers_of(&self, stage: Stage, lang: Language) -> Option<Saying> {
        let first = self.slides.iter().take_while(|slide| slide.stage != stage).count() + 1;
        let count = self.slides.iter().filter(|slide| slide.stage == stage).count();
        let numbers = lang.say("lesson-slides").with("count", count).with("first", first);
        (count > 0).then(|| numbers.with("last", first + count - 1))
    }
}

impl Stage {
    /// Takes each stage's scenes, in the order of the stages.
    pub fn each_with<Scene>(scenes: [Vec<Scene>; 8]) -> Vec<(Self, Scene)> {
        use Stage::*;
        let stages = [Perform, Hunt, Explain, Deepen, Practise, Build, Further, Finish];
        let staged = |(stage, scenes): (_, Vec<_>)| scenes.into_iter().map(move |it| (stage, it));
        stages.into_iter().zip(scenes).flat_map(staged).collect()
    }
}
