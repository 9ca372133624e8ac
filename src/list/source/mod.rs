//! Workbooks, documents and web pages. Each is read in one pass, from its bytes to its sheets.

mod book;
mod html;
mod number;
mod open_document;
mod package;
mod structure;
mod word;
mod xls;
mod xlsx;

pub use book::{Book, Chosen, choose};
pub use html::{is_a_page, read as web_page};
pub use xls::read as xls;

use super::format::unreadable;
use crate::error::Result;
use package::Package;

/// Any of the formats that are zips of XML.
pub fn zipped(bytes: &[u8], book: &mut Book) -> Result<()> {
    let mut package = Package::open(bytes)?;
    if package.has("META-INF/manifest.xml") || package.has("content.xml") {
        return open_document::read(&mut package, book);
    }
    let links = if package.has("_rels/.rels") { package.links("")? } else { Vec::new() };
    match links.iter().find(|link| link.kind == "officeDocument").map(|link| &*link.part) {
        Some(main) if main.starts_with("word/") => word::read(&mut package, main, book),
        Some(main) if main.ends_with("workbook.xml") => xlsx::read(&mut package, main, book),
        _ => Err(unreadable("other")),
    }
}
