//! The computer's own fonts, for letters that ours lack.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Stretch, Style};
use skrifa::{FontRef, MetadataProvider};

use crate::basics::limits::MAX_FONT_BYTES;
use crate::graphics::font::OwnFont;

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The plainest that has the character, and that may be embedded.
pub fn with(character: char) -> Option<OwnFont> {
    let mut faces = Vec::from_iter(INSTALLED.faces());
    faces.sort_by_cached_key(|face| (oddness(face), face.post_script_name.clone()));
    let load = |bytes: &[u8], index: u32| {
        FontRef::from_index(bytes, index)
            .ok()?
            .charmap()
            .map(character)
            .filter(|_| bytes.len() <= MAX_FONT_BYTES)?;
        let mut bytes = bytes.to_vec();
        // Only a collection's first font is used, so this one takes that place in its list.
        if index > 0 {
            let place = 12 + 4 * index as usize;
            bytes.copy_within(place..place + 4, 12);
        }
        OwnFont::checked(bytes).ok().filter(|font| font.licence_warning().is_none())
    };
    faces.iter().find_map(|face| INSTALLED.with_face_data(face.id, load)?)
}

/// How unlike our own text it is. Of a family for all of East Asia, the Chinese has the most names.
fn oddness(face: &FaceInfo) -> (bool, bool, bool, u16, bool) {
    let is_called = |words: &[&str]| words.iter().any(|word| face.post_script_name.contains(word));
    (
        // These have a box or a few dots for every character.
        is_called(&["LastResort", "Unifont"]),
        face.style != Style::Normal
            || face.stretch != Stretch::Normal
            || face.monospaced
            || is_called(&["Mono"]),
        !is_called(&["Sans", "Segoe", "YaHei", "PingFang", "Gothic", "Nirmala", "Geeza", "Arial"]),
        face.weight.0.abs_diff(400),
        is_called(&["CJK"]) && !is_called(&["CJKsc"]),
    )
}
