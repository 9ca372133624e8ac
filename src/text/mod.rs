//! Prose, slides and games as data. Their structure is under `templates/`, and their words under
//! `locales/`.

pub mod document;
pub mod game;
pub mod notation;
pub mod slides;
