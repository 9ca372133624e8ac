//! How a message refers to one of the user's choices.

/// One of the choices in a [`Request`](crate::Request).
// The engine knows a field only by name. The constants are made by the table in `request/choices/fields.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub struct Field(pub(crate) &'static str);

impl Field {
    /// Its key in a project file, which is also the command's long option.
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// Something that a [`Hint`](crate::Hint) proposes. [`Request::apply`](crate::Request::apply) does it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The field to change.
    pub field: Field,
    /// Its new value, as it would be typed, or `None` to leave it out.
    pub value: Option<String>,
}

impl Change {
    /// Gives a field a value, or with `None` leaves it out.
    pub fn new(field: Field, value: Option<String>) -> Self {
        Self { field, value }
    }
}
