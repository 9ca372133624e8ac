//! How a page of text is set, for the formats that leave its lines to be broken by the reader.

use crate::layout::flow::Leaf;
use crate::prelude::*;

pub struct TextPage {
    pub leaf: Leaf,
    /// Of body text, in points.
    pub size: f64,
    /// Of notes and tables too.
    pub least: f64,
    pub two_sided: bool,
    pub options: Options,
}

/// The colours of text and rules.
#[derive(Clone, Copy)]
pub struct Inks {
    pub accent: Colour,
    pub small_print: Colour,
    pub writing_line: Colour,
    pub rule: Colour,
}

impl Inks {
    pub fn of(options: &Options) -> Self {
        let (ink, accent) = (options.ink, options.dress().palette.accent);
        let [accent, small_print, writing_line, rule] =
            [accent, Colour::SLATE, Colour::GREY, Colour::MIST]
                .map(|colour| if ink == Ink::Black { Colour::BLACK } else { colour });
        Self { accent, small_print, writing_line, rule }
    }
}
