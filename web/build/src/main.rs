//! `cargo web` builds the browser app into `target/web`, and `cargo notices` writes `NOTICES.txt`.

mod cargo;
mod engine;
mod holes;
mod hosted;
mod lock;
mod notices;
mod packed;
mod page;
mod script;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

const NOTICES: &str = "NOTICES.txt";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new("."));
    match std::env::args().nth(1).as_deref() {
        None => build_the_app(root),
        Some("notices") => {
            Ok(fs::write(root.join(NOTICES), notices::of(root, &cargo::released_crates(root)?)?)?)
        }
        Some(other) => bail!("{other} is no task: run 'cargo web' or 'cargo notices'"),
    }
}

fn build_the_app(root: &Path) -> Result<()> {
    let (folder, html) = (root.join("target/web"), page::of(root)?);
    fs::create_dir_all(&folder)?;
    for (name, bytes) in hosted::files(root, &html)? {
        fs::write(folder.join(name), bytes)?;
    }
    let path = folder.join("index.html");
    fs::write(&path, &html)?;
    println!("{} ({:.1} MB)", path.display(), html.len() as f64 / 1e6);
    Ok(())
}
