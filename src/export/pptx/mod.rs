//! Slides as a PowerPoint file, with real titles, text and tables, and the plan's words as notes.

mod shapes;
mod text;

use askama::Template;

use super::office::{Package, Pictures, UNITS_PER_POINT, USUAL_FACE, link};
use super::text_page::Inks;
use crate::layout::slide::{SLIDE, slide};
use crate::prelude::*;
use crate::text::document::Block;
use crate::text::slides::{SlideShow, Stage};
use shapes::Shapes;
use text::Pen;

const MAIN: &str = "ppt/presentation.xml";

/// A show, with all that is needed to lay it out again.
pub struct Presentation {
    pub show: SlideShow,
    /// What the plan says of each stage.
    pub notes: Vec<(Stage, Vec<Block>)>,
    pub options: Options,
}

#[derive(Template)]
#[template(path = "pptx/parts.xml")]
enum Xml<'a> {
    Presentation {
        slides: usize,
    },
    Master,
    Layout,
    NotesMaster,
    /// One that PowerPoint must find, though it may be empty. This is its element.
    Empty {
        name: &'a str,
    },
    Slide {
        shapes: &'a str,
    },
    Notes {
        paragraphs: &'a str,
    },
}

pub fn write(title: &str, Presentation { show, notes, options }: &Presentation) -> Result<Vec<u8>> {
    let (mut package, mut pictures) = (Package::default(), Pictures::default());
    let mut add = |name: &str, kind: &str, xml: Xml, links: &[_]| {
        package.add(&format!("ppt/{name}.xml"), &format!("presentationml.{kind}"), xml, links);
    };
    let layout = link("layout", "slideLayout", "../slideLayouts/slideLayout1.xml");
    let notes_master =
        |from| link("notes", "notesMaster", format!("{from}notesMasters/notesMaster1.xml"));
    let master =
        |from| link("master", "slideMaster", format!("{from}slideMasters/slideMaster1.xml"));
    let theme = |from, number| link("theme", "theme", format!("{from}theme/theme{number}.xml"));
    let mut links = vec![master(""), notes_master(""), theme("", 1)];
    for (each, number) in show.slides.iter().zip(1..) {
        let mut shapes =
            Shapes::of(&slide(&each.document, options)?.pieces, &mut pictures, options)?;
        let (name, notes_name) =
            (format!("slides/slide{number}"), format!("notesSlides/notesSlide{number}"));
        shapes
            .links
            .extend([layout.clone(), link("notes", "notesSlide", format!("../{notes_name}.xml"))]);
        add(&name, "slide", Xml::Slide { shapes: &shapes.xml }, &shapes.links);
        let words = notes.iter().filter(|it| it.0 == each.stage);
        let paragraphs =
            &String::from_iter(words.map(|it| Pen::new(12.0, options.lang).blocks(&it.1)));
        let own = [notes_master("../"), link("slide", "slide", format!("../{name}.xml"))];
        add(&notes_name, "notesSlide", Xml::Notes { paragraphs }, &own);
        links.push(link(format!("slide{number}"), "slide", format!("{name}.xml")));
    }
    add("slideMasters/slideMaster1", "slideMaster", Xml::Master, &[layout, theme("../", 1)]);
    add("slideLayouts/slideLayout1", "slideLayout", Xml::Layout, &[master("../")]);
    add("notesMasters/notesMaster1", "notesMaster", Xml::NotesMaster, &[theme("../", 2)]);
    for (part, name) in [("presProps", "presentationPr"), ("viewProps", "viewPr")] {
        add(part, part, Xml::Empty { name }, &[]);
        links.push(link(part, part, format!("{part}.xml")));
    }
    add(
        "presentation",
        "presentation.main",
        Xml::Presentation { slides: show.slides.len() },
        &links,
    );
    for number in [1, 2] {
        package.add_theme(
            &format!("ppt/theme/theme{number}.xml"),
            Inks::of(options).accent,
            USUAL_FACE,
        );
    }
    pictures.store_in(&mut package, "ppt");
    package.finish(MAIN, title, options.lang)
}

fn units(points: f64) -> i64 {
    (points * UNITS_PER_POINT).round() as i64
}
