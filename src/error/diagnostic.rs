//! Something that the user should be told, in a form that any front end can word.

use super::Hint;
use crate::locale::{Argument, Field, Message, ToArgument, Voice};

/// An error, a warning or a line of a summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    message: Message,
    /// Such as a line, and then its file.
    places: Vec<Argument>,
    pub(crate) field: Option<Field>,
    pub(crate) hints: Vec<Hint>,
}

impl Diagnostic {
    pub(crate) fn new(id: &'static str) -> Self {
        Message::new(id).into()
    }

    pub(crate) fn with(self, name: &'static str, value: impl ToArgument) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    /// Names the field at fault, unless code that was nearer the fault has named one.
    pub(crate) fn argument(&self, name: &str) -> Option<&Argument> {
        self.message.arguments.iter().find(|it| it.0 == name).map(|it| &it.1)
    }

    pub(crate) fn about(mut self, field: Field) -> Self {
        let field = *self.field.get_or_insert(field);
        self.hints.iter_mut().for_each(|hint| hint.address(field));
        self
    }

    /// Says where the fault lies, such as a file or a line of one.
    pub(crate) fn within(mut self, place: impl ToArgument) -> Self {
        self.places.push(place.to_argument());
        self
    }

    pub(crate) fn advise(mut self, hint: impl Into<Hint>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub(crate) fn advise_each(self, hints: impl IntoIterator<Item = Hint>) -> Self {
        hints.into_iter().fold(self, Self::advise)
    }

    /// The id of its message in the catalogue. Ids may change between releases.
    pub fn id(&self) -> &str {
        &self.message.id
    }

    /// The field at fault, if there is one.
    pub fn field(&self) -> Option<Field> {
        self.field
    }

    /// The ways out, best first.
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    /// In words, without its hints. They start in lower case and have no full stop.
    pub fn text(&self, voice: &dyn Voice) -> String {
        self.to_argument().text(voice)
    }
}

impl From<Message> for Diagnostic {
    fn from(message: Message) -> Self {
        Self { message, places: Vec::new(), field: None, hints: Vec::new() }
    }
}

impl ToArgument for Diagnostic {
    fn to_argument(&self) -> Argument {
        let place = |text, place| Message::new("within").with("place", place).with("text", text);
        Argument::Message(self.places.iter().fold(self.message.clone(), place))
    }
}
