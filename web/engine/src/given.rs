//! The user's files, and their corrections to the lists among them.

use std::collections::BTreeMap;
use std::io;

use cardgen::__app::{Corrections, Draw, Drawn};
use cardgen::{Field, Files};
use wasm_bindgen::prelude::*;

/// The worker defines it.
#[wasm_bindgen]
extern "C" {
    /// The length of a row, and then each pixel's opacity.
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(text: &str, is_bold: bool, em: u16) -> Option<Vec<u16>>;
}

#[derive(Default)]
pub struct Given {
    pub files: BTreeMap<String, Vec<u8>>,
    /// By the name of the field.
    pub lists: BTreeMap<String, Corrections>,
}

impl Files for Given {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(name, limit)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        self.files.folders(folder)
    }

    fn corrections(&self, field: Field) -> Option<&Corrections> {
        self.lists.get(field.name())
    }

    fn lettering(&self) -> Option<Draw> {
        Some(|text, is_bold| {
            let drawn = draw_text(text, is_bold, Drawn::EM)?;
            let (&width, opacities) = drawn.split_first()?;
            Some(Drawn {
                width: width.into(),
                pixels: opacities.iter().map(|&it| it > 127).collect(),
            })
        })
    }
}
