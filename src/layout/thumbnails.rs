//! A deck's pictures, small, for the numbered lists in its documents.

use super::art::{draw_emoji, draw_picture, for_print};
use crate::label::{Art, Label, Labels};
use crate::prelude::*;

/// Each is scaled once, so that a file stores it once however many worksheets show it.
#[derive(Default)]
pub struct Thumbnails(Vec<Option<Frame>>);

impl Thumbnails {
    /// Each picture is centred in a square, so that the captions beside them line up.
    pub fn new(labels: &Labels, side: f64, options: &Options) -> Self {
        let palette = &options.on_white();
        let thumbnail = |label: &Label| {
            let art = match label.art.as_ref()? {
                Art::Picture(picture) => draw_picture(picture, false, palette),
                Art::Emoji(text) => draw_emoji(text, palette.text, palette, &options.fonts).ok()?,
                Art::Symbol(_) | Art::Index { .. } => return None,
            };
            Some(for_print(art, side).scaled(side))
        };
        Self(labels.items().iter().map(thumbnail).collect())
    }

    pub fn get(&self, secret: usize) -> Option<Frame> {
        self.0.get(secret.checked_sub(1)?)?.clone()
    }
}
