//! Makes the compiled engine fit to publish.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use memchr::memmem;
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo::Crate;

/// printpdf links these in, though we never reach the code that reads them. They are Adobe's colour
/// profile and copies of the fourteen standard fonts, which are not ours to hand out.
const UNUSED_FOLDERS: [&str; 2] = ["src/res", "defaultfonts"];
const UNUSED_ENDINGS: [&str; 2] = ["icc", "ttf"];

/// The weights that the page itself is set in.
const TYPEFACES: [(u32, &str); 2] =
    [(400, "SourceSans3-Regular.ttf"), (600, "SourceSans3-Semibold.ttf")];

/// The WebAssembly, and the script that binds it to a worker.
pub fn prepare(wasm: &[u8], crates: &[Crate]) -> Result<(Vec<u8>, String)> {
    let mut output = Bindgen::new()
        .input_bytes("engine", wasm.into())
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let bindings = output.js().to_owned();
    let module = output.wasm_mut();
    // printpdf exports an interface of its own, which would keep megabytes of code alive.
    let foreign: Vec<_> = module
        .exports
        .iter()
        .filter(|export| export.name.starts_with("Pdf_"))
        .map(|export| export.id())
        .collect();
    foreign.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(module);
    let mut wasm = module.emit_wasm();
    blank_unused_files(&mut wasm, crates)?;
    // Found by its own text, so that the check holds even if printpdf moves the file.
    for mark in ["ICCHDAT FOGRA39", "Adobe Systems, Inc"] {
        ensure!(memmem::find(&wasm, mark.as_bytes()).is_none(), "the engine still holds '{mark}'");
    }
    Ok((wasm, bindings))
}

/// In JSON, each weight with its first byte and its length. The page borrows the engine's copies,
/// which saves half a megabyte.
pub fn places_of_the_typefaces(wasm: &[u8], folder: &Path) -> Result<String> {
    let place = |(weight, name): (u32, &str)| {
        let bytes = fs::read(folder.join(name))?;
        let start = memmem::find(wasm, &bytes)
            .with_context(|| format!("the engine does not hold {name} whole"))?;
        Ok((weight, start, bytes.len()))
    };
    Ok(serde_json::to_string(&TYPEFACES.map(place).into_iter().collect::<Result<Vec<_>>>()?)?)
}

fn blank_unused_files(wasm: &mut [u8], crates: &[Crate]) -> Result<()> {
    let printpdf =
        crates.iter().find(|one| one.name == "printpdf").context("printpdf is not linked")?;
    for entry in UNUSED_FOLDERS
        .iter()
        .flat_map(|folder| fs::read_dir(printpdf.folder.join(folder)))
        .flatten()
    {
        let path = entry?.path();
        if UNUSED_ENDINGS.iter().any(|ending| path.extension() == Some(ending.as_ref())) {
            let bytes = fs::read(path)?;
            while let Some(start) = memmem::find(wasm, &bytes) {
                wasm[start..start + bytes.len()].fill(0);
            }
        }
    }
    Ok(())
}
