//! Places for a pupil to write, and rows of numbers to work on.

use super::COMFORTABLE_TYPE;
use crate::prelude::*;

const OUTLINE: Stroke = Stroke::new(Colour::SLATE, 0.6);
const CELL_HEIGHT: f64 = 8.5 * MM;

/// A line to write a short answer on, level with the text beside it. Here and below, `zoom` is how
/// much larger than usual that text is.
pub fn blank(width: f64, zoom: f64) -> Frame {
    let mut frame = Frame::new((width, zoom * 7.0 * MM));
    frame.rule((1.0 * MM, zoom * 5.2 * MM), (width, zoom * 5.2 * MM), OUTLINE);
    frame
}

/// A box with a heading inside it. A `_` in the heading is a line to write on.
pub fn answer_box(heading: &str, width: f64, zoom: f64, fonts: &Fonts) -> Result<Frame> {
    let mut frame = Frame::new((width, zoom * 17.0 * MM));
    frame.stroke(rounded_rectangle(frame.bounds().inset(-0.5), 1.5 * MM), OUTLINE);
    let (style, inset) = (Style::new(zoom * COMFORTABLE_TYPE).bold(), 1.5 * MM);
    let line = fonts.line(heading.trim_end_matches('_'), style)?;
    let baseline = 1.05 * style.size;
    frame.text((inset, baseline), &line);
    if heading.ends_with('_') {
        let ends = [line.width + 2.0 * inset, width - inset];
        frame.rule((ends[0], baseline + 1.5), (ends[1], baseline + 1.5), OUTLINE);
    }
    Ok(frame)
}

/// Part of a card, in as few rows as hold it. A cell of `_` is a box to fill in.
pub fn strip(cells: &[String], room: f64, zoom: f64, fonts: &Fonts) -> Result<Frame> {
    // The width of a cell in ems: its digits, and some space.
    let ems = 0.62 * cells.iter().map(String::len).max().unwrap_or(1).max(2) as f64 + 0.5;
    let most_across = ((room / (ems * zoom * COMFORTABLE_TYPE)) as usize).max(1);
    let rows = cells.len().div_ceil(most_across).max(1);
    let across = cells.len().div_ceil(rows).max(1);
    let (pitch, height) = ((room / across as f64).min(zoom * 15.0 * MM), zoom * CELL_HEIGHT);
    let mut frame = Frame::new((pitch * across as f64, height * rows as f64 + 1.0 * MM));
    frame.stroke(rounded_rectangle(frame.bounds().inset(-0.5), 2.0 * MM), OUTLINE);
    let style = Style::new((pitch / ems).min(zoom * 15.0)).bold();
    for (index, cell) in cells.iter().enumerate() {
        let [column, row] = [index % across, index / across].map(|place| place as f64 + 0.5);
        let centre = (column * pitch, row * height + 0.5 * MM);
        if cell == "_" {
            let gap = Rect::from_center_size(centre, (0.85 * pitch, 0.86 * height));
            frame.stroke(rounded_rectangle(gap, 2.0), OUTLINE);
        } else {
            frame.centred_text((centre.0, centre.1 + 0.32 * style.size), &fonts.line(cell, style)?);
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
