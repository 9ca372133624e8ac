//! The `cardgen` command: the only part of the crate that touches files, the environment or the
//! terminal. It turns arguments into a [`Request`](crate::Request), and holds no rule of the product.

mod arguments;
mod console;
mod disk;
mod earlier;
mod grammar;
mod help;
mod session;
mod staging;
mod system_fonts;
mod voice;
mod writer;

pub use session::run;
