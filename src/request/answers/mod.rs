//! The requests that are answered in text.

pub mod list_report;
pub mod phrases;
pub mod reports;
pub mod topics;
