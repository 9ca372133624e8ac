//! The one way in. The command, a project file and the browser app each make a [`Request`], and
//! [`plan`] turns it into named outputs. Every rule of the product that is not layout is here.

pub mod app;
mod bulk;
pub mod bundle;
mod class;
mod cutters;
mod decks;
mod defaults;
mod device_names;
mod exclusions;
mod fields;
mod files;
mod fonts;
mod form;
mod hints;
mod inputs;
mod kind;
#[cfg(feature = "cli")]
pub mod leftovers;
mod list_report;
mod lists;
mod lone_entries;
mod mates;
mod output;
mod phrases;
mod picture_cache;
mod picture_folder;
mod pictures;
mod plan;
mod planner;
mod play;
mod printing;
mod project;
mod reports;
mod rules;
mod settings;
mod target;
mod topics;
mod values;

pub use files::Files;
pub use kind::Kind;
pub use output::Output;
pub use plan::Plan;
pub use planner::plan;
pub use values::Request;
