//! The one error type.

use std::fmt;
use std::sync::OnceLock;

use super::{Diagnostic, Hint};
use crate::locale::{Field, Language, ToArgument};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, with hints on what to try instead. It is displayed in British English; its
/// [`diagnostic`](Self::diagnostic) can be worded in any language.
#[derive(Clone)]
pub struct Error {
    diagnostic: Box<Diagnostic>,
    wrong_usage: bool,
    worded_hints: OnceLock<Vec<String>>,
}

impl Error {
    /// A failure with this cause. Messages start in lower case and have no full stop.
    pub fn new(message: impl Into<String>) -> Self {
        Self::failure("verbatim").with("text", message.into())
    }

    /// Adds a way out.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.advise(Hint::new("verbatim").with("text", hint.into()))
    }

    /// The ways out, best first.
    pub fn hints(&self) -> &[String] {
        let word = |hint: &Hint| hint.text(&Language::default());
        self.worded_hints.get_or_init(|| self.diagnostic.hints().iter().map(word).collect())
    }

    /// Its message, field and hints, for a front end to word and act on.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// Whether the request makes no sense as it stands, as opposed to having been tried in vain.
    pub fn is_wrong_usage(&self) -> bool {
        self.wrong_usage
    }

    /// Something that was tried in vain.
    pub(crate) fn failure(id: &'static str) -> Self {
        Self::of(Diagnostic::new(id), false)
    }

    /// A request that makes no sense.
    pub(crate) fn refusal(id: &'static str) -> Self {
        Self::of(Diagnostic::new(id), true)
    }

    /// A failure that no input should be able to cause. `detail` is for us, and stays in English.
    pub(crate) fn bug(detail: impl Into<String>) -> Self {
        Self::new(detail).advise("hint-report-bug")
    }

    fn of(diagnostic: Diagnostic, wrong_usage: bool) -> Self {
        Self { diagnostic: Box::new(diagnostic), wrong_usage, worded_hints: OnceLock::new() }
    }

    pub(crate) fn amended(self, amend: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        Self::of(amend(*self.diagnostic), self.wrong_usage)
    }

    pub(crate) fn with(self, name: &'static str, value: impl ToArgument) -> Self {
        self.amended(|diagnostic| diagnostic.with(name, value))
    }

    pub(crate) fn about(self, field: Field) -> Self {
        self.amended(|diagnostic| diagnostic.about(field))
    }

    pub(crate) fn within(self, place: impl ToArgument) -> Self {
        self.amended(|diagnostic| diagnostic.within(place))
    }

    pub(crate) fn advise(self, hint: impl Into<Hint>) -> Self {
        self.amended(|diagnostic| diagnostic.advise(hint))
    }

    pub(crate) fn advise_each(self, hints: impl IntoIterator<Item = Hint>) -> Self {
        self.amended(|diagnostic| diagnostic.advise_each(hints))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.diagnostic.text(&Language::default()))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Error")
            .field("message", &self.to_string())
            .field("hints", &self.hints())
            .finish()
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (&self.diagnostic, self.wrong_usage) == (&other.diagnostic, other.wrong_usage)
    }
}

impl Eq for Error {}

impl std::error::Error for Error {}
