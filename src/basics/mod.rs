//! Small things that every other module needs.

pub mod limits;
pub mod names;
pub mod numbers;
pub mod random;
pub mod user_text;
