//! The contexts of the templates.

mod caption;
pub mod classroom;
mod context;
mod dialogue;
mod example;
mod hue;
pub mod magician;
mod marks;
mod narrator;
mod passage;
mod play;
pub mod slides;
pub mod terminal;
#[cfg(test)]
mod tests;
mod working;

use askama::Template;

use super::analysis;
use crate::locale::Language;
use example::Example;
pub use narrator::Narrator;
use passage::Section;
pub use working::Working;

/// The reminder of the method that is printed with a sheet of cards.
#[derive(Template)]
#[template(path = "guess/guide.xml")]
pub struct Guide<'a> {
    pub t: &'a Narrator,
    pub on_a_card: bool,
}

#[derive(Template)]
#[template(path = "guess/handout.xml")]
pub struct Handout<'a> {
    pub t: &'a Narrator,
    pub shows_cards: bool,
}

#[derive(Template)]
#[template(path = "guess/chart.xml")]
pub struct Chart<'a> {
    pub lang: Language,
    pub title: Option<&'a str>,
}
