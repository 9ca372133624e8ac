//! Errors and warnings: what went wrong, which field is at fault, and a way out.

mod diagnostic;
mod failure;
mod hint;

pub use diagnostic::Diagnostic;
pub use failure::{Error, Result};
pub use hint::Hint;
