//! The text that a workbook's cell shows.

use calamine::DataRef;

use crate::list::table::{Flaw, trim};

/// `None` for a blank. A workbook stores a number apart from its format, so `007` may be 7 shown as `000`.
pub fn shown(value: &DataRef, format: Option<&str>) -> Option<(String, Option<Flaw>)> {
    let text =
        |text: &str| Some((trim(text).to_owned(), None)).filter(|(text, _)| !text.is_empty());
    let number = |number: f64| match formatted(number, format.unwrap_or("General")) {
        Some(text) => Some((text, None)),
        None => Some((general(number), Some(Flaw::FormattedNumber))),
    };
    match value {
        DataRef::Empty => None,
        DataRef::String(string) => text(string),
        DataRef::SharedString(string) => text(string),
        DataRef::Bool(truth) => text(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::Int(integer) => number(*integer as f64),
        DataRef::Float(float) => number(*float),
        DataRef::Error(error) => Some((error.to_string(), Some(Flaw::Error))),
        // How a date looks depends on the reader's country, and it is often what a spreadsheet made of "1/2".
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            Some(("(date)".to_owned(), Some(Flaw::Date)))
        }
    }
}

/// Spreadsheets keep 15 significant digits, which hides the noise in 0.1 + 0.2.
fn general(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Follows the formats that look the same everywhere: leading zeros, fixed decimals and percentages.
fn formatted(number: f64, format: &str) -> Option<String> {
    if format == "@" || format.eq_ignore_ascii_case("General") {
        return Some(general(number));
    }
    let (digits, scale, unit) =
        format.strip_suffix('%').map_or((format, 1.0, ""), |digits| (digits, 100.0, "%"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty()
        || digits.len() > 30
        || !whole.chars().chain(fraction.chars()).all(|c| c == '0')
    {
        return None;
    }
    let (width, places) = (digits.len(), fraction.len());
    // Spreadsheets round halves away from zero, where Rust's formatting rounds them to even.
    let step = 10f64.powi(places as i32);
    let size = general(number.abs() * scale * step).parse::<f64>().ok()?.round() / step;
    let sign = if number < 0.0 && size > 0.0 { "-" } else { "" };
    Some(format!("{sign}{size:0width$.places$}{unit}"))
}
