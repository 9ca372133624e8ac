//! Makes the compiled engine fit to publish.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use memchr::memmem;
use wasm_bindgen_cli_support::Bindgen;

/// The weights that the page itself is set in.
const TYPEFACES: [(u32, &str); 2] =
    [(400, "SourceSans3-Regular.ttf"), (600, "SourceSans3-Semibold.ttf")];

/// The WebAssembly, and the script that binds it to a worker.
pub fn prepare(wasm: &[u8]) -> Result<(Vec<u8>, String)> {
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
    Ok((module.emit_wasm(), bindings))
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
