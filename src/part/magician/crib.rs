//! The whole method, on a card for the performer's wallet.

use super::plain_sheet;
use crate::error::{Diagnostic, Result};
use crate::export::publication::Publication;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{CardSize, MM, Size};
use crate::guess::deck::Deck;
use crate::layout::face::CardFace;
use crate::layout::figure::Figures;
use crate::layout::flow::Setting;
use crate::layout::sheet::Stack;
use crate::options::{Marks, Options};
use crate::part::cards::check_performable;
use crate::part::impose::impose;
use crate::text::Trick;
use crate::text::document::{Block, Emphasis, Inline};
use crate::text::magician::Crib;

const PADDING: f64 = 3.5 * MM;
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
    let sheet = &plain_sheet(options, Marks::Lines);
    for size in
        CRIB_SIZES.into_iter().filter(|_| !t.is_labelled() || t.max <= MOST_ENTRIES_ON_A_CRIB)
    {
        let columns = list_columns(&listed, size.width);
        let document = figures.illustrate(&Crib { t, columns })?;
        let (setting, blocks) = (Setting::new(options, 9.5), &document.blocks);
        let frame = match size == FOLDING {
            true => setting.folded(blocks, size, PADDING)?.map(with_crease),
            false => setting.fitted(blocks, size, PADDING)?,
        };
        let Some(frame) = frame else { continue };
        let face = CardFace { frame, holes: Vec::new() };
        let stack =
            Stack { size, count: 1, face: Box::new(move |_, _| face.clone()), backs: Vec::new() };
        return impose(
            stack,
            CardSize::of(size),
            document.title.clone(),
            &document.title,
            None,
            sheet,
        );
    }
    let mut document =
        figures.with_pictures(deck).illustrate(&Crib { t, columns: listed.list_columns() })?;
    document.blocks.insert(
        0,
        Block::Heading(1, vec![Inline::Text(document.title.clone(), Emphasis::default())]),
    );
    let mut publication =
        Publication::of_text(document.title.clone(), vec![document], 10.0, sheet)?;
    publication.warnings.push(Diagnostic::new("misfit-crib-is-a-page"));
    Ok(publication)
}

fn list_columns(listed: &Trick, width: f64) -> u32 {
    let (labels, of_words) = (listed.deck.labels(), listed.columns_in((width / MM * 0.75) as u32));
    if !labels.have_own_pictures() {
        return of_words;
    }
    let text = if labels.are_captioned() { 0.6 * width / f64::from(of_words) } else { 7.5 * MM };
    (((width - 2.0 * PADDING) / (text + THUMBNAIL)) as u32).max(1)
}

fn with_crease(mut frame: Frame) -> Frame {
    let (width, middle) = (frame.size.width, frame.size.height / 2.0);
    frame.rule((0.0, middle), (width, middle), Stroke::new(Colour::GREY, 0.4).dashed(&[3.0, 2.0]));
    frame
}
