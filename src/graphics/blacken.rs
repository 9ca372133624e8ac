//! Black ink alone. A photocopier turns grey letters and lines into dots, or loses them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::colour::Colour;
use super::frame::{Frame, Item, Stroke};

/// Anything paler than this is the paper showing through a dark ground.
const PAPER: u8 = 0xe8;
/// A line this pale is meant to recede, so in black it is as fine as will print.
const FAINT: u8 = 0xc0;
const FINEST_LINE: f64 = 0.25;

/// Each stamp that has been met, beside its copy, so that a format still stores it only once.
/// Holding the original keeps its address from being used again.
#[derive(Default)]
pub struct Blackener(Mutex<HashMap<usize, [Arc<Frame>; 2]>>);

impl Blackener {
    /// Text and lines turn black. Shaded areas and pictures stay as they are.
    pub fn frame(&self, frame: &Frame) -> Frame {
        let mut frame = frame.clone();
        for item in &mut frame.items {
            match item {
                Item::Text(text) if darkest_channel(text.colour) < PAPER => {
                    text.colour = Colour::BLACK
                }
                Item::Shape(shape) => shape.stroke = shape.stroke.map(black_line),
                Item::Group(_, inner) => *inner = self.frame(inner).into(),
                Item::Stamp(_, stamp) => *stamp = self.stamp(stamp),
                Item::Text(_) | Item::Picture(..) | Item::Begin(_) | Item::End => {}
            }
        }
        frame
    }

    fn stamp(&self, stamp: &Arc<Frame>) -> Arc<Frame> {
        let (known, address) =
            (|| self.0.lock().unwrap_or_else(PoisonError::into_inner), Arc::as_ptr(stamp).addr());
        if let Some([_, black]) = known().get(&address) {
            return black.clone();
        }
        let black = self.frame(stamp).into();
        known().entry(address).or_insert([stamp.clone(), black])[1].clone()
    }
}

fn darkest_channel(colour: Colour) -> u8 {
    colour.rgb.into_iter().min().unwrap_or(0)
}

fn black_line(stroke: Stroke) -> Stroke {
    match darkest_channel(stroke.colour) {
        PAPER.. => stroke,
        FAINT.. => Stroke { colour: Colour::BLACK, width: FINEST_LINE, ..stroke },
        _ => Stroke { colour: Colour::BLACK, ..stroke },
    }
}
