//! A Word file, from the same documents as the pages. It is a zip of a few XML files.

mod body;
mod pictures;
mod runs;

use std::io::{Cursor, Write};

use askama::Template;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use self::body::Body;
use super::text_page::{Inks, TextPage};
use crate::error::{Error, Result};
use crate::graphics::font::{Face, TextFont, Weight};
use crate::text::document::Document;

/// Word, Google Docs and LibreOffice all have this face, or one with the same measures.
const USUAL_FACE: &str = "Calibri";
/// Word reads an embedded font only if its start is scrambled, by any key that the file states.
const FONT_KEY: u8 = 0x5a;

/// Every file but the text itself, the pictures and the fonts.
#[derive(Template)]
#[template(path = "docx/package.xml")]
struct Package<'a> {
    file: File,
    title: &'a str,
    page: &'a TextPage,
    inks: Inks,
    body: &'a Body<'a>,
    documents: &'a [Document],
    family: &'a str,
    faces: &'a [(Weight, &'a Face)],
}

#[derive(Clone, Copy)]
enum File {
    Types,
    Root,
    Properties,
    Relationships,
    Styles,
    Numbering,
    Settings,
    Fonts,
    FontRelationships,
    /// That of the document with this index.
    Footer(usize),
}

pub fn write(title: &str, documents: &[Document], page: &TextPage) -> Result<Vec<u8>> {
    let body = &Body::of(documents, page)?;
    let faces = &page.options.fonts.text_font().map(TextFont::files).unwrap_or_default();
    let family = &faces.first().map_or(USUAL_FACE.into(), |(_, face)| face.family());
    let inks = Inks::of(&page.options);
    let xml = |file| {
        Package { file, title, page, inks, body, documents, family, faces }.to_string().into()
    };
    let mut files: Vec<(String, Vec<u8>)> = [
        ("[Content_Types].xml", File::Types),
        ("_rels/.rels", File::Root),
        ("docProps/core.xml", File::Properties),
        ("word/_rels/document.xml.rels", File::Relationships),
        ("word/styles.xml", File::Styles),
        ("word/numbering.xml", File::Numbering),
        ("word/settings.xml", File::Settings),
        ("word/fontTable.xml", File::Fonts),
        ("word/_rels/fontTable.xml.rels", File::FontRelationships),
    ]
    .map(|(name, file)| (name.into(), xml(file)))
    .into();
    files.push(("word/document.xml".into(), body.to_string().into()));
    for index in 0..documents.len() {
        files.push((format!("word/footer{index}.xml"), xml(File::Footer(index))));
    }
    for (index, png) in body.pictures.files().iter().enumerate() {
        files.push((format!("word/media/image{index}.png"), png.clone()));
    }
    for (index, (_, face)) in faces.iter().enumerate() {
        let mut bytes = face.bytes().to_vec();
        bytes.iter_mut().take(32).for_each(|byte| *byte ^= FONT_KEY);
        files.push((format!("word/fonts/font{index}.odttf"), bytes));
    }
    zipped(&files).map_err(|why| Error::bug(format!("the Word file could not be made: {why}")))
}

/// With no date or system of its own, so that the same request gives the same bytes anywhere.
fn zipped(files: &[(String, Vec<u8>)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT);
    for (name, bytes) in files {
        archive.start_file(name, options.system(System::Dos))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Word's measure of most lengths: twentieths of a point.
fn twips(points: f64) -> i64 {
    (20.0 * points).round() as i64
}

impl Package<'_> {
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

/// A colour as Word spells it.
fn hex(colour: &crate::graphics::colour::Colour) -> String {
    colour.to_string()[1..].to_uppercase()
}
