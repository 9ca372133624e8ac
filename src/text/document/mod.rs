//! The block model of prose. One `Document` becomes typeset pages, HTML, a Word file or plain text.

mod inline;
mod model;
mod parse;
mod tag;
#[cfg(test)]
mod tests;

pub use model::{
    Align, Block, Document, Drawing, Emphasis, Inline, ParagraphKind, Script, Table, plain_lines,
    plain_text,
};
pub use tag::{DrawTag, Illustrator};
