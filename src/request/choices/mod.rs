//! What can be asked for: the fields, their types and defaults, and the rules between them.

pub mod defaults;
pub mod exclusions;
pub mod fields;
pub mod form;
mod hints;
pub mod kind;
mod rules;
pub mod target;
pub mod values;
