//! The backs that the options ask for.

use std::sync::Arc;

use crate::error::{Diagnostic, Error, Hint, Result};
use crate::graphics::frame::Frame;
use crate::graphics::geom::Size;
use crate::graphics::picture::PRINT_DPI;
use crate::guess::deck::back_code::MOST_MARKED;
use crate::layout::back::Backs;
use crate::locale::Field;
use crate::options::{Back, Options};

/// The backs for a deck of `count` cards, and a warning if they will print badly.
pub fn backs(
    count: usize,
    size: Size,
    options: &Options,
) -> Result<(Vec<Arc<Frame>>, Option<Diagnostic>)> {
    let (bleed, ink) = (options.bleed.points(), options.ink);
    let mut warning = None;
    let backs = match &options.back {
        Back::None => return Ok((Vec::new(), None)),
        Back::Pattern => Backs::ornament(size, bleed, ink, false),
        Back::Marked if count <= MOST_MARKED => Backs::ornament(size, bleed, ink, true),
        Back::Marked => {
            return Err(Error::refusal("sheet-too-many-to-mark")
                .with("most", MOST_MARKED)
                .with("count", count)
                .about(Field::BACK)
                .advise(Hint::set(Field::BACK, "pattern"))
                .advise(Hint::new("misfit-smaller-range").with("max", Field::MAX)));
        }
        Back::Picture(picture) => {
            let (backs, dpi) = Backs::picture(size, bleed, picture);
            if dpi < PRINT_DPI * 2.0 / 3.0 {
                let wanted = (picture.size() * (PRINT_DPI / dpi)).ceil();
                let coarse = Diagnostic::new("sheet-coarse-back")
                    .with("dpi", dpi.round())
                    .about(Field::BACK);
                warning = Some(coarse.with("width", wanted.width).with("height", wanted.height));
            }
            backs
        }
    };
    Ok((backs.for_deck(count), warning))
}
