//! Joins the page's modules into one script, so that building it needs only Rust.
//!
//! They share one scope, so no two may declare the same name. The imports must come first, and
//! must not rename anything.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub fn bundle(folder: &Path, entry: &str) -> Result<String> {
    let mut script = String::new();
    append(folder, entry, &mut Vec::new(), &mut script)?;
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "{entry} would end its own element"
    );
    Ok(script)
}

/// Each module comes after those that it imports.
fn append(folder: &Path, name: &str, seen: &mut Vec<String>, script: &mut String) -> Result<()> {
    if seen.iter().any(|other| other == name) {
        return Ok(());
    }
    seen.push(name.into());
    let source = fs::read_to_string(folder.join(name)).with_context(|| name.to_owned())?;
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if !line.starts_with("import ") {
            script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
            continue;
        }
        let last = std::iter::once(line).chain(&mut lines).find(|line| line.ends_with(';'));
        let imported = last.and_then(|line| line.split('"').nth(1)?.strip_prefix("./"));
        append(
            folder,
            imported
                .with_context(|| format!("{name} has an import that cannot be followed: {line}"))?,
            seen,
            script,
        )?;
    }
    Ok(())
}
