//! Numbers as they are written in messages and prose.

use std::ops::RangeInclusive;

use crate::error::{Error, Hint};
use crate::locale::Field;

/// `usual` is the value to propose instead.
pub fn out_of_range(field: Field, number: u64, allowed: RangeInclusive<u64>, usual: u64) -> Error {
    let hint = Hint::new("typed-choose-between")
        .with("least", allowed.start())
        .with("most", allowed.end());
    let error = Error::refusal("typed-out-of-range").with("field", field).with("number", number);
    error.about(field).advise(hint.setting(field, usual))
}

/// Rounded to `places` decimals, without trailing zeros.
pub fn rounded(value: f64, places: u32) -> f64 {
    let scale = f64::from(10_u32.pow(places));
    nearest(value * scale) / scale
}

/// The nearest whole number, and never a negative zero. On most processors `f64::round` is a call
/// into the C library, and every glyph of a PDF needs several.
pub fn nearest(value: f64) -> f64 {
    const ALL_WHOLE: f64 = (1_u64 << 52) as f64;
    if value.abs() < ALL_WHOLE { (value + 0.5_f64.copysign(value)) as i64 as f64 } else { value }
}

/// `A` to `Z`, then `AA`: a spreadsheet's columns, and names for sets that bring no stray digits.
pub fn lettered(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", lettered(before - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero_and_zero_has_no_sign() {
        let values = [2.5, -2.5, 2.49, -0.2, 1e300, f64::INFINITY];
        assert_eq!(values.map(nearest), values.map(f64::round));
        assert_eq!(rounded(-0.001, 2).to_string(), "0");
        assert!(nearest(f64::NAN).is_nan());
    }

    #[test]
    fn letters_run_on_past_z() {
        assert_eq!([0, 25, 26, 701, 702].map(lettered), ["A", "Z", "AA", "ZZ", "AAA"]);
    }
}
