//! Reading users' files, within limits.

use std::cmp::Ordering;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

const PICTURE_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "jpe", "jfif", "webp"];
/// Pictures that we cannot read. Passing over one would leave a hole in the deck unnoticed.
const OTHER_PICTURE_ENDINGS: [&str; 8] =
    ["heic", "heif", "avif", "gif", "bmp", "tif", "tiff", "svg"];

/// The whole of a file, unless it is over `limit` bytes. Errors do not name the file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let file = std::fs::File::open(path).map_err(unreadable)?;
    match file.metadata().map_err(unreadable)? {
        folder if folder.is_dir() => {
            Err(Error::new("this is a folder, not a file").hint("name a file inside it"))
        }
        large if large.len() > limit as u64 => Err(too_large(limit)),
        _ => read_all(file, limit),
    }
}

/// For devices and pipes too, which do not say how long they are.
pub fn read_all(source: impl Read, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: usize) -> Error {
    Error::new(format!("the file is over {} MB", limit / 1_000_000))
        .hint("check that it is the right file, or use a smaller one")
}

fn unreadable(why: std::io::Error) -> Error {
    match why.kind() {
        ErrorKind::NotFound => Error::new("there is no such file or folder")
            .hint("check its spelling, and which folder you are in"),
        ErrorKind::NotADirectory => {
            Error::new("this is not a folder").hint("name the folder that holds the files")
        }
        _ => Error::new(format!("it cannot be read: {why}"))
            .hint("check that you may open it, and that no other program has it locked"),
    }
}

/// A folder's pictures in natural order, and those in formats that cannot be read.
pub fn pictures_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let entries = std::fs::read_dir(folder)
        .and_then(Iterator::collect::<std::io::Result<Vec<_>>>)
        .map_err(unreadable)?;
    let visible =
        entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> =
        visible.map(|entry| entry.path()).filter(|path| !path.is_dir()).collect();
    paths.sort_by(|a, b| natural_order(&stem(a), &stem(b)).then_with(|| a.cmp(b)));
    let ending_in =
        |endings: &[&str]| paths.iter().filter(|path| has_ending(path, endings)).cloned().collect();
    Ok((ending_in(&PICTURE_ENDINGS), ending_in(&OTHER_PICTURE_ENDINGS)))
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// As a file manager sorts: 2 before 10, and letter case aside.
fn natural_order(a: &str, b: &str) -> Ordering {
    let key = |name: &str| -> Vec<(bool, usize, String)> {
        let characters: Vec<char> = name.to_lowercase().chars().collect();
        let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| {
            let text: String = run.iter().collect();
            match run[0].is_ascii_digit() {
                true => {
                    (false, text.trim_start_matches('0').len(), text.trim_start_matches('0').into())
                }
                false => (true, 0, text),
            }
        })
        .collect()
    };
    key(a).cmp(&key(b))
}

/// A name that is safe as part of a file name on every system.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect()
}
