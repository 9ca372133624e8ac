//! One question of a worksheet or an exit ticket, with its answer in it.

use askama::filters::HtmlSafe;

use crate::trick::guess::analysis::cards_by_place;
use crate::trick::guess::exercise::{MOST_BUILT_GROUPS, Question, Strip};
use crate::trick::guess::prose::narrator::Number;
use crate::trick::guess::prose::{Narrator, Section, Working};
use crate::trick::prelude::*;

/// With more cards than this, pupils head the boxes that they need.
const MOST_BOXES: usize = 7;

#[derive(Template)]
#[template(path = "guess/classroom/question.xml")]
pub struct Asked<'a> {
    pub t: &'a Narrator,
    pub question: &'a Question,
    /// Whether it is for a slip of paper, and so must be short.
    pub is_brief: bool,
}

impl HtmlSafe for Asked<'_> {}

impl Asked<'_> {
    /// Every suit of the deck, far enough apart to be ringed.
    fn suits_to_ring(&self) -> String {
        Vec::from_iter(self.t.all_suits().chars().map(String::from)).join("\u{2003}\u{2003}")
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
