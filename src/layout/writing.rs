//! Places for a pupil to write, and rows of numbers to work on.

use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::font::{Fonts, Style};
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{MM, Rect, rounded_rectangle};

const OUTLINE: Stroke = Stroke::new(Colour::SLATE, 0.6);
const CELL_HEIGHT: f64 = 8.5 * MM;

/// A line to write a short answer on, level with the text beside it.
pub fn blank(width: f64) -> Frame {
    let mut frame = Frame::new((width, 7.0 * MM));
    frame.rule((1.0 * MM, 5.2 * MM), (width, 5.2 * MM), OUTLINE);
    frame
}

pub fn answer_box(width: f64) -> Frame {
    let mut frame = Frame::new((width, 14.0 * MM));
    frame.stroke(rounded_rectangle(frame.bounds().inflate(-0.5, -MM), 1.5 * MM), OUTLINE);
    frame
}

/// Part of a card, in one row. A cell of `_` is a box to fill in.
pub fn strip(cells: &[String], room: f64, fonts: &Fonts) -> Result<Frame> {
    let pitch = (room / cells.len().max(1) as f64).min(15.0 * MM);
    let mut frame = Frame::new((pitch * cells.len() as f64, CELL_HEIGHT + 2.0 * MM));
    frame.stroke(rounded_rectangle(frame.bounds().inset(-0.5), 2.0 * MM), OUTLINE);
    let longest = cells.iter().map(String::len).max().unwrap_or(1);
    let style = Style::new((1.6 * pitch / longest as f64).min(15.0)).bold();
    for (cell, index) in cells.iter().zip(0_u8..) {
        let centre = ((f64::from(index) + 0.5) * pitch, frame.size.height / 2.0);
        match cell.as_str() {
            "_" => frame.stroke(
                rounded_rectangle(
                    Rect::from_center_size(centre, (0.85 * pitch, 0.9 * CELL_HEIGHT)),
                    2.0,
                ),
                OUTLINE,
            ),
            number => frame.centred_text(
                (centre.0, centre.1 + 0.32 * style.size),
                &fonts.line(number, style)?,
            ),
        }
    }
    Ok(frame)
}

/// A row of empty boxes, each under its heading.
pub fn boxes_under(heads: &[String], pitch: f64, size: f64, fonts: &Fonts) -> Result<Frame> {
    let (top, side) = (1.15 * size, 0.78 * pitch);
    let mut frame = Frame::new((pitch * heads.len() as f64, top + side + 1.5 * MM));
    for (head, index) in heads.iter().zip(0_u8..) {
        let middle = (f64::from(index) + 0.5) * pitch;
        frame.centred_text((middle, 0.85 * size), &fonts.line(head, Style::new(size).bold())?);
        frame.stroke(
            rounded_rectangle(
                Rect::from_origin_size((middle - side / 2.0, top), (side, side)),
                1.5,
            ),
            OUTLINE,
        );
    }
    Ok(frame)
}
