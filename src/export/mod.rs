//! Paints finished pages and documents in each format. Nothing here decides a position.

pub mod format;
mod finite;
pub mod html;
pub mod pdf;
pub mod png;
pub mod publication;
pub mod svg;
pub mod text;
