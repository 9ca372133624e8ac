//! Lists the files under `locales/` for the crate to include, so that a new folder is a new language.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = String::from("&[\n");
    for file in files_under(Path::new("locales"))? {
        let names: Vec<_> = file.iter().map(|name| name.to_string_lossy()).collect();
        let is_ours = file.extension().is_some_and(|ending| ending == "ftl" || ending == "txt");
        if let ([_, language, .., name], true) = (&names[..], is_ours) {
            let path = format!("/{}", names.join("/"));
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            let _ =
                writeln!(table, "File {{ language: {language:?}, name: {name:?}, text: {text} }},");
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("locales.rs"), table + "]")
}

/// In order, and without the hidden files that editors leave.
fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_name().to_string_lossy().starts_with('.') {
            true => {}
            false if entry.path().is_dir() => files.extend(files_under(&entry.path())?),
            false => files.push(entry.path()),
        }
    }
    files.sort();
    Ok(files)
}
