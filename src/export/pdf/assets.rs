//! The fonts, forms and pictures that pages share, numbered in order of first use.

use std::collections::HashMap;
use std::sync::Arc;

use printpdf::XObjectId;

use super::fonts::Subset;
use crate::graphics::font::Run;
use crate::graphics::frame::{Paintable, Print};
use crate::prelude::*;

/// An address, and the ground that a picture is flattened on to.
type Identity = (usize, Option<Colour>);

#[derive(Default)]
pub struct Assets {
    /// Whether they are in process inks.
    pub is_for_a_press: bool,
    pub fonts: Vec<Subset>,
    /// Holding each form and picture keeps its address from being used again.
    pub forms: Vec<Arc<Frame>>,
    pub pictures: Vec<Print>,
    numbers: HashMap<Identity, usize>,
}

impl Assets {
    pub fn new(is_for_a_press: bool) -> Self {
        Self { is_for_a_press, ..Self::default() }
    }

    pub fn collect(&mut self, frame: &Frame) {
        frame.walk(Affine::IDENTITY, &mut |leaf, _| match leaf {
            Paintable::Shape(_) => {}
            Paintable::Text(text) => {
                let number = self.font_number(&text.run);
                if number == self.fonts.len() {
                    self.fonts.push(Subset::new(&text.run, number));
                }
                self.fonts[number].add(&text.run);
            }
            Paintable::Picture(_, print) => {
                if self.is_new(self.identity(print), self.pictures.len()) {
                    self.pictures.push(print.clone());
                }
            }
            Paintable::Stamp(stamp) => {
                if self.is_new((Arc::as_ptr(stamp).addr(), None), self.forms.len()) {
                    self.forms.push(stamp.clone());
                    self.collect(stamp);
                }
            }
        });
    }

    fn is_new(&mut self, identity: Identity, next_number: usize) -> bool {
        *self.numbers.entry(identity).or_insert(next_number) == next_number
    }

    fn identity(&self, print: &Print) -> Identity {
        (print.picture.id(), self.is_for_a_press.then_some(print.ground))
    }

    /// One past the last if no font so far can hold the run.
    pub fn font_number(&self, run: &Run) -> usize {
        self.fonts.iter().position(|font| font.is_for(run)).unwrap_or(self.fonts.len())
    }

    pub fn form_name(&self, stamp: &Arc<Frame>) -> XObjectId {
        XObjectId(format!("X{}", self.numbers[&(Arc::as_ptr(stamp).addr(), None)]))
    }

    pub fn picture_name(&self, print: &Print) -> XObjectId {
        XObjectId(format!("P{}", self.numbers[&self.identity(print)]))
    }
}
