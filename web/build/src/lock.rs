//! The page gives the command's bytes only if both are built from the same crates.

use anyhow::{Result, ensure};

use crate::cargo::{Crate, PACKAGE};

/// `lock` is the text of the command's `Cargo.lock`.
pub fn check(lock: &str, crates: &[Crate]) -> Result<()> {
    let lock = lock.replace('\r', "");
    let is_locked = |Crate { name, version, .. }: &&Crate| {
        name == PACKAGE || lock.contains(&format!("name = \"{name}\"\nversion = \"{version}\"\n"))
    };
    let strays = crates.iter().filter(|one| !is_locked(one));
    let strays: Vec<String> = strays.map(|one| format!("{} {}", one.name, one.version)).collect();
    ensure!(
        strays.is_empty(),
        "web/Cargo.lock has {}, which Cargo.lock has not; copy Cargo.lock over it, and run \
         'cargo update --workspace' in web/",
        strays.join(", ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_at_another_version_is_named() {
        let lock = "[[package]]\r\nname = \"png\"\r\nversion = \"0.18.10\"\r\n";
        let png = |version: &str| {
            [Crate { name: "png".into(), version: version.into(), ..Crate::default() }]
        };
        assert!(check(lock, &png("0.18.10")).is_ok());
        assert!(check(lock, &png("0.18.1")).unwrap_err().to_string().contains("png 0.18.1,"));
    }
}
