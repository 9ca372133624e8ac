//! Printable mathematical card tricks.

mod error;
mod random;

pub use error::{Error, Result};
