//! Reads the user's files and fields as a class, lists, pictures and fonts.

pub mod class;
mod device_names;
pub mod files;
pub mod fonts;
pub mod inputs;
pub mod lists;
mod picture_cache;
pub mod picture_folder;
pub mod pictures;
