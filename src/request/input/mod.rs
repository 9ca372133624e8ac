//! Reads the user's files and fields as a class, a deck, pictures and fonts.

pub mod class;
pub mod decks;
mod device_names;
pub mod files;
pub mod fonts;
pub mod inputs;
pub mod lists;
mod lone_entries;
mod picture_cache;
pub mod picture_folder;
pub mod pictures;
