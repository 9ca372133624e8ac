//! The part of a web page that can be played.

use serde_json::{Value, json};

use super::Narrator;
use super::hue::Hue;
use crate::label::{Art, Subject};
use crate::trick::prelude::*;

#[derive(Template)]
#[template(path = "guess/game/play.html")]
struct Guessing<'a> {
    t: &'a Narrator,
    decks: String,
}

/// What a player may spell out, where the cards have digits, or the other way about.
const NUMBERS_IN_WORDS: u32 = 12;

macro_rules! script {
    ($name:literal) => {
        include_str!(concat!("../../../../templates/guess/game/", $name, ".js"))
    };
}
pub(super) use script;

impl Guessing<'_> {
    /// Whether the player needs to be shown what there is to choose from.
    fn has_a_menu(&self) -> bool {
        let is_well_known = matches!(
            self.t.deck.labels().subject(),
            Subject::Month | Subject::Letter | Subject::PlayingCard
        );
        self.t.is_labelled() && !is_well_known
    }

    fn numbers_in_words(&self) -> String {
        let word = |number| self.t.lang.say("number-in-words").with("number", number).text();
        Vec::from_iter((1..=NUMBERS_IN_WORDS).map(word)).join(",")
    }
}

impl Narrator {
    pub fn game(&self) -> Game {
        Game {
            markup: Guessing { t: self, decks: self.as_json() }.to_string(),
            script: concat!(
                script!("deck"),
                script!("dealing"),
                script!("typed"),
                script!("guess")
            ),
            style: include_str!("../../../../templates/guess/game/style.css"),
            shelves: None,
        }
    }

    /// The deck and its companion, for a page's script.
    pub(super) fn as_json(&self) -> String {
        json!(Vec::from_iter(self.with_companion().iter().map(Self::deck_as_json))).to_string()
    }

    fn deck_as_json(&self) -> Value {
        let secrets: Vec<u32> = (1..=self.max).collect();
        let question =
            self.say("play-question").with("number", "{number}").with("count", "{count}");
        let signs = |label: &Label| match &label.art {
            Some(Art::Emoji(emoji)) => vec![emoji.clone()],
            Some(Art::Index { rank, suit }) => vec![rank.clone(), suit.clone()],
            _ => Vec::new(),
        };
        json!({
            "labels": self.labels(&secrets),
            "signs": Vec::from_iter(self.deck.labels().items().iter().map(signs)),
            "first": self.say("play-first-day").text(),
            "labelled": self.is_labelled(),
            "captioned": self.deck.labels().are_captioned(),
            "multiplies": !self.adds(),
            "sums": Vec::from_iter(secrets.iter().filter(|_| !self.deck.profile().has_plain_keys()).map(|it| self.working(it).terms())),
            "digits": self.has_colour_digits(),
            "cards": self.cards(),
            "suits": self.all_suits(),
            "question": question.text(),
            "found": self.say_of_each_secret("play-found"),
            "right": self.say_of_each_secret("play-right"),
            "wrong": self.say_of_each_secret("play-wrong"),
        })
    }

    /// A theme's entries have grammar of their own. Other secrets all share one wording.
    fn say_of_each_secret(&self, id: &'static str) -> Vec<String> {
        let forms = |secret| self.deck.labels().forms(secret);
        let inflects = (1..=self.max).any(|secret| !forms(secret).is_empty());
        let say = |secret| self.say(id).with("entry", "{secret}").with("forms", forms(secret));
        // The script sets it as text, where the grammar's tags round an entry would show.
        let plain = |secret| say(secret).text().replace("<bdi>", "").replace("</bdi>", "");
        (1..=if inflects { self.max } else { 1 }).map(plain).collect()
    }

    /// A button in a hue, on the ground that the hue has on the cards.
    pub(super) fn style_of(&self, hue: &Hue) -> String {
        let palette = self.options.dress().palette;
        let (line, ground, text) = (palette.hue(hue.group), palette.paper, palette.text);
        format!("border-color: {line}; background: {}; color: {text}", line.over(ground, 0.07))
    }
}
