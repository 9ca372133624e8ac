//! Names that users type: read in any letter case, with a suggestion for a near miss.

use crate::error::{Error, Hint, Result};
use crate::locale::{Argument, Language};

const MOST_LISTED: usize = 26;

/// The value that goes with `name` in `table`.
pub fn find<T: Clone>(name: &str, table: &[(&str, T)]) -> Result<T> {
    let wanted = simplified(name);
    match table.iter().find(|(known, _)| simplified(known) == wanted) {
        Some((_, value)) => Ok(value.clone()),
        None => Err(unknown(name, &of(table))),
    }
}

pub fn of<T>(table: &[(&str, T)]) -> Vec<String> {
    table.iter().map(|row| row.0.into()).collect()
}

pub fn unknown(name: &str, known: &[String]) -> Error {
    let listed = &known[..known.len().min(MOST_LISTED)];
    let choose = Hint::new("name-choose-from").with("names", Argument::series(listed));
    Error::refusal("name-unknown")
        .with("name", name)
        .advise_each(did_you_mean(name, known))
        .advise(choose.with("more", known.len() > MOST_LISTED))
}

pub fn did_you_mean(name: &str, known: &[String]) -> Option<Hint> {
    let wanted = simplified(name);
    let likeness = |known: &str| strsim::jaro_winkler(&wanted, &simplified(known));
    let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(nearest) > 0.8).then(|| Hint::new("name-did-you-mean").suggesting(nearest))
}

impl std::str::FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        let tags = || Self::all().map(|language| language.to_string()).collect::<Vec<_>>();
        Self::nearest(tag).ok_or_else(|| unknown(tag, &tags()))
    }
}

/// Drops the differences nobody means: case, and spaces, hyphens or underscores between words.
pub fn simplified(name: &str) -> String {
    let joined: String = name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).collect();
    joined.to_lowercase().replace("color", "colour")
}

/// Declares an enum whose variants are chosen by name. The first is the default.
macro_rules! choices {
    (
        $(#[$doc:meta])* $type:ident {
            $(#[$first_doc:meta])* $first:ident = $first_name:literal,
            $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $type {
            $(#[$first_doc])* #[default] $first,
            $($(#[$variant_doc])* $variant,)*
        }

        impl $type {
            pub(crate) const NAMED: &[(&str, Self)] =
                &[($first_name, Self::$first), $(($name, Self::$variant),)*];
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> $crate::error::Result<Self> {
                $crate::basics::names::find(name, Self::NAMED)
            }
        }

        impl $crate::locale::ToArgument for $type {
            fn to_argument(&self) -> $crate::locale::Argument {
                $crate::locale::Argument::Text(self.to_string())
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(match self {
                    Self::$first => $first_name,
                    $(Self::$variant => $name,)*
                })
            }
        }
    };
}
pub(crate) use choices;
