//! Word's documents since 2007.

use std::collections::HashMap;

use super::book::Book;
use super::package::{Package, Xml};
use super::structure::{Paragraph, Reach, Structure};
use crate::error::Result;

/// Tracked changes that have gone, a drawing's second copy, a guide to pronunciation, and tab stops.
const UNSEEN: [&str; 7] = ["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs"];

pub fn read(package: &mut Package, main: &str, book: &mut Book) -> Result<()> {
    let styles = package.links(main)?.into_iter().find(|link| link.kind == "styles");
    let styles = styles.map_or(Ok(HashMap::new()), |link| kinds_of_style(package, &link.part))?;
    let mut document = Structure::new(book);
    let (mut unseen, mut is_text, mut is_hidden) = (0_usize, false, false);
    package.read(main, |xml| {
        match xml {
            Xml::Open(name, _) if UNSEEN.contains(&name) => unseen += 1,
            Xml::Close(name) if UNSEEN.contains(&name) => unseen -= 1,
            _ if unseen > 0 => {}
            Xml::Open("tbl", _) => document.table(None)?,
            Xml::Open("tr", _) => document.row(1, false)?,
            Xml::Open("tc", _) => document.cell(None, Reach::default(), None)?,
            Xml::Open("gridSpan", span) => {
                document.cover(span.number("val").unwrap_or(1).saturating_sub(1))
            }
            Xml::Close("tbl") => document.end_table()?,
            Xml::Open("pStyle", style) => {
                document.kind =
                    style.get("val").and_then(|id| styles.get(&id).copied()).unwrap_or_default()
            }
            Xml::Open("numId", list) if document.kind != Paragraph::Heading => {
                document.kind =
                    if list.is("val", &["0"]) { Paragraph::Plain } else { Paragraph::Item };
            }
            Xml::Open("txbxContent", _) => document.end_any_paragraph()?,
            Xml::Close("p") => document.end_paragraph()?,
            Xml::Open("r", _) => is_hidden = false,
            Xml::Open("vanish", it) => is_hidden = !it.is("val", &["0", "false"]),
            Xml::Open("t", _) => is_text = !is_hidden,
            Xml::Close("t") => is_text = false,
            Xml::Text(text) if is_text => document.text(text)?,
            Xml::Open("tab", _) => document.text("\t")?,
            Xml::Open("br" | "cr", _) => document.text("\n")?,
            Xml::Open("noBreakHyphen", _) => document.text("-")?,
            _ => {}
        }
        Ok(())
    })?;
    document.finish()
}

/// A style's id is in the writer's language, but the names of Word's own are always English.
fn kinds_of_style(package: &mut Package, part: &str) -> Result<HashMap<String, Paragraph>> {
    let (mut kinds, mut id) = (HashMap::new(), String::new());
    package.read(part, |xml| {
        match xml {
            Xml::Open("style", style) => id = style.get("styleId").unwrap_or_default(),
            Xml::Open("name", name)
                if name.get("val").is_some_and(|it| Paragraph::is_a_heading(&it)) =>
            {
                kinds.insert(id.clone(), Paragraph::Heading);
            }
            Xml::Open("numId", _) => _ = kinds.entry(id.clone()).or_insert(Paragraph::Item),
            _ => {}
        }
        Ok(())
    })?;
    Ok(kinds)
}
