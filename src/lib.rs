//! Printable mathematical card tricks.
//!
//! A [`Request`] says what to make, in the terms of the command and of project files. [`plan`]
//! turns it into named outputs. The library does no I/O and needs no system fonts.
//!
//! ```
//! use std::collections::BTreeMap;
//!
//! use cardgen::{Field, Request, plan};
//!
//! let files = BTreeMap::from([("class.txt".into(), b"Ada\nAlan\n".to_vec())]);
//! let request = Request::new("pack classroom").with(Field::ROSTER, "class.txt");
//! for output in plan(&request, &files)?.outputs() {
//!     assert_eq!(output.name().ends_with(".pdf"), output.render()?.starts_with(b"%PDF"));
//! }
//! # Ok::<(), cardgen::Error>(())
//! ```
//!
//! For a [`Scheme`] of your own, build a [`Deck`] from it, make a [`Part`] of that deck, and write
//! the [`Publication`] in any format.

mod basics;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod export;
mod graphics;
mod kit;
mod label;
mod layout;
mod list;
mod locale;
mod look;
mod options;
mod prelude;
mod request;
mod text;
mod trick;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as __run_command;
pub use error::{Diagnostic, Error, Hint, Result};
pub use export::publication::Publication;
pub use graphics::font::Fonts;
pub use graphics::geom::{CardSize, Length, Paper};
pub use graphics::picture::Picture;
pub use kit::part::Part;
pub use label::Labels;
pub use locale::{Change, Field, Language, Voice};
pub use options::{
    Back, Duplex, Ink, KeyPlace, Layout, Level, Look, Marks, Options, Order, Shop, Stock,
};
#[doc(hidden)]
pub use request::app as __app;
pub use request::{Files, Kind, Output, Plan, Request, plan};
pub use trick::guess::deck::{Deck, Reading};
pub use trick::guess::scheme;
pub use trick::guess::scheme::Scheme;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
