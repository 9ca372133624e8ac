//! Holds a request to the rules between its fields, and words what it breaks.

use super::exclusions::Reason;
use super::target::Target;
use super::values::check_value;
use crate::error::{Error, Hint, Result};
use crate::locale::{Argument, Change, Field};
use crate::request::Request;

impl Request {
    /// Whether a field applies to what is being made, whatever else is set.
    pub fn takes(&self, field: Field) -> bool {
        self.target().is_ok_and(|target| field.applies_to(target))
    }

    /// The fields that apply and that the others leave something to do: those for a form to show.
    pub fn offers(&self) -> Vec<Field> {
        let Ok(target) = self.target() else { return vec![Field::MAKE] };
        let excluded = self.exclusions(target);
        Field::all()
            .filter(|&field| excluded.iter().all(|exclusion| exclusion.field != field))
            .collect()
    }

    /// Makes changes, and drops any older setting that would then clash with them, as a class list
    /// does with a number of sets.
    pub fn apply(&mut self, changes: &[Change]) {
        let clashed_before = self.clashes();
        self.change(changes);
        let is_older = |field| changes.iter().all(|change| change.field != field);
        self.drop_clashes(|field| is_older(field).then_some(0), &clashed_before);
    }

    /// Of each clash but the `known`, unsets the field that is less new. One with no newness stays.
    pub(crate) fn drop_clashes(
        &mut self,
        newness: impl Fn(Field) -> Option<usize>,
        known: &[(Field, Reason)],
    ) {
        let ranked = |field| Some((newness(field)?, field));
        let loser = |&(field, ref reason): &(Field, Reason)| match *reason {
            Reason::RuledOutBy(cause, _) => {
                [field, cause].into_iter().filter_map(ranked).min_by_key(|loser| loser.0)
            }
            _ => ranked(field),
        };
        // The newest goes first, as it may be all that rules out an older one.
        while let Some((_, field)) = (self.clashes().iter().filter(|it| !known.contains(it)))
            .filter_map(loser)
            .min_by_key(|loser| std::cmp::Reverse(loser.0))
        {
            self.unset(field);
        }
    }

    /// What is to be made, if every setting is of its type and has something to do.
    pub(crate) fn check(&self) -> Result<Target> {
        let target = self.target()?;
        let mut applying = self.settings().filter(|(field, _)| field.applies_to(target));
        applying.try_for_each(|(field, value)| check_value(field, value))?;
        match self.clashes().into_iter().next() {
            Some((field, reason)) => Err(self.refusal(field, reason, target).about(field)),
            None => Ok(target),
        }
    }

    fn clashes(&self) -> Vec<(Field, Reason)> {
        let excluded = self.target().map(|target| self.exclusions(target)).unwrap_or_default();
        let clashing =
            excluded.into_iter().filter(|exclusion| self.has(exclusion.field) && !exclusion.agrees);
        clashing.map(|exclusion| (exclusion.field, exclusion.reason)).collect()
    }

    fn refusal(&self, field: Field, reason: Reason, target: Target) -> Error {
        match reason {
            Reason::DoesNotApply => misplaced(field, target),
            Reason::RuledOutBy(cause, why) => {
                // Only some of these fields' values rule anything out, so the value is named.
                let is_named = [Field::LAYOUT, Field::TRICK].contains(&cause);
                let value = self.get(cause).filter(|_| is_named).map(String::from);
                let error = Error::refusal("request-clash")
                    .with("field", field)
                    .with("cause", Change::new(cause, value));
                error.advise(Hint::new(why).omitting(field)).advise(Hint::omit(cause))
            }
            Reason::Lacks(id, supply) => {
                let supply = supply.map(|(field, value)| Hint::set(field, value));
                Error::refusal(id)
                    .with("field", field)
                    .advise_each(supply)
                    .advise(Hint::omit(field))
            }
            Reason::Fault(error) => error.advise(Hint::omit(field)),
        }
    }
}

fn misplaced(field: Field, target: Target) -> Error {
    // Of the formats, only the user's own is worth naming, unless the field is not for it.
    let format_of =
        |target: &Target| if let Target::Part(format, _) = target { Some(*format) } else { None };
    let takers: Vec<Target> = Target::all().filter(|&other| field.applies_to(other)).collect();
    let formats = || takers.iter().filter_map(format_of);
    let shown = formats().find(|&format| Some(format) == format_of(&target)).or(formats().next());
    let mut names: Vec<String> = Vec::new();
    for taker in
        takers.iter().filter(|taker| format_of(taker).is_none_or(|format| Some(format) == shown))
    {
        let all_parts = Target::all()
            .filter(|other| format_of(other) == shown)
            .all(|other| takers.contains(&other));
        let name = format_of(taker)
            .filter(|_| all_parts)
            .map_or(taker.to_string(), |format| format.to_string());
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    let make = Change::new(Field::MAKE, Some(target.to_string()));
    let hint = Hint::new("request-is-for").omitting(field).with("uses", Argument::series(names));
    Error::refusal("request-does-not-apply").with("field", field).with("make", make).advise(hint)
}
