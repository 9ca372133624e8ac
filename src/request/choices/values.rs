//! A request as plain data, and its values read as their types.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::kind::{self, Kind};
use super::target::Target;
use crate::locale::Change;
use crate::prelude::*;

/// What the user asks for: the fields that they have set, each as they typed it. Nothing is checked
/// until it is given to [`plan`](crate::plan).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request(BTreeMap<Field, Vec<String>>);

impl Request {
    /// `make` is as it would be typed after `cardgen`: `pdf`, `svg envelope`, `pack classroom`.
    pub fn new(make: &str) -> Self {
        Self(BTreeMap::new()).with(Field::MAKE, make)
    }

    /// Gives a field a value. For [`Kind::Files`] and [`Kind::Texts`], this adds to any that it has.
    pub fn set(&mut self, field: Field, value: impl ToString) {
        if !field.kind().repeats() {
            self.unset(field);
        }
        self.0.entry(field).or_default().push(value.to_string());
    }

    /// The same, for chaining.
    #[must_use]
    pub fn with(mut self, field: Field, value: impl ToString) -> Self {
        self.set(field, value);
        self
    }

    /// Leaves a field to its default.
    pub fn unset(&mut self, field: Field) {
        self.0.remove(&field);
    }

    /// A field's value, or its first, unless it is unset.
    pub fn get(&self, field: Field) -> Option<&str> {
        self.values(field).first().map(String::as_str)
    }

    /// All of a field's values.
    pub fn values(&self, field: Field) -> &[String] {
        self.0.get(&field).map_or(&[], Vec::as_slice)
    }

    /// Every value that is set, in the order of [`Field::all`].
    pub fn settings(&self) -> impl Iterator<Item = (Field, &str)> {
        Field::all()
            .flat_map(|field| self.values(field).iter().map(move |value| (field, value.as_str())))
    }

    /// The settings that name a file or a folder, to be read or written.
    #[doc(hidden)]
    pub fn paths(&self) -> impl Iterator<Item = (Field, &str)> {
        self.settings().filter(|&(field, value)| is_a_path(field, value))
    }

    /// The same request with those names changed, as when it is moved to another folder.
    #[must_use]
    pub(crate) fn with_paths(mut self, mut rename: impl FnMut(&str) -> String) -> Self {
        for (&field, values) in &mut self.0 {
            for name in values.iter_mut().filter(|value| is_a_path(field, value)) {
                let new = rename(name);
                // A picture called `marked` must not turn into the keyword.
                *name = if is_a_path(field, &new) { new } else { format!("./{new}") };
            }
        }
        self
    }

    /// Gives one of a field's files another name.
    pub(crate) fn rename(&mut self, field: Field, old: &str, new: String) {
        let mut values = self.0.get_mut(&field).into_iter().flatten();
        values.find(|value| *value == old).into_iter().for_each(|value| value.clone_from(&new));
    }

    /// What it makes, spelt in full: `pdf cards` for `PDF`. `None` if there is no such thing.
    pub fn make(&self) -> Option<String> {
        self.target().ok().map(|target| target.to_string())
    }

    /// The language to speak, which is British English unless a known one is set.
    pub fn language(&self) -> Language {
        self.valid(Field::LANG).unwrap_or_default()
    }

    /// Whether a field is set, and is not a switch that is off.
    pub fn has(&self, field: Field) -> bool {
        self.get(field)
            .is_some_and(|value| field.kind() != Kind::Switch || kind::switch(value) != Ok(false))
    }

    /// The field that gives the user's own entries, and the file or folder that it names.
    pub(crate) fn own_entries(&self) -> Option<(Field, &str)> {
        [Field::WORDS, Field::PICTURES]
            .into_iter()
            .find_map(|field| Some((field, self.get(field)?)))
    }

    /// Makes exactly these changes. Those to one field replace its older values together.
    pub(crate) fn change(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.unset(change.field));
        for Change { field, value } in changes {
            value.iter().for_each(|value| self.set(*field, value));
        }
    }

    pub(crate) fn target(&self) -> Result<Target> {
        self.get(Field::MAKE).unwrap_or_default().parse()
    }

    pub(crate) fn read<T>(
        &self,
        field: Field,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(field).map(read).transpose().map_err(|error| blamed(error, field))
    }

    pub(crate) fn parsed<T: FromStr<Err = Error>>(&self, field: Field) -> Result<Option<T>> {
        self.read(field, str::parse)
    }

    /// `usual` is the value that an error proposes.
    pub(crate) fn within(
        &self,
        field: Field,
        allowed: std::ops::RangeInclusive<u64>,
        usual: u64,
    ) -> Result<Option<usize>> {
        match self.read(field, super::kind::whole_number)? {
            Some(number) if !allowed.contains(&number) => {
                Err(crate::basics::numbers::out_of_range(field, number, allowed, usual))
            }
            number => Ok(number.map(|number| number as usize)),
        }
    }

    pub(crate) fn needed(&self, field: Field) -> Result<&str> {
        let missing = Error::refusal("request-missing").with("field", field).about(field);
        self.get(field).ok_or(missing.advise(Hint::new("request-give-it").with("field", field)))
    }

    /// The value if it parses, for code that must answer even of a request with faults in it.
    pub(crate) fn valid<T: FromStr>(&self, field: Field) -> Option<T> {
        self.get(field)?.parse().ok()
    }
}

/// Whether the value is of its field's type.
pub fn check_value(field: Field, value: &str) -> Result<()> {
    let checked = (field.spec().value.check)(value);
    // A hint's suggestion would be for only one word of this field.
    if field == Field::MAKE { checked } else { checked.map_err(|error| blamed(error, field)) }
}

pub fn blamed(error: Error, field: Field) -> Error {
    error.within(field).about(field)
}

pub fn is_a_path(field: Field, value: &str) -> bool {
    match field.kind() {
        Kind::File | Kind::Files | Kind::Folder | Kind::NewFile | Kind::NewFolder => value != "-",
        Kind::ChoiceOrFile => {
            !field.choices().iter().any(|name| names::simplified(name) == names::simplified(value))
        }
        _ => false,
    }
}
