//! The built-in schemes, by name.

use super::Scheme;
use super::base::{Base, ColourBase};
use super::fibonacci::Fibonacci;
use super::hamming::Hamming;
use super::keys::Keys;
use super::prime::Prime;
use super::window::Window;
use crate::choice;
use crate::error::{Error, Result};

/// Every scheme that has a name.
pub const REGISTRY: &[&(dyn Scheme + Sync)] = &[
    &Base(2),
    &Base(3),
    &Base(4),
    &Base(5),
    &Base(6),
    &Base(7),
    &Base(8),
    &Base(9),
    &Base(10),
    &Base(11),
    &Base(12),
    &Base(13),
    &Base(14),
    &Base(15),
    &Base(16),
    &ColourBase(3),
    &ColourBase(4),
    &ColourBase(5),
    &ColourBase(6),
    &ColourBase(7),
    &Fibonacci,
    &Prime,
    &Hamming,
    &Window,
];

/// The built-in scheme of this name, in any letter case: `binary`, `base3` to `base16`,
/// `base3-colour` to `base7-colour`, `fibonacci`, `prime`, `hamming` or `window`.
pub fn named(name: &str) -> Result<&'static dyn Scheme> {
    let wanted = Some(choice::simplified(name)).filter(|name| name != "base2");
    let wanted = wanted.unwrap_or_else(|| Base(2).name());
    if let Some(scheme) =
        REGISTRY.iter().find(|scheme| choice::simplified(&scheme.name()) == wanted)
    {
        return Ok(*scheme);
    }
    if let Some(plain) = wanted.strip_suffix("colour").filter(|plain| !plain.ends_with("colour")) {
        let plain = named(plain)?.name();
        return Err(Error::usage(format!("{plain} has no colour cards"))
            .hint("colours stand for the digits of bases 3 to 7: try --scheme base4 --colour"));
    }
    if wanted.strip_prefix("base").is_some_and(|base| base.starts_with(char::is_numeric)) {
        return Err(Error::usage(format!("unknown scheme '{}'", name.escape_debug()))
            .hint("bases run from base2 (binary) to base16"));
    }
    let names: Vec<String> = REGISTRY.iter().map(|scheme| scheme.name()).collect();
    let plain = names.iter().map(String::as_str).filter(|name| !name.ends_with("-colour"));
    Err(choice::unknown("scheme", name, &plain.collect::<Vec<_>>()))
}

/// A scheme with keys of the performer's choosing, which must make every number up to their sum.
pub fn from_keys(keys: &[u32]) -> Result<impl Scheme + use<>> {
    Keys::new(keys)
}
