//! PDF, through printpdf.
//!
//! printpdf holds a whole document's operators in memory, so pages go through it a batch at a time
//! on every core, and only their deflated streams are kept.

mod assemble;
mod assets;
mod deflate;
mod fonts;
mod geometry;
mod images;
mod letters;
mod operators;
mod outline;
mod truetype;

use rayon::prelude::*;

use self::assets::Assets;
use self::deflate::deflate;
use crate::error::{Error, Result};
use crate::graphics::geom::{Rect, Size};
use crate::graphics::page::{Bookmark, Page, Pages};
use crate::locale::Language;
use crate::options::Duplex;

const BATCH: usize = 128;
/// Pages handed to printpdf at once: enough to spread the cost of starting a document.
const HANDFUL: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    pub title: &'a str,
    pub language: Language,
    /// Asks the print dialogue for two sides.
    pub duplex: Option<Duplex>,
    /// Process colours in place of RGB, for a print shop.
    pub cmyk: bool,
}

/// All that is kept of a page once it is painted.
struct Painted {
    size: Size,
    trim: Option<Rect>,
    bookmarks: Vec<Bookmark>,
    deflated: Vec<u8>,
}

/// `progress` is told how many more pages are done.
pub fn write(
    pages: &Pages,
    settings: Settings,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Vec<u8>> {
    let mut assets = Assets::default();
    let mut painted = Vec::with_capacity(pages.count());
    for start in (0..pages.count()).step_by(BATCH) {
        let indices = start..pages.count().min(start + BATCH);
        let batch: Vec<Page> = match indices.len() {
            // Starting threads takes longer than a sheet or two.
            ..=HANDFUL => indices.map(|index| pages.get(index)).collect(),
            _ => indices.into_par_iter().map(|index| pages.get(index)).collect(),
        };
        // In page order, so that the numbering of glyphs and forms never depends on timing.
        batch.iter().for_each(|page| assets.collect(&page.frame));
        let paint = |pages: &[Page]| paint(pages, &assets, settings.cmyk);
        let handfuls: Vec<Vec<Painted>> = match batch.len() {
            ..=HANDFUL => vec![paint(&batch)?],
            _ => batch.par_chunks(HANDFUL).map(paint).collect::<Result<_>>()?,
        };
        painted.extend(handfuls.into_iter().flatten());
        progress(batch.len());
    }
    assemble::assemble(painted, &assets, settings)
}

fn paint(pages: &[Page], assets: &Assets, cmyk: bool) -> Result<Vec<Painted>> {
    let streams = operators::encode(pages.iter().map(|page| &page.frame), assets, cmyk)?;
    let keep = |(page, stream): (&Page, Vec<u8>)| Painted {
        size: page.frame.size,
        trim: page.trim,
        bookmarks: page.bookmarks.clone(),
        deflated: deflate(&stream),
    };
    Ok(pages.iter().zip(streams).map(keep).collect())
}

fn failure(why: impl std::fmt::Display) -> Error {
    Error::bug(format!("the PDF could not be made: {why}"))
}
