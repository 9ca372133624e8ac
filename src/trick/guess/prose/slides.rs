//! The lesson's slides.

use std::ops::Range;

use super::play::script;
use super::teaching::COMPARED_RANGE;
use super::working::Reply;
use super::{Example, Narrator, Working};
use crate::trick::guess::exercise::PUZZLE_IDEAS;
use crate::trick::guess::scheme::Notation;
use crate::trick::prelude::*;

/// More cards than this on one slide could not be read.
pub const MOST_TOGETHER: usize = 12;
/// Nor could a longer list of entries.
const LONGEST_LIST: u32 = 40;

#[derive(Clone)]
pub enum Scene {
    Invitation,
    /// The entries to choose from, with no numbers.
    Choices,
    /// A card of the deck, or for 1 of its companion.
    Card(usize, usize),
    Verdict,
    Together(usize, Range<usize>),
    NumberedList,
    Colours,
    OneCard,
    FindCards,
    Corners,
    /// The last slide that keeps the secret.
    Pause,
    Keys,
    RuleOfKeys,
    /// With so many of the keys combined, and after the last the result.
    Combining(usize),
    Stack,
    /// With so many of the keys taken away.
    Splitting(usize),
    Build,
    Computers,
    Why,
    Worksheet,
    /// Each of the rest asks, and then answers.
    Checks(bool),
    Lie(bool),
    Writing(bool),
    Reading(bool),
    Gaps(bool),
    Reach(bool),
    Bases(bool),
    Puzzle(usize, bool),
    Plenary(bool),
}

#[derive(Template)]
#[template(path = "guess/classroom/slide.xml")]
pub struct SceneView<'a> {
    pub t: &'a Narrator,
    pub scene: &'a Scene,
    pub shows_cards: bool,
    /// The secrets of the hunt and of the explanation, which are those of the lesson plan.
    pub v: &'a Working,
    pub w: &'a Working,
    pub blank_max: u32,
}

#[derive(Template)]
#[template(path = "guess/game/replies.html")]
struct Replies<'a> {
    t: &'a Narrator,
    decks: String,
}

impl Narrator {
    /// What lets the slides' web page note the answer to each card.
    pub fn listener(&self) -> Game {
        let markup = Replies { t: self, decks: self.as_json() }.to_string();
        Game { markup, script: concat!(script!("deck"), script!("listen")), ..Game::default() }
    }
}

impl Scene {
    /// See [`Question::needs`](crate::trick::guess::exercise::Question::needs).
    pub fn teaches(&self) -> &'static str {
        match self {
            Self::Combining(_) => "combining",
            Self::Splitting(_) => "splitting",
            Self::Reading(_) => "notation",
            Self::Checks(_) => "checks",
            Self::Lie(_) => "lies",
            Self::Build => "building",
            Self::Reach(_) => "reach",
            Self::Bases(_) => "bases",
            Self::Why => "why",
            Self::Puzzle(which, _) => PUZZLE_IDEAS[*which],
            _ => "",
        }
    }

    pub fn cue(&self) -> Option<Cue> {
        match self {
            Self::Card(..) => Some(Cue::Ask),
            Self::Verdict => Some(Cue::Verdict),
            _ => None,
        }
    }
}

impl Narrator {
    /// The secrets that the hunt and the explanation work through.
    pub fn lesson_examples(&self) -> [Working; 2] {
        let [second, main] = [Example::Second, Example::Main].map(|example| self.example(example));
        // There is no pattern to hunt for in a secret that is on one card.
        let others = self.worked_examples().into_iter().filter(|&secret| secret != main.secret);
        let instead = others.min_by_key(|secret| secret.abs_diff(second.secret));
        [instead.filter(|_| second.keys.len() < 2).map_or(second, |it| self.working(it)), main]
    }

