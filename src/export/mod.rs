//! Paints finished pages and documents in each format. Nothing here decides a position.

#[cfg(feature = "cli")]
pub mod authorship;
pub mod cutting;
mod docx;
mod finite;
pub mod format;
pub mod html;
mod office;
pub mod pdf;
pub mod png;
pub mod pptx;
pub mod publication;
pub mod svg;
pub mod text;
mod text_page;
pub mod weight;
