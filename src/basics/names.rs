//! Names that users type: read in any letter case, with a suggestion for a near miss.

use crate::error::{Error, Result};

const MOST_LISTED: usize = 26;

/// The value that goes with `name` in `table`. `what` is the kind of thing, as in "unknown paper".
pub fn find<T: Clone>(what: &str, name: &str, table: &[(&str, T)]) -> Result<T> {
    let wanted = simplified(name);
    match table.iter().find(|(known, _)| simplified(known) == wanted) {
        Some((_, value)) => Ok(value.clone()),
        None => Err(unknown(what, name, &table.iter().map(|row| row.0).collect::<Vec<_>>())),
    }
}

pub fn unknown(what: &str, name: &str, known: &[&str]) -> Error {
    let wanted = simplified(name);
    let likeness = |known: &str| strsim::jaro_winkler(&wanted, &simplified(known));
    let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let error = Error::usage(format!("unknown {what} '{}'", name.escape_debug()));
    let error = match nearest.filter(|known| likeness(known) > 0.8) {
        Some(known) => error.hint(format!("did you mean '{known}'?")),
        None => error,
    };
    let more = if known.len() > MOST_LISTED { ", …" } else { "" };
    error.hint(format!("choose from {}{more}", known[..known.len().min(MOST_LISTED)].join(", ")))
}

/// Drops the differences nobody means: case, and spaces, hyphens or underscores between words.
pub fn simplified(name: &str) -> String {
    let joined: String = name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).collect();
    joined.to_lowercase().replace("color", "colour")
}

/// Declares an enum whose variants are chosen by name. The first is the default.
macro_rules! choices {
    (
        $(#[$doc:meta])* $type:ident ($what:literal) {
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
                $crate::basics::names::find($what, name, Self::NAMED)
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
