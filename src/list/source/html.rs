//! Web pages, and Excel's XML of 2003. School systems export either under the name of a workbook.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::book::Book;
use super::structure::{Paragraph, Reach, Structure};
use crate::error::Result;

const UNSEEN: [&str; 10] = [
    "script",
    "style",
    "title",
    "select",
    "button",
    "nav",
    "svg",
    "xml",
    "documentproperties",
    "worksheetoptions",
];
const BLOCKS: [&str; 9] = ["p", "div", "br", "ul", "ol", "dt", "dd", "caption", "hr"];

pub fn is_a_page(text: &str) -> bool {
    let start = text.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    let tags = [
        "<!doctype",
        "<!--",
        "<?xml",
        "<html",
        "<head",
        "<meta",
        "<style",
        "<body",
        "<div",
        "<table",
    ];
    tags.iter().any(|tag| start.starts_with(tag)) && text.contains("</")
}

pub fn read(text: &str, book: &mut Book) -> Result<()> {
    let (mut page, mut emitter, mut unseen) =
        (Structure::new(book), DefaultEmitter::default(), None);
    emitter.naively_switch_states(true);
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let is_a_heading = |name: &str| matches!(name.as_bytes(), [b'h', b'1'..=b'6']);
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::EndTag(tag) if unseen == Some(string(&tag.name)) => unseen = None,
            _ if unseen.is_some() => {}
            Token::StartTag(tag) => {
                let get =
                    |name: &str| tag.attributes.get(name.as_bytes()).map(|value| string(value));
                let number =
                    |name| get(name).and_then(|it| it.trim().parse::<u16>().ok()).map(usize::from);
                match &*string(&tag.name) {
                    name if UNSEEN.contains(&name) && !tag.self_closing => {
                        unseen = Some(name.to_owned())
                    }
                    "table" => page.table(None)?,
                    "tr" | "row" => {
                        let is_styled_away = get("style")
                            .is_some_and(|it| it.replace(' ', "").contains("display:none"));
                        page.row(
                            1,
                            is_styled_away
                                || get("hidden")
                                    .or(get("ss:hidden").filter(|it| it == "1"))
                                    .is_some(),
                        )?;
                    }
                    "td" | "th" | "cell" => {
                        let covered = number("colspan")
                            .map(|it| it.saturating_sub(1))
                            .or(number("ss:mergeacross"));
                        let reach = Reach {
                            rows: number("rowspan").unwrap_or(1),
                            columns: 1,
                            covered: covered.unwrap_or(0),
                        };
                        page.cell(
                            number("ss:index").and_then(|it| it.checked_sub(1)),
                            reach,
                            None,
                        )?;
                    }
                    name if name == "li" || is_a_heading(name) => {
                        page.end_any_paragraph()?;
                        page.kind = if name == "li" { Paragraph::Item } else { Paragraph::Heading };
                    }
                    name if BLOCKS.contains(&name) => page.end_any_paragraph()?,
                    _ => {}
                }
            }
            Token::EndTag(tag) => match &*string(&tag.name) {
                "table" => page.end_table()?,
                "td" | "th" | "cell" => page.end_cell()?,
                name if name == "li" || is_a_heading(name) || BLOCKS.contains(&name) => {
                    page.end_any_paragraph()?
                }
                _ => {}
            },
            Token::String(text) => page.flowing_text(&string(&text))?,
            _ => {}
        }
    }
    page.finish()
}
