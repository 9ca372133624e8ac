//! One file of a plan, and how a publication's files are named.

use std::sync::Arc;

use crate::export::format::{Format, Rendering};
use crate::export::png;
use crate::export::publication::Publication;
use crate::prelude::*;

/// One file of a [`Plan`](crate::Plan). Nothing is drawn until it is rendered.
#[derive(Clone)]
pub struct Output {
    name: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Pages(Arc<Publication>, Rendering),
    Text(String),
}

/// A publication in one format.
#[derive(Clone)]
pub struct Edition {
    /// Its files' name, less any page number and the ending.
    pub name: String,
    /// Such as `cards`, or `worksheets`.
    pub part: String,
    /// Set if it is for only those of a mixed class who work at this level.
    pub level: Option<Level>,
    /// Its pages.
    pub publication: Arc<Publication>,
    pub(crate) format: Format,
    /// Only the pages with something to cut, for a cutting machine.
    pub(crate) for_cutting: bool,
}

impl Output {
    pub(in crate::request) fn text(name: &str, text: String) -> Self {
        Self { name: name.into(), content: Content::Text(text) }
    }

    /// A file name with no folder, safe on every system.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many pages it holds; none if it is an answer in text.
    pub fn page_count(&self) -> usize {
        match &self.content {
            Content::Pages(publication, rendering) => rendering.pages(publication),
            Content::Text(_) => 0,
        }
    }

    /// The file's bytes.
    pub fn render(&self) -> Result<Vec<u8>> {
        self.render_with_progress(&|_| {})
    }

    /// Whether a file of this name, that starts with these bytes, could be an older one of the same
    /// format. Anything else is the user's own, and should not be replaced.
    #[cfg(feature = "cli")]
    pub(crate) fn could_replace(&self, name: &str, start: &[u8]) -> bool {
        let Content::Pages(_, Rendering { format, .. }) = self.content else { return true };
        let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start();
        let opens_with = |opening: &&[u8]| {
            start.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
        };
        start.is_empty()
            || crate::request::input::files::has_ending(name, &[&format.to_string()])
            || format.traits().openings.iter().any(opens_with)
    }

    pub(in crate::request) fn render_with_progress(
        &self,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<u8>> {
        match &self.content {
            Content::Pages(publication, rendering) => rendering.write(publication, progress),
            Content::Text(text) => Ok(text.clone().into()),
        }
    }
}

impl std::fmt::Debug for Output {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Output").field(&self.name).finish()
    }
}

impl Edition {
    /// The most files that it can come to.
    pub(crate) fn most_files(&self) -> usize {
        if self.format.traits().has_a_file_per_page { self.publication.page_count() } else { 1 }
    }

    /// The pixels of one of its files, unless they are too many to hold.
    pub(crate) fn pixels(&self, dpi: u32) -> Result<u64> {
        if !self.format.traits().has_pixels {
            return Ok(0);
        }
        let (width, height) = png::dimensions(self.publication.page(0)?.frame.size, dpi)?;
        Ok(u64::from(width) * u64::from(height))
    }

    /// Pages are numbered to a fixed width, so that they sort into the order to print or upload.
    pub(crate) fn outputs(&self, dpi: u32) -> Vec<Output> {
        let Self { name, publication, format, for_cutting, .. } = self;
        let wanted =
            |&page: &usize| !for_cutting || !publication.pages.get(page).tooling.cuts.is_empty();
        let pages: Vec<usize> = (0..self.most_files()).filter(wanted).collect();
        let width = pages.len().to_string().len().max(2);
        let numbered =
            |index: usize| match (pages.len(), publication.fronts_and_backs && !for_cutting) {
                (1, _) => name.clone(),
                (_, true) => {
                    format!("{name}-{:0width$}-{}", index + 1, ["front", "back"][index % 2])
                }
                (_, false) => format!("{name}-{:0width$}", index + 1),
            };
        let output = |(index, &page)| Output {
            name: format!("{}.{format}", numbered(index)),
            content: Content::Pages(
                publication.clone(),
                Rendering { format: *format, page, dpi, for_cutting: *for_cutting },
            ),
        };
        pages.iter().enumerate().map(output).collect()
    }
}
