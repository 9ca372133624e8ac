//! The requests that make files.

mod bulk;
mod cutters;
pub mod printing;
pub mod settings;
