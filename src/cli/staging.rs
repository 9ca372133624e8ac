//! Writes a run's files whole or not at all.
//!
//! Each is written beside its destination under a temporary name. Only when all are complete are
//! they renamed, so a failure or an interruption leaves older files as they were.

use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::disk::folder_of;
use crate::prelude::*;

/// The shell's code for a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Global, because the handler for Ctrl-C must reach it.
static PENDING: Mutex<Pending> = Mutex::new(Pending { files: Vec::new(), new_folders: Vec::new() });

struct Pending {
    files: Vec<(TempPath, PathBuf)>,
    /// Deepest first.
    new_folders: Vec<PathBuf>,
}

fn pending() -> MutexGuard<'static, Pending> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pending {
    fn discard(&mut self) {
        self.files.clear();
        self.new_folders.drain(..).for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// Whatever has not been committed when this is dropped is removed.
pub struct Staging {
    inputs: Vec<PathBuf>,
}

impl Staging {
    /// `inputs` are the files that the run has read.
    pub fn begin(inputs: &[PathBuf], will_write: bool) -> Self {
        if will_write {
            // Without a handler the files are still safe; only a temporary one could be left behind.
            let _ = ctrlc::set_handler(|| {
                let mut pending = pending();
                pending.discard();
                std::process::exit(INTERRUPTED);
            });
        }
        Self { inputs: inputs.iter().filter_map(|path| fs::canonicalize(path).ok()).collect() }
    }

    pub fn make_folder(&self, folder: &Path) -> Result<()> {
        let missing =
            folder.ancestors().take_while(|path| !path.as_os_str().is_empty() && !path.exists());
        let mut pending = pending();
        pending.new_folders.extend(missing.map(PathBuf::from));
        fs::create_dir_all(folder).map_err(|why| unwritable(folder, &why))
    }

    pub fn is_an_input(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.inputs.contains(&path))
    }

    pub fn refuse_an_input(&self, path: &Path) -> Result<()> {
        match self.is_an_input(path) {
            true => Err(Error::refusal("disk-is-an-input")
                .with("name", path.display().to_string())
                .advise("disk-elsewhere")),
            false => Ok(()),
        }
    }

    pub fn add(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let failed = |why: io::Error| unwritable(path, &why);
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|device| !device.is_file() && !device.is_dir()) {
            // A device or a pipe cannot be replaced, and has no older contents to keep.
            let mut device = fs::OpenOptions::new().write(true).open(path).map_err(failed)?;
            if device.is_terminal() && str::from_utf8(bytes).is_err() {
                return Err(gibberish());
            }
            return device.write_all(bytes).map_err(failed);
        }
        // A link is written through, not replaced.
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        match &existing {
            Some(folder) if folder.is_dir() => return Err(failed(ErrorKind::IsADirectory.into())),
            Some(file) if file.permissions().readonly() => {
                return Err(failed(ErrorKind::PermissionDenied.into()));
            }
            // Renaming would replace even a file that this user may not write.
            Some(_) => drop(fs::OpenOptions::new().write(true).open(path).map_err(failed)?),
            None => {}
        }

        let mut pending = pending();
        // Made as an ordinary file is: a temporary one would be private to its owner.
        let create = |path: &Path| fs::File::create_new(path);
        let (mut file, temporary) = tempfile::Builder::new()
            .prefix(".cardgen-")
            .make_in(folder_of(&destination), create)
            .map_err(failed)?
            .into_parts();
        pending.files.push((temporary, destination));
        drop(pending);
        if let Some(older) = existing {
            file.set_permissions(older.permissions()).map_err(failed)?;
        }
        file.write_all(bytes).map_err(failed)
    }

    /// Holds the lock throughout, so that Ctrl-C waits until every file is in place.
    /// First each of the `older` files is moved to its new place.
    pub fn commit(self, older: &[(PathBuf, PathBuf)]) -> Result<()> {
        let mut pending = pending();
        // Windows will not rename a file that a viewer has open, even to its own name. That is
        // found out before anything has changed.
        let in_the_way = pending.files.iter().map(|it| &it.1).filter(|it| it.exists());
        for file in in_the_way.chain(older.iter().map(|it| &it.0)) {
            fs::rename(file, file).map_err(|why| unwritable(file, &why))?;
        }
        for (file, place) in older {
            let moved = fs::create_dir_all(folder_of(place)).and_then(|()| fs::rename(file, place));
            moved.map_err(|why| unwritable(file, &why))?;
        }
        for (temporary, destination) in std::mem::take(&mut pending.files) {
            // Unlike `persist`, this can replace a file whose viewer allows it on Windows.
            fs::rename(&temporary, &destination).map_err(|why| unwritable(&destination, &why))?;
        }
        pending.new_folders.clear();
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        pending().discard();
    }
}

pub fn gibberish() -> Error {
    Error::refusal("disk-gibberish")
        .about(Field::OUTPUT)
        .advise(Hint::new("disk-another-name").with("field", Field::OUTPUT))
}

fn unwritable(path: &Path, why: &io::Error) -> Error {
    let (id, hint) = match why.kind() {
        ErrorKind::NotFound => ("disk-no-folder", "disk-make-folder"),
        ErrorKind::IsADirectory => ("disk-is-a-folder", "disk-elsewhere"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            ("disk-file-in-the-way", "disk-elsewhere")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("disk-full", "disk-free-space"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            ("disk-read-only", "disk-elsewhere")
        }
        _ => ("disk-unwritable", "disk-close-program"),
    };
    Error::failure(id)
        .with("name", path.display().to_string())
        .with("why", why.to_string())
        .advise(hint)
}
