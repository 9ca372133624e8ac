//! PDF, through printpdf: tagged as PDF/UA-1, or for a press as PDF/X-1a.
//!
//! printpdf holds a whole document's operators in memory, so pages go through it a batch at a time
//! on every core, and only their deflated streams are kept.

mod assets;
mod book;
mod deflate;
mod file;
mod fonts;
mod geometry;
mod images;
mod letters;
mod marking;
mod operators;
mod outline;
mod resources;
mod rows;
mod structure;
mod truetype;

use rayon::prelude::*;

use crate::basics::random::fingerprint;
use crate::options::Duplex;
use crate::prelude::*;
use assets::Assets;
use book::Book;
use deflate::deflate;
use marking::Event;

const BATCH: usize = 64;
/// Pages handed to printpdf at once: enough to spread the cost of starting a document.
const HANDFUL: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    pub title: &'a str,
    pub language: Language,
    /// Asks the print dialogue for two sides.
    pub duplex: Option<Duplex>,
    /// Process inks and no transparency, in place of RGB and tags.
    pub is_for_a_press: bool,
}

/// All that is kept of a page once it is painted.
struct Painted {
    size: Size,
    trim: Option<Rect>,
    bookmarks: Vec<Bookmark>,
    contents: lopdf::Stream,
    fingerprint: u128,
    events: Vec<Event>,
}

/// `progress` is told how many more pages are done.
pub fn write(
    pages: &Pages,
    settings: Settings,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Vec<u8>> {
    let (mut assets, mut book) = (Assets::new(settings.is_for_a_press), Book::new(settings));
    let painted = if pages.count() > HANDFUL {
        paint_in_batches(pages, &mut assets, &mut book, progress)?
    } else {
        // Starting threads takes longer than a sheet or two.
        let pages = Vec::from_iter((0..pages.count()).map(|index| pages.get(index)));
        pages.iter().for_each(|page| assets.collect(&page.frame));
        progress(pages.len());
        paint(&pages, &assets)?
    };
    painted.into_iter().for_each(|page| book.add(page));
    book.finish(&assets)
}

/// Returns the last batch, which is not yet in the book.
fn paint_in_batches(
    pages: &Pages,
    assets: &mut Assets,
    book: &mut Book,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Vec<Painted>> {
    let make = |start: usize| -> Vec<Page> {
        let indices = start.min(pages.count())..pages.count().min(start + BATCH);
        indices.into_par_iter().map(|index| pages.get(index)).collect()
    };
    let (mut batch, mut painted) = (make(0), Vec::new());
    for start in (0..pages.count()).step_by(BATCH) {
        // In page order, so that the numbering of glyphs and forms never depends on timing.
        batch.iter().for_each(|page| assets.collect(&page.frame));
        // Binding cannot be shared out, so it is done beside the painting.
        let (next, handfuls) = rayon::join(
            || {
                painted.drain(..).for_each(|page| book.add(page));
                make(start + BATCH)
            },
            || {
                let handfuls = batch.into_par_iter().chunks(HANDFUL);
                handfuls.map(|pages| paint(&pages, assets)).collect::<Result<Vec<_>>>()
            },
        );
        painted.extend(handfuls?.into_iter().flatten());
        progress(painted.len());
        batch = next;
    }
    Ok(painted)
}

fn paint(pages: &[Page], assets: &Assets) -> Result<Vec<Painted>> {
    let frames = pages.iter().map(|page| &page.frame);
    let streams = operators::encode(frames, assets, !assets.is_for_a_press)?;
    let keep = |(page, (stream, events)): (&Page, (Vec<u8>, _))| {
        let contents = file::deflated(Default::default(), &stream);
        Painted {
            size: page.frame.size,
            trim: page.trim,
            bookmarks: page.bookmarks.clone(),
            fingerprint: fingerprint(&contents.content),
            contents,
            events,
        }
    };
    Ok(pages.iter().zip(streams).map(keep).collect())
}

fn failure(why: impl std::fmt::Display) -> Error {
    Error::bug(format!("the PDF could not be made: {why}"))
}
