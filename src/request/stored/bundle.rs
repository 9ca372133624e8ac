//! A project with its files: a zip that holds the project file and everything that it names.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::basics::limits::{MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES};
use crate::list::checked;
use crate::prelude::*;
use crate::request::input::files::{self, file_name, has_ending, stem};
use crate::request::input::{lists, picture_folder};
use crate::request::{Files, Kind, Request};

const PROJECT: &str = "project.toml";
pub const LISTS: [Field; 2] = [Field::ROSTER, Field::WORDS];

/// A saved request, and the files that came with it.
pub struct Project {
    /// Its paths are relative to the project.
    pub request: Request,
    /// By those paths. `None` for a plain project file, whose files lie beside it.
    pub files: Option<BTreeMap<String, Vec<u8>>>,
}

impl Project {
    /// Reads a project file, or a zip that holds one.
    pub fn open(name: &str, files: &dyn Files) -> Result<Self> {
        if !is_a_zip(name) {
            return Ok(Self { request: Request::from_project(name, files)?, files: None });
        }
        let opened = files::read(files, name, MAX_BUNDLE_BYTES).and_then(|bytes| unpack(&bytes));
        opened.map_err(|error| error.within(name))
    }
}

pub fn is_a_zip(name: &str) -> bool {
    has_ending(name, &["zip"])
}

impl Request {
    /// As a zip, with the files that it names. A list is saved as just its entries, since its file
    /// may hold other classes, IDs and marks.
    pub(crate) fn to_bundle(&self, files: &dyn Files) -> Result<Vec<u8>> {
        let (mut stored, mut contents) = (self.without_destination(), BTreeMap::new());
        for (field, path) in self.without_destination().paths() {
            let read = |name: &str| {
                let bytes = files::read(files, name, MAX_BUNDLE_BYTES);
                bytes.map_err(|error| error.within(name).about(field))
            };
            let place = |name: &str| {
                let is_taken = |name: &str| {
                    let is_at = |other: &String| {
                        Path::new(&other.to_lowercase()).starts_with(name.to_lowercase())
                    };
                    name == PROJECT
                        || contents.keys().any(is_at)
                        || !crate::request::choices::values::is_a_path(field, name)
                };
                let in_folders = (1..).map(|count| format!("{}-{count}/{name}", field.name()));
                std::iter::once(name.to_owned())
                    .chain(in_folders)
                    .find(|name| !is_taken(name))
                    .unwrap_or_default()
            };
            let name = if LISTS.contains(&field) {
                let name = place(&checked_name(path));
                contents
                    .insert(name.clone(), checked::write(&lists::read(self, files, field, false)?));
                name
            } else if field.kind() == Kind::Folder {
                let folder = place(
                    Some(file_name(path)).filter(|it| !it.is_empty()).unwrap_or(field.name()),
                );
                let kinds = self.trick().has_kinds.then(|| picture_folder::kinds_in(files, path));
                let within = |kind: String| (format!("{folder}/{}", file_name(&kind)), kind);
                for (inside, source) in kinds.map_or(vec![(folder.clone(), path.into())], |it| {
                    it.into_iter().map(within).collect()
                }) {
                    for name in
                        &picture_folder::names_in(files, &source).map_err(|it| it.about(field))?
                    {
                        contents.insert(format!("{inside}/{}", file_name(name)), read(name)?);
                    }
                }
                folder
            } else {
                let name = place(file_name(path));
                contents.insert(name.clone(), read(path)?);
                name
            };
            stored.rename(field, path, name);
        }
        stored.read_lists_as_checked(files);
        contents.insert(PROJECT.into(), stored.to_project()?.into());
        let size = contents.values().map(Vec::len).sum::<usize>();
        let zip = (size <= MAX_BUNDLE_BYTES).then(|| pack(&contents)).ok_or_else(too_large)?;
        zip.map_err(|why| Error::bug(why.to_string()))
    }

