//! The classroom pack's documents.

use askama::Template;

use super::notation::{Markup, spaced};
use super::trick::Number;
use super::{Example, Section, Trick, Working};
use crate::guess::analysis::cards_by_place;
use crate::guess::exercise::{Pupil, Question, Strip};
use crate::locale::Saying;
use crate::options::Level;

/// A worksheet with its answers in it. The pupil's copy and the key are both taken from this.
#[derive(Template)]
#[template(path = "classroom/worksheet.xml")]
pub struct Worksheet<'a> {
    pub t: &'a Trick,
    pub pupil: &'a Pupil,
    pub questions: &'a [Question],
}

/// The heading of the marking key.
#[derive(Template)]
#[template(path = "classroom/answers.xml")]
pub struct Answers<'a> {
    pub t: &'a Trick,
}

#[derive(Template)]
#[template(path = "classroom/lesson.xml")]
pub struct Lesson<'a> {
    pub t: &'a Trick,
    pub pupils: usize,
    pub pages: PageCounts,
    /// The largest number on the blank cards.
    pub blank_max: u32,
}

/// How long each of the pack's other files is.
pub struct PageCounts {
    pub display: usize,
    pub cards: usize,
    /// How many pupils share a set of those cards.
    pub sharing: usize,
    pub blank_cards: usize,
    /// How many sets of blank cards that file holds.
    pub blank_sets: usize,
    pub handout: usize,
    pub worksheets: usize,
    pub answers: usize,
}

impl Worksheet<'_> {
    /// What it is labelled with, on the sheet and in the key.
    pub fn label(&self) -> String {
        match self.pupil {
            Pupil::Named { name, occurrence: 1 } => name.clone(),
            Pupil::Named { name, occurrence } => {
                self.t.say("worksheet-namesake").with("name", name).with("count", occurrence).text()
            }
            Pupil::Version { letters } => {
                self.t.say("worksheet-version").with("letters", letters).text()
            }
        }
    }

    /// A secret as this deck's scheme would write it.
    fn notation(&self, w: &Working) -> Markup {
        if self.t.is_greedy() {
            Markup(w.code())
        } else if self.t.adds() {
            w.in_base()
        } else {
            w.factorised()
        }
    }

    /// What a secret has on each card of a colour deck.
    fn shapes_of(&self, w: &Working) -> Saying {
        let t = self.t;
        t.lang.series(w.replies.iter().map(|reply| match reply.yes {
            true => t.say("worksheet-has-shape").about(t.hue(reply.group)).with("key", reply.card),
            false => t.say("worksheet-has-dash").with("key", reply.card),
        }))
    }

    fn gaps_answer(&self, strip: &Strip, gaps: &[usize]) -> Markup {
        let (t, missing) = (self.t, gaps.iter().map(|&gap| strip.numbers[gap]));
        let sums = t.lang.clauses(missing.clone().map(|number| t.working(number).sum()));
        Markup(format!("<b>{}</b>\u{2003}{sums}", t.lang.series(missing)))
    }

    fn box_answer(&self, strip: &Strip) -> Saying {
        let t = self.t;
        let answer = match t.is_coloured() {
            true => t.say("worksheet-shape-box-answer").about(t.hue(strip.group)),
            false => t.say("worksheet-box-answer"),
        };
        let unbroken = t.lang.series(&strip.numbers).text().replace(' ', "\u{a0}");
        answer.with("key", strip.card).with("numbers", unbroken)
    }

    fn best_base_answer(&self, max: impl Number, bases: &[(u64, u64)]) -> Markup {
        let t = self.t;
        let sum = |&(base, _): &(u64, u64)| {
            let places = cards_by_place(base, max.get().into()).into_iter();
            places.map(|cards| cards.to_string()).collect::<Vec<_>>().join(" + ")
        };
        let counts = t.lang.series(bases.iter().map(|(_, count)| count));
        let answer = t.say("worksheet-best-base-answer").with("counts", counts);
        let working = t
            .say("worksheet-best-base-working")
            .with("sums", t.lang.clauses(bases.iter().map(sum)));
        Markup(format!("{answer}\u{2003}{working}"))
    }
}
