//! Binds painted pages into a file, and says what the file is.

use askama::Template;
use lopdf::{Dictionary, Object, Stream, StringFormat, dictionary, text_string};

use super::assets::Assets;
use super::file::{File, Id};
use super::geometry::corners;
use super::outline::{self, Located};
use super::structure::Tree;
use super::{Painted, Settings, failure, resources};
use crate::basics::random::fingerprint;
use crate::options::Duplex;
use crate::prelude::*;

/// PDF/X must have dates, and the same command must give the same bytes.
const NOMINAL_DATE: &str = "D:20000101000000Z";

pub struct Book<'a> {
    file: File,
    settings: Settings<'a>,
    page_tree: Id,
    resources: Id,
    pages: Vec<Object>,
    bookmarks: Vec<Located>,
    /// A file for a press has none.
    structure: Option<Tree>,
    digest: u128,
}

#[derive(Template)]
#[template(path = "pdf/metadata.xml")]
struct Metadata<'a> {
    title: &'a str,
}

impl<'a> Book<'a> {
    pub fn new(settings: Settings<'a>) -> Self {
        let mut file = File::new(if settings.is_for_a_press { "1.4" } else { "1.7" });
        Self {
            page_tree: file.reserve(),
            resources: file.reserve(),
            structure: (!settings.is_for_a_press).then(|| Tree::new(&mut file)),
            digest: fingerprint(settings.title.as_bytes()),
            pages: Vec::new(),
            bookmarks: Vec::new(),
            file,
            settings,
        }
    }

    pub fn add(&mut self, page: Painted) {
        self.digest = self.digest.rotate_left(1) ^ page.fingerprint;
        let (id, contents) = (self.file.reserve(), self.file.add(page.contents));
        let spell = |rect: Rect| corners(rect).map(|at| at.to_string()).join(" ");
        let (paper, Self { page_tree, resources, .. }) = (spell(page.size.to_rect()), &self);
        let mut text = format!(
            "<</Type/Page/Parent {page_tree}/MediaBox[{paper}]/Resources {resources}/Contents {contents}"
        );
        if let Some(trim) = page.trim {
            // The bleed is the same all round, so the box is the same with y either way up.
            text += &format!("/BleedBox[{paper}]/TrimBox[{}]", spell(trim));
        }
        if let Some(tree) = &mut self.structure {
            text += &format!("/StructParents {}", tree.add_page(id, &page.events, &mut self.file));
        }
        self.file.pack(id, &(text + ">>"));
        self.pages.push(id.into());
        let located = |mark: Bookmark| (id, page.size.height - mark.y, mark);
        self.bookmarks.extend(page.bookmarks.into_iter().map(located));
    }

    pub fn finish(self, assets: &Assets) -> Result<Vec<u8>> {
        let Self { mut file, settings, pages, .. } = self;
        resources::write(self.resources, assets, &mut file)?;
        let count = pages.len() as i64;
        file.put(
            self.page_tree,
            dictionary! { "Type" => "Pages", "Count" => count, "Kids" => pages },
        );
        let mut catalog = dictionary! {
            "Type" => "Catalog", "Pages" => self.page_tree,
            "Lang" => text_string(settings.language.tag()),
        };
        let mut info = dictionary! {
            "Title" => text_string(settings.title), "Creator" => text_string("cardgen"),
        };
        match self.structure {
            Some(tree) => claim_pdf_ua(&mut catalog, tree, settings, &mut file)?,
            None => claim_pdf_x(&mut catalog, &mut info),
        }
        if let Some(outline) = outline::add(&mut file, &self.bookmarks) {
            catalog.set("Outlines", outline);
        }
        // Made from the contents, so that the same command gives the same bytes.
        let id = Object::String(self.digest.to_be_bytes().into(), StringFormat::Hexadecimal);
        let trailer = dictionary! {
            "Root" => file.add(catalog), "Info" => file.add(info), "ID" => vec![id.clone(), id],
        };
        Ok(file.finish(trailer))
    }
}

fn claim_pdf_ua(
    catalog: &mut Dictionary,
    tree: Tree,
    settings: Settings,
    file: &mut File,
) -> Result<()> {
    let packet = Metadata { title: settings.title }.render().map_err(failure)?;
    let kind = dictionary! { "Type" => "Metadata", "Subtype" => "XML" };
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match settings.duplex {
        Some(Duplex::LongEdge) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Duplex::ShortEdge) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    catalog.extend(&dictionary! {
        "StructTreeRoot" => tree.finish(file),
        "MarkInfo" => dictionary! { "Marked" => true },
        "Metadata" => file.add(Stream::new(kind, packet.into())),
        "ViewerPreferences" => preferences,
    });
    Ok(())
}

/// The inks were chosen for SWOP. Its registered name is enough, so no profile is embedded.
fn claim_pdf_x(catalog: &mut Dictionary, info: &mut Dictionary) {
    let intent = dictionary! {
        "Type" => "OutputIntent", "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => text_string("CGATS TR 001"),
        "OutputCondition" => text_string("SWOP, on coated paper"),
        "RegistryName" => text_string("http://www.color.org"),
    };
    catalog.set("OutputIntents", vec![intent.into()]);
    info.extend(&dictionary! {
        "GTS_PDFXVersion" => text_string("PDF/X-1a:2003"), "Trapped" => "False",
        "CreationDate" => text_string(NOMINAL_DATE), "ModDate" => text_string(NOMINAL_DATE),
    });
}
