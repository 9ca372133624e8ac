//! The contexts of the templates. Every sentence that a reader sees is under `templates/`.

mod caption;
pub mod classroom;
pub mod document;
mod example;
mod filters;
pub mod magician;
mod passage;
mod play;
pub mod spelling;
pub mod terminal;
mod trick;
mod working;

use askama::Template;

pub use caption::Caption;
use example::Example;
use passage::Section;
pub use play::Game;
pub use trick::Trick;
pub use working::Working;

use crate::guess::analysis;

/// The language of `templates/`, as a BCP 47 tag.
pub const LANGUAGE: &str = "en-GB";

/// The reminder of the method that is printed with a sheet of cards.
#[derive(Template)]
#[template(path = "guide.xml")]
pub struct Guide<'a> {
    pub t: &'a Trick,
    pub on_a_card: bool,
}

#[derive(Template)]
#[template(path = "handout.xml")]
pub struct Handout<'a> {
    pub t: &'a Trick,
    pub shows_cards: bool,
}

#[derive(Template)]
#[template(path = "chart.xml")]
pub struct Chart<'a> {
    pub title: Option<&'a str>,
}
