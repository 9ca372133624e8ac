//! One self-contained web page, from documents or from sheets.

mod blocks;
mod slides;

use askama::Template;
use askama::filters::Safe;
use base64::prelude::{BASE64_STANDARD, Engine};

use self::blocks::Writer;
pub use self::slides::slides;
use super::text_page::{Inks, TextPage};
use crate::basics::numbers::rounded;
use crate::error::Result;
use crate::graphics::font::{TextFont, Weight};
use crate::graphics::geom::{MM, Size};
use crate::graphics::page::Pages;
use crate::locale::Language;
use crate::options::Options;
use crate::text::Game;
use crate::text::document::Document;

#[derive(Template)]
#[template(path = "html/page.html")]
struct Shell<'a> {
    title: &'a str,
    language: Language,
    paper: Size,
    margins: Size,
    inks: Inks,
    /// Of text on paper, in points.
    size: f64,
    has_small_print: bool,
    /// Whether the user chose that size, which then holds on a screen too.
    is_large_print: bool,
    /// The files of the user's font for text, in base 64.
    faces: Vec<(Weight, String)>,
    two_sided: bool,
    has_slides: bool,
    /// Made by [`Writer`], which escapes all text.
    body: Safe<String>,
    script: Option<Safe<&'a str>>,
}

impl<'a> Shell<'a> {
    /// For pages that are drawn whole.
    fn of_drawings(title: &'a str, language: Language, paper: Size, body: String) -> Self {
        Self {
            title,
            language,
            paper,
            margins: Size::ZERO,
            inks: Inks::of(&Options::default()),
            size: 12.0,
            has_small_print: true,
            is_large_print: false,
            faces: Vec::new(),
            two_sided: false,
            has_slides: false,
            body: Safe(body),
            script: None,
        }
    }
}

pub fn documents(
    title: &str,
    documents: &[Document],
    game: Option<&Game>,
    page: &TextPage,
) -> Result<String> {
    let TextPage { leaf, size, least, two_sided, options } = page;
    let mut writer = Writer::new(leaf.area.width(), options.lang, game);
    documents.iter().try_for_each(|document| writer.article(document))?;
    let files = options.fonts.text_font().into_iter().flat_map(TextFont::files);
    let shell = Shell {
        margins: leaf.area.origin().to_vec2().to_size(),
        inks: Inks::of(options),
        size: *size,
        has_small_print: *least == 0.0,
        is_large_print: options.text_size.is_some(),
        faces: files.map(|(weight, face)| (weight, BASE64_STANDARD.encode(face.bytes()))).collect(),
        two_sided: *two_sided,
        script: game.map(|game| Safe(game.script)),
        ..Shell::of_drawings(title, options.lang, leaf.size, writer.finish("text"))
    };
    Ok(shell.to_string())
}

/// Each page as a drawing of its true size.
pub fn sheets(title: &str, language: Language, pages: &Pages) -> Result<String> {
    let paper = pages.get(0).frame.size;
    let mut writer = Writer::new(paper.width, language, None);
    (0..pages.count()).try_for_each(|index| writer.sheet(title, &pages.get(index).frame))?;
    Ok(Shell::of_drawings(title, language, paper, writer.finish("sheets")).to_string())
}

fn millimetres(points: f64) -> String {
    format!("{}mm", rounded(points / MM, 3))
}
