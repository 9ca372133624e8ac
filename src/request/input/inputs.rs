//! A request being planned: its files, and what the user is to be told so far.

use super::files;
use crate::options::Mix;
use crate::prelude::*;
use crate::request::choices::target::Target;
use crate::request::{Files, Request};

/// Who is in the class, once that has been read.
#[derive(Clone, Default)]
pub struct Class {
    pub roster: Vec<String>,
    pub text_sizes: Vec<Option<f64>>,
    /// That of the deck and the lesson.
    pub level: Level,
    pub mix: Mix,
}

pub struct Inputs<'a> {
    pub request: &'a Request,
    pub target: Target,
    pub files: &'a dyn Files,
    pub fonts: Fonts,
    pub class: Option<Class>,
    pub summary: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Inputs<'a> {
    /// Checks the request, and reads nothing yet.
    pub fn new(request: &'a Request, files: &'a dyn Files) -> Result<Self> {
        let (target, (fonts, class, summary, warnings)) = (request.check()?, Default::default());
        Ok(Self { request, target, files, fonts, class, summary, warnings })
    }

    /// Reads the file that a field names, and makes something of it. Any error names both.
    pub fn load<T>(
        &self,
        field: Field,
        name: &str,
        limit: usize,
        make: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        files::read(self.files, name, limit)
            .and_then(make)
            .map_err(|error| error.within(name).about(field))
    }

    /// `id` is one of the `summary-read-` messages.
    pub fn note_read(&mut self, id: &'static str, entries: &[String], source: impl ToArgument) {
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return };
        let note = Diagnostic::new(id).with("count", entries.len()).with("source", source);
        self.summary.push(note.with("first", first).with("last", last));
    }
}
