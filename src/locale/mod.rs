//! Languages, and the messages that are worded in them from the files under `locales/`.

mod breaks;
mod cache;
mod catalogue;
mod field;
mod functions;
mod language;
mod message;
mod pseudo;
mod saying;
mod voice;

pub use field::{Change, Field};
pub use language::Language;
pub use message::{Argument, Message, ToArgument};
pub use saying::{Facts, Saying};
pub use voice::Voice;
