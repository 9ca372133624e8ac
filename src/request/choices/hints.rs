//! The engine proposes ways out without knowing what was asked for. Only those that work for this
//! request are passed on.

use crate::error::{Diagnostic, Hint};
use crate::locale::Change;
use crate::request::Request;

impl Request {
    /// For a request that has passed its own checks.
    pub(crate) fn with_fitting_hints(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.hints.retain_mut(|hint| self.can_take(hint));
        diagnostic
    }

    /// Also drops the changes that would do nothing.
    fn can_take(&self, hint: &mut Hint) -> bool {
        if hint.changes.is_empty() {
            let offered = self.offers();
            return hint.mentions().all(|field| offered.contains(&field));
        }
        let does_something = |Change { field, value }: &Change| {
            self.takes(*field) && self.get(*field) != value.as_deref()
        };
        hint.changes.retain(does_something);
        !hint.changes.is_empty() && self.following(hint).check().is_ok()
    }

    /// Tries each hint that proposes a change. `works` is given the request that it leads to.
    pub(crate) fn with_tried_hints(
        &self,
        mut diagnostic: Diagnostic,
        works: impl Fn(&Self, &Hint) -> bool,
    ) -> Diagnostic {
        // Which column or sheet holds a list is a question for the user, and may have a dozen answers.
        let is_to_be_tried = |hint: &Hint| hint.changes.iter().any(|it| it.field.group() != "list");
        diagnostic.hints.retain(|hint| !is_to_be_tried(hint) || works(&self.following(hint), hint));
        diagnostic
    }

    fn following(&self, hint: &Hint) -> Self {
        let mut changed = self.clone();
        changed.change(&hint.changes);
        changed
    }
}
