//! Filters for the templates.

use std::fmt::Display;

use askama::{Result, Values, filter_fn};

use super::Caption;
use crate::basics::numbers;

/// A count in words if it is small: `six`, `35`.
#[filter_fn]
pub fn spelt(count: impl Display, _: &dyn Values) -> Result<String> {
    let digits = count.to_string();
    Ok(digits.parse().map_or(digits, |number| Caption::Spelt { number }.text()))
}

/// With commas between the thousands.
#[filter_fn]
pub fn grouped(number: impl Display, _: &dyn Values) -> Result<String> {
    Ok(numbers::grouped(number))
}

/// `1, 2 and 4`.
#[filter_fn]
pub fn listed(items: impl IntoIterator<Item = impl Display>, _: &dyn Values) -> Result<String> {
    Ok(Caption::Listed { items: items.into_iter().map(|item| item.to_string()).collect() }.text())
}

/// `1, 2 and 4`, or for a long list its start and its end: `1, 3, 5, 7, … 63`.
#[filter_fn]
pub fn abridged(items: impl IntoIterator<Item = impl Display>, _: &dyn Values) -> Result<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    Ok(match &items[..] {
        [.., last] if items.len() > 13 => format!("{}, … {last}", items[..8].join(", ")),
        _ => Caption::Listed { items }.text(),
    })
}

/// Suits with a little air between them, that never breaks.
#[filter_fn]
pub fn spaced(suits: impl Display, _: &dyn Values) -> Result<String> {
    Ok(suits.to_string().chars().map(String::from).collect::<Vec<_>>().join("\u{202f}"))
}
