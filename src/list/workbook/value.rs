//! The text that a workbook's cell shows.

use calamine::Data;

use crate::list::grid::{Cell, Flaw, trim};

/// `None` for a blank. A number is stored apart from its format, so `007` may be 7 shown as `000`.
pub fn cell(column: usize, value: &Data, format: Option<&str>) -> Option<Cell> {
    let number = |number: f64| match format.map(|format| formatted(number, format)) {
        Some(Some(text)) => (text, None),
        Some(None) => (general(number), Some(Flaw::Refused("list-formatted-number"))),
        None => (general(number), Some(Flaw::UnknownFormat)),
    };
    let (text, flaw) = match value {
        Data::Empty => return None,
        Data::String(text) => (trim(text).into(), None),
        Data::Bool(truth) => (truth.to_string().to_uppercase(), None),
        Data::Int(integer) => number(*integer as f64),
        Data::Float(float) => number(*float),
        Data::Error(error) => (error.to_string(), Some(Flaw::Refused("list-cell-error"))),
        // How a date looks depends on the country, and it is often what a spreadsheet made of "1/2".
        _ => (value.to_string(), Some(Flaw::Refused("list-date"))),
    };
    (!text.is_empty()).then_some(Cell { column, text, flaw })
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
    let only_zeros = whole.chars().chain(fraction.chars()).all(|c| c == '0');
    if whole.is_empty() || digits.len() > 30 || !only_zeros {
        return None;
    }
    let (width, places) = (digits.len(), fraction.len());
    // Spreadsheets round halves away from zero, where Rust's formatting rounds them to even.
    let step = 10f64.powi(places as i32);
    let size = general(number.abs() * scale * step).parse::<f64>().ok()?.round() / step;
    let sign = if number < 0.0 && size > 0.0 { "-" } else { "" };
    Some(format!("{sign}{size:0width$.places$}{unit}"))
}
