//! The short texts on a deck's cards and sheets.

use super::Narrator;

impl Narrator {
    /// The question for the foot of each card, in wordings from the longest to the shortest.
    pub fn questions(&self) -> Vec<String> {
        let ids: &[_] = match (self.is_coloured(), self.is_labelled()) {
            (false, _) => &["card-is-it-here"],
            (true, false) => &["card-here-and-how", "card-how"],
            (true, true) => &["card-here-and-beside", "card-beside"],
        };
        ids.iter().map(|id| self.say(id).text()).collect()
    }

    pub fn trick_name(&self) -> String {
        self.say("card-trick-name").text()
    }

    /// The user's title, or else the trick's name.
    pub fn title(&self) -> String {
        self.options.title.clone().unwrap_or_else(|| self.trick_name())
    }

    pub fn invitation(&self) -> String {
        self.say("card-invitation").text()
    }
}
