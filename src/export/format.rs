//! The kinds of file, and all that differs between them.

use super::publication::Publication;
use super::svg;
use crate::basics::names::choices;
use crate::error::Result;

choices! {
    /// A kind of file.
    Format {
        /// Pages to print.
        Pdf = "pdf",
        /// A vector drawing of each page.
        Svg = "svg",
        /// A picture of each page.
        Png = "png",
        /// One web page.
        Html = "html",
        /// A Word file.
        Docx = "docx",
        /// A PowerPoint file.
        Pptx = "pptx",
    }
}

pub struct Traits {
    /// Its command's line in the help.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub help: &'static str,
    /// A file of this kind starts with one of these, in any letter case.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub openings: &'static [&'static [u8]],
    pub has_a_file_per_page: bool,
    pub has_pixels: bool,
    /// Whether a cutting machine can follow it.
    pub has_cuts: bool,
    /// Whether it is read on a screen, so that the handout suits it better than sheets of cards.
    pub is_for_screens: bool,
    pub holds: Holds,
}

/// What a format can be made from.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Pages,
    Text,
    Slides,
}

/// Which file of a publication to write, and how.
#[derive(Clone, Copy)]
pub struct Rendering {
    pub format: Format,
    /// For formats with a file to each page.
    pub page: usize,
    pub dpi: u32,
    pub for_cutting: bool,
}

impl Format {
    pub fn traits(self) -> Traits {
        let plain = |help, openings| Traits {
            help,
            openings,
            has_a_file_per_page: false,
            has_pixels: false,
            has_cuts: false,
            is_for_screens: false,
            holds: Holds::Pages,
        };
        match self {
            Self::Pdf => plain("Make a PDF to print", &[b"%PDF"]),
            Self::Svg => Traits {
                has_a_file_per_page: true,
                has_cuts: true,
                ..plain("Make an SVG file of each page", &[b"<svg", b"<?xml"])
            },
            Self::Png => Traits {
                has_a_file_per_page: true,
                has_pixels: true,
                ..plain("Make a PNG file of each page", &[b"\x89PNG"])
            },
            Self::Html => Traits {
                is_for_screens: true,
                ..plain(
                    "Make a web page that explains the trick and plays it",
                    &[b"<!doctype html", b"<html"],
                )
            },
            Self::Docx => Traits {
                is_for_screens: true,
                holds: Holds::Text,
                // Every zip file starts alike, so only its name can show that it is one of these.
                ..plain("Make a Word file of a part that is text, to edit", &[])
            },
            Self::Pptx => Traits {
                holds: Holds::Slides,
                ..plain("Make a PowerPoint file of the slides, to edit", &[])
            },
        }
    }
}

impl Rendering {
    /// `progress` is told how many more pages are done.
    pub fn write(
        self,
        publication: &Publication,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<u8>> {
        let bytes = match self.format {
            Format::Pdf => return publication.pdf_with_progress(progress),
            Format::Svg => {
                svg::write(&publication.page(self.page)?, &publication.title, self.for_cutting)?
                    .into()
            }
            Format::Png => publication.png(self.page, self.dpi)?,
            Format::Html => publication.html()?.into(),
            Format::Docx => publication.docx()?,
            Format::Pptx => publication.pptx()?,
        };
        progress(self.pages(publication));
        Ok(bytes)
    }

    pub fn pages(self, publication: &Publication) -> usize {
        if self.format.traits().has_a_file_per_page { 1 } else { publication.page_count() }
    }
}
