//! Text before shaping (pieces and their styles) and after (lines of glyphs).

use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::face::{Face, GEOMETRIC, ROUNDED, SERIF};
use crate::graphics::colour::Colour;
use crate::graphics::geom::{Affine, Outline, Rect};
use crate::locale::Language;

pub(super) const SOFT_HYPHEN: &str = "\u{ad}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
    Italic,
}

/// Each but the first has a single weight, and belongs to a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typeface {
    #[default]
    Text,
    Serif,
    Geometric,
    Rounded,
}

impl Typeface {
    pub(super) fn face(self) -> Option<&'static Face> {
        match self {
            Self::Text => None,
            Self::Serif => Some(&SERIF),
            Self::Geometric => Some(&GEOMETRIC),
            Self::Rounded => Some(&ROUNDED),
        }
    }

    /// Whether it has every letter of a text, whole or as a letter and its accents.
    pub fn covers(self, text: &str) -> bool {
        let Some(face) = self.face() else { return true };
        let has = |letter: char| face.has(letter) || letter.nfd().all(|part| face.has(part));
        text.chars().filter(|c| c.is_alphabetic()).all(has)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hyphenation {
    pub(super) patterns: hypher::Lang,
    /// Whether a word may be broken to fill a line, and not only when no line could hold it.
    pub(super) fills_lines: bool,
}

impl Hyphenation {
    /// `None` for a language whose words are short enough to go whole.
    pub fn of(language: Language, fills_lines: bool) -> Option<Self> {
        language.hyphenation_patterns().map(|patterns| Self { patterns, fills_lines })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub typeface: Typeface,
    pub size: f64,
    pub weight: Weight,
    pub colour: Colour,
    /// Height of the baseline above the line's own, for superscripts and subscripts.
    pub rise: f64,
    /// The user's font leads on cards; elsewhere it only fills gaps.
    pub on_card: bool,
    pub hyphenation: Option<Hyphenation>,
}

impl Style {
    pub const fn new(size: f64) -> Self {
        Self {
            typeface: Typeface::Text,
            size,
            weight: Weight::Regular,
            colour: Colour::BLACK,
            rise: 0.0,
            on_card: false,
            hyphenation: None,
        }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn italic(self) -> Self {
        Self { weight: Weight::Italic, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn on_card(self) -> Self {
        Self { on_card: true, ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Text(&'a str, Style),
    /// Room of this width, kept for something drawn in the line.
    Gap(f64),
}

impl Piece<'_> {
    /// Stands in the text where a gap goes, as parley requires.
    pub(super) const GAP: &'static str = "\u{FFFC}";

    pub(super) fn text(&self) -> &str {
        match self {
            Self::Text(text, _) => text,
            Self::Gap(_) => Self::GAP,
        }
    }
}

/// One line of set text, starting at x = 0 with its baseline at y = 0.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub spans: Vec<Span>,
    /// For each gap on the line, its index among the pieces and where it starts.
    pub gaps: Vec<(usize, f64)>,
    pub width: f64,
}

#[derive(Clone, Debug)]
pub struct Span {
    pub x: f64,
    pub style: Style,
    pub run: Arc<Run>,
}

/// Glyphs of one face, left to right. They are measured in ems, so one run serves any size.
#[derive(Debug)]
pub struct Run {
    pub face: Face,
    pub glyphs: Vec<Glyph>,
    /// In reading order, which is the reverse of the glyphs' in a right-to-left script.
    pub text: String,
    /// Left to right, if the script runs the other way. A soft hyphen has one too, because its
    /// glyph is the ordinary hyphen's and cannot say what it stands for. Otherwise there are none.
    pub reversed: Vec<Cluster>,
}

/// Glyphs and characters that cannot be matched one to one: a ligature, or a letter and its marks.
#[derive(Clone, Debug)]
pub struct Cluster {
    pub x: f64,
    pub width: f64,
    pub glyphs: Range<usize>,
    pub text: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    pub x: f64,
    pub y: f64,
    /// The part of the run's text that it stands for; empty for later glyphs of a cluster.
    pub text: Range<usize>,
}

impl Line {
    /// Whether its last word goes on in the next line.
    pub fn is_hyphenated(&self) -> bool {
        self.spans.last().is_some_and(|span| span.run.text == SOFT_HYPHEN)
    }

    /// The box round what is really drawn, which an unknown font may put anywhere.
    pub fn ink(&self) -> Rect {
        let boxes = self.spans.iter().flat_map(|span| {
            let place = Affine::translate((span.x, -span.style.rise)).pre_scale(span.style.size);
            span.run.glyphs.iter().filter_map(move |glyph| {
                let outline = span.run.face.outline(glyph.id);
                let place = place.pre_translate((glyph.x, glyph.y).into());
                (!outline.is_empty()).then(|| place.transform_rect_bbox(outline.bounding_box()))
            })
        });
        boxes.reduce(|a, b| a.union(b)).unwrap_or_default()
    }
}

/// How narrow some text can be set without breaking a word but at a hyphen, and how wide it is on one line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Widths {
    pub least: f64,
    pub most: f64,
}
