//! The figures of a Word file, as pictures that are each stored once.

use std::collections::HashMap;

use crate::basics::random::fingerprint;
use crate::export::png;
use crate::prelude::*;
use crate::text::document::Drawing;

const DPI: u32 = 250;
/// Word measures pictures in English metric units.
const UNITS_PER_POINT: f64 = 12_700.0;

#[derive(Default)]
pub struct Pictures {
    files: Vec<Vec<u8>>,
    by_content: HashMap<u128, usize>,
    /// Spares drawing the same card again for every pupil. The documents keep each address in use.
    by_address: HashMap<usize, usize>,
    placed: usize,
}

impl Pictures {
    pub fn files(&self) -> &[Vec<u8>] {
        &self.files
    }

    /// The markup that puts a drawing in a run, no larger than `room`.
    pub fn place(&mut self, drawing: &Drawing, room: Size) -> Result<String> {
        let file = self.file_of(drawing)?;
        let size = drawing.frame.size;
        let scale = (room.width / size.width).min(room.height / size.height).min(1.0);
        let Size { width, height } = (size * scale * UNITS_PER_POINT).round();
        let (id, description) = (self.placed + 1, super::runs::escaped(&drawing.description));
        self.placed = id;
        Ok(format!(
            "<w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\">\
             <wp:extent cx=\"{width}\" cy=\"{height}\"/>\
             <wp:docPr id=\"{id}\" name=\"{id}\" descr=\"{description}\"/><a:graphic>\
             <a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
             <pic:nvPicPr><pic:cNvPr id=\"{id}\" name=\"image{file}.png\"/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"image{file}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext cx=\"{width}\" cy=\"{height}\"/></a:xfrm>\
             <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
             </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>"
        ))
    }

    fn file_of(&mut self, drawing: &Drawing) -> Result<usize> {
        let address = std::sync::Arc::as_ptr(&drawing.frame).addr();
        if let Some(&file) = self.by_address.get(&address) {
            return Ok(file);
        }
        let png = png::write(&drawing.frame, DPI)?;
        let file = *self.by_content.entry(fingerprint(&png)).or_insert(self.files.len());
        if file == self.files.len() {
            self.files.push(png);
        }
        self.by_address.insert(address, file);
        Ok(file)
    }
}
