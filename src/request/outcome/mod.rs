//! What a request comes to: a plan, and its files.

#[cfg(feature = "cli")]
pub mod leftovers;
pub mod output;
pub mod plan;
