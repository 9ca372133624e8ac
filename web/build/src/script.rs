//! Joins the page's modules into one script, so that building it needs only Rust.
//!
//! They share one scope, so no two may declare the same name. Each import must be on one line, and
//! must not rename anything.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub fn bundle(folder: &Path, entry: &str) -> Result<String> {
    let mut script = String::new();
    append(folder, entry, &mut Vec::new(), &mut script)?;
    ensure!(!script.contains("</script") && !script.contains("<!--"), "{entry} would end its own element");
    Ok(script)
}

/// Each module comes after those that it imports.
fn append(folder: &Path, name: &str, seen: &mut Vec<String>, script: &mut String) -> Result<()> {
    if seen.iter().any(|other| other == name) {
        return Ok(());
    }
    seen.push(name.into());
    let source = fs::read_to_string(folder.join(name)).with_context(|| name.to_owned())?;
    let (imports, code): (Vec<&str>, Vec<&str>) = source.lines().partition(|line| line.starts_with("import "));
    for line in imports {
        let imported = line.split('"').nth(1).and_then(|path| path.strip_prefix("./"));
        append(folder, imported.with_context(|| format!("{name} has an import that cannot be followed: {line}"))?, seen, script)?;
    }
    script.extend(code.iter().flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]));
    Ok(())
}
