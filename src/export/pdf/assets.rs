//! The fonts, forms and pictures that pages share, numbered in order of first use.

use std::collections::HashMap;
use std::sync::Arc;

use printpdf::XObjectId;

use super::fonts::Subset;
use crate::graphics::font::Run;
use crate::graphics::frame::{Frame, Leaf};
use crate::graphics::geom::Affine;
use crate::graphics::picture::Picture;

#[derive(Default)]
pub struct Assets {
    pub fonts: Vec<Subset>,
    /// Holding each form and picture keeps its address from being used again.
    pub forms: Vec<Arc<Frame>>,
    pub pictures: Vec<Picture>,
    numbers: HashMap<usize, usize>,
}

impl Assets {
    pub fn collect(&mut self, frame: &Frame) {
        frame.walk(Affine::IDENTITY, &mut |leaf, _| match leaf {
            Leaf::Shape(_) => {}
            Leaf::Text(text) => {
                let number = self.font_number(&text.run);
                if number == self.fonts.len() {
                    self.fonts.push(Subset::new(&text.run, number));
                }
                self.fonts[number].add(&text.run);
            }
            Leaf::Picture(_, picture) => {
                if self.is_new(picture.id(), self.pictures.len()) {
                    self.pictures.push(picture.clone());
                }
            }
            Leaf::Stamp(stamp) => {
                if self.is_new(Arc::as_ptr(stamp).addr(), self.forms.len()) {
                    self.forms.push(stamp.clone());
                    self.collect(stamp);
                }
            }
        });
    }

    fn is_new(&mut self, address: usize, next_number: usize) -> bool {
        *self.numbers.entry(address).or_insert(next_number) == next_number
    }

    /// One past the last if no font so far can hold the run.
    pub fn font_number(&self, run: &Run) -> usize {
        self.fonts.iter().position(|font| font.is_for(run)).unwrap_or(self.fonts.len())
    }

    pub fn form_name(&self, stamp: &Arc<Frame>) -> XObjectId {
        XObjectId(format!("X{}", self.numbers[&Arc::as_ptr(stamp).addr()]))
    }

    pub fn picture_name(&self, picture: &Picture) -> XObjectId {
        XObjectId(format!("P{}", self.numbers[&picture.id()]))
    }
}
