//! Fills the `{{name}}` holes in a file.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn filled(path: &Path, pieces: &[(&str, String)]) -> Result<String> {
    let mut text = fs::read_to_string(path)?;
    for (name, piece) in pieces {
        let hole = format!("{{{{{name}}}}}");
        ensure!(text.contains(&hole), "{} has no {hole}", path.display());
        text = text.replacen(&hole, piece, 1);
    }
    Ok(text)
}

/// As a browser's policies and checks of integrity spell it.
pub fn digest(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}
