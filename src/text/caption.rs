//! Short texts for cards, sheets and figures.

use askama::Template;

use crate::graphics::geom::Paper;
use crate::guess::label::Subject;
use crate::options::{Duplex, Ink, KeyPlace};

#[derive(Template)]
#[template(path = "captions.txt")]
pub enum Caption {
    Noun {
        subject: Subject,
        plural: bool,
    },
    /// A noun with "a" or "an".
    A {
        noun: String,
    },
    The {
        subject: Subject,
    },
    ColourName {
        group: usize,
    },
    ShapeName {
        group: usize,
    },
    /// How many times a group counts its card's key, in words.
    Times {
        group: usize,
    },
    /// In words if it is small.
    Spelt {
        number: usize,
    },
    /// Joined with commas and a last "and".
    Listed {
        items: Vec<String>,
    },
    Corner {
        place: KeyPlace,
    },
    TrickName {
        subject: Subject,
    },
    IsItHere {
        subject: Subject,
    },
    HereAndHow {
        subject: Subject,
        ink: Ink,
    },
    WhichShape {
        subject: Subject,
        ink: Ink,
    },
    ThinkOf {
        subject: Subject,
        max: u32,
    },
    HowToPrint {
        paper: Paper,
        flip: Option<Duplex>,
        folded: bool,
    },
    Container {
        is_a_box: bool,
    },
    MatchingTrick,
    PublishedPhrase,
    /// For an exercise: exactly one of its words is the wrong length.
    FaultyPhrase,
    SetName {
        letters: String,
    },
    Millimetres {
        count: u32,
    },
    Inches {
        count: u32,
    },
    PageNumber {
        number: usize,
        count: usize,
    },
    Base {
        base: u64,
    },
}

impl Caption {
    pub fn text(&self) -> String {
        self.to_string()
    }
}

impl Subject {
    fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Day)
    }

    pub(crate) fn noun(self) -> String {
        Caption::Noun { subject: self, plural: false }.text()
    }

    pub(crate) fn plural(self) -> String {
        Caption::Noun { subject: self, plural: true }.text()
    }
}
