//! The whole method, on a card for the performer's wallet.

use super::impose::{impose, plain_sheet};
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::layout::face::CardFace;
use crate::layout::flow::Setting;
use crate::layout::plaque::reading_plaque;
use crate::layout::sheet::Stack;
use crate::prelude::*;
use crate::text::document::{Block, Document, Emphasis, Inline};

/// The band of the look's colour round the text.
const EDGE: f64 = 1.7 * MM;
const PADDING: f64 = EDGE + 2.3 * MM;
const BLEED: Length = Length::mm(1.5);
const FOLDING: Size = Size::new(85.0 * MM, 108.0 * MM);
/// A bank card; twice that, to be folded in half; and a postcard.
const CRIB_SIZES: [Size; 3] =
    [Size::new(85.0 * MM, 54.0 * MM), FOLDING, Size::new(105.0 * MM, 148.0 * MM)];

/// More than this could not fit the largest crib, so none is tried.
const MOST_CELLS: usize = 600;

/// The smallest crib that holds the method, or else a page.
pub fn crib(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    for size in CRIB_SIZES {
        let Document { title, blocks, .. } = trick.crib(Some(size.width), options)?;
        if blocks.iter().map(cells).sum::<usize>() > MOST_CELLS {
            break;
        }
        let setting = Setting::new(options, 9.5);
        let text = match size == FOLDING {
            true => setting.folded(&blocks, size, PADDING)?,
            false => setting.fitted(&blocks, size, PADDING)?,
        };
        let Some(text) = text else { continue };
        let mut frame = mount(size, if size == FOLDING { 2 } else { 1 }, options);
        frame.place((0.0, 0.0), text);
        let stack = Stack::of_one(size, CardFace { frame, holes: Vec::new() });
        let sheet = &Options { bleed: BLEED, ..plain_sheet(options, Marks::Crop) };
        return impose(stack, CardSize::of(size), title.clone(), &title, None, sheet);
    }
    let mut document = trick.crib(None, options)?;
    let heading = vec![Inline::Text(document.title.clone(), Emphasis::default())];
    document.blocks.insert(0, Block::Heading(1, heading));
    let sheet = &plain_sheet(options, Marks::None);
    let mut publication = Publication::of_text(document, 10.0, sheet)?;
    publication.warnings.push(Diagnostic::new("misfit-crib-is-a-page"));
    Ok(publication)
}

fn cells(block: &Block) -> usize {
    if let Block::Table(table) = block { table.rows.iter().map(Vec::len).sum() } else { 0 }
}

/// The look's ground, with a pale plaque on each leaf for the small print.
fn mount(size: Size, leaves: u8, options: &Options) -> Frame {
    let (mut frame, dress) = (Frame::new(size), options.dress());
    if dress.palette.ground != Colour::WHITE {
        frame.fill(rectangle(frame.bounds().inset(BLEED.points())), dress.palette.ground);
    }
    let leaf = Size::new(size.width, size.height / f64::from(leaves));
    for top in (0..leaves).map(|index| f64::from(index) * leaf.height) {
        let place = Rect::from_origin_size((0.0, top), leaf);
        frame.place((0.0, 0.0), reading_plaque(place.inset(-EDGE), &dress));
        if top > 0.0 {
            let crease = Stroke::new(dress.palette.shade, 0.4).dashed(&[3.0, 2.0]);
            frame.rule((0.0, top), (size.width, top), crease);
        }
    }
    frame
}
