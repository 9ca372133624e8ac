//! What a request comes to.

use rayon::prelude::*;

use super::output::{Edition, Output};
use crate::basics::limits::MAX_PIXELS;
use crate::error::{Diagnostic, Result};
use crate::text::Trick;

/// The most files that are drawn before any is handed over.
const LARGEST_BATCH: u64 = 64;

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
    pub(in crate::request) game: Option<Trick>,
}

impl Plan {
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
