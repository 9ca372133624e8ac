//! Decides every position, once. Exporters only paint what comes from here.

pub mod art;
pub mod back;
pub mod back_code;
pub mod border;
pub mod calibration;
pub mod envelope;
pub mod face;
pub mod figure;
pub mod flow;
pub mod label_face;
pub mod leaflet;
pub mod plaque;
mod playing_card;
pub mod sheet;
pub mod slide;
pub mod thumbnails;
mod writing;

/// The least type size that a card printer will accept, in points.
pub const SMALLEST_TYPE: f64 = 7.0;
/// The least that is recommended for text held in the hand.
pub const COMFORTABLE_TYPE: f64 = 12.0;
/// Type smaller than this prints, but is a strain to search.
pub const LEGIBLE_TYPE: f64 = 9.0;
