//! The fonts at hand, for an SVG file's live text.

use std::sync::{Mutex, MutexGuard, PoisonError};

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStyle};

use crate::error::{Diagnostic, Result};
use crate::graphics::font::{Face, Fonts, Style, Typeface, lacking};
use crate::locale::Argument;

pub struct AtHand<'a> {
    fonts: &'a Fonts,
    met: Mutex<Met>,
}

#[derive(Default)]
struct Met {
    /// A key is a place here.
    faces: Vec<Face>,
    /// The families that were asked for in vain, and the one that stood in for the last.
    wanted: Vec<String>,
    stand_in: String,
    lacked: Option<char>,
}

impl<'a> AtHand<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, met: Mutex::default() }
    }

    fn met(&self) -> MutexGuard<'_, Met> {
        self.met.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn key_of(&self, face: &Face) -> FontKey {
        let faces = &mut self.met().faces;
        if faces.iter().all(|known| known.id() != face.id()) {
            faces.push(face.clone());
        }
        FontKey(faces.iter().take_while(|known| known.id() != face.id()).count() as u64)
    }

    fn faces(&self, font: &Font) -> Vec<&Face> {
        let is_serif = font.families().contains(&FontFamily::Serif);
        let style = Style {
            typeface: if is_serif { Typeface::Serif } else { Typeface::Text },
            ..Style::new(1.0)
        };
        self.fonts.faces(match font.style() {
            _ if font.weight() >= 600 => style.bold(),
            FontStyle::Normal => style,
            _ => style.italic(),
        })
    }

    /// A note of any stand-in, or an error for a character that no font has.
    pub fn verdict(&self) -> Result<Option<Diagnostic>> {
        let Met { wanted, stand_in, lacked, .. } = &*self.met();
        let note = Diagnostic::new("picture-stand-in")
            .with("fonts", Argument::all_of(wanted))
            .with("font", stand_in);
        lacked.map_or(
            Ok((!wanted.is_empty()).then(|| note.advise("picture-hint-outline-text"))),
            |it| Err(lacking(it)),
        )
    }
}

impl FontResolver for AtHand<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let faces = self.faces(font);
        let names = font
            .families()
            .iter()
            .filter_map(|it| if let FontFamily::Named(name) = it { Some(name) } else { None });
        let called = |name: &String| {
            faces.iter().find(|face| face.family().to_lowercase().starts_with(&name.to_lowercase()))
        };
        let found = names.clone().find_map(called);
        if let Some(name) = names
            .map(|name| String::from_iter(name.chars().take(40)))
            .next()
            .filter(|_| found.is_none())
        {
            let met = &mut *self.met();
            met.wanted.extend(
                Some(name).filter(|name| !met.wanted.contains(name) && met.wanted.len() < 5),
            );
            met.stand_in = faces[0].family();
        }
        Some(self.key_of(found.unwrap_or(&faces[0])))
    }

    fn select_fallback(&self, character: char, font: &Font, _: &[FontKey]) -> Option<FontKey> {
        let found = self.faces(font).into_iter().find(|face| face.has(character));
        if found.is_none() {
            self.met().lacked.get_or_insert(character);
        }
        found.map(|face| self.key_of(face))
    }

    fn load(&self, FontKey(place): FontKey) -> Option<FontData> {
        Some(FontData { data: self.met().faces.get(place as usize)?.shared_bytes(), index: 0 })
    }
}
