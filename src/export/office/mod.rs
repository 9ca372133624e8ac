//! What Word and PowerPoint files share. Each is a zip of XML parts that refer to one another.

mod pictures;

use std::io::{Cursor, Write};

use askama::Template;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::prelude::*;
pub use pictures::Pictures;

/// Office, Google's apps and LibreOffice all have this face, or one with the same measures.
pub const USUAL_FACE: &str = "Calibri";
/// Drawings are measured in English metric units.
pub const UNITS_PER_POINT: f64 = 12_700.0;

/// From one part to another: its id there, its kind, and the other's path from the first's folder.
pub type Link = (String, &'static str, String);

#[derive(Default)]
pub struct Package {
    files: Vec<(String, Vec<u8>)>,
    /// Each XML part's name, and the end of its content type.
    types: Vec<(String, String)>,
}

#[derive(Template)]
enum Xml<'a> {
    #[template(path = "office/types.xml")]
    Types { types: &'a [(String, String)] },
    #[template(path = "office/links.xml")]
    Links { links: &'a [Link], is_the_root: bool },
    #[template(path = "office/properties.xml")]
    Properties { title: &'a str, language: Language },
    #[template(path = "office/theme.xml")]
    Theme { accent: Colour, face: &'a str },
}

impl Package {
    pub fn add(&mut self, name: &str, kind: &str, xml: impl ToString, links: &[Link]) {
        self.types.push((name.into(), kind.into()));
        self.add_bytes(name.into(), xml.to_string().into());
        if let (Some((folder, file)), [_, ..]) = (name.rsplit_once('/'), links) {
            let links = Xml::Links { links, is_the_root: false }.to_string();
            self.add_bytes(format!("{folder}/_rels/{file}.rels"), links.into());
        }
    }

    pub fn add_bytes(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    pub fn add_theme(&mut self, name: &str, accent: Colour, face: &str) {
        self.add(name, "theme", Xml::Theme { accent, face }, &[]);
    }

    /// With no date or system of its own, so that the same request gives the same bytes anywhere.
    pub fn finish(self, main: &str, title: &str, language: Language) -> Result<Vec<u8>> {
        let first = [
            ("[Content_Types].xml", Xml::Types { types: &self.types }),
            (
                "_rels/.rels",
                Xml::Links { links: &[link("main", "officeDocument", main)], is_the_root: true },
            ),
            ("docProps/core.xml", Xml::Properties { title, language }),
        ]
        .map(|(name, xml)| (name.into(), xml.to_string().into()));
        let zip = || {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT);
            for (name, bytes) in first.iter().chain(&self.files) {
                archive.start_file(name, options.system(System::Dos))?;
                archive.write_all(bytes)?;
            }
            zip::result::ZipResult::Ok(archive.finish()?.into_inner())
        };
        zip().map_err(|why| Error::bug(format!("{main} could not be packed: {why}")))
    }
}

pub fn link(id: impl ToString, kind: &'static str, path: impl ToString) -> Link {
    (id.to_string(), kind, path.to_string())
}

/// Less the two characters that users' text may hold and XML may not.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace(['\u{fffe}', '\u{ffff}'], "")).into()
}

/// A colour as Office spells it.
pub fn hex(colour: &Colour) -> String {
    colour.to_string()[1..].to_uppercase()
}
