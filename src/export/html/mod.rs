//! One self-contained web page, from documents or from sheets.

mod blocks;

use askama::Template;
use askama::filters::Safe;

use self::blocks::Writer;
use crate::basics::numbers::rounded;
use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::geom::{MM, Rect, Size};
use crate::graphics::page::Pages;
use crate::locale::Language;
use crate::text::Game;
use crate::text::document::Document;

/// How a page of text is printed.
#[derive(Clone, Copy)]
pub struct TextPage {
    pub paper: Size,
    pub text_area: Rect,
    pub accent: Colour,
    pub two_sided: bool,
}

#[derive(Template)]
#[template(path = "html/page.html")]
struct Shell<'a> {
    title: &'a str,
    language: Language,
    paper: Size,
    margins: Size,
    accent: Colour,
    two_sided: bool,
    /// Made by [`Writer`], which escapes all text.
    body: Safe<String>,
    script: Option<Safe<&'a str>>,
}

pub fn documents(
    title: &str,
    language: Language,
    documents: &[Document],
    game: Option<&Game>,
    page: TextPage,
) -> Result<String> {
    let mut writer = Writer::new(page.text_area.width(), game);
    documents.iter().try_for_each(|document| writer.article(document))?;
    let shell = Shell {
        title,
        language,
        paper: page.paper,
        margins: page.text_area.origin().to_vec2().to_size(),
        accent: page.accent,
        two_sided: page.two_sided,
        body: Safe(writer.finish("text")),
        script: game.map(|game| Safe(game.script)),
    };
    Ok(shell.to_string())
}

/// Each page as a drawing of its true size.
pub fn sheets(title: &str, language: Language, pages: &Pages) -> Result<String> {
    let paper = pages.get(0).frame.size;
    let mut writer = Writer::new(paper.width, None);
    (0..pages.count()).try_for_each(|index| writer.sheet(title, &pages.get(index).frame))?;
    let body = Safe(writer.finish("sheets"));
    Ok(Shell {
        title,
        language,
        paper,
        margins: Size::ZERO,
        accent: Colour::BLACK,
        two_sided: false,
        body,
        script: None,
    }
    .to_string())
}

fn millimetres(points: f64) -> String {
    format!("{}mm", rounded(points / MM, 3))
}
