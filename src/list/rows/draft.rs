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
    /// Whether the user has decided about it, so that there is nothing to tell them.
    pub is_overruled: bool,
}

impl<'a> RowDraft<'a> {
    pub fn new(row: &'a Row, cells: Vec<&'a Cell>, text: String) -> Self {
        Self { row, cells, text, passed_over: None, doubts: Vec::new(), is_overruled: false }
    }

    pub fn overrule(&mut self, is_kept: bool, text: Option<&str>) {
        if let Some(text) = text {
            (self.text, self.cells) = (text.into(), Vec::new());
        }
        self.passed_over = (!is_kept || self.text.is_empty()).then_some("listrow-blank");
        self.is_overruled = true;
    }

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
