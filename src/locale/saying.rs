//! A message in a known language, as a template or a layout builds one.

use std::fmt;

use super::{Argument, Language, Message, ToArgument};

/// It is displayed as XML, with its arguments escaped. One that has no tags may also stand in an
/// attribute.
#[derive(Clone)]
pub struct Saying {
    language: Language,
    message: Message,
}

impl Language {
    pub(crate) fn say(self, id: &'static str) -> Saying {
        Saying { language: self, message: Message::new(id) }
    }

    /// One of the messages that several topics each have.
    pub(crate) fn say_of(self, topic: &str, rest: &'static str) -> Saying {
        Saying {
            language: self,
            message: Message { id: format!("{topic}-{rest}").into(), arguments: Vec::new() },
        }
    }
}

impl Saying {
    /// Of two arguments with one name, the later counts.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToArgument) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    /// Adds a set of arguments that go together.
    #[must_use]
    pub fn about(mut self, topic: impl Facts) -> Self {
        self.message.arguments.extend(topic.facts());
        self
    }

    /// The answer to a question, which has the question's arguments.
    pub fn answer(&self) -> Self {
        let id = format!("{}.answer", self.message.id).into();
        Self { language: self.language, message: Message { id, ..self.message.clone() } }
    }

    pub fn text(&self) -> String {
        self.message.text(&self.language)
    }
}

/// Something that many messages speak of, always with the same variables.
pub trait Facts {
    fn facts(&self) -> Vec<(&'static str, Argument)>;
}

/// Templates pass their variables by reference, to any depth.
impl<T: Facts> Facts for &T {
    fn facts(&self) -> Vec<(&'static str, Argument)> {
        (**self).facts()
    }
}

impl fmt::Display for Saying {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A message's tags have no attributes, so any quotation mark is text.
        f.write_str(&self.message.markup(&self.language).replace('"', "&quot;"))
    }
}

impl askama::filters::HtmlSafe for Saying {}

impl ToArgument for Saying {
    fn to_argument(&self) -> Argument {
        self.message.to_argument()
    }
}
