//! What a request comes to.

use std::sync::Arc;

use rayon::prelude::*;

use super::output::{Edition, Output};
use crate::basics::limits::MAX_PIXELS;
use crate::error::{Diagnostic, Result};
use crate::request::input::files::stem;
use crate::text::document::Document;

/// The most files that are drawn before any is handed over.
const LARGEST_BATCH: u64 = 64;

pub type Say<'a> = &'a mut dyn FnMut(&str) -> Result<()>;
/// Gives the spectator's next reply.
pub type Listen<'a> = &'a mut dyn FnMut() -> Option<String>;
/// Performs a trick in text, and returns whether it came off.
type Game = Arc<dyn for<'a> Fn(Say<'a>, Listen<'a>) -> Result<bool> + Send + Sync>;

/// Named outputs, laid out and ready to render, with what the user should be told about them.
#[derive(Clone, Default)]
pub struct Plan {
    pub(in crate::request) name: String,
    pub(in crate::request) folder: Option<String>,
    pub(in crate::request) outputs: Vec<Output>,
    /// One for each part, whatever its formats.
    pub(in crate::request) editions: Vec<Edition>,
    /// The start of the names of the files that go with these; empty for a pack.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(in crate::request) family: String,
    pub(in crate::request) largest_picture: u64,
    pub(in crate::request) summary: Vec<Diagnostic>,
    pub(in crate::request) warnings: Vec<Diagnostic>,
    pub(in crate::request) found_nothing: bool,
    pub(in crate::request) game: Option<Game>,
    /// The answer as the browser app shows it, if that is not as text.
    pub(in crate::request) table: Option<Document>,
}

impl Plan {
    pub(crate) fn of_text(name: &str, text: String) -> Self {
        Self { name: stem(name).into(), outputs: vec![Output::text(name, text)], ..Self::default() }
    }

    pub(crate) fn of_a_game(game: Game) -> Self {
        Self { game: Some(game), ..Self::default() }
    }

    pub(crate) fn with_table(self, table: Document) -> Self {
        Self { table: Some(table), ..self }
    }

    pub(crate) fn succeeding(self, is_so: bool) -> Self {
        Self { found_nothing: !is_so, ..self }
    }

    /// Performs the trick, if the request was to `play`. Returns whether it came off, or for any
    /// other request [`succeeded`](Self::succeeded).
    #[doc(hidden)]
    pub fn play<'a>(&self, say: Say<'a>, listen: Listen<'a>) -> Result<bool> {
        self.game.as_ref().map_or(Ok(self.succeeded()), |game| game(say, listen))
    }

    /// A name for all the outputs together, fit for a folder or a zip file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The folder that the outputs belong in. `None` if the request names the one file to write, or
    /// if the output is an answer to be shown.
    pub fn folder(&self) -> Option<&str> {
        self.folder.as_deref()
    }

    /// The files, in the order to list them.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// The pages behind the outputs, for the browser app's preview.
    #[doc(hidden)]
    pub fn editions(&self) -> &[Edition] {
        &self.editions
    }

    /// What was read, and what was made.
    pub fn summary(&self) -> &[Diagnostic] {
        &self.summary
    }

    /// What the user should know, though it did not stop the work.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// False if the answer was no: a phrase does not work, or a text holds none that does.
    pub fn succeeded(&self) -> bool {
        !self.found_nothing
    }

    /// Renders every output, on every core and in bounded memory, and hands each to `keep`.
    /// `progress` is told how many more pages are done.
    pub fn render_each(
        &self,
        keep: &(dyn Fn(&Output, Vec<u8>) -> Result<()> + Sync),
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<()> {
        let render = |output: &Output| keep(output, output.render_with_progress(progress)?);
        // No more pages are drawn at once than together make the largest picture allowed.
        let at_once = (MAX_PIXELS / self.largest_picture.max(1)).clamp(1, LARGEST_BATCH);
        self.outputs.chunks(at_once as usize).try_for_each(|batch| match batch {
            [one] => render(one),
            // Gathered first, so that which error is reported never depends on timing.
            _ => batch.par_iter().map(render).collect::<Vec<_>>().into_iter().collect(),
        })
    }
}

impl std::fmt::Debug for Plan {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Plan").field("name", &self.name).field("outputs", &self.outputs).finish()
    }
}
