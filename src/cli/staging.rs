//! Writes a run's files whole or not at all.
//!
//! Each is written beside its destination under a temporary name. Only when all are complete are
//! they renamed, so a failure or an interruption leaves older files as they were.

use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::error::{Error, Result};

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
    pub fn begin(inputs: &[PathBuf]) -> Self {
        // Without a handler the files are still safe; only a temporary one could be left behind.
        let _ = ctrlc::set_handler(|| {
            let mut pending = pending();
            pending.discard();
            std::process::exit(INTERRUPTED);
        });
        Self { inputs: inputs.iter().filter_map(|path| fs::canonicalize(path).ok()).collect() }
    }

    pub fn make_folder(&self, folder: &Path) -> Result<()> {
        let missing =
            folder.ancestors().take_while(|path| !path.as_os_str().is_empty() && !path.exists());
        let mut pending = pending();
        pending.new_folders.extend(missing.map(PathBuf::from));
        fs::create_dir_all(folder).map_err(|why| unwritable(folder, &why))
    }

    pub fn add(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let failed = |why: io::Error| unwritable(path, &why);
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|device| !device.is_file() && !device.is_dir()) {
            // A device or a pipe cannot be replaced, and has no older contents to keep.
            let mut device = fs::OpenOptions::new().write(true).open(path).map_err(failed)?;
            if device.is_terminal() && str::from_utf8(bytes).is_err() {
                return Err(
                    Error::usage("this file would be gibberish on a terminal").hint("use -o FILE")
                );
            }
            return device.write_all(bytes).map_err(failed);
        }
        // A link is written through, not replaced.
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if self.inputs.contains(&destination) {
            return Err(Error::usage(format!(
                "{} is one of the files that this run reads",
                path.display()
            ))
            .hint("choose another name with -o, or another folder with --out-dir"));
        }
        match &existing {
            Some(folder) if folder.is_dir() => return Err(failed(ErrorKind::IsADirectory.into())),
            Some(file) if file.permissions().readonly() => {
                return Err(failed(ErrorKind::PermissionDenied.into()));
            }
            // Finds out now, not half way through the renaming, if a viewer has it locked.
            Some(_) => drop(fs::OpenOptions::new().write(true).open(path).map_err(failed)?),
            None => {}
        }

        let folder = destination
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut pending = pending();
        // Made as an ordinary file is: a temporary one would be private to its owner.
        let create = |path: &Path| fs::File::create_new(path);
        let (mut file, temporary) = tempfile::Builder::new()
            .prefix(".cardgen-")
            .make_in(folder, create)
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
    pub fn commit(self) -> Result<()> {
        let mut pending = pending();
        for (temporary, destination) in std::mem::take(&mut pending.files) {
            temporary
                .persist(&destination)
                .map_err(|failure| unwritable(&destination, &failure.error))?;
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

fn unwritable(path: &Path, why: &io::Error) -> Error {
    const ELSEWHERE: &str = "choose another place with -o or --out-dir";
    let (cause, hint) = match why.kind() {
        ErrorKind::NotFound => (
            "its folder does not exist".into(),
            "make the folder first, or use --out-dir, which makes it",
        ),
        ErrorKind::IsADirectory => {
            ("it is a folder".into(), "name a file with -o, or a folder with --out-dir")
        }
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            ("a file is in the way of its folder".into(), ELSEWHERE)
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            ("the disk is full".into(), "free some space, or write to another disk")
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            ("it is read-only, or not yours to write".into(), ELSEWHERE)
        }
        _ => (
            why.to_string(),
            "close any program that has it open, or choose another place with -o or --out-dir",
        ),
    };
    Error::new(format!("cannot write {}: {cause}", path.display())).hint(hint)
}
