//! The fields that choose a deck, the rules between them, and their defaults.

use super::exercise::range_for;
use super::scheme::{self, REGISTRY, Remainders, Rule, Scheme};
use crate::request::choices::exclusions::{Reason, Rules};
use crate::request::choices::fields::fields;
use crate::request::choices::kind::{Kind, Type, whole_number};
use crate::request::choices::target::role::*;
use crate::trick::prelude::*;

/// Where a deck's entries can come from.
const SOURCES: [Field; 3] = [Field::THEME, Field::PICTURES, Field::WORDS];

const KEY_LIST: Type = Type::checked(Kind::Text, |text| keys(text).map(drop)).in_series();
const SCHEME: Type = Type {
    choices: || REGISTRY.iter().map(|scheme| scheme.name()).collect(),
    ..Type::checked(Kind::Choice, |name| scheme::named(name).map(drop))
};

fields! {
    "operand" {
        /// A number, or a word of the deck
        SECRET "secret" "SECRET" Type::TEXT, 0;
    }
    "deck" {
        /// binary (the default), base3 to base16, fibonacci, prime, hamming, window, balanced3 or remainders
        SCHEME "scheme" "NAME" SCHEME, CHOICES;
        /// Colours and shapes stand for digits (base3 to base7)
        COLOUR "colour" "" Type::SWITCH, CHOICES;
        /// The largest secret number
        MAX "max" "N" Type::NUMBER, CHOICES;
        /// The number of cards
        CARDS "cards" "N" Type::NUMBER, 0;
        /// Your own keys, such as 1,2,4,8,15,28,56
        KEYS "keys" "LIST" KEY_LIST, CHOICES;
        /// What the remainders cards divide by: two or more of 2 to 7, such as 3,5,7
        MODULI "moduli" "LIST" KEY_LIST, CHOICES;
    }
}

pub fn rules(rules: &mut Rules) {
    rules.rule_out(&[Field::SCHEME, Field::COLOUR], Field::KEYS, "request-keys-are-a-scheme");
    let name = plain_scheme(rules.request).map(|scheme| scheme.name());
    if name != Ok(Remainders::USUAL.name()) || rules.request.has(Field::KEYS) {
        let supply = Some((Field::SCHEME, "remainders"));
        rules.exclude(&[Field::MODULI], Reason::Lacks("request-needs-remainders", supply));
    }
    if let Err(error) = coloured_scheme(rules.request) {
        rules.exclude(&[Field::COLOUR], Reason::Fault(error));
    }
    for source in SOURCES {
        rules.rule_out(&[Field::MAX], source, "request-list-sets-range");
    }
    rules.rule_out(&[Field::MAX], Field::CARDS, "hint-change");
    if !rules.target.plays(CLASS | LEVELLED) {
        for cause in [Field::MAX].into_iter().chain(SOURCES) {
            rules.rule_out(&[Field::LEVEL], cause, "request-level-is-range");
        }
    }
}

pub fn usual(request: &Request, target: Target, field: Field) -> Option<String> {
    let is_by_level =
        ![Field::KEYS, Field::MODULI, Field::LEVEL_COLUMN].iter().any(|&it| request.has(it));
    let is_marked = target.plays(PROPS) || (target.plays(SHEETS) && hides_keys(request));
    match field {
        Field::SCHEME => Some(plain_scheme(request).ok()?.name()),
        Field::MAX if target.plays(CHOICES) && is_by_level => {
            let level = Level::shared_by(&request.levels().ok()?);
            Some(range_for(level, named_scheme(request).ok()?).to_string())
        }
        Field::BACK if is_marked && !has_windows(request) => Some("marked".into()),
        _ => None,
    }
}

pub fn needs_a_crib(request: &Request) -> bool {
    (SOURCES.iter().any(|&field| request.has(field)) || hides_keys(request))
        && !has_windows(request)
}

fn hides_keys(request: &Request) -> bool {
    request.valid(Field::KEY) == Some(KeyPlace::Hidden)
}

fn has_windows(request: &Request) -> bool {
    named_scheme(request).is_ok_and(|scheme| scheme.rule() == Rule::Overlay)
}

/// The scheme that is named, as opposed to one of the user's keys.
pub fn named_scheme(request: &Request) -> Result<&'static dyn Scheme> {
    if request.has(Field::COLOUR) { coloured_scheme(request) } else { plain_scheme(request) }
}

fn coloured_scheme(request: &Request) -> Result<&'static dyn Scheme> {
    let scheme = plain_scheme(request)?;
    match scheme.profile().shapes_matter() {
        true => Ok(scheme),
        false => scheme::named(&format!("{}-colour", scheme.name()))
            .map_err(|error| error.about(Field::COLOUR)),
    }
}

fn plain_scheme(request: &Request) -> Result<&'static dyn Scheme> {
    let usual = if request.has(Field::MODULI) { scheme::named("remainders")? } else { REGISTRY[0] };
    Ok(request.read(Field::SCHEME, scheme::named)?.unwrap_or(usual))
}

/// Whole numbers with commas or spaces between.
pub fn keys(list: &str) -> Result<Vec<u32>> {
    let key = |text| Ok(u32::try_from(whole_number(text)?).unwrap_or(u32::MAX));
    list.split([',', ' ']).filter(|text| !text.is_empty()).map(key).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basics::random::seeded_cases;
    use crate::trick::guess::deck::Deck;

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
