//! The user's pictures.

use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::device_names::is_a_devices;
use super::files;
use super::inputs::Inputs;
use super::picture_cache::decode;
use super::picture_folder::names_in;
use crate::basics::limits::{DECK_PIXELS, LOGO_PIXELS, MAX_PICTURE_BYTES};
use crate::graphics::picture::{PRINT_DPI, memory_to_decode};
use crate::label::Labels;
use crate::prelude::*;
use crate::request::choices::kind::Captions;

/// The most pixels that one picture of a deck may keep along a side.
const LONGEST_SIDE: f64 = 1500.0;
/// Two pictures are decoded at a time, but one that takes more bytes than this is decoded alone.
const MEMORY_TO_SHARE: u64 = 24_000_000;

pub fn back(inputs: &mut Inputs, name: &str) -> Result<Picture> {
    let picture = inputs.load(Field::BACK, name, MAX_PICTURE_BYTES, |bytes| {
        decode((Field::BACK, name), &bytes, f64::INFINITY, &inputs.fonts)
    })?;
    note_doubt(inputs, Field::BACK, name, &picture);
    Ok(picture)
}

pub fn logo(inputs: &mut Inputs, name: &str) -> Result<Picture> {
    let decode =
        |bytes: Vec<u8>| decode((Field::LOGO, name), &bytes, LOGO_PIXELS.into(), &inputs.fonts);
    let logo = inputs.load(Field::LOGO, name, MAX_PICTURE_BYTES, decode)?;
    note_doubt(inputs, Field::LOGO, name, &logo);
    Ok(logo)
}

/// `largest` says how long, in points, a side of one of so many pictures could print, and is told
/// whether they have captions. No more pixels are decoded than that needs.
pub fn labels(
    inputs: &mut Inputs,
    folder: &str,
    largest: impl Fn(usize, bool) -> f64,
) -> Result<Labels> {
    let names = names_in(inputs.files, folder).map_err(|error| error.about(Field::PICTURES))?;
    labels_of(inputs, folder, names, largest)
}

/// The same for these files, in a folder or below it.
pub fn labels_of(
    inputs: &mut Inputs,
    folder: &str,
    names: Vec<String>,
    largest: impl Fn(usize, bool) -> f64,
) -> Result<Labels> {
    let in_folder = |error: Error| error.within(folder).about(Field::PICTURES);
    let request = inputs.request;

    let captioned = match request.parsed::<Captions>(Field::CAPTIONS)? {
        Some(captions) => captions == Captions::Names,
        None => are_worth_printing(inputs, &names),
    };
    let captions: Vec<String> =
        names.iter().map(|name| files::stem(name).replace('_', " ")).collect();
    for (name, caption) in
        names.iter().zip(&captions).filter(|_| captioned && request.takes(Field::FONT))
    {
        let none = Hint::set(Field::CAPTIONS, Captions::None);
        let blame = |error: Error| error.within(name).about(Field::PICTURES).advise(none);
        inputs.fonts.line(caption, Style::new(1.0).bold()).map_err(blame)?;
    }
    let shown = largest(names.len(), captioned) / INCH * PRINT_DPI;
    let longest = shown.min((DECK_PIXELS / names.len() as f64).sqrt()).min(LONGEST_SIDE);
    let pictures = decoded(inputs, &names, longest)?;
    for (name, picture) in names.iter().zip(&pictures) {
        note_doubt(inputs, Field::PICTURES, name, picture);
    }
    inputs.note_read("summary-read-pictures", &captions, folder);
    if captioned {
        return Labels::pictures(captions.iter().zip(pictures)).map_err(in_folder);
    }
    let named = names.iter().map(|name| files::file_name(name).into()).zip(pictures).collect();
    let called =
        |number| Message::new("picture-by-number").with("number", number).text(&request.language());
    Labels::uncaptioned(named, called).map_err(in_folder)
}

/// Whether people chose all the names. If they did not, the user is told why there are no captions.
fn are_worth_printing(inputs: &mut Inputs, names: &[String]) -> bool {
    let given = Vec::from_iter(names.iter().filter(|name| is_a_devices(files::stem(name))));
    let Some(first) = given.first() else { return true };
    let note = Diagnostic::new("picture-device-name").with("name", files::file_name(first));
    if given.len() == names.len() {
        inputs.summary.push(note);
    } else {
        // Somebody named the others, and may have overlooked this one.
        let hints = ["picture-hint-rename".into(), Hint::set(Field::CAPTIONS, Captions::Names)];
        inputs.warnings.push(note.about(Field::CAPTIONS).advise_each(hints));
    }
    false
}

fn decoded(inputs: &Inputs, names: &[String], longest: f64) -> Result<Vec<Picture>> {
    let (next, memory) = (AtomicUsize::new(0), RwLock::new(()));
    let picture = |name: &str| {
        inputs.load(Field::PICTURES, name, MAX_PICTURE_BYTES, |bytes| {
            let is_small = memory_to_decode(&bytes, longest) <= MEMORY_TO_SHARE;
            let _turn = (is_small.then(|| memory.read()), (!is_small).then(|| memory.write()));
            decode((Field::PICTURES, name), &bytes, longest, &inputs.fonts)
        })
    };
    // They are taken in order, so the fault that is reported never depends on timing.
    let take = || {
        let place = next.fetch_add(1, Ordering::Relaxed);
        let stop = |_: &Error| next.store(names.len(), Ordering::Relaxed);
        Some((place, picture(names.get(place)?).inspect_err(stop)))
    };
    let work = || Vec::from_iter(std::iter::from_fn(take));
    let (mut pictures, others) = rayon::join(work, work);
    pictures.extend(others);
    pictures.sort_by_key(|(place, _)| *place);
    pictures.into_iter().map(|(_, picture)| picture).collect()
}

fn note_doubt(inputs: &mut Inputs, field: Field, name: &str, picture: &Picture) {
    inputs.warnings.extend(picture.doubt().map(|doubt| doubt.clone().within(name).about(field)));
}
