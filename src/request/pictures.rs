//! The user's pictures.

use std::sync::RwLock;

use rayon::prelude::*;

use super::files;
use super::inputs::Inputs;
use crate::basics::limits::{MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PIXELS};
use crate::error::{Diagnostic, Error, Hint, Result};
use crate::graphics::font::Style;
use crate::graphics::picture::Picture;
use crate::guess::label::Labels;
use crate::locale::Field;

const ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "jpe", "jfif", "webp"];
/// Pictures that we cannot read. Passing over one would leave a hole in the deck unnoticed.
const OTHER_ENDINGS: [&str; 8] = ["heic", "heif", "avif", "gif", "bmp", "tif", "tiff", "svg"];
/// The pixels that a whole deck of pictures may keep, and the most that one may, along a side.
const DECK_PIXELS: f64 = 60e6;
const LONGEST_SIDE: f64 = 1500.0;

pub fn back(inputs: &Inputs, name: &str) -> Result<Picture> {
    inputs.load(Field::BACK, name, MAX_PICTURE_BYTES, |bytes| Picture::decode(&bytes))
}

pub fn labels(inputs: &mut Inputs, folder: &str) -> Result<Labels> {
    let names =
        names_in(inputs, folder).map_err(|error| error.within(folder).about(Field::PICTURES))?;
    let longest = (DECK_PIXELS / names.len() as f64).sqrt().min(LONGEST_SIDE);
    let memory = RwLock::new(());
    let load = |name: &String| {
        inputs.load(Field::PICTURES, name, MAX_PICTURE_BYTES, |bytes| {
            let caption = files::stem(name).replace('_', " ");
            inputs.fonts.line(&caption, Style::new(1.0).bold())?;
            let _turn = match Picture::pixels_in(&bytes) > MAX_PIXELS / 3 {
                true => (Some(memory.write()), None),
                false => (None, Some(memory.read())),
            };
            let picture = Picture::decode(&bytes)?;
            Ok((caption, picture.shrunk(longest / picture.size().max_side())))
        })
    };
    let mut pictures = Vec::new();
    // Two at a time, and a very large one alone, since it can take a gigabyte to scale down.
    for pair in names.chunks(2) {
        let loaded: Vec<Result<_>> = pair.par_iter().map(load).collect();
        pictures.extend(loaded.into_iter().collect::<Result<Vec<_>>>()?);
    }
    let captions: Vec<String> = pictures.iter().map(|(caption, _)| caption.clone()).collect();
    inputs.note_read("summary-read-pictures", &captions, folder);
    Labels::pictures(pictures).map_err(|error| error.within(folder).about(Field::PICTURES))
}

/// A folder's pictures, as a file manager sorts them: 2 before 10, and letter case aside.
fn names_in(inputs: &mut Inputs, folder: &str) -> Result<Vec<String>> {
    let mut names = inputs.files.list(folder).map_err(files::unreadable)?;
    names.retain(|name| !files::file_name(name).starts_with('.'));
    let key = |name: &str| files::stem(name).to_lowercase();
    names.sort_by(|a, b| alphanumeric_sort::compare_str(key(a), key(b)).then_with(|| a.cmp(b)));
    let left_out = |name| {
        Diagnostic::new("request-picture-left-out").with("name", name).about(Field::PICTURES)
    };
    inputs
        .warnings
        .extend(names.iter().filter(|name| files::has_ending(name, &OTHER_ENDINGS)).map(left_out));
    names.retain(|name| files::has_ending(name, &ENDINGS));
    if !(1..=MAX_PICTURES).contains(&names.len()) {
        let limit = Hint::new("request-picture-limit").with("most", MAX_PICTURES);
        return Err(Error::failure("request-picture-count")
            .with("count", names.len())
            .advise(limit));
    }
    Ok(names)
}
