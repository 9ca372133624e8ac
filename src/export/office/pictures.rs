//! Figures as pictures that are each stored once.

use std::collections::HashMap;
use std::sync::Arc;

use super::Package;
use crate::basics::random::fingerprint;
use crate::export::png;
use crate::prelude::*;
use crate::text::document::Drawing;

#[derive(Default)]
pub struct Pictures {
    files: Vec<Vec<u8>>,
    by_content: HashMap<u128, usize>,
    /// Spares drawing the same card again for every pupil. Holding the frame keeps its address in use.
    by_address: HashMap<(usize, u32), (usize, Arc<Frame>)>,
}

impl Pictures {
    pub fn count(&self) -> usize {
        self.files.len()
    }

    /// `folder` is the package's main one.
    pub fn store_in(self, package: &mut Package, folder: &str) {
        for (index, png) in self.files.into_iter().enumerate() {
            package.add_bytes(format!("{folder}/media/image{index}.png"), png);
        }
    }

    /// The number of its file.
    pub fn file_of(&mut self, drawing: &Drawing, dpi: u32) -> Result<usize> {
        let address = (Arc::as_ptr(&drawing.frame).addr(), dpi);
        if let Some(&(file, _)) = self.by_address.get(&address) {
            return Ok(file);
        }
        let png = png::write(&drawing.frame, dpi)?;
        let file = *self.by_content.entry(fingerprint(&png)).or_insert(self.files.len());
        if file == self.files.len() {
            self.files.push(png);
        }
        self.by_address.insert(address, (file, drawing.frame.clone()));
        Ok(file)
    }
}
