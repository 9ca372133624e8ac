//! The licences of all that the command and the page hold, taken from the packages themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::cargo::Crate;

const HEAD: &str = "\
The licences of cardgen, and of the fonts, pictures and libraries that it holds.
`cargo notices` makes this file. A library that gives a choice of licences has each of them here.

";
const RULE: &str = "________________________________________";
const NAMES: [&str; 4] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"];
/// Nothing in these is linked.
const UNLINKED: [&str; 4] = ["tests", "examples", "benches", "test-data"];
/// For a package that names one of these but holds no text, ours is the text.
const OUR_LICENCES: [&str; 2] = ["MIT", "Apache-2.0"];

/// By its words alone, since copies of one licence differ in their spacing: a text and its users.
#[derive(Default)]
struct Texts(BTreeMap<String, (String, BTreeSet<String>)>);

/// A list of the crates, then each licence's text once, under the names of those that use it.
pub fn of(root: &Path, crates: &BTreeSet<Crate>) -> Result<String> {
    let (mut list, mut texts) = (String::from(HEAD), Texts::default());
    for (_, text) in licence_files(root, false)?.into_iter().filter(|it| it.0 != crate::NOTICES) {
        texts.add("cardgen", text);
    }
    for (name, text) in licence_files(&root.join("fonts"), false)? {
        texts.add(name.rsplit_once('-').map_or(&name, |(font, _)| font), text);
    }
    writeln!(list, "The Rust standard library: MIT OR Apache-2.0; by the Rust Project Developers")?;
    for Crate { name, version, licence, authors, repository, folder } in crates {
        let mut files = licence_files(folder, true)?;
        // A repository's one licence file may be packaged with only one of its crates.
        for sibling in
            crates.iter().filter(|it| (&it.repository, &it.licence) == (repository, licence))
        {
            if files.is_empty() && !repository.is_empty() {
                files = licence_files(&sibling.folder, true)?;
            }
        }
        write!(list, "{name} {version}: {licence}")?;
        if files.is_empty() {
            let is_covered = licence
                .split(" OR ")
                .flat_map(|it| it.split('/'))
                .any(|it| OUR_LICENCES.contains(&it));
            ensure!(is_covered, "{name} is under {licence}, but its package has no text of that");
            let names = Vec::from_iter(authors.iter().filter_map(|it| it.split(" <").next()));
            let by = if names.is_empty() { "its authors".into() } else { names.join(", ") };
            write!(list, "; copyright {by}")?;
        }
        list.push('\n');
        files.into_iter().for_each(|(_, text)| texts.add(name, text));
    }
    let mut texts = Vec::from_iter(texts.0.into_values());
    texts.sort_by(|a, b| a.1.cmp(&b.1));
    for (text, users) in texts {
        write!(list, "\n{RULE}\n{}\n\n{text}\n", Vec::from_iter(users).join(", "))?;
    }
    Ok(list)
}

impl Texts {
    fn add(&mut self, user: &str, text: String) {
        let words = text.split_whitespace().collect();
        self.0.entry(words).or_insert((text, BTreeSet::new())).1.insert(user.into());
    }
}

/// Each file's name and text. Code that a crate has borrowed keeps its licence in a folder below.
fn licence_files(folder: &Path, looks_below: bool) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_named =
            folder.ends_with("LICENSES") || NAMES.iter().any(|it| name.to_uppercase().contains(it));
        if path.is_dir() && looks_below && !UNLINKED.contains(&&*name) {
            files.extend(licence_files(&path, true)?);
        } else if path.is_file() && is_named && !name.ends_with(".rs") {
            files.push((name, String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', "")));
        }
    }
    files.sort();
    Ok(files)
}
