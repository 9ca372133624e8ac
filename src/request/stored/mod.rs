//! Requests as they are saved.

pub mod bundle;
mod project;
