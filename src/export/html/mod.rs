//! One self-contained web page, from documents or from sheets.

mod blocks;
mod runs;
mod slides;

use askama::Template;
use askama::filters::Safe;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::text_page::{Inks, TextPage};
use crate::graphics::font::TextFont;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::game::Game;
use blocks::Writer;

pub use self::slides::slides;

const SLIDES_SCRIPT: &str = include_str!("../../../templates/html/slides.js");
const GAME_SCRIPT: &str = include_str!("../../../templates/html/game.js");

#[derive(Template)]
#[template(path = "html/page.html")]
struct Shell<'a> {
    title: &'a str,
    language: Language,
    paper: Size,
    inks: Inks,
    /// Of text, in points.
    size: f64,
    has_small_print: bool,
    /// Whether the user chose that size, which then holds on a screen too.
    is_large_print: bool,
    /// The files of the user's font for text, in base 64.
    faces: Vec<(Weight, String)>,
    /// The style of its game, if it has one.
    game: Option<Safe<&'a str>>,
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
            inks: Inks::of(&Options::default()),
            size: 12.0,
            has_small_print: true,
            is_large_print: false,
            faces: Vec::new(),
            game: None,
            has_slides: false,
            body: Safe(body),
            script: None,
        }
    }
}

/// A screen gets the game and then the text, which reflows. A printer gets the PDF's own pages,
/// since no style sheet can promise their breaks in a reader's fonts.
pub fn documents(
    title: &str,
    documents: &[Document],
    pages: &Pages,
    game: Option<&Game>,
    page: &TextPage,
) -> Result<String> {
    let TextPage { leaf, size, least, options, .. } = page;
    let mut writer = Writer::new(leaf.area.width(), options.lang, None);
    writer.markup(game.map_or("", |game| &game.markup));
    documents.iter().try_for_each(|document| writer.article(document))?;
    writer.shelves(game)?;
    writer.pages_to_print(pages)?;
    let files = options.fonts.text_font().into_iter().flat_map(TextFont::files);
    let shell = Shell {
        inks: Inks::of(options),
        size: *size,
        has_small_print: *least == 0.0,
        is_large_print: options.text_size.is_some(),
        faces: files.map(|(weight, face)| (weight, BASE64_STANDARD.encode(face.bytes()))).collect(),
        game: game.map(|game| Safe(game.style)),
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
