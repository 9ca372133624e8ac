//! Builds the browser app as the one file `target/web/index.html`. `cargo web` runs this.

mod cargo;
mod engine;
mod licences;
mod lock;
mod packed;
mod script;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// A school's connection should fetch it in a few seconds.
const MOST_BYTES: usize = 9_000_000;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new("."));
    let (page, crates) = (root.join("web/page"), cargo::crates_of_the_engine(root)?);
    lock::check(&fs::read_to_string(root.join("Cargo.lock"))?, &crates)?;
    let (wasm, bindings) = engine::prepare(&cargo::build_the_engine(root)?)?;
    let script = script::bundle(
        root,
        &[scripts_of_the_tricks(root)?, vec!["web/page/main.js".into()]].concat(),
    )?;
    let worker = bindings + &script::bundle(root, &["web/page/worker.js".into()])?;
    let words = fs::read_to_string(root.join("locales/en-GB/form/app.ftl"))?;
    let pieces = [
        ("title", message(&words, "app-title")?),
        ("needs-script", message(&words, "app-needs-script")?),
        ("cannot-start", message(&words, "app-cannot-start")?),
        ("typefaces", engine::places_of_the_typefaces(&wasm, &root.join("fonts"))?),
        ("style", style_sheet(&page.join("style"))?),
        ("hash", BASE64_STANDARD.encode(Sha256::digest(&script))),
        ("licences", packed::of(licences::of(root, &crates)?.as_bytes())?),
        ("worker", packed::of(worker.as_bytes())?),
        ("wasm", packed::of(&wasm)?),
        ("script", script),
    ];
    let mut html = fs::read_to_string(page.join("index.html"))?;
    for (name, text) in pieces {
        let hole = format!("{{{{{name}}}}}");
        ensure!(html.contains(&hole), "index.html has no {hole}");
        html = html.replacen(&hole, &text, 1);
    }
    ensure!(html.len() < MOST_BYTES, "the page is {} bytes, which is too large", html.len());
    let path = root.join("target/web/index.html");
    fs::create_dir_all(root.join("target/web"))?;
    fs::write(&path, &html)?;
    println!("{} ({:.1} MB)", path.display(), html.len() as f64 / 1e6);
    Ok(())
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

/// One that is on a single line of the catalogue.
fn message(catalogue: &str, id: &str) -> Result<String> {
    let text = catalogue.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    Ok(text.with_context(|| format!("the catalogue has no {id}"))?.into())
}
