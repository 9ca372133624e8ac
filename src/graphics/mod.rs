//! What a page is made of: lengths, inks, glyphs and pictures, in a display list.

pub mod blacken;
pub mod colour;
pub mod crop;
pub mod emoji;
pub mod font;
pub mod frame;
pub mod geom;
pub mod meaning;
pub mod page;
pub mod picture;
