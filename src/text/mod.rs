//! The contexts of the templates. The structure is under `templates/`, the words under `locales/`.

mod caption;
pub mod classroom;
mod context;
mod dialogue;
pub mod document;
mod example;
mod hue;
pub mod magician;
mod marks;
pub mod match_lesson;
mod notation;
mod passage;
mod play;
pub mod slides;
pub mod spelling;
pub mod terminal;
#[cfg(test)]
mod tests;
mod trick;
mod working;

use askama::Template;

use example::Example;
use passage::Section;
pub use play::Game;
pub use spelling::published_phrase;
pub use trick::Trick;
pub use working::Working;

use crate::guess::analysis;
use crate::locale::Language;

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
    pub lang: Language,
    pub title: Option<&'a str>,
}
