//! A row on its way to becoming an entry.

use crate::list::grid::{Cell, Row, mostly};

pub struct RowDraft<'a> {
    pub row: &'a Row,
    /// Those that make its text.
    pub cells: Vec<&'a Cell>,
    pub text: String,
    /// The id of the message that says why it is no entry.
    pub passed_over: Option<&'static str>,
    /// Likewise, for what the user should check if it is one.
    pub doubts: Vec<&'static str>,
}

impl RowDraft<'_> {
    pub fn is_kept(&self) -> bool {
        self.passed_over.is_none()
    }

    /// The first reason stands.
    pub fn pass_over_if(&mut self, condition: bool, reason: &'static str) {
        self.passed_over = self.passed_over.or(condition.then_some(reason));
    }

    pub fn doubt_if(&mut self, condition: bool, doubt: &'static str) {
        self.doubts.extend(condition.then_some(doubt));
    }
}

pub fn most_kept(drafts: &[RowDraft], test: impl Fn(&RowDraft) -> bool) -> bool {
    mostly(drafts.iter().filter(|draft| draft.is_kept()).map(test))
}
