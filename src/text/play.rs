//! The part of a web page that can be played.

use askama::Template;
use serde_json::json;

use super::Trick;

/// Markup that stays hidden until its script brings it to life.
#[derive(Clone)]
pub struct Game {
    pub markup: String,
    pub script: &'static str,
}

#[derive(Template)]
#[template(path = "play.html")]
struct Guessing<'a> {
    t: &'a Trick,
    decks: String,
}

impl Game {
    pub fn guessing(t: &Trick) -> Self {
        Self {
            markup: Guessing { t, decks: t.as_json() }.to_string(),
            script: include_str!("../../templates/html/guess.js"),
        }
    }
}

impl Trick {
    /// The deck and its companion, for a page's script.
    pub(super) fn as_json(&self) -> String {
        let deck = |t: &Trick| {
            let secrets: Vec<u32> = (1..=t.max).collect();
            let question =
                t.say("play-question").with("number", "{number}").with("count", "{count}");
            json!({
                "labels": t.labels(&secrets),
                "labelled": t.is_labelled(),
                "question": question.text(),
                "multiplies": !t.adds(),
                "digits": t.has_colour_digits(),
                "cards": t.cards(),
            })
        };
        json!(self.with_companion().iter().map(deck).collect::<Vec<_>>()).to_string()
    }
}
