//! The engine proposes ways out without knowing what was asked for. Only those that this request
//! can take are passed on.

use super::Request;
use crate::error::{Diagnostic, Hint};
use crate::locale::Change;

impl Request {
    /// For a request that has passed its own checks.
    pub(super) fn with_workable_hints(&self, mut diagnostic: Diagnostic) -> Diagnostic {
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
        let mut changed = self.clone();
        changed.change(&hint.changes);
        !hint.changes.is_empty() && changed.check().is_ok()
    }
}
