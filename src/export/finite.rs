//! The last guard against a number that no format could hold, such as a division by zero leaves.

use crate::graphics::frame::Paintable;
use crate::prelude::*;

/// Every painter calls this on each page and stamp before it writes a number from it.
pub fn check(frame: &Frame) -> Result<()> {
    let mut sound = frame.size.is_finite();
    frame.walk(Affine::IDENTITY, &mut |leaf, transform| {
        // A painter may divide by the scale.
        sound &= transform.is_finite() && transform.determinant() != 0.0 && is_finite(leaf);
    });
    if sound { Ok(()) } else { Err(Error::bug("a page holds a measure that is not finite")) }
}

fn is_finite(leaf: Paintable) -> bool {
    match leaf {
        Paintable::Text(text) => {
            let mut glyphs = text.run.glyphs.iter();
            text.at.is_finite()
                && text.size.is_finite()
                && glyphs.all(|glyph| glyph.x.is_finite() && glyph.y.is_finite())
        }
        Paintable::Shape(shape) => {
            shape.path.is_finite() && shape.stroke.is_none_or(|stroke| stroke.width.is_finite())
        }
        Paintable::Picture(rect, _) => rect.is_finite(),
        Paintable::Stamp(stamp) => stamp.size.is_finite(),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::export::publication::Publication;
    use crate::graphics::colour::Colour;
    use crate::graphics::font::{Fonts, Style};
    use crate::graphics::frame::Stroke;
    use crate::graphics::page::Page;

    #[test]
    fn no_format_writes_a_number_that_is_not_finite() {
        let line = Fonts::default().line("7", Style::new(9.0)).unwrap();
        type Fault<'a> = &'a dyn Fn(&mut Frame, f64);
        let faults: [Fault; 4] = [
            &|frame, bad| frame.text((bad, 0.0), &line),
            &|frame, bad| frame.scaled_text((0.0, 0.0).into(), &line, bad, None),
            &|frame, bad| frame.rule((0.0, 0.0), (1.0, bad), Stroke::new(Colour::BLACK, 1.0)),
            &|frame, bad| frame.rule((0.0, 0.0), (1.0, 1.0), Stroke::new(Colour::BLACK, bad)),
        ];
        for (fault, number) in
            faults.iter().flat_map(|fault| [1.0, f64::INFINITY, f64::NAN].map(|n| (fault, n)))
        {
            let (mut stamp, mut frame) = (Frame::new((9.0, 9.0)), Frame::new((20.0, 20.0)));
            fault(&mut stamp, number);
            frame.stamp((10.0, 10.0).into(), &Arc::new(stamp));
            let sheet = Publication::of_sheets(
                "Test".into(),
                vec![Page::from(frame)].into(),
                Default::default(),
            );
            let written = [
                sheet.pdf().is_ok(),
                sheet.svg(0).is_ok(),
                sheet.png(0, 72).is_ok(),
                sheet.html().is_ok(),
            ];
            assert_eq!(written, [number.is_finite(); 4]);
        }
    }
}
