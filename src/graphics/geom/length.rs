//! Lengths as users write them.

use std::fmt;
use std::str::FromStr;

use super::{INCH, MM, Size};
use crate::basics::limits::MAX_LENGTH;
use crate::basics::numbers::rounded;
use crate::error::{Error, Hint, Result};
use crate::locale::{Argument, ToArgument};

const UNITS: [(&str, f64); 5] =
    [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("\"", INCH), ("pt", 1.0)];

/// A distance on paper. It parses from text with a unit: `3mm`, `0.5cm`, `0,5cm`, `1/8in` or `9pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    /// So many millimetres.
    pub const fn mm(millimetres: f64) -> Self {
        Self(millimetres * MM)
    }

    /// So many inches.
    pub const fn inches(inches: f64) -> Self {
        Self(inches * INCH)
    }

    /// The length in points, of which 72 make an inch.
    pub const fn points(self) -> f64 {
        self.0
    }

    /// One unit at the end serves both, as in `63x88mm`.
    pub(crate) fn pair(first: &str, second: &str) -> Result<(Self, Self)> {
        Ok((parse(first, split_unit(second).1)?, parse(second, None)?))
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text, None)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} mm", rounded(self.0 / MM, 2))
    }
}

impl ToArgument for Length {
    fn to_argument(&self) -> Argument {
        Argument::Length(micrometres(self.0))
    }
}

impl ToArgument for Size {
    fn to_argument(&self) -> Argument {
        Argument::Size(micrometres(self.width), micrometres(self.height))
    }
}

fn micrometres(points: f64) -> i64 {
    (points / MM * 1000.0).round() as i64
}

/// `63.5 × 88.9 mm`, which reads back as a size.
pub(super) fn in_millimetres(size: Size) -> String {
    format!("{} × {} mm", rounded(size.width / MM, 1), rounded(size.height / MM, 1))
}

fn parse(text: &str, fallback_unit: Option<f64>) -> Result<Length> {
    let shown = text.trim();
    let (number, unit) = split_unit(text);
    let Some(number) = parse_number(&number) else {
        return Err(Error::refusal("measure-not-a-length")
            .with("text", shown)
            .advise("measure-length-example"));
    };
    // Zero is zero in any unit.
    let Some(unit) = unit.or(fallback_unit).or((number == 0.0).then_some(1.0)) else {
        return Err(Error::refusal("measure-no-unit")
            .with("text", shown)
            .advise(Hint::new("measure-add-unit").with("text", shown)));
    };
    if (number * unit).abs() > MAX_LENGTH {
        return Err(Error::refusal("measure-too-long")
            .with("text", shown)
            .advise("measure-longest"));
    }
    Ok(Length(number * unit))
}

fn split_unit(text: &str) -> (String, Option<f64>) {
    let text = text.trim().to_lowercase();
    let split = |&(name, points): &(&str, f64)| {
        Some((text.strip_suffix(name)?.trim().into(), Some(points)))
    };
    UNITS.iter().find_map(split).unwrap_or((text, None))
}

fn parse_number(text: &str) -> Option<f64> {
    let value: f64 = match text.split_once('/') {
        Some((above, below)) => above.parse::<f64>().ok()? / below.parse::<f64>().ok()?,
        None => text.replace(',', ".").parse().ok()?,
    };
    value.is_finite().then_some(value)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::graphics::geom::{CardSize, Paper};

    #[test]
    fn every_unit_gives_the_same_inch() {
        for text in ["1in", "25.4mm", "2.54 CM", "72pt", "8/8in", " 1\" "] {
            assert!((text.parse::<Length>().unwrap().points() - 72.0).abs() < 1e-9, "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused_with_a_hint() {
        for text in ["", "3", "mm", "NaNmm", "infin", "1/0in", "1e9mm", "3,5,1mm"] {
            assert!(!text.parse::<Length>().unwrap_err().hints().is_empty(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::basics::random::seeded_cases())]

        #[test]
        fn a_shown_length_reads_back(hundredths in -500_000..500_000) {
            let length = Length::mm(f64::from(hundredths) / 100.0);
            prop_assert_eq!(length.to_string().parse::<Length>()?, length);
        }

        #[test]
        fn any_text_gives_a_usable_measure_or_a_hint(
            text in "(-?[0-9]{1,3}([./e][0-9]{1,3})? ?(mm|CM|in|pt|\")?[x×]?|inf|nan|\\PC){0,3}",
        ) {
            let sides = |size: Size| vec![size.width, size.height];
            let read = [
                (0.0, text.parse().map(|length: Length| vec![length.points().abs()])),
                (10.0 * MM, text.parse().map(|paper: Paper| sides(paper.size()))),
                (10.0 * MM, text.parse().map(|card: CardSize| sides(card.size()))),
            ];
            for (least, result) in read {
                match result {
                    Ok(all) => prop_assert!(all.iter().all(|side| (least..=MAX_LENGTH).contains(side))),
                    Err(error) => prop_assert!(!error.hints().is_empty()),
                }
            }
        }
    }

    #[test]
    fn a_pair_shares_its_last_unit() {
        let pair = |text: &str| {
            let (first, second) = text.split_once('x').unwrap();
            Length::pair(first, second).unwrap()
        };
        assert_eq!(pair("63x88mm"), (Length::mm(63.0), Length::mm(88.0)));
        assert_eq!(pair("2inx88mm"), (Length::inches(2.0), Length::mm(88.0)));
    }
}
