//! Which of a folder's files are its pictures.

use std::collections::HashSet;
use std::path::Path;

use super::files;
use crate::basics::limits::{MAX_PICTURE_BYTES, MAX_PICTURES};
use crate::error::{Error, Hint, Result};
use crate::graphics::picture::format::{foreign, format_of};
use crate::request::Files;

const ENDINGS: [&str; 11] =
    ["png", "apng", "jpg", "jpeg", "jpe", "jfif", "webp", "gif", "bmp", "dib", "svg"];
/// One of these beside another picture of the same name is what that was made from.
const ORIGINALS: &[&str] = ENDINGS.split_at(7).1;
/// Pictures that we cannot read, cameras' raw files last. Passing over one would leave a child out.
const OTHER_ENDINGS: &str = "heic heif hif avif jxl jp2 jxr tif tiff tga pcx ppm pgm \
    svgz eps ai emf wmf psd xcf dng raw cr2 cr3 crw nef nrw arw orf rw2 raf pef srw";
/// How many more such files an error lists.
const MOST_LISTED: usize = 5;

/// As a file manager sorts them: 2 before 10, and letter case aside.
pub fn names_in(files: &dyn Files, folder: &str) -> Result<Vec<String>> {
    let mut names = files.list(folder).map_err(|why| files::unreadable(why).within(folder))?;
    names.retain(|name| !files::file_name(name).starts_with('.'));
    names.sort_by(|a, b| alphanumeric_sort::compare_str(key(a), key(b)).then_with(|| a.cmp(b)));
    let (mut names, others): (Vec<_>, Vec<_>) = names
        .into_iter()
        .partition(|name| files::has_ending(name, &ENDINGS) || is_a_bare_picture(files, name));
    let copied = HashSet::<_>::from_iter(
        names.iter().filter(|it| !files::has_ending(it, ORIGINALS)).map(|it| key(it)),
    );
    names.retain(|name| !files::has_ending(name, ORIGINALS) || !copied.contains(&key(name)));
    check_none_is_left_out(&names, &others)?;
    if !(1..=MAX_PICTURES).contains(&names.len()) {
        let limit = Hint::new("request-picture-limit").with("most", MAX_PICTURES);
        let error = Error::failure("request-picture-count").with("count", names.len());
        return Err(error.within(folder).advise(limit));
    }
    Ok(names)
}

/// Those that hold the kinds of picture, for a trick that has kinds.
pub fn kinds_in(files: &dyn Files, folder: &str) -> Vec<String> {
    let mut kinds = files.folders(folder);
    kinds.retain(|name| !files::file_name(name).starts_with(['.', '_']));
    kinds.sort_by_key(|name| name.to_lowercase());
    kinds
}

fn key(name: &str) -> String {
    files::stem(name).to_lowercase()
}

/// Renaming a file often loses its ending.
fn is_a_bare_picture(files: &dyn Files, name: &str) -> bool {
    Path::new(name).extension().is_none()
        && files.read(name, MAX_PICTURE_BYTES).is_ok_and(|bytes| format_of(&bytes).is_some())
}

/// An original is not missed if it lies beside a copy that we can read.
fn check_none_is_left_out(pictures: &[String], others: &[String]) -> Result<()> {
    let copied: HashSet<String> = pictures.iter().map(|name| key(name)).collect();
    let mut missed = others.iter().filter(|name| !copied.contains(&key(name))).filter_map(|name| {
        let mut endings = OTHER_ENDINGS.split_whitespace();
        Some((name, endings.find(|ending| files::has_ending(name, &[ending]))?))
    });
    let Some((name, ending)) = missed.next() else { return Ok(()) };
    let mut more = Vec::from_iter(missed.map(|(name, _)| files::file_name(name)));
    if more.len() > MOST_LISTED {
        more.splice(MOST_LISTED.., ["…"]);
    }
    let more =
        (!more.is_empty()).then(|| Hint::new("picture-hint-others").with("names", more.join(", ")));
    Err(foreign(&ending.to_uppercase())
        .within(name)
        .advise("picture-hint-take-out")
        .advise_each(more))
}
