//! The built-in schemes, by name.

use super::base::Base;
use super::{REGISTRY, Scheme};
use crate::trick::prelude::*;

/// The built-in scheme of this name, in any letter case: `binary`, `base3` to `base16`,
/// `base3-colour` to `base7-colour`, `fibonacci`, `prime`, `hamming`, `window`, `balanced3` or `remainders`.
pub fn named(name: &str) -> Result<&'static dyn Scheme> {
    let wanted = Some(names::simplified(name)).filter(|name| name != "base2");
    let wanted = wanted.unwrap_or_else(|| Base(2).name());
    if let Some(scheme) = REGISTRY.iter().find(|scheme| names::simplified(&scheme.name()) == wanted)
    {
        return Ok(*scheme);
    }
    if let Some(plain) = wanted.strip_suffix("colour").filter(|plain| !plain.ends_with("colour")) {
        let plain = named(plain)?.name();
        return Err(Error::refusal("deck-no-colours").with("scheme", plain).advise(
            Hint::new("deck-colour-bases")
                .setting(Field::SCHEME, "base4")
                .setting(Field::COLOUR, true),
        ));
    }
    if wanted.strip_prefix("base").is_some_and(|base| base.starts_with(char::is_numeric)) {
        return Err(Error::refusal("name-unknown").with("name", name).advise("deck-bases"));
    }
    let plain = REGISTRY.iter().filter(|scheme| !scheme.profile().colours_are_digits);
    Err(names::unknown(name, &plain.map(|scheme| scheme.name()).collect::<Vec<_>>()))
}
