//! Draws what documents ask for with `<draw>`, of the kinds that any trick may use.

use std::sync::OnceLock;

use super::flow::{share, text_width};
use super::{COMFORTABLE_TYPE, back, plaque, writing};
use crate::graphics::blacken::Blackener;
use crate::prelude::*;
use crate::text::document::{Document, DrawTag, Illustrator};

pub struct Figures<'a> {
    options: &'a Options,
    blackener: Blackener,
    /// Scaled once, so that a file stores it once however many worksheets show it.
    logo: OnceLock<Frame>,
}

impl<'a> Figures<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, blackener: Blackener::default(), logo: OnceLock::new() }
    }

    /// How much larger than usual a drawing is, to keep pace with large print.
    pub fn zoom(&self) -> f64 {
        self.options.text_size.map_or(1.0, |size| size / COMFORTABLE_TYPE)
    }

    /// Reads a rendered template, drawing its figures.
    pub fn illustrate(&self, xml: &impl ToString) -> Result<Document> {
        self.illustrate_with(xml, &|tag| self.draw(tag))
    }

    /// The same for a trick with drawings of its own, which hands the rest to [`Self::draw`].
    pub fn illustrate_with(&self, xml: &impl ToString, draw: Illustrator) -> Result<Document> {
        let in_ink = |frame| match self.options.ink {
            Ink::Black => self.blackener.frame(&frame),
            Ink::Colour => frame,
        };
        Document::parse(&xml.to_string(), &|tag| draw(tag).map(in_ink))
    }

    pub fn draw(&self, tag: &DrawTag) -> Result<Frame> {
        let (options, width) = (self.options, text_width(self.options.paper));
        let zoom = self.zoom();
        // Less a question's number and its marks.
        let in_a_question = width - 3.5 * (zoom * COMFORTABLE_TYPE).max(14.0);
        match tag.text("kind") {
            "logo" => {
                Ok(self.logo.get_or_init(|| plaque::letterhead(0.3 * width, options)).clone())
            }
            "blank" => {
                let length = zoom.sqrt() * tag.value::<f64>("width")? * MM;
                Ok(writing::blank(length.min(0.6 * width), zoom))
            }
            "box" => {
                let across = (tag.value::<f64>("across")? / zoom).floor().max(2.0);
                let side = share(in_a_question, across as usize).min(zoom * 36.0 * MM);
                writing::answer_box(tag.text("label"), side, zoom, &options.fonts)
            }
            "strip" => writing::strip(&tag.values("cells")?, in_a_question, zoom, &options.fonts),
            "boxes" => {
                let pitch = zoom * tag.value::<f64>("pitch")? * MM;
                writing::boxes_under(&tag.values("heads")?, pitch, zoom * 13.0, &options.fonts)
            }
            "dial" => back::dial(
                tag.value("hour")?,
                tag.value::<f64>("width")? * MM,
                [tag.text("note"), tag.text("label")],
                options,
            ),
            "back" => back::specimen(tag.value::<f64>("width")? * MM, options),
            _ => Err(tag.fault("is of an unknown kind")),
        }
    }
}
