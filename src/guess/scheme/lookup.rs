//! The built-in schemes, by name.

use super::base::Base;
use super::{REGISTRY, Scheme};
use crate::basics::names;
use crate::error::{Error, Result};

/// The built-in scheme of this name, in any letter case: `binary`, `base3` to `base16`,
/// `base3-colour` to `base7-colour`, `fibonacci`, `prime`, `hamming` or `window`.
pub fn named(name: &str) -> Result<&'static dyn Scheme> {
    let wanted = Some(names::simplified(name)).filter(|name| name != "base2");
    let wanted = wanted.unwrap_or_else(|| Base(2).name());
    if let Some(scheme) = REGISTRY.iter().find(|scheme| names::simplified(&scheme.name()) == wanted)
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
    Err(names::unknown("scheme", name, &plain.collect::<Vec<_>>()))
}
