//! Tells a file that cardgen wrote from one that the user made, or has edited and saved again.

use std::io::{Cursor, Read, read_to_string};

use super::format::Format;

/// A mark at the start of a file is within so many bytes.
const NEAR: usize = 4096;

pub fn is_ours(file_name: &str, bytes: &[u8]) -> bool {
    let has = |bytes: &[u8], mark: &str| bytes.windows(mark.len()).any(|it| it == mark.as_bytes());
    let start = &bytes[..bytes.len().min(NEAR)];
    match file_name.rsplit('.').next().and_then(|ending| ending.parse().ok()) {
        Some(Format::Pdf) => has(bytes, "/Creator(cardgen)"),
        Some(Format::Png) => has(start, "Software\0cardgen"),
        // Inkscape keeps the layer, and adds names of its own.
        Some(Format::Svg) => has(bytes, r#"inkscape:label="print""#) && !has(start, "sodipodi"),
        Some(Format::Html) => has(start, "--small-print:"),
        // Office programs number the relationships, where we name them.
        Some(Format::Docx | Format::Pptx) => {
            relationships(bytes).is_some_and(|it| it.contains(r#"Id="main""#))
        }
        None => false,
    }
}

fn relationships(package: &[u8]) -> Option<String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(package)).ok()?;
    read_to_string(zip.by_name("_rels/.rels").ok()?.take(NEAR as u64)).ok()
}
