//! "Guess my number", as data: its schemes, decks, labels, exercises and analysis.

pub mod analysis;
pub mod deck;
pub mod exercise;
pub mod label;
pub mod scheme;
pub mod theme;
