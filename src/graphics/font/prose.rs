//! A face for running text, in place of the usual one.

use std::sync::Arc;

use super::{Face, OwnFont, Weight};

#[derive(Clone)]
pub struct TextFont {
    regular: Face,
    bold: Face,
    italic: Face,
}

impl TextFont {
    /// Atkinson Hyperlegible Next, which the Braille Institute made for readers with low vision.
    pub fn readable() -> Self {
        let face = |bytes: &'static [u8]| Face::new(Arc::new(bytes));
        Self {
            regular: face(include_bytes!("../../../fonts/AtkinsonHyperlegibleNext-Regular.ttf")),
            bold: face(include_bytes!("../../../fonts/AtkinsonHyperlegibleNext-Bold.ttf")),
            italic: face(include_bytes!("../../../fonts/AtkinsonHyperlegibleNext-Italic.ttf")),
        }
    }

    pub fn face(&self, weight: Weight) -> &Face {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
            Weight::Italic => &self.italic,
        }
    }

    /// Each of its files once, for a format that embeds them whole.
    pub fn files(&self) -> Vec<(Weight, &Face)> {
        let all = [Weight::Regular, Weight::Bold, Weight::Italic];
        let is_its_own = |&(weight, face): &(Weight, &Face)| {
            weight == Weight::Regular || !std::ptr::eq(face.bytes(), self.regular.bytes())
        };
        all.map(|weight| (weight, self.face(weight))).into_iter().filter(is_its_own).collect()
    }

    pub(super) fn has_weights(&self) -> bool {
        self.bold.is_instance()
    }

    /// Whether bold looks any different.
    pub fn has_bold(&self) -> bool {
        self.bold.id() != self.regular.id()
    }
}

impl From<OwnFont> for TextFont {
    fn from(OwnFont { regular, bold }: OwnFont) -> Self {
        Self { italic: regular.clone(), regular, bold }
    }
}
