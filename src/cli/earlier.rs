//! The files of earlier runs, where this one writes: which are moved aside, and what is said of them.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{LARGEST_READ, start_of};
use super::staging::Staging;
use crate::export::authorship::is_ours;
use crate::prelude::*;
use crate::request::Plan;
use crate::request::outcome::leftovers::Leftover;

const MOST_NAMED: usize = 12;

/// Each list is of names in the folder.
#[derive(Default)]
pub struct Earlier {
    folder: PathBuf,
    /// Where the moved ones go.
    aside: PathBuf,
    rewritten: Vec<String>,
    changed: Vec<String>,
    moved: Vec<String>,
    doubtful: Vec<String>,
}

impl Earlier {
    /// Each name comes with whether the new file differs.
    pub fn replaced(mut names: Vec<(String, bool)>, folder: Option<&Path>) -> Self {
        names.sort();
        let those = |differs| names.iter().filter(move |it| it.1 == differs).map(|it| it.0.clone());
        let (rewritten, changed) = (those(false).collect(), those(true).collect());
        Self {
            folder: folder.map(Path::to_owned).unwrap_or_default(),
            rewritten,
            changed,
            ..Self::default()
        }
    }

    pub fn find_leftovers(&mut self, plan: &Plan, staging: &Staging) {
        let judge = plan.leftovers(!self.changed.is_empty());
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names = Vec::from_iter(entries.filter_map(|it| it.file_name().into_string().ok()));
        names.sort();
        for name in names {
            let (Some(leftover), path) = (judge(&name), self.folder.join(&name)) else { continue };
            let bytes = start_of(&path, LARGEST_READ).filter(|_| !staging.is_an_input(&path));
            match leftover {
                _ if !bytes.is_some_and(|bytes| is_ours(&name, &bytes)) => {}
                Leftover::Stale => self.moved.push(name),
                Leftover::Doubtful => self.doubtful.push(name),
            }
        }
        if !self.moved.is_empty() {
            // The earlier set is of use only if it stays whole.
            self.moved.extend(self.rewritten.drain(..).chain(self.changed.drain(..)));
            self.moved.sort();
            let mut places = (1..).map(|count| self.folder.join(format!("earlier-{count}")));
            self.aside = places.find(|place| place.symlink_metadata().is_err()).unwrap_or_default();
        }
    }

    /// Each file that is to be moved, and where to.
    pub fn moves(&self) -> Vec<(PathBuf, PathBuf)> {
        self.moved.iter().map(|name| (self.folder.join(name), self.aside.join(name))).collect()
    }

    pub fn summary(&self) -> Option<Diagnostic> {
        of_files("disk-rewritten", &self.rewritten, &self.folder)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        let doubtful = of_files("disk-left-over", &self.doubtful, &self.folder);
        let warnings = [
            of_files("disk-moved", &self.moved, &self.aside),
            of_files("disk-replaced", &self.changed, &self.folder),
            doubtful.map(|warning| warning.advise("disk-remove-left-over")),
        ];
        warnings.into_iter().flatten()
    }
}

fn of_files(id: &'static str, names: &[String], folder: &Path) -> Option<Diagnostic> {
    let unnamed = Some(names.len().saturating_sub(MOST_NAMED)).filter(|&count| count > 0);
    let more = unnamed.map(|count| Message::new("disk-more").with("count", count).to_argument());
    let named = names.iter().take(MOST_NAMED).map(ToArgument::to_argument).chain(more);
    let diagnostic =
        Diagnostic::new(id).with("count", names.len()).with("names", Argument::all_of(named));
    (!names.is_empty()).then(|| diagnostic.with("folder", folder.display().to_string()))
}
