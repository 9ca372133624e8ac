//! Puts a plan's outputs where they belong, and says what was done.

use std::fs;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::console;
use super::disk::{Disk, folder_of};
use super::staging::Staging;
use crate::error::{Diagnostic, Error, Hint, Result};
use crate::locale::{Argument, Field, Message, ToArgument, Voice};
use crate::request::{Files, Output, Plan, Request};

/// Enough of a file to tell its format.
const OPENING: u64 = 1024;
const MOST_NAMED: usize = 12;

pub fn deliver(request: &Request, plan: &Plan, disk: &Disk, voice: &dyn Voice) -> Result<()> {
    let quiet = request.has(Field::QUIET);
    let file =
        request.get(Field::OUTPUT).filter(|name| *name != "-").map(|name| disk.path_of(name));
    let folder = plan.folder().map(|name| disk.path_of(name));
    let path_of =
        |output: &Output| file.clone().or(folder.as_ref().map(|folder| folder.join(output.name())));
    let writes_files = file.is_some() || folder.is_some() || request.has(Field::SAVE);
    let staging = Staging::begin(&disk.take_read(), writes_files);
    folder.iter().try_for_each(|folder| staging.make_folder(folder))?;
    let project =
        request.get(Field::SAVE).map(|name| save(request, name, disk, &staging)).transpose()?;

    let replaced = Mutex::new(Vec::new());
    let keep = |output: &Output, bytes: Vec<u8>| {
        let Some(path) = path_of(output) else { return to_standard_output(&bytes) };
        let name = path.to_string_lossy();
        if let Some(start) = start_of(&path, OPENING) {
            staging.refuse_an_input(&path)?;
            if !output.could_replace(&name, &start) {
                return Err(not_ours(&name, Field::OUTPUT));
            }
            let differs =
                start_of(&path, bytes.len() as u64 + 1).is_none_or(|older| older != bytes);
            let older = (!start.is_empty()).then(|| {
                (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), differs)
            });
            replaced.lock().iter_mut().for_each(|replaced| replaced.extend(older.clone()));
        }
        staging.add(&path, &bytes)
    };
    let bar = console::progress(plan.outputs().iter().map(Output::page_count).sum(), quiet);
    plan.render_each(&keep, &|pages| bar.inc(pages as u64))?;
    staging.commit()?;
    drop(bar);

    let written: Vec<PathBuf> = plan.outputs().iter().filter_map(path_of).collect();
    // Standard output may be holding the file itself.
    let project = project.filter(|_| !written.is_empty());
    console::paths(written.iter().chain(&project).map(|path| path.display().to_string()))?;
    let (mut summary, mut warnings) = (plan.summary().to_vec(), plan.warnings().to_vec());
    let mut replaced = replaced.into_inner().unwrap_or_default();
    replaced.sort();
    let those = |differs| {
        replaced
            .iter()
            .filter(|older| older.1 == differs)
            .map(|older| older.0.as_str())
            .collect::<Vec<_>>()
    };
    if let Some(place) = folder.as_deref().or(file.as_deref().map(folder_of)) {
        summary.extend(of_files("disk-rewritten", &those(false), place));
        warnings.extend(of_files("disk-replaced", &those(true), place));
    }
    if let Some(folder) = &folder {
        let entries = fs::read_dir(folder).into_iter().flatten();
        let names: Vec<String> =
            entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        let left =
            of_files("disk-left-over", &plan.leftovers(&names, !those(true).is_empty()), folder);
        warnings.extend(left.map(|warning| warning.advise("disk-remove-left-over")));
    }
    summary.iter().filter(|_| !quiet).for_each(|line| console::note(&line.text(voice)));
    warnings.iter().for_each(|warning| console::report("disk-warning", warning, voice));
    Ok(())
}

fn save(request: &Request, name: &str, disk: &Disk, staging: &Staging) -> Result<PathBuf> {
    let path = disk.path_of(name);
    staging.refuse_an_input(&path)?;
    let is_the_users =
        start_of(&path, 1).is_some_and(|start| !start.is_empty()) && !is_a_project(name, disk);
    if is_the_users || request.get(Field::OUTPUT) == Some(name) {
        return Err(not_ours(name, Field::SAVE));
    }
    let moved = request.clone().with_paths(|name| disk.relative(name, folder_of(&path)));
    staging.add(&path, moved.to_project()?.as_bytes())?;
    Ok(path)
}

/// Even one with a fault in it.
fn is_a_project(name: &str, disk: &Disk) -> bool {
    let says_what_to_make = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| key.trim().parse() == Ok(Field::MAKE))
    };
    Request::from_project(name, disk).is_ok()
        || disk
            .read(name, 1 << 20)
            .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).lines().any(says_what_to_make))
}

fn not_ours(name: &str, field: Field) -> Error {
    Error::refusal("disk-not-ours")
        .with("name", name)
        .about(field)
        .advise(Hint::new("disk-another-name").with("field", field))
}

/// `None` unless it is an ordinary file that can be read.
fn start_of(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    path.is_file()
        .then(|| fs::File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok())??;
    Some(bytes)
}

fn to_standard_output(bytes: &[u8]) -> Result<()> {
    if std::io::stdout().is_terminal() && str::from_utf8(bytes).is_err() {
        return Err(super::staging::gibberish());
    }
    console::output(bytes)
}

fn of_files(id: &'static str, names: &[&str], folder: &Path) -> Option<Diagnostic> {
    let more = names
        .len()
        .checked_sub(MOST_NAMED + 1)
        .map(|_| Message::new("disk-more").with("count", names.len() - MOST_NAMED));
    let named = names
        .iter()
        .take(MOST_NAMED)
        .map(ToArgument::to_argument)
        .chain(more.map(Argument::Message));
    let diagnostic =
        Diagnostic::new(id).with("count", names.len()).with("names", Argument::all_of(named));
    (!names.is_empty()).then(|| diagnostic.with("folder", folder.display().to_string()))
}
