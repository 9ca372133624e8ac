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
        let decks = json!(t.with_companion().iter().map(deck).collect::<Vec<_>>()).to_string();
        Self {
            markup: Guessing { t, decks }.to_string(),
            script: include_str!("../../templates/html/guess.js"),
        }
    }
}
