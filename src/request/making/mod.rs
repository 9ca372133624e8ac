//! The requests that make files.

mod bulk;
mod cutters;
mod mates;
pub mod printing;
mod settings;
