//! The lines of `cardgen play`.

use std::fmt;

use super::{Narrator, Working};

/// `Replies` gives those that mean no, then those that mean each group: a line each, with commas
/// between. `Verdict` has one working, or for a birthday the day's and the month's.
pub enum Dialogue<'a> {
    Welcome { t: &'a Narrator },
    Card { t: &'a Narrator, index: usize },
    Question { t: &'a Narrator, groups: usize },
    Replies { t: &'a Narrator },
    NotUnderstood { t: &'a Narrator },
    Lie { t: &'a Narrator, index: Option<usize> },
    Verdict { workings: &'a [Working] },
    NothingFits { t: &'a Narrator },
}

impl fmt::Display for Dialogue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let saying = match *self {
            Self::Welcome { t } if t.allows_a_lie() => {
                write!(f, "{} ", t.say("dialogue-welcome").text())?;
                t.say("dialogue-may-lie")
            }
            Self::Welcome { t } => t.say("dialogue-welcome"),
            Self::Card { t, index } => t.say("dialogue-card").with("number", index + 1),
            Self::Question { t, groups } if t.is_coloured() => {
                let colours = t.say_of_each_hue("hue.colour").into_iter().take(groups);
                t.say("dialogue-question-colours").with("colours", t.lang.series(colours))
            }
            Self::Question { t, .. } => t.say("dialogue-question"),
            Self::Replies { t } => return f.write_str(&replies(t).join("\n")),
            Self::NotUnderstood { t } => t.say("dialogue-not-understood"),
            Self::Lie { t, index: Some(index) } => t.say("dialogue-lie").with("number", index + 1),
            Self::Lie { t, index: None } => t.say("dialogue-truth"),
            Self::Verdict { workings } => {
                for w in workings.iter().filter(|w| w.keys.len() > 1) {
                    writeln!(f, "{}", w.sum())?;
                }
                match workings {
                    [] => return Ok(()),
                    [w] => w.lang.say("dialogue-found").about(w),
                    [day, .., month] => {
                        day.lang.say("dialogue-found-birthday").about(month).with("day", day.secret)
                    }
                }
            }
            Self::NothingFits { t } if t.is_labelled() => t.say("dialogue-no-entry"),
            Self::NothingFits { t } => t.say("dialogue-no-number"),
        };
        f.write_str(&saying.text())
    }
}

fn replies(t: &Narrator) -> Vec<String> {
    let mut replies = vec![format!("0,{}", t.say("dialogue-no-words").text())];
    for hue in t.hues() {
        let [colour, shape] = ["hue.colour", "hue.shape"].map(|id| t.say(id).about(&hue).text());
        replies.push(format!("{},{},{colour},{shape}", hue.digit, hue.name));
    }
    if !t.is_coloured() {
        replies.push(format!("1,{}", t.say("dialogue-yes-words").text()));
    }
    replies
}