    pub fn scenes(&self, w: &Working, shows_cards: bool) -> Vec<(Stage, Scene)> {
        use Scene::*;
        let decks: Vec<Narrator> =
            self.with_companion().into_iter().filter(|_| shows_cards).collect();
        let has_a_short_list = self.is_labelled() && self.max <= LONGEST_LIST;
        let only_if = |is_so: bool, scenes: Vec<Scene>| if is_so { scenes } else { Vec::new() };
        let cards = decks
            .iter()
            .enumerate()
            .flat_map(|(deck, t)| (0..t.count).map(move |card| Card(deck, card)));
        let together = decks
            .iter()
            .enumerate()
            .flat_map(|(deck, t)| t.batches().into_iter().map(move |cards| Together(deck, cards)));
        let perform = [
            vec![Invitation],
            only_if(has_a_short_list, vec![Choices]),
            cards.collect(),
            vec![Verdict],
        ];
        let hunt = [
            only_if(has_a_short_list, vec![NumberedList]),
            together.collect(),
            only_if(self.is_coloured(), vec![Colours]),
            vec![OneCard, FindCards, Corners, Pause],
        ];
        let steps = w.keys.len();
        let explain = [
            only_if(self.stacks() && shows_cards, vec![Stack]),
            vec![Keys],
            only_if(self.deck.profile().notation != Notation::None, vec![RuleOfKeys]),
            (0..=steps + usize::from(steps > 1)).map(Combining).collect(),
            (0..=self.splitting(w, 0.0).len()).map(Splitting).collect(),
        ];
        let asked = |scenes: &[fn(bool) -> Scene]| {
            Vec::from_iter(scenes.iter().flat_map(|it| [false, true].map(it)))
        };
        let (levels, writes) = (self.options.levels(), self.teaches_notation());
        let notation = asked(if writes { &[Writing, Reading, Gaps] } else { &[Gaps] });
        let puzzle = |which, usual: &[fn(bool) -> Scene]| match self.deck.profile().puzzles {
            [] => asked(usual),
            _ => vec![Puzzle(which, false), Puzzle(which, true)],
        };
        let (deepen, later) = match self.allows_a_lie() {
            true => (asked(&[Checks, Lie]), [vec![Computers], only_if(writes, notation)].concat()),
            false => ([notation, puzzle(0, &[])].concat(), Vec::new()),
        };
        let further = [
            later,
            vec![Why],
            only_if(levels != [Level::Starter], puzzle(1, &[Reach])),
            only_if(levels.contains(&Level::Extension), puzzle(2, &[Bases])),
        ];
        let (practise, finish) = (vec![Worksheet], [vec![Worksheet], asked(&[Plenary])].concat());
        let [perform, hunt, explain] = [perform.concat(), hunt.concat(), explain.concat()];
        Stage::each_with([
            perform,
            hunt,
            explain,
            deepen,
            practise,
            vec![Build],
            further.concat(),
            finish,
        ])
    }

    /// The cards in even groups, each few enough for a slide.
    pub fn batches(&self) -> Vec<Range<usize>> {
        let size = self.count.div_ceil(self.count.div_ceil(MOST_TOGETHER));
        (0..self.count).step_by(size).map(|first| first..self.count.min(first + size)).collect()
    }
}

impl SceneView<'_> {
    /// The first few terms of the example's sum, or after the last all of it.
    fn sum_so_far(&self, steps: &usize, has_shapes: bool) -> Markup {
        let (t, w, times) = (self.t, self.w, self.t.lang.times_sign());
        let term = |(place, reply): (usize, &Reply)| {
            let sign = match place {
                0 => "",
                _ if reply.is_taken => "−",
                _ if t.adds() => "+",
                _ => &times,
            };
            let shape = if has_shapes && t.shapes_matter() {
                t.shape(reply.group, 12.0) + "\u{a0}"
            } else {
                String::new()
            };
            format!(
                "{sign} {shape}{} ",
                t.worth(reply)
                    .trim_start_matches(['+', '−'])
                    .split(" =")
                    .next()
                    .unwrap_or_default()
            )
        };
        let terms = String::from_iter(w.in_turn().into_iter().take(*steps).enumerate().map(term));
        let excess = w.excess().map(|it| format!("− {it} ")).unwrap_or_default();
        Markup(
            if *steps > w.keys.len() { format!("{terms}{excess}= {}", w.secret) } else { terms }
                .trim()
                .into(),
        )
    }

    /// The secret, if its shape on each card matters and it has a cell to itself; otherwise 0.
    fn to_ring(&self, w: &Working) -> u32 {
        if self.t.is_coloured() && !self.t.has_playing_cards() { w.secret } else { 0 }
    }

    fn is_finished(&self, steps: &usize) -> bool {
        *steps == self.w.keys.len() + usize::from(self.w.keys.len() > 1)
    }
}
