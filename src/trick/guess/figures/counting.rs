//! Aids for young readers: dots to count, and a card with its key picked out.

use crate::trick::prelude::*;

/// From one dot to the next.
const PITCH: f64 = 3.2 * MM;
const LABEL: f64 = 12.0;
/// The room that a label and its dots take under a card.
pub const FOOT: f64 = 1.5 * LABEL + 2.0 * PITCH;
pub const FOOT_WITHOUT_DOTS: f64 = 1.5 * LABEL;

/// Dots in columns of `rows`. They can be parted into fives across, as on a ten frame.
pub fn dots(count: usize, rows: usize, in_tens: bool, colour: Colour) -> Frame {
    let across = |column: usize| PITCH * (column + usize::from(in_tens) * (column / 5)) as f64;
    let columns = count.div_ceil(rows.max(1)).max(1);
    let mut frame = Frame::new((across(columns - 1) + PITCH, PITCH * rows as f64));
    let centre = |dot| (across(dot / rows) + PITCH / 2.0, PITCH * ((dot % rows) as f64 + 0.5));
    frame.fill((0..count).flat_map(|dot| circle(centre(dot), 0.36 * PITCH)).collect(), colour);
    frame
}

/// Puts a loop round a card's key. It is dashed among shapes, so as not to be taken for one.
pub fn mark_key(card: &mut Frame, cell: Rect, is_among_shapes: bool, options: &Options) {
    let side = cell.size().min_side();
    let cell = Rect::from_center_size(
        cell.center(),
        (cell.width().min(2.6 * side), cell.height().min(1.3 * side)),
    );
    let colour = if is_among_shapes { Colour::BLACK } else { options.on_white().red };
    let pen = Stroke::new(colour, (0.045 * side).clamp(1.0, 4.0));
    let pen = if is_among_shapes { pen.dashed(&[3.0, 2.0]) } else { pen };
    card.stroke(rounded_rectangle(cell, 0.25 * side), pen);
}

/// A card with some words under it, and so many dots under those.
pub fn labelled(
    card: Frame,
    label: &str,
    count: Option<usize>,
    zoom: f64,
    options: &Options,
) -> Result<Frame> {
    let (size, colour) = (card.size, options.dress().palette.accent);
    let foot = zoom * if count.is_some() { FOOT } else { FOOT_WITHOUT_DOTS };
    let mut frame = Frame::new((size.width, size.height + foot));
    frame.place((0.0, 0.0), card);
    let label = options.fonts.line(label, Style::new(zoom * LABEL).bold().coloured(colour))?;
    frame.centred_text((size.width / 2.0, size.height + 1.1 * zoom * LABEL), &label);
    if let Some(count) = count {
        let dots = dots(count, 2, true, colour);
        let scale = zoom.min(size.width / dots.size.width);
        let dots = dots.scaled(scale);
        let top = size.height + zoom * FOOT_WITHOUT_DOTS;
        frame.place(((size.width - dots.size.width) / 2.0, top), dots);
    }
    Ok(frame)
}
