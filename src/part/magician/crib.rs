//! The whole method, on a card for the performer's wallet.

use super::plain_sheet;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{CardSize, Length, MM, Rect, Size, rectangle};
use crate::guess::deck::Deck;
use crate::layout::face::CardFace;
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::plaque::reading_plaque;
use crate::layout::sheet::Stack;
use crate::options::{Marks, Options};
use crate::part::checks::check_performable;
use crate::part::impose::impose;
use crate::text::Trick;
use crate::text::document::{Block, Document, Emphasis, Inline};
use crate::text::magician::Crib;

/// The band of the look's colour round the text.
const EDGE: f64 = 1.7 * MM;
const PADDING: f64 = EDGE + 2.3 * MM;
const BLEED: Length = Length::mm(1.5);
const FOLDING: Size = Size::new(85.0 * MM, 108.0 * MM);
/// A bank card; twice that, to be folded in half; and a postcard.
const CRIB_SIZES: [Size; 3] =
    [Size::new(85.0 * MM, 54.0 * MM), FOLDING, Size::new(105.0 * MM, 148.0 * MM)];

/// The side of a picture in the list: the least at which a photograph can be told at a glance.
const THUMBNAIL: f64 = 8.0 * MM;

/// A longer list could not fit the largest crib, so none is tried.
const MOST_ENTRIES_ON_A_CRIB: u32 = 200;

pub fn crib(deck: &Deck, options: &Options) -> Result<Publication> {
    check_performable(deck, &Options { sets: 1, ..options.clone() })?;
    let (t, figures) =
        (&Trick::new(deck, options), Figures::new(options).with_pictures_at(deck, THUMBNAIL));
    let listed = t.companion().unwrap_or_else(|| t.clone());
    let fits_a_card = !t.is_labelled() || t.max <= MOST_ENTRIES_ON_A_CRIB;
    let for_width = |width| figures.illustrate(&Crib { t, columns: list_columns(&listed, width) });
    if let Some(card) = fits_a_card.then(|| on_a_card(for_width, options)).transpose()?.flatten() {
        return Ok(card);
    }
    on_a_page(
        figures.with_pictures(deck).illustrate(&Crib { t, columns: listed.list_columns() })?,
        options,
    )
}

/// The smallest crib that holds the document, if any does.
pub(super) fn on_a_card(
    for_width: impl Fn(f64) -> Result<Document>,
    options: &Options,
) -> Result<Option<Publication>> {
    for size in CRIB_SIZES {
        let Document { title, blocks } = for_width(size.width)?;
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
        return impose(stack, CardSize::of(size), title.clone(), &title, None, sheet).map(Some);
    }
    Ok(None)
}

pub(super) fn on_a_page(mut document: Document, options: &Options) -> Result<Publication> {
    let heading = vec![Inline::Text(document.title.clone(), Emphasis::default())];
    document.blocks.insert(0, Block::Heading(1, heading));
    let sheet = &plain_sheet(options, Marks::None);
    let mut publication = Publication::of_text(document, 10.0, sheet)?;
    publication.warnings.push(Diagnostic::new("misfit-crib-is-a-page"));
    Ok(publication)
}

fn list_columns(listed: &Trick, width: f64) -> u32 {
    let (labels, of_words) = (listed.deck.labels(), listed.columns_in((width / MM * 0.75) as u32));
    if !labels.have_own_pictures() {
        return of_words;
    }
    // A caption needs as much room on a postcard as on a bank card.
    let caption = 0.6 * FOLDING.width / f64::from(listed.columns_in(63));
    let text = if labels.are_captioned() { caption } else { 7.5 * MM };
    (((width - 2.0 * PADDING) / (text + THUMBNAIL)) as u32).max(1)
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
