//! A way out of a fault.

use crate::locale::{Argument, Change, Field, Message, ToArgument, Voice};

/// Something to try instead, and where possible the changes that would do it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    message: Message,
    pub(crate) changes: Vec<Change>,
    /// A value for the field at fault, from code that does not know which field that is.
    suggestion: Option<String>,
}

impl Hint {
    /// Its message may use `$change`, for the values that it sets, and `$omit`, for the fields that
    /// it leaves out.
    pub(crate) fn new(id: &'static str) -> Self {
        Self { message: Message::new(id), changes: Vec::new(), suggestion: None }
    }

    /// Proposes a value, and says no more.
    pub(crate) fn set(field: Field, value: impl ToString) -> Self {
        Self::new("hint-change").setting(field, value)
    }

    /// Proposes leaving a field out, and says no more.
    pub(crate) fn omit(field: Field) -> Self {
        Self::new("hint-change").omitting(field)
    }

    pub(crate) fn with(self, name: &'static str, value: impl ToArgument) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    pub(crate) fn setting(mut self, field: Field, value: impl ToString) -> Self {
        self.changes.push(Change { field, value: Some(value.to_string()) });
        self
    }

    pub(crate) fn omitting(mut self, field: Field) -> Self {
        self.changes.push(Change { field, value: None });
        self
    }

    /// Proposes a value for whichever field proves to be at fault. Its message may use `$value`.
    pub(crate) fn suggesting(self, value: impl ToString) -> Self {
        Self { suggestion: Some(value.to_string()), ..self.with("value", value.to_string()) }
    }

    pub(super) fn address(&mut self, field: Field) {
        self.changes
            .extend(self.suggestion.take().map(|value| Change { field, value: Some(value) }));
    }

    /// The fields that its words name, apart from those that it changes.
    pub(crate) fn mentions(&self) -> impl Iterator<Item = Field> {
        self.message.arguments.iter().filter_map(|(_, argument)| match argument {
            Argument::Field(field) => Some(*field),
            _ => None,
        })
    }

    /// Making all of these clears the fault. There are none if only the user can act on the hint.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// In words. They start in lower case and have no full stop.
    pub fn text(&self, voice: &dyn Voice) -> String {
        let (set, omitted): (Vec<_>, Vec<_>) =
            self.changes.iter().partition(|change| change.value.is_some());
        let message =
            self.message.clone().with("sets", !set.is_empty()).with("omits", !omitted.is_empty());
        let message = message.with("change", Argument::all_of(set));
        message.with("omit", Argument::all_of(omitted)).text(voice)
    }
}

impl From<&'static str> for Hint {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}
