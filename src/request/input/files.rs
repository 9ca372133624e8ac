//! The user's files, wherever they are kept.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::graphics::font::{Draw, OwnFont};
use crate::list::Corrections;
use crate::prelude::*;

/// Hands over the files that a [`Request`](crate::Request) names.
///
/// A map from names to bytes is one. In it, `photos/cat.jpg` is a file in the folder `photos`.
pub trait Files: Sync {
    /// The bytes of a file. One of more than `limit` bytes will be refused, so it need not be read
    /// past that, and [`ErrorKind::FileTooLarge`] will do instead.
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// The files in a folder, in any order, by names that [`read`](Self::read) takes.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The folders in a folder, in any order, by names that [`list`](Self::list) takes.
    #[doc(hidden)]
    fn folders(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// What the user of the browser app has changed in the list that a field names.
    #[doc(hidden)]
    fn corrections(&self, _: Field) -> Option<&Corrections> {
        None
    }

    /// A font of the computer's own for a character that no other has.
    #[doc(hidden)]
    fn font_with(&self, _: char) -> Option<OwnFont> {
        None
    }

    /// What draws the words that no font has.
    #[doc(hidden)]
    fn lettering(&self) -> Option<Draw> {
        None
    }
}

impl Files for BTreeMap<String, Vec<u8>> {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        match self.get(name) {
            Some(bytes) if bytes.len() > limit => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => Ok(bytes.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let inside = self.keys().filter(|name| Path::new(name).parent() == Some(Path::new(folder)));
        Some(inside.cloned().collect::<Vec<_>>())
            .filter(|names| !names.is_empty())
            .ok_or(ErrorKind::NotFound.into())
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        let parents = self.keys().filter_map(|name| Path::new(name).parent());
        let inside = parents.filter(|parent| parent.parent() == Some(Path::new(folder)));
        Vec::from_iter(BTreeSet::from_iter(
            inside.map(|parent| parent.to_string_lossy().into_owned()),
        ))
    }
}

/// The whole of a file, unless it is over `limit` bytes. Errors do not name the file.
pub fn read(files: &dyn Files, name: &str, limit: usize) -> Result<Vec<u8>> {
    match files.read(name, limit) {
        Ok(bytes) if bytes.len() <= limit => Ok(bytes),
        Err(why) if why.kind() != ErrorKind::FileTooLarge => Err(unreadable(why)),
        _ => Err(Error::failure("request-file-too-large")
            .with("megabytes", limit / 1_000_000)
            .advise("request-check-the-file")),
    }
}

pub fn unreadable(why: io::Error) -> Error {
    match why.kind() {
        ErrorKind::NotFound => {
            Error::failure("request-no-such-file").advise("request-check-the-name")
        }
        ErrorKind::IsADirectory => {
            Error::failure("request-is-a-folder").advise("request-name-a-file")
        }
        ErrorKind::NotADirectory => {
            Error::failure("request-not-a-folder").advise("request-name-the-folder")
        }
        _ => Error::failure("request-unreadable")
            .with("why", why.to_string())
            .advise("request-check-access"),
    }
}

pub fn has_ending(name: &str, endings: &[&str]) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Without its folder.
pub fn file_name(name: &str) -> &str {
    Path::new(name).file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Without its folder or its ending.
pub fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// A name that is safe as part of a file name on every system.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect()
}
