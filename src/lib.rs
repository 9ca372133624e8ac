//! Printable mathematical card tricks.
//!
//! Choose a [`Scheme`], build a [`Deck`] from it, make a [`Part`] of that deck, and write the
//! [`Publication`] in any format. The library does no I/O and needs no system fonts.
//!
//! ```
//! use cardgen::{Deck, Options, Part, scheme};
//!
//! let deck = Deck::new(scheme::named("base4-colour")?, 63)?;
//! let sheet = Part::Cards.make(&deck, &Options::default())?;
//! assert_eq!(sheet.page_count(), 1);
//! assert!(sheet.pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), cardgen::Error>(())
//! ```

// Much that is private serves only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod basics;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod export;
mod graphics;
mod guess;
mod layout;
mod list;
mod locale;
mod matching;
mod options;
mod part;
mod request;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as __run_command;
pub use error::{Diagnostic, Error, Hint, Result};
pub use export::publication::Publication;
pub use graphics::font::Fonts;
pub use graphics::geom::{CardSize, Length, Paper};
pub use graphics::picture::Picture;
pub use guess::deck::{Deck, Reading};
pub use guess::label::Labels;
pub use guess::scheme;
pub use guess::scheme::Scheme;
pub use guess::theme::Theme;
pub use locale::{Change, Field, Language, Voice};
pub use options::{Back, Duplex, Ink, KeyPlace, Layout, Level, Marks, Options, Order, Shop, Stock};
pub use part::Part;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
