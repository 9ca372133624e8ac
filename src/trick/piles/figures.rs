//! The handling, in pictures.

use crate::trick::prelude::*;

const CARD: Size = Size::new(11.0 * MM, 15.0 * MM);
const HEIGHT: f64 = 27.0 * MM;

fn card(frame: &mut Frame, corner: Point, colour: Colour) {
    let outline = rounded_rectangle(Rect::from_origin_size(corner, CARD), MM);
    frame.shape(outline, Some(colour), Some(Stroke::new(Colour::BLACK, 0.6)));
}

fn number(frame: &mut Frame, at: Point, number: usize, options: &Options) -> Result<()> {
    frame.centred_text(at, &options.fonts.line(&number.to_string(), Style::new(10.0).bold())?);
    Ok(())
}

/// The first three rounds, numbered in the order of dealing.
pub fn deal(piles: usize, options: &Options) -> Result<Frame> {
    let pitch = CARD.width + 3.0 * MM;
    let mut frame = Frame::new((piles as f64 * pitch, HEIGHT));
    for dealt in 0..3 * piles {
        let corner = Point::new(
            (dealt % piles) as f64 * pitch + 1.5 * MM,
            (dealt / piles) as f64 * 5.5 * MM + 0.5 * MM,
        );
        card(&mut frame, corner, Colour::WHITE);
        number(&mut frame, corner + (CARD.width / 2.0, 4.0 * MM), dealt + 1, options)?;
    }
    Ok(frame)
}

/// A pile face up, an arrow, and the pile face down.
pub fn turn(options: &Options) -> Result<Frame> {
    let (mut frame, accent) = (Frame::new((42.0 * MM, HEIGHT)), options.on_white().accent);
    for depth in [2.0, 1.0, 0.0] {
        for (left, colour) in [(3.0, Colour::WHITE), (27.0, accent)] {
            card(
                &mut frame,
                Point::new((left + 0.6 * depth) * MM, (9.0 + 0.6 * depth) * MM),
                colour,
            );
        }
    }
    frame.symbol(
        Point::new(8.5 * MM, 16.5 * MM),
        &options.fonts.line("♠", Style::new(1.0))?,
        18.0,
        None,
    );
    let (mut arc, tip) = (BezPath::new(), Point::new(31.0 * MM, 7.0 * MM));
    arc.move_to((10.0 * MM, 7.0 * MM));
    arc.quad_to(Point::new(20.5 * MM, -3.0 * MM), tip);
    arc.extend(polyline([tip - (2.8 * MM, 0.6 * MM), tip, tip - (0.7 * MM, 2.8 * MM)]));
    frame.stroke(arc, Stroke::new(Colour::BLACK, 1.0));
    Ok(frame)
}

/// The piles from the side, with so many above the spectator's.
pub fn gather(piles: usize, above: usize, options: &Options) -> Result<Frame> {
    let mut frame = Frame::new((22.0 * MM, (3.6 * piles as f64 + 7.0) * MM));
    for pile in 0..piles {
        let slab = Rect::from_origin_size(
            (2.0 * MM, (1.0 + 3.6 * pile as f64) * MM),
            (18.0 * MM, 2.8 * MM),
        );
        let colour = if pile == above { options.on_white().accent } else { Colour::WHITE };
        frame.shape(
            rounded_rectangle(slab, 0.5 * MM),
            Some(colour),
            Some(Stroke::new(Colour::BLACK, 0.6)),
        );
    }
    let foot = Point::new(11.0 * MM, frame.size.height - 2.0 * MM);
    number(&mut frame, foot, above, options)?;
    Ok(frame)
}
