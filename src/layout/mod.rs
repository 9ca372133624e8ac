//! Decides every position, once. Exporters only paint what comes from here.

pub mod back;
pub mod badge;
pub mod calibration;
pub mod card;
mod chart;
pub mod counting;
pub mod envelope;
pub mod face;
pub mod figure;
pub mod flow;
pub mod giveaway;
mod grid;
pub mod matching;
pub mod plaque;
pub mod sheet;
pub mod slide;
pub mod spread;
pub mod thumbnails;
mod writing;

/// The least type size that a card printer will accept, in points.
pub const SMALLEST_TYPE: f64 = 7.0;
/// The least that is recommended for text held in the hand.
pub const COMFORTABLE_TYPE: f64 = 12.0;
