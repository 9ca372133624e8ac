//! Gathers the files under `locales/` into the crate, so that a new folder is a new language.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut rows = Vec::new();
    for (folder, condition) in [("locales", ""), ("tests/tiny/locales", "#[cfg(test)]")] {
        println!("cargo::rerun-if-changed={folder}");
        for file in files_under(Path::new(folder))? {
            let names = file.iter().skip(Path::new(folder).iter().count());
            let names = Vec::from_iter(names.map(|name| name.to_string_lossy().into_owned()));
            let is_ours = file.extension().is_some_and(|ending| ending == "ftl" || ending == "txt");
            if let ([language, .., name], true) = (&names[..], is_ours) {
                let text = without_comments(&fs::read_to_string(&file)?);
                let row =
                    format!("File {{ language: {language:?}, name: {name:?}, text: {text:?} }}");
                rows.push((language.clone(), format!("{condition} {row},\n")));
            }
        }
    }
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    let table = String::from_iter(rows.into_iter().map(|row| row.1));
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("locales.rs"), format!("&[{table}]"))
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
