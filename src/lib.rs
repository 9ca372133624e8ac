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

mod analysis;
mod choice;
#[cfg(feature = "cli")]
mod cli;
mod colour;
mod deck;
mod document;
mod error;
mod exercise;
mod export;
mod figures;
mod font;
mod frame;
mod geom;
mod label;
mod layout;
mod limits;
#[cfg(feature = "cli")]
mod list;
mod matching;
mod options;
mod pack;
mod page;
mod part;
mod picture;
mod prose;
mod publication;
mod random;
pub mod scheme;
mod theme;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as __run_command;
pub use deck::{Deck, Reading};
pub use error::{Error, Result};
pub use font::Fonts;
pub use geom::{CardSize, Length, Paper};
pub use label::Labels;
pub use options::{Back, Duplex, Ink, KeyPlace, Layout, Level, Marks, Options, Order, Shop, Stock};
pub use part::Part;
pub use picture::Picture;
pub use publication::Publication;
pub use scheme::Scheme;
pub use theme::Theme;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
