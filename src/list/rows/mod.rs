//! Decides which of the selected rows are entries, and gives a reason for each that is not.

mod draft;
pub mod markers;
pub mod pupils;
pub mod titles;

pub use draft::RowDraft;
