//! The app as one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cardgen::__app::{Project, words};
use cardgen::{Field, Language};

use crate::holes::{digest, filled};
use crate::{NOTICES, cargo, engine, lock, packed, script};

/// A school's connection should fetch it in a few seconds.
const MOST_BYTES: usize = 9_000_000;

pub fn of(root: &Path) -> Result<String> {
    let (page, crates) = (root.join("web/page"), cargo::crates_of_the_engine(root)?);
    lock::check(&fs::read_to_string(root.join("Cargo.lock"))?, &crates)?;
    let (wasm, bindings) = engine::prepare(&cargo::build_the_engine(root)?)?;
    let entries = [scripts_of_the_tricks(root)?, vec!["web/page/main.js".into()]].concat();
    let script = script::bundle(root, &entries)?;
    let first_script = script::bundle(root, &["web/page/first-sheet.js".into()])?;
    let worker = bindings + &script::bundle(root, &["web/page/worker.js".into()])?;
    let pieces = [
        ("title", word("app-title")?),
        ("needs-script", word("app-needs-script")?),
        ("cannot-start", word("app-cannot-start")?),
        ("typefaces", engine::places_of_the_typefaces(&wasm, &root.join("fonts"))?),
        ("style", style_sheet(&page.join("style"))?),
        ("hashes", format!("'{}' '{}'", digest(&first_script), digest(&script))),
        ("first-sheets", first_sheets(&page)?),
        ("first-script", first_script),
        ("licences", packed::of(&fs::read(root.join(NOTICES))?)?),
        ("worker", packed::of(worker.as_bytes())?),
        ("wasm", packed::of(&wasm)?),
        ("script", script),
    ];
    let html = filled(&page.join("index.html"), &pieces)?;
    ensure!(html.len() < MOST_BYTES, "the page is {} bytes, which is too large", html.len());
    Ok(html)
}

/// In British English.
pub fn word(id: &str) -> Result<String> {
    let found = words(Language::default()).into_iter().find(|word| word.0 == id);
    Ok(found.with_context(|| format!("the catalogue has no {id}"))?.1)
}

/// An element for each language, with the sheet that the page opens on. The default comes first.
fn first_sheets(page: &Path) -> Result<String> {
    let name = "first-sheet.toml";
    let files = BTreeMap::from([(name.into(), fs::read(page.join(name))?)]);
    let request = Project::open(name, &files)?.request;
    let element = |language: Language| {
        let plan = cardgen::plan(&request.clone().with(Field::LANG, language), &files)?;
        let sheet = packed::of(&plan.outputs()[0].render()?)?;
        Ok(format!("<script type=\"text/plain\" data-sheet=\"{language}\">{sheet}</script>\n"))
    };
    let others = Language::all().filter(|language| *language != Language::default());
    [Language::default()].into_iter().chain(others).map(element).collect()
}

/// In order, so that the page is the same wherever it is built.
fn scripts_of_the_tricks(root: &Path) -> Result<Vec<String>> {
    let folders = fs::read_dir(root.join("templates"))?.flatten().map(|entry| entry.file_name());
    let paths = folders.map(|name| format!("templates/{}/app/index.js", name.display()));
    let mut paths = Vec::from_iter(paths.filter(|path| root.join(path).exists()));
    paths.sort();
    Ok(paths)
}

fn style_sheet(folder: &Path) -> Result<String> {
    let index = fs::read_to_string(folder.join("index.css"))?;
    let names = index.lines().filter_map(|line| line.strip_prefix("@import ")?.split('"').nth(1));
    names.map(|name| fs::read_to_string(folder.join(name)).context(name.to_owned())).collect()
}
