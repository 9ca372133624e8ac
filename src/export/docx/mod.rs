//! A Word file, from the same documents as the pages.

mod body;
mod runs;

use askama::Template;

use super::office::{Package, USUAL_FACE, escaped, hex, link};
use super::text_page::{Inks, TextPage};
use crate::error::Result;
use crate::graphics::font::{Face, TextFont, Weight};
use crate::text::document::Document;
use body::Body;

const MAIN: &str = "word/document.xml";
/// Word reads an embedded font only if its start is scrambled, by any key that the file states.
const FONT_KEY: u8 = 0x5a;

/// Every file but the text itself, the pictures and the fonts.
#[derive(Template)]
#[template(path = "docx/package.xml")]
struct Parts<'a> {
    file: File,
    page: &'a TextPage,
    inks: Inks,
    body: &'a Body<'a>,
    documents: &'a [Document],
    family: &'a str,
    faces: &'a [(Weight, &'a Face)],
}

#[derive(Clone, Copy)]
enum File {
    Styles,
    Numbering,
    Settings,
    Fonts,
    /// That of the document with this index.
    Footer(usize),
}

pub fn write(title: &str, documents: &[Document], page: &TextPage) -> Result<Vec<u8>> {
    let body = Body::of(documents, page)?;
    let faces = &page.options.fonts.text_font().map(TextFont::files).unwrap_or_default();
    let family = &faces.first().map_or(USUAL_FACE.into(), |(_, face)| face.family());
    let (mut package, inks) = (Package::default(), Inks::of(&page.options));
    let mut fonts = Vec::new();
    for (index, (_, face)) in faces.iter().enumerate() {
        let (mut bytes, path) = (face.bytes().to_vec(), format!("fonts/font{index}.odttf"));
        bytes.iter_mut().take(32).for_each(|byte| *byte ^= FONT_KEY);
        package.add_bytes(format!("word/{path}"), bytes);
        fonts.push(link(format!("font{index}"), "font", path));
    }
    let shared = [
        ("styles", File::Styles),
        ("numbering", File::Numbering),
        ("settings", File::Settings),
        ("fontTable", File::Fonts),
    ];
    let footers =
        (0..documents.len()).map(|index| (format!("footer{index}"), "footer", File::Footer(index)));
    let mut links = vec![link("theme", "theme", "theme/theme1.xml")];
    for (name, kind, file) in
        shared.map(|(kind, file)| (kind.into(), kind, file)).into_iter().chain(footers)
    {
        let xml = Parts { file, page, inks, body: &body, documents, family, faces };
        let own = if matches!(file, File::Fonts) { &fonts[..] } else { &[] };
        package.add(&format!("word/{name}.xml"), &format!("wordprocessingml.{kind}"), xml, own);
        links.push(link(&name, kind, format!("{name}.xml")));
    }
    let picture = |index| link(format!("image{index}"), "image", format!("media/image{index}.png"));
    links.extend((0..body.pictures.count()).map(picture));
    package.add(MAIN, "wordprocessingml.document.main", &body, &links);
    package.add_theme("word/theme/theme1.xml", inks.accent, family);
    body.pictures.store_in(&mut package, "word");
    package.finish(MAIN, title, page.options.lang)
}

/// Word's measure of most lengths: twentieths of a point.
fn twips(points: f64) -> i64 {
    (20.0 * points).round() as i64
}

impl Parts<'_> {
    /// The size of a style, in half points.
    fn size(&self, scale: f64) -> i64 {
        let points = self.page.size + (scale - 1.0) * self.page.size.min(14.0);
        (2.0 * points.max(self.page.least)).round() as i64
    }

    fn font_key() -> String {
        let groups = [4, 2, 2, 2, 6].map(|bytes| format!("{FONT_KEY:02X}").repeat(bytes));
        format!("{{{}}}", groups.join("-"))
    }
}
