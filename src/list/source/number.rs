//! The text that a workbook's number shows. `007` may be stored as 7, with the format `000`.

use std::collections::HashMap;

use crate::list::grid::Cell;

/// An Excel workbook's formats.
#[derive(Default)]
pub struct Formats {
    /// The workbook's own, by their ids.
    pub codes: HashMap<usize, String>,
    /// For each style of cell, the id of its format.
    pub of_styles: Vec<usize>,
}

impl Formats {
    pub fn cell(&self, column: usize, number: f64, style: usize) -> Cell {
        let id = self.of_styles.get(style).copied().unwrap_or(0);
        let code = self.codes.get(&id).map_or_else(|| built_in(id), String::as_str);
        match formatted(number, code) {
            Some(text) => Cell { column, text, flaw: None },
            // How a date looks depends on the country, and it is often what a spreadsheet made of "1/2".
            None if is_a_date(code) => {
                Cell { column, text: general(number), flaw: Some("list-date") }
            }
            None => Cell { column, text: general(number), flaw: Some("list-formatted-number") },
        }
    }
}

/// Of those that cannot be followed, only the kind matters.
fn built_in(id: usize) -> &'static str {
    match id {
        1 => "0",
        2 => "0.00",
        9 => "0%",
        10 => "0.00%",
        14..=22 | 27..=36 | 45..=47 | 50..=58 => "d",
        3..=48 => "#",
        _ => "General",
    }
}

fn is_a_date(code: &str) -> bool {
    let unquoted = code.split(['"', '[', ']']).step_by(2).take(20);
    unquoted
        .flat_map(|it| it.chars().take(100))
        .any(|letter| "dmyhs".contains(letter.to_ascii_lowercase()))
}

/// Spreadsheets keep 15 significant digits, which hides the noise in 0.1 + 0.2.
pub fn general(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Follows the formats that look the same everywhere: leading zeros, fixed decimals and percentages.
fn formatted(number: f64, format: &str) -> Option<String> {
    if format == "@" || format.eq_ignore_ascii_case("General") {
        return Some(general(number));
    }
    if format.len() > 30 {
        return None;
    }
    let (digits, scale, unit) =
        format.strip_suffix('%').map_or((format, 1.0, ""), |digits| (digits, 100.0, "%"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let only_zeros = whole.chars().chain(fraction.chars()).all(|c| c == '0');
    if whole.is_empty() || !only_zeros {
        return None;
    }
    let (width, places) = (digits.len(), fraction.len());
    // Spreadsheets round halves away from zero, where Rust's formatting rounds them to even.
    let step = 10f64.powi(places as i32);
    let size = general(number.abs() * scale * step).parse::<f64>().ok()?.round() / step;
    let sign = if number < 0.0 && size > 0.0 { "-" } else { "" };
    Some(format!("{sign}{size:0width$.places$}{unit}"))
}
