//! A deck's pictures, small, for the numbered lists in its documents.

use crate::graphics::frame::{Frame, Item};
use crate::graphics::geom::Rect;
use crate::graphics::picture::Picture;
use crate::guess::label::Labels;

/// Each is scaled once, so that a file stores it once however many worksheets show it.
#[derive(Default)]
pub struct Thumbnails(Vec<Frame>);

impl Thumbnails {
    /// Each picture is centred in a square, so that the captions beside them line up.
    pub fn new(labels: &Labels, side: f64) -> Self {
        let thumbnail = |picture: &Picture| {
            let mut frame = Frame::new((side, side));
            let size = picture.size() * (side / picture.size().max_side());
            let place = Rect::from_center_size(frame.bounds().center(), size);
            frame.items.push(Item::Picture(place, picture.for_print(size.width)));
            frame
        };
        Self(labels.own_pictures().map(thumbnail).collect())
    }

    pub fn get(&self, secret: usize) -> Option<Frame> {
        self.0.get(secret.checked_sub(1)?).cloned()
    }
}
