//! Gathers the files under `locales/` into the crate, so that a new folder is a new language.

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
            let text = without_comments(&fs::read_to_string(&file)?);
            let _ = writeln!(
                table,
                "File {{ language: {language:?}, name: {name:?}, text: {text:?} }},"
            );
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("locales.rs"), table + "]")
}

/// They are for translators, and every download would carry them.
fn without_comments(text: &str) -> String {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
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
