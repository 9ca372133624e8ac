//! The colours of a look.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    /// The ground of a face.
    pub paper: Colour,
    pub text: Colour,
    /// A face's border, and the words in it.
    pub line: Colour,
    /// Ornament on a face, which must not compete with the entries.
    pub faint: Colour,
    /// Hearts and diamonds.
    pub red: Colour,
    /// The colour of each group on a card, in order. `text/hue.rs` names them.
    pub hues: [Colour; 6],
    /// The ground of a back.
    pub ground: Colour,
    /// A back's ornament: its main colour, its second, and one close to the ground's.
    pub figure: Colour,
    pub trim: Colour,
    pub shade: Colour,
    /// Headings and rules on white paper.
    pub accent: Colour,
    /// Whether to do without washes and coloured pictures.
    pub is_thrifty: bool,
}

impl Palette {
    /// Every look, in black ink.
    pub const BLACK: Self = Self {
        paper: Colour::WHITE,
        text: Colour::BLACK,
        line: Colour::BLACK,
        faint: Colour::GREY,
        red: Colour::BLACK,
        hues: [Colour::BLACK; 6],
        ground: Colour::WHITE,
        figure: Colour::BLACK,
        trim: Colour::SLATE,
        shade: Colour::GREY,
        accent: Colour::BLACK,
        is_thrifty: true,
    };

    /// Colours that can be named in one word, and that have 4.5:1 contrast on white.
    pub const HUES_ON_WHITE: [Colour; 6] = [
        Colour::ink(0x0072b2, [84, 44, 0, 10]),
        Colour::ink(0xbf5400, [0, 69, 100, 26]),
        Colour::BLACK,
        Colour::ink(0x117733, [75, 0, 95, 43]),
        Colour::ink(0xd01c7c, [0, 97, 3, 13]),
        Colour::ink(0x662d9c, [76, 98, 0, 0]),
    ];

    /// The same, deepened for a tinted ground.
    pub const HUES_ON_CREAM: [Colour; 6] = [
        Colour::ink(0x0063a5, [89, 54, 0, 13]),
        Colour::ink(0xab4700, [0, 72, 100, 36]),
        Colour::BLACK,
        Colour::ink(0x0d6b2c, [74, 0, 95, 51]),
        Colour::ink(0xbe1470, [0, 96, 4, 23]),
        Colour::ink(0x662d9c, [76, 98, 0, 0]),
    ];

    pub fn is_black(&self) -> bool {
        *self == Self::BLACK
    }

    pub fn hue(&self, group: usize) -> Colour {
        self.hues[group % self.hues.len()]
    }

    pub fn of_suit(&self, suit: &str) -> Colour {
        if matches!(suit, "♥" | "♦") { self.red } else { self.text }
    }

    /// The paler of a face's two colours, as a ground for what was drawn on white.
    pub fn light(&self) -> Colour {
        if self.paper.is_dark() { self.text } else { self.paper }
    }

    pub fn dark(&self) -> Colour {
        if self.ground.is_dark() { self.ground } else { Colour::BLACK }
    }

    /// A patch of colour, or in black ink its outline.
    pub fn patch(&self, frame: &mut Frame, path: BezPath, colour: Colour) {
        match self.is_black() {
            true => frame.stroke(path, Stroke::new(Colour::BLACK, 0.5)),
            false => frame.fill(path, colour),
        }
    }
}