    /// Where files go is for whoever runs a project to say.
    #[doc(hidden)]
    pub fn without_destination(&self) -> Self {
        let mut request = self.clone();
        Field::all()
            .filter(|it| it.group() == "destination")
            .for_each(|field| request.unset(field));
        request
    }

    /// Changes the fields that say how lists are read, to suit lists that cardgen has saved.
    pub(crate) fn read_lists_as_checked(&mut self, files: &dyn Files) {
        for field in [Field::COLUMN, Field::WHERE, Field::SHEET, Field::ENCODING, Field::TOP_LEVEL]
        {
            self.unset(field);
        }
        let chosen = files.corrections(Field::ROSTER).filter(|_| self.has(Field::ROSTER));
        let has_any = |choices: &HashMap<_, String>| choices.values().any(|it| !it.is_empty());
        for (field, heading, is_chosen) in [
            (
                Field::LEVEL_COLUMN,
                checked::LEVEL_HEADING,
                chosen.is_some_and(|it| has_any(&it.levels)),
            ),
            (
                Field::TEXT_SIZE_COLUMN,
                checked::SIZE_HEADING,
                chosen.is_some_and(|it| has_any(&it.sizes)),
            ),
        ] {
            if self.has(field) || is_chosen {
                self.set(field, heading);
            }
        }
    }
}

/// The files that are made from a list are named after it, so its stem stays.
pub fn checked_name(path: &str) -> String {
    format!("{}.csv", stem(path))
}

fn pack(contents: &BTreeMap<String, Vec<u8>>) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in contents {
        // Nearly all the bytes are those of pictures, which are packed already.
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn unpack(bytes: &[u8]) -> Result<Project> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MAX_BUNDLE_FILES {
        return Err(too_large());
    }
    let (mut all, mut room) = (BTreeMap::new(), MAX_BUNDLE_BYTES as u64);
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let (name, size) = (part.name().map_err(damaged)?.replace('\\', "/"), part.size());
        // A Mac adds a hidden twin of each file.
        if !part.is_file() || file_name(&name).starts_with("._") {
            continue;
        }
        room = room.checked_sub(size).ok_or_else(too_large)?;
        let mut bytes = Vec::new();
        // The stated size may be false, so a byte more is asked for. The end checks the checksum.
        if part.take(size + 1).read_to_end(&mut bytes).map_err(damaged)? as u64 != size {
            return Err(damaged(()));
        }
        all.insert(name, bytes);
    }
    // One that was unpacked and zipped again may have gained a folder.
    let projects = Vec::from_iter(all.keys().filter(|name| has_ending(name, &["toml"])));
    let [project] = projects[..] else {
        let error = Error::failure("project-not-one-inside").with("count", projects.len());
        return Err(error.advise("project-save-again"));
    };
    let folder = project[..project.len() - file_name(project).len()].to_owned();
    let request = Request::from_project(project, &all)?.without_destination();
    let request =
        request.with_paths(|path| path.trim_start_matches("./").trim_end_matches('/').into());
    let inside = |(name, bytes): (String, _)| Some((name.strip_prefix(&folder)?.to_owned(), bytes));
    let files: BTreeMap<_, _> = all.into_iter().filter_map(inside).collect();
    let is_inside = |path: &str| {
        files.contains_key(path) || files.list(path).is_ok() || !files.folders(path).is_empty()
    };
    if let Some((field, path)) = request.paths().find(|(_, path)| !is_inside(path)) {
        let error = Error::failure("project-not-inside").with("name", path).about(field);
        return Err(error.advise("project-save-again"));
    }
    Ok(Project { request, files: Some(files) })
}

fn damaged<Cause>(_: Cause) -> Error {
    Error::failure("project-damaged").advise("project-save-again")
}

fn too_large() -> Error {
    let error = Error::failure("project-too-large").with("megabytes", MAX_BUNDLE_BYTES / 1_000_000);
    error.with("count", MAX_BUNDLE_FILES).advise("project-smaller-files")
}
