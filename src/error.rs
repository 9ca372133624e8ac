//! The one error type: what went wrong, and a way out.

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words for the user, with hints on what to try instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    hints: Vec<String>,
    wrong_usage: bool,
}

impl Error {
    /// A failure with this cause. Messages start in lower case and have no full stop.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hints: Vec::new(), wrong_usage: false }
    }

    /// A request that makes no sense as typed, as opposed to one that was tried and failed.
    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self { wrong_usage: true, ..Self::new(message) }
    }

    /// A failure that no input should be able to cause.
    pub(crate) fn bug(message: impl Into<String>) -> Self {
        Self::new(message).hint("this is a bug in cardgen: please report the command that you ran")
    }

    /// Adds a way out.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Says where the fault lies, such as a file or a line of one.
    #[must_use]
    pub(crate) fn within(mut self, place: impl std::fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    /// The ways out, best first.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    pub(crate) fn is_wrong_usage(&self) -> bool {
        self.wrong_usage
    }
}
