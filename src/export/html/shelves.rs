//! Drawings that a web page holds only for its script to show.

use std::sync::Arc;

use crate::error::Result;
use crate::graphics::frame::Frame;

/// They are drawn on demand, as no other format has a use for them.
pub type Shelves = Arc<dyn Fn() -> Result<Vec<Shelf>> + Send + Sync>;

/// Drawings of one kind, which the script finds by their order.
pub struct Shelf {
    pub kind: &'static str,
    pub frames: Vec<Frame>,
    /// On cards, the size of the entries' type as a share of the card's width.
    pub type_share: Option<f64>,
}
