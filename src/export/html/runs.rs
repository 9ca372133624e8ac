//! Keeps a page of drawn text small. A class's worksheets are nearly all the same words.

use std::collections::HashMap;
use std::sync::Arc;

use crate::graphics::frame::{Frame, Item, Paintable, Text};
use crate::graphics::geom::{Affine, Point};

/// All that decides how a run looks: its face, size and colour, and each glyph and its place.
type Appearance = (u64, u64, [u8; 3], Vec<(u16, u64, u64)>);

/// Each run of text that has been met, as a stamp, which the painter defines only once.
#[derive(Default)]
pub struct Runs(HashMap<Appearance, Arc<Frame>>);

impl Runs {
    /// The same drawing, with its text in stamps.
    pub fn shared_in(&mut self, frame: &Frame) -> Frame {
        let mut shared = Frame::new(frame.size);
        frame.walk(Affine::IDENTITY, &mut |leaf, place| {
            shared.items.push(match leaf {
                Paintable::Text(text) => {
                    Item::Stamp(place.pre_translate(text.at.to_vec2()), self.stamp(text))
                }
                Paintable::Stamp(stamp) => Item::Stamp(place, stamp.clone()),
                Paintable::Shape(shape) => {
                    Item::Group(place, alone(Item::Shape(shape.clone().into())))
                }
                Paintable::Picture(rect, picture) => {
                    Item::Group(place, alone(Item::Picture(rect, picture.clone())))
                }
            })
        });
        shared
    }

    fn stamp(&mut self, text: &Text) -> Arc<Frame> {
        let glyphs = text.run.glyphs.iter().map(|it| (it.id, it.x.to_bits(), it.y.to_bits()));
        let appearance =
            (text.run.face.id(), text.size.to_bits(), text.colour.rgb, glyphs.collect());
        let at_the_origin = || alone(Item::Text(Text { at: Point::ZERO, ..text.clone() }));
        self.0.entry(appearance).or_insert_with(at_the_origin).clone()
    }
}

fn alone(item: Item) -> Arc<Frame> {
    Frame { items: vec![item], ..Frame::default() }.into()
}
