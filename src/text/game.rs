//! The part of a web page that can be played.

use std::sync::Arc;

use crate::prelude::*;

#[derive(Clone, Default)]
pub struct Game {
    /// It stays hidden until its script brings it to life.
    pub markup: String,
    /// These two follow the ones that all games share.
    pub script: &'static str,
    pub style: &'static str,
    pub shelves: Option<Shelves>,
}

/// Drawings that only the script shows. They are made on demand, as no other format needs them.
pub type Shelves = Arc<dyn Fn() -> Result<Vec<Shelf>> + Send + Sync>;

/// Drawings of one kind, which the script finds by their order.
pub struct Shelf {
    pub kind: &'static str,
    pub frames: Vec<Frame>,
    /// On cards, the size of the entries' type as a share of the card's width.
    pub type_share: Option<f64>,
}
