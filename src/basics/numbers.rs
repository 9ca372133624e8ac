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
pub fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    // Adding zero turns a negative zero into a plain one.
    (value * scale).round() / scale + 0.0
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
    fn letters_run_on_past_z() {
        assert_eq!([0, 25, 26, 701, 702].map(lettered), ["A", "Z", "AA", "ZZ", "AAA"]);
    }
}
