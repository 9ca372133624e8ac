//! LibreOffice's workbooks and documents. A cell holds the very text that it shows.

use std::collections::HashSet;

use super::book::Book;
use super::number::general;
use super::package::{Attributes, Package, Xml};
use super::structure::{Paragraph, Reach, Structure};
use crate::error::Result;
use crate::list::format::unreadable;
use crate::list::limits::MAX_ENTRY_CHARS;

const MANIFEST: &str = "META-INF/manifest.xml";
/// Comments, footnotes, deleted text, a list's own numbers, and what describes or checks something.
const UNSEEN: [&str; 9] = [
    "annotation",
    "note",
    "tracked-changes",
    "number",
    "title",
    "desc",
    "content-validations",
    "shapes",
    "ruby-text",
];

pub fn read(package: &mut Package, book: &mut Book) -> Result<()> {
    if package.has(MANIFEST) {
        package.read(MANIFEST, |xml| match xml {
            Xml::Open("encryption-data", _) => Err(unreadable("office")),
            _ => Ok(()),
        })?;
    }
    let mut document = Structure::new(book);
    let (mut unseen, mut lists, mut paragraphs, mut is_a_workbook) =
        (0_usize, 0_usize, 0_usize, false);
    let (mut style, mut hiding, mut headings, mut unshown) =
        (String::new(), HashSet::new(), HashSet::new(), None);
    package.read("content.xml", |xml| {
        let is_unseen = |name| {
            UNSEEN.contains(&name) || is_a_workbook && ["frame", "custom-shape"].contains(&name)
        };
        match xml {
            Xml::Open(name, _) if is_unseen(name) => unseen += 1,
            Xml::Close(name) if is_unseen(name) => unseen = unseen.saturating_sub(1),
            _ if unseen > 0 => {}
            Xml::Open("presentation" | "drawing", _) => return Err(unreadable("other")),
            Xml::Open("spreadsheet", _) => is_a_workbook = true,
            Xml::Open("style", it) => {
                style = it.get("name").unwrap_or_default();
                headings.extend(
                    it.get("parent-style-name")
                        .filter(|it| Paragraph::is_a_heading(it))
                        .map(|_| style.clone()),
                );
            }
            Xml::Open("table-properties", it) if it.is("display", &["false"]) => {
                _ = hiding.insert(style.clone())
            }
            Xml::Open("table", it) => {
                let is_hidden = it.get("style-name").is_some_and(|style| hiding.contains(&style));
                let name = it.get("name").filter(|_| is_a_workbook);
                document.table(name.map(|name| document.book.sheet(name, is_hidden)))?;
            }
            Xml::Close("table") => document.end_table()?,
            Xml::Open("table-row", it) => document.row(
                it.number("number-rows-repeated").unwrap_or(1),
                it.is("visibility", &["collapse", "filter"]),
            )?,
            Xml::Open("table-cell" | "covered-table-cell", it) => {
                let reach = Reach {
                    columns: it.number("number-columns-repeated").unwrap_or(1),
                    ..Reach::default()
                };
                document.cell(None, reach, flaw(it))?;
                unshown =
                    it.get("string-value").or_else(|| it.get("value")?.parse().ok().map(general));
            }
            // A script may write a value without its text.
            Xml::Close("table-cell" | "covered-table-cell") => {
                document.text(&unshown.take().unwrap_or_default())?
            }
            Xml::Open("list-item", _) => lists += 1,
            Xml::Close("list-item") => lists -= 1,
            Xml::Open(name @ ("p" | "h"), it) => {
                let is_styled = it
                    .get("style-name")
                    .is_some_and(|it| Paragraph::is_a_heading(&it) || headings.contains(&it));
                document.end_any_paragraph()?;
                (paragraphs, unshown) = (paragraphs + 1, None);
                document.kind = match lists {
                    _ if name == "h" || is_styled => Paragraph::Heading,
                    0 => Paragraph::Plain,
                    _ => Paragraph::Item,
                };
            }
            Xml::Close("p" | "h") => {
                paragraphs -= 1;
                document.end_paragraph()?;
            }
            Xml::Text(text) if paragraphs > 0 => document.text(&text.replace(['\n', '\t'], " "))?,
            Xml::Open("s", it) => {
                document.text(&" ".repeat(it.number("c").unwrap_or(1).min(MAX_ENTRY_CHARS)))?
            }
            Xml::Open("tab", _) => document.text("\t")?,
            Xml::Open("line-break", _) => document.text("\n")?,
            _ => {}
        }
        Ok(())
    })?;
    if is_a_workbook { Ok(()) } else { document.finish() }
}

fn flaw(cell: Attributes) -> Option<&'static str> {
    match cell.get("value-type").as_deref() {
        Some("date" | "time") => Some("list-date"),
        Some("error") => Some("list-cell-error"),
        _ => None,
    }
}
