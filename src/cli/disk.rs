//! The user's files on disk, by the names that a request knows them by.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::system_fonts;
use crate::graphics::font::OwnFont;
use crate::request::Files;

/// More than any file of ours, so that a stranger under the same name cannot fill the memory.
pub const LARGEST_READ: u64 = 1 << 30;

#[derive(Default)]
pub struct Disk {
    /// Whether the name `-` means standard input.
    pub reads_standard_input: bool,
    /// The paths that are not Unicode, by the nearest name that is.
    odd_paths: Mutex<HashMap<String, PathBuf>>,
    read: Mutex<Vec<PathBuf>>,
    /// A project's zip, as though it were a folder, and whatever can be read only once.
    held: Mutex<BTreeMap<String, Vec<u8>>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Disk {
    pub fn name_of(&self, path: &Path) -> String {
        let name = path.to_string_lossy().into_owned();
        if path.to_str().is_none() {
            locked(&self.odd_paths).insert(name.clone(), path.into());
        }
        name
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        locked(&self.odd_paths).get(name).cloned().unwrap_or_else(|| name.into())
    }

    pub fn hold(&self, name: String, bytes: Vec<u8>) {
        locked(&self.held).insert(name, bytes);
    }

    /// Whether a file or a folder is one that no later run could read by this name.
    pub fn holds(&self, name: &str) -> bool {
        locked(&self.held).keys().any(|held| Path::new(held).starts_with(name))
    }

    /// The files that have been read since this was last asked.
    pub fn take_read(&self) -> Vec<PathBuf> {
        std::mem::take(&mut locked(&self.read))
    }

    /// A name as a file in `folder` should give it, on any system.
    pub fn relative(&self, name: &str, folder: &Path) -> String {
        // The last step is kept, since outputs are named after it even when it is a link.
        let path = std::path::absolute(self.path_of(name)).unwrap_or_default();
        let parent = path.parent().and_then(|parent| fs::canonicalize(parent).ok());
        let real =
            parent.zip(path.file_name()).map_or(path.clone(), |(parent, last)| parent.join(last));
        // No relative path leads from one of Windows' drives to another.
        let is_on_its_drive = |folder: &PathBuf| folder.iter().next() == real.iter().next();
        let folder = fs::canonicalize(folder).ok().filter(is_on_its_drive);
        let relative = folder.and_then(|folder| pathdiff::diff_paths(&real, folder));
        let name =
            relative.unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        if name.is_empty() { ".".into() } else { name }
    }
}

impl Files for Disk {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        if let Some(held) = locked(&self.held).get(name) {
            return Ok(held.clone());
        }
        let path = self.path_of(name);
        let is_standard_input = name == "-" && self.reads_standard_input;
        let mut bytes = Vec::new();
        let source: Box<dyn Read> = if is_standard_input {
            Box::new(io::stdin())
        } else {
            match fs::metadata(&path)? {
                folder if folder.is_dir() => return Err(ErrorKind::IsADirectory.into()),
                large if large.len() > limit as u64 => return Err(ErrorKind::FileTooLarge.into()),
                file => bytes.reserve(file.len() as usize),
            }
            locked(&self.read).push(path.clone());
            Box::new(fs::File::open(&path)?)
        };
        // Devices and pipes do not say how long they are.
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if is_standard_input || !path.is_file() {
            self.hold(name.into(), bytes.clone());
        }
        Ok(bytes)
    }

    fn font_with(&self, character: char) -> Option<OwnFont> {
        system_fonts::with(character)
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        let paths = fs::read_dir(self.path_of(folder))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let held = locked(&self.held).folders(folder);
        paths.filter(|path| path.is_dir()).map(|path| self.name_of(&path)).chain(held).collect()
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        if let Ok(held) = locked(&self.held).list(folder) {
            return Ok(held);
        }
        let paths = fs::read_dir(self.path_of(folder))?.map(|entry| Ok(entry?.path()));
        let paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
        Ok(paths.iter().filter(|path| !path.is_dir()).map(|path| self.name_of(path)).collect())
    }
}

/// The folder that a file is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `None` unless it is an ordinary file that can be read.
pub fn start_of(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    path.is_file()
        .then(|| fs::File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok())??;
    Some(bytes)
}
