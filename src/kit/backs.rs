//! The backs that the options ask for.

use std::sync::Arc;

use crate::graphics::picture::PRINT_DPI;
use crate::layout::back::{self, Backs, own_plaque};
use crate::layout::back_code::MOST_MARKED;
use crate::prelude::*;

/// A picture that loses more of itself than this was probably made for another shape.
const MOST_CROPPED: f64 = 0.25;

/// The backs for a deck of `count` cards, and warnings if they will print badly.
pub fn backs(
    count: usize,
    size: Size,
    options: &Options,
) -> Result<(Vec<Arc<Frame>>, Vec<Diagnostic>)> {
    let (bleed, marked) = (options.bleed.points(), matches!(options.back, Back::Marked));
    let mut warnings = Vec::new();
    let backs = match &options.back {
        Back::None => return Ok((Vec::new(), warnings)),
        Back::Marked if count > MOST_MARKED => {
            return Err(Error::refusal("sheet-too-many-to-mark")
                .with("most", MOST_MARKED)
                .with("count", count)
                .about(Field::BACK)
                .advise(Hint::set(Field::BACK, "pattern")));
        }
        Back::Pattern | Back::Marked => {
            Backs::ornament(size, bleed, own_plaque(options), marked, options)?
        }
        Back::Picture(picture) => {
            let (backs, dpi) = Backs::picture(size, bleed, picture, options)?;
            let bled = size.to_rect().inset(bleed).size();
            let shapes = picture.size().aspect_ratio_width() / bled.aspect_ratio_width();
            let lost = 1.0 - shapes.min(1.0 / shapes);
            if lost > MOST_CROPPED {
                let cropped =
                    Diagnostic::new("sheet-cropped-back").with("percent", (100.0 * lost).round());
                let as_a_logo = options
                    .logo
                    .is_none()
                    .then(|| Hint::new("sheet-use-as-logo").with("field", Field::LOGO));
                warnings.push(cropped.with("size", bled).about(Field::BACK).advise_each(as_a_logo));
            }
            if dpi < PRINT_DPI * 2.0 / 3.0 {
                let wanted = (picture.size() * (PRINT_DPI / dpi)).ceil();
                let coarse = Diagnostic::new("sheet-coarse-back")
                    .with("dpi", dpi.round())
                    .about(Field::BACK);
                warnings.push(coarse.with("width", wanted.width).with("height", wanted.height));
            }
            backs
        }
    };
    let description = back::description(options);
    let described = |back| Arc::new(Arc::<Frame>::unwrap_or_clone(back).described(&description));
    Ok((backs.for_deck(count).into_iter().map(described).collect(), warnings))
}
