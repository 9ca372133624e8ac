//! Keeps decoded pictures in a browser, whose preview plans again at every change.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use crate::basics::limits::DECK_PIXELS;
use crate::graphics::picture::format::is_markup;
use crate::prelude::*;

/// The pixels that are kept from one plan to the next: a whole deck's, and a back's.
const PIXELS_SEEN: f64 = 1.5 * DECK_PIXELS;

pub fn decode(file: (Field, &str), bytes: &[u8], longest: f64, fonts: &Fonts) -> Result<Picture> {
    static SEEN: Mutex<Seen> = Mutex::new(Seen(BTreeMap::new()));
    // A drawing's text depends on the fonts too.
    match cfg!(target_family = "wasm")
        && !(is_markup(bytes) && bytes.windows(5).any(|it| it == b"<text"))
    {
        true => {
            SEEN.lock().unwrap_or_else(PoisonError::into_inner).decode(file, bytes, longest, fonts)
        }
        false => Picture::decode_within(bytes, longest, fonts),
    }
}

/// By the hash of a file, its picture and the longest side that was asked for.
struct Seen(BTreeMap<u64, (f64, Picture)>);

impl Seen {
    fn decode(
        &mut self,
        file: (Field, &str),
        bytes: &[u8],
        longest: f64,
        fonts: &Fonts,
    ) -> Result<Picture> {
        let mut hasher = DefaultHasher::new();
        // Twins must stay two pictures, or they would be written once here and twice by the command.
        (file, bytes).hash(&mut hasher);
        if let Some((_, picture)) = self.0.get(&hasher.finish()).filter(|seen| seen.0 == longest) {
            return Ok(picture.clone());
        }
        if self.0.values().map(|(_, picture)| picture.size().area()).sum::<f64>() > PIXELS_SEEN {
            self.0.clear();
        }
        let picture = Picture::decode_within(bytes, longest, fonts)?;
        self.0.insert(hasher.finish(), (longest, picture.clone()));
        Ok(picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_decoded_again_only_if_its_file_or_its_size_has_changed() -> Result<()> {
        let one = include_bytes!("../../../tests/data/pictures/display-p3.jpg");
        let other = include_bytes!("../../../tests/data/pictures/cmyk.jpg");
        let (mut seen, file) = (Seen(BTreeMap::new()), (Field::PICTURES, "a.jpg"));
        let first = seen.decode(file, one, 1000.0, &Fonts::default())?;
        assert!(!seen.decode(file, other, 1000.0, &Fonts::default())?.has_the_pixels_of(&first));
        assert_eq!(seen.decode(file, one, 1000.0, &Fonts::default())?.id(), first.id());
        assert_ne!(
            seen.decode((Field::PICTURES, "b.jpg"), one, 1000.0, &Fonts::default())?.id(),
            first.id()
        );
        assert!(seen.decode(file, one, 4.0, &Fonts::default())?.size().width < first.size().width);
        Ok(())
    }
}
