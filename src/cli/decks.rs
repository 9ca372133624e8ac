//! Turns the options that name a deck into one.

use std::path::Path;

use super::flags::*;
use super::given::{Given, whole_number};
use super::inputs::Inputs;
use super::{conflicts, files};
use crate::error::{Error, Result};
use crate::guess::deck::{Deck, check_range};
use crate::guess::label::Labels;
use crate::guess::scheme::{self, Scheme};
use crate::guess::theme::Theme;
use crate::list::Purpose;
use crate::options::Level;

/// The deck, and a name for its files.
pub fn chosen(inputs: &mut Inputs) -> Result<(Deck, String)> {
    let given = inputs.given;
    conflicts::of_deck(given)?;
    let own_keys = given.text(KEYS)?.map(|list| scheme::from_keys(&keys(list)?)).transpose()?;
    let scheme = match &own_keys {
        Some(scheme) => scheme,
        None => named_scheme(given)?,
    };
    let (deck, subject) = if let Some(theme) = given.parsed::<Theme>(THEME)? {
        (theme.deck(scheme).map_err(|error| wrong_length(error, &theme))?, theme.to_string())
    } else if let Some(path) = given.path(WORDS) {
        let labels = Labels::words(inputs.list(path, Purpose::Words)?);
        (labelled(scheme, labels, path)?, files::slug(&files::stem(path)))
    } else if let Some(path) = given.path(PICTURES) {
        let labels = inputs.pictures(path)?;
        (labelled(scheme, Labels::pictures(labels), path)?, files::slug(&files::stem(path)))
    } else {
        let level = given.parsed::<Level>(LEVEL)?.unwrap_or_default();
        let max = given
            .number(MAX)?
            .map_or(Ok(crate::guess::exercise::range_for(level, scheme)), check_range)?;
        (Deck::new(scheme, max)?, format!("1-{max}"))
    };
    let name = format!("{}-{subject}", deck.scheme());
    Ok((deck, name.trim_end_matches('-').into()))
}

fn labelled(scheme: &dyn Scheme, labels: Result<Labels>, source: &Path) -> Result<Deck> {
    let labels = labels.map_err(|error| error.within(source.display().to_string()))?;
    Deck::labelled(scheme, labels).map_err(|error| wrong_length(error, &source.display()))
}

/// The scheme's own hint would be to change --max, which a list does not take.
fn wrong_length(error: Error, list: &dyn std::fmt::Display) -> Error {
    Error::new(format!("{list}: the scheme cannot take a list of this length: {error}"))
        .hint("change the list, or use --scheme binary")
}

fn named_scheme(given: &Given) -> Result<&'static dyn Scheme> {
    let scheme = scheme::named(given.text(SCHEME)?.unwrap_or("binary"))?;
    match given.has(COLOUR) && !scheme.profile().colours_are_digits {
        true => scheme::named(&format!("{}-colour", scheme.name())),
        false => Ok(scheme),
    }
}

/// Whole numbers with commas or spaces between.
fn keys(list: &str) -> Result<Vec<u32>> {
    let key = |text| Ok(u32::try_from(whole_number(text)?).unwrap_or(u32::MAX));
    let keys = list.split([',', ' ']).filter(|text| !text.is_empty()).map(key);
    keys.collect::<Result<_>>().map_err(|error| error.within(KEYS.to_string()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basics::random::seeded_cases;

    proptest! {
        #![proptest_config(seeded_cases())]

        #[test]
        fn a_key_list_reads_back(list: Vec<u32>, between in ", ?| {1,2}") {
            let text = list.iter().map(u32::to_string).collect::<Vec<_>>().join(&between);
            prop_assert_eq!(keys(&text)?, list);
        }

        #[test]
        fn any_text_gives_keys_that_work_or_a_hint(
            text in "(1,)?([1-9], ?){0,7}([0-9]{1,22}|[-+_., ]|\\PC){0,2}",
        ) {
            match keys(&text).and_then(|keys| scheme::from_keys(&keys)) {
                Ok(scheme) => prop_assert!(Deck::new(&scheme, scheme.default_max()).is_ok()),
                Err(error) => prop_assert!(!error.hints().is_empty()),
            }
        }
    }
}
