//! The colours and shapes of a colour deck.

use super::Narrator;
use crate::locale::{Argument, Facts, Saying, ToArgument};

/// What the catalogue chooses by, in the order of a palette's hues and of the badges' outlines.
const HUES: [[&str; 2]; 6] = [
    ["blue", "circle"],
    ["orange", "square"],
    ["black", "diamond"],
    ["green", "house"],
    ["pink", "heart"],
    ["purple", "cloud"],
];

/// One row of the legend of a colour deck.
pub struct Hue {
    pub group: usize,
    pub digit: usize,
    /// `blue circle`, or `circle` in black ink.
    pub name: String,
    /// On a dark card, white stands in for black.
    is_on_dark: bool,
}

impl Facts for Hue {
    fn facts(&self) -> Vec<(&'static str, Argument)> {
        let on_its_ground = |name| if name == "black" && self.is_on_dark { "white" } else { name };
        let [colour, shape] = HUES[self.group].map(on_its_ground).map(ToArgument::to_argument);
        vec![("colour", colour), ("shape", shape), ("digit", self.digit.to_argument())]
    }
}

impl Narrator {
    pub fn hue(&self, group: usize) -> Hue {
        let is_on_dark = self.options.dress().palette.paper.is_dark();
        let hue = Hue { group, digit: group + 1, name: String::new(), is_on_dark };
        Hue { name: self.say("hue").about(&hue).text(), ..hue }
    }

    pub fn hues(&self) -> Vec<Hue> {
        (0..self.deck.colours()).map(|group| self.hue(group)).collect()
    }

    pub fn say_of_each_hue(&self, id: &'static str) -> Vec<Saying> {
        self.hues().iter().map(|hue| self.say(id).about(hue)).collect()
    }
}
