//! The last guard against a number that no format could hold, such as a division by zero leaves.

use crate::error::{Error, Result};
use crate::graphics::frame::{Frame, Leaf};
use crate::graphics::geom::Affine;

/// Every painter calls this on each page and stamp before it writes a number from it.
pub fn check(frame: &Frame) -> Result<()> {
    let mut sound = frame.size.is_finite();
    frame.walk(Affine::IDENTITY, &mut |leaf, transform| {
        // A painter may divide by the scale.
        sound &= transform.is_finite() && transform.determinant() != 0.0 && is_finite(leaf);
    });
    if sound { Ok(()) } else { Err(Error::bug("a page holds a measure that is not finite")) }
}

fn is_finite(leaf: Leaf) -> bool {
    match leaf {
        Leaf::Text(text) => {
            let mut glyphs = text.run.glyphs.iter();
            text.at.is_finite()
                && text.size.is_finite()
                && glyphs.all(|glyph| glyph.x.is_finite() && glyph.y.is_finite())
        }
        Leaf::Shape(shape) => {
            shape.path.is_finite() && shape.stroke.is_none_or(|stroke| stroke.width.is_finite())
        }
        Leaf::Picture(rect, _) => rect.is_finite(),
        Leaf::Stamp(stamp) => stamp.size.is_finite(),
    }
}
