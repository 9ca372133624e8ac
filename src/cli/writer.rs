//! Puts a plan's outputs where they belong, and says what was done.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Mutex;

use super::console;
use super::disk::{Disk, LARGEST_READ, folder_of, start_of};
use super::earlier::Earlier;
use super::staging::Staging;
use crate::error::{Error, Hint, Result};
use crate::export::authorship::is_ours;
use crate::locale::{Field, Voice};
use crate::request::stored::bundle::{Project, is_a_zip};
use crate::request::{Files, Output, Plan, Request};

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
        if let Some(older) = start_of(&path, LARGEST_READ).filter(|older| !older.is_empty()) {
            staging.refuse_an_input(&path)?;
            let name = path.to_string_lossy();
            // A name that the user gave may be meant to replace a file of theirs. Ours never is.
            match file {
                Some(_) if !output.could_replace(&name, &older) => {
                    return Err(not_ours(&name, Field::OUTPUT));
                }
                None if older != bytes && !is_ours(&name, &older) => return Err(in_the_way(&name)),
                _ => {}
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            replaced.lock().iter_mut().for_each(|all| all.push((name.clone(), older != bytes)));
        }
        staging.add(&path, &bytes)
    };
    let bar = console::progress(plan.outputs().iter().map(Output::page_count).sum(), quiet);
    plan.render_each(&keep, &|pages| bar.inc(pages as u64))?;
    let replaced = replaced.into_inner().unwrap_or_default();
    let mut earlier =
        Earlier::replaced(replaced, folder.as_deref().or(file.as_deref().map(folder_of)));
    if folder.is_some() {
        earlier.find_leftovers(plan, &staging);
    }
    staging.commit(&earlier.moves())?;
    drop(bar);

    let written: Vec<PathBuf> = plan.outputs().iter().filter_map(path_of).collect();
    // Standard output may be holding the file itself.
    let project = project.filter(|_| !written.is_empty());
    console::paths(written.iter().chain(&project).map(|path| path.display().to_string()))?;
    let summary = plan.summary().iter().cloned().chain(earlier.summary());
    summary.filter(|_| !quiet).for_each(|line| console::note(&line.text(voice)));
    let warnings = plan.warnings().iter().cloned().chain(earlier.warnings());
    warnings.for_each(|warning| console::report("disk-warning", &warning, voice));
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
    let moved = || request.clone().with_paths(|name| disk.relative(name, folder_of(&path)));
    // A plain project cannot name a file that is inside a zip.
    if !is_a_zip(name) && request.paths().any(|(_, name)| disk.holds(name)) {
        let whole = Hint::set(Field::SAVE, path.with_extension("zip").display());
        return Err(Error::refusal("disk-needs-a-zip").about(Field::SAVE).advise(whole));
    }
    let bytes =
        if is_a_zip(name) { request.to_bundle(disk)? } else { moved().to_project()?.into() };
    staging.add(&path, &bytes)?;
    Ok(path)
}

/// Even one with a fault in it.
fn is_a_project(name: &str, disk: &Disk) -> bool {
    let says_what_to_make = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| key.trim().parse() == Ok(Field::MAKE))
    };
    Project::open(name, disk).is_ok()
        || !is_a_zip(name)
            && disk
                .read(name, 1 << 20)
                .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).lines().any(says_what_to_make))
}

fn not_ours(name: &str, field: Field) -> Error {
    Error::refusal("disk-not-ours")
        .with("name", name)
        .about(field)
        .advise(Hint::new("disk-another-name").with("field", field))
}

fn in_the_way(name: &str) -> Error {
    let elsewhere = Hint::new("disk-move-it").with("field", Field::OUT_DIR);
    Error::refusal("disk-in-the-way").with("name", name).about(Field::OUT_DIR).advise(elsewhere)
}

fn to_standard_output(bytes: &[u8]) -> Result<()> {
    if std::io::stdout().is_terminal() && str::from_utf8(bytes).is_err() {
        return Err(super::staging::gibberish());
    }
    console::output(bytes)
}
