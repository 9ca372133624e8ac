//! The licences of all that the page holds.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::cargo::Crate;

const RULE: &str = "________________________________________";

/// A list of the crates, then each licence's text once, under the names of those that use it.
pub fn of(root: &Path, crates: &[Crate]) -> Result<String> {
    let mut text = String::new();
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for (name, licence) in licence_files(&root.join("fonts"))? {
        writeln!(text, "{name}")?;
        users.entry(licence).or_default().push(name);
    }
    for Crate { name, version, licence, folder } in crates {
        writeln!(text, "{name} {version}: {licence}")?;
        for (_, licence) in licence_files(folder)? {
            users.entry(licence).or_default().push(format!("{name} {version}"));
        }
    }
    writeln!(text, "The Rust standard library: MIT OR Apache-2.0")?;
    for (licence, names) in users {
        write!(text, "\n{RULE}\n{}\n\n{licence}\n", names.join(", "))?;
    }
    Ok(text)
}

fn licence_files(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, words) = (entry?.path(), ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"]);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_file() && words.iter().any(|word| name.to_uppercase().contains(word)) {
            files.push((name, String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', "")));
        }
    }
    files.sort();
    Ok(files)
}
