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
    pub(crate) const A3: Self = Self(named("A3", 297.0, 420.0, MM));
    pub(crate) const LETTER: Self = Self(named("Letter", 8.5, 11.0, INCH));
    pub(crate) const NAMED: &[(&str, Self)] = &[
        ("a4", Self::A4),
        ("letter", Self::LETTER),
        ("legal", Self(named("Legal", 8.5, 14.0, INCH))),
        ("a3", Self::A3),
        ("a5", Self(named("A5", 148.0, 210.0, MM))),
        ("tabloid", Self(named("Tabloid", 11.0, 17.0, INCH))),
    ];

    pub(crate) fn size(self) -> Size {
        self.0.size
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

    /// For messages: `a poker card`, `an A6 card`, `a card of 63 × 88 mm`.
    pub(crate) fn in_a_sentence(self) -> String {
        match self.0.name {
            Some(name) if name.starts_with(['A', 'i']) => format!("an {name} card"),
            Some(name) => format!("a {name} card"),
            None => format!("a card of {self}"),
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
        parse("paper", text, Self::NAMED, Self)
    }
}

impl FromStr for CardSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse("card size", text, Self::NAMED, Self)
    }
}

fn parse<T: Clone>(
    what: &str,
    text: &str,
    table: &[(&str, T)],
    wrap: fn(Measure) -> T,
) -> Result<T> {
    const EXAMPLE: &str = "give a width and a height with a unit, such as 63x88mm or 4x6in";
    if !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-')) {
        return names::find(what, text, table).map_err(|error| error.hint(format!("or {EXAMPLE}")));
    }
    let not_a_size =
        || Error::usage(format!("'{}' is not a {what}", text.escape_debug())).hint(EXAMPLE);
    let (width, height) = Length::pair(text, &['x', 'X', '×']).ok_or_else(not_a_size)??;
    let size = Size::new(width.points(), height.points());
    if !(10.0 * MM..=MAX_LENGTH).contains(&size.min_side()) {
        return Err(Error::usage(format!("a {what} of {} is too small", in_millimetres(size)))
            .hint("each side must be at least 10mm"));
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
