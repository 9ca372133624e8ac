//! Papers and card sizes, by name or by measure.

use std::fmt;
use std::str::FromStr;

use super::length::in_millimetres;
use super::{INCH, Length, MM, Size};
use crate::basics::limits::MAX_LENGTH;
use crate::basics::names;
use crate::error::{Error, Result};
use crate::locale::{Argument, ToArgument};

/// A sheet of paper. It parses from a name (`a4`, `letter`) or a measure (`210x297mm`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(Measure);

/// A card's trimmed size. It parses from a name (`poker`) or a measure (`63x88mm`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardSize(Measure);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Measure {
    name: Option<&'static str>,
    size: Size,
}

const fn named(name: &'static str, width: f64, height: f64, unit: f64) -> Measure {
    Measure { name: Some(name), size: Size::new(width * unit, height * unit) }
}

impl Paper {
    pub(crate) const A4: Self = Self(named("A4", 210.0, 297.0, MM));
    pub(crate) const LETTER: Self = Self(named("Letter", 8.5, 11.0, INCH));
    pub(crate) const NAMED: &[(&str, Self)] = &[
        ("a4", Self::A4),
        ("letter", Self::LETTER),
        ("legal", Self(named("Legal", 8.5, 14.0, INCH))),
        ("a3", Self(named("A3", 297.0, 420.0, MM))),
        ("a5", Self(named("A5", 148.0, 210.0, MM))),
        ("tabloid", Self(named("Tabloid", 11.0, 17.0, INCH))),
    ];

    pub(crate) fn size(self) -> Size {
        self.0.size
    }

    /// The named papers that are larger than this one, smallest first and its own kind before others.
    pub(crate) fn larger(self) -> Vec<(&'static str, Self)> {
        let mut papers = Self::NAMED.to_vec();
        papers.retain(|(_, paper)| paper.size().area() > self.size().area());
        papers.sort_by_key(|(_, paper)| {
            (paper.is_in_inches() != self.is_in_inches(), paper.size().area() as u64)
        });
        papers
    }

    pub(crate) fn is_in_inches(self) -> bool {
        (self.size().width / INCH * 2.0).fract() == 0.0
    }

    pub(crate) fn upright(self) -> Size {
        Size::new(self.size().min_side(), self.size().max_side())
    }
}

impl CardSize {
    pub(crate) const POKER: Self = Self(named("poker", 2.5, 3.5, INCH));
    pub(crate) const BRIDGE: Self = Self(named("bridge", 2.25, 3.5, INCH));
    pub(crate) const TAROT: Self = Self(named("tarot", 2.75, 4.75, INCH));
    pub(crate) const JUMBO: Self = Self(named("jumbo", 3.5, 5.5, INCH));
    pub(crate) const BUSINESS: Self = Self(named("business", 3.5, 2.0, INCH));
    pub(crate) const INDEX: Self = Self(named("index", 5.0, 3.0, INCH));
    pub(crate) const A6: Self = Self(named("A6", 105.0, 148.0, MM));
    pub(crate) const NAMED: &[(&str, Self)] = &[
        ("poker", Self::POKER),
        ("bridge", Self::BRIDGE),
        ("tarot", Self::TAROT),
        ("jumbo", Self::JUMBO),
        ("business", Self::BUSINESS),
        ("index", Self::INDEX),
        ("a7", Self(named("A7", 74.0, 105.0, MM))),
        ("a6", Self::A6),
    ];
    /// The upright sizes to try, smallest first, when a deck outgrows a poker card.
    pub(crate) const LADDER: &[Self] = &[
        Self::POKER,
        Self::TAROT,
        Self::JUMBO,
        Self::A6,
        Self(named("A5", 148.0, 210.0, MM)),
        Self(Paper::A4.0),
    ];

    pub(crate) const fn of(size: Size) -> Self {
        Self(Measure { name: None, size })
    }

    pub(crate) fn size(self) -> Size {
        self.0.size
    }

    /// The variables that a message names it by: `$card` and `$size`.
    pub(crate) fn blame(self, error: Error) -> Error {
        let name = self.0.name.map_or("measured".into(), str::to_lowercase);
        error.with("card", name).with("size", self.size())
    }

    /// As a user would type it.
    pub(crate) fn typed(self) -> String {
        let whole = |side: f64| (side / MM + 1e-6).floor();
        match Self::NAMED.iter().find(|(_, known)| *known == self) {
            Some((name, _)) => (*name).into(),
            None => format!("{}x{}mm", whole(self.size().width), whole(self.size().height)),
        }
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text, Self::NAMED, Self)
    }
}

impl FromStr for CardSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text, Self::NAMED, Self)
    }
}

fn parse<T: Clone>(text: &str, table: &[(&str, T)], wrap: fn(Measure) -> T) -> Result<T> {
    if !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-')) {
        return names::find(text, table).map_err(|error| error.advise("measure-or-size-example"));
    }
    let not_a_size =
        || Error::refusal("measure-not-a-size").with("text", text).advise("measure-size-example");
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
    let (width, height) = Length::pair(width, height)?;
    let size = Size::new(width.points(), height.points());
    if !(10.0 * MM..=MAX_LENGTH).contains(&size.min_side()) {
        return Err(Error::refusal("measure-too-small")
            .with("size", size)
            .advise("measure-least-side"));
    }
    Ok(wrap(Measure { name: None, size }))
}

/// Its name, or its measure in the reader's units.
impl ToArgument for Paper {
    fn to_argument(&self) -> Argument {
        self.0.name.map_or_else(|| self.size().to_argument(), |name| name.to_argument())
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name {
            Some(name) => f.pad(name),
            None => f.pad(&in_millimetres(self.size)),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for CardSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
