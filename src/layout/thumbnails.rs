//! A deck's pictures, small, for the numbered lists in its documents.

use super::card::{draw_art, for_print};
use crate::graphics::font::Fonts;
use crate::graphics::frame::Frame;
use crate::guess::label::{Label, Labels};

/// Each is scaled once, so that a file stores it once however many worksheets show it.
#[derive(Default)]
pub struct Thumbnails(Vec<Option<Frame>>);

impl Thumbnails {
    /// Each picture is centred in a square, so that the captions beside them line up.
    pub fn new(labels: &Labels, side: f64, fonts: &Fonts) -> Self {
        let thumbnail = |label: &Label| {
            let art = draw_art(label.art.as_ref()?, false, fonts).ok()?;
            Some(for_print(art, side).scaled(side))
        };
        Self(labels.items().iter().map(thumbnail).collect())
    }

    pub fn get(&self, secret: usize) -> Option<Frame> {
        self.0.get(secret.checked_sub(1)?)?.clone()
    }
}
