//! A grid on a card, and in a diagram.

use super::grid::Grid;
use crate::trick::prelude::*;

/// The largest type at which every cell has room for a ring.
fn fitted(
    cells: &[&str],
    style: Style,
    pitch: Size,
    options: &Options,
) -> Result<(Vec<Line>, f64)> {
    let lines: Vec<Line> =
        cells.iter().map(|cell| options.fonts.line(cell, style)).collect::<Result<_>>()?;
    let widest = lines.iter().map(|line| line.width).fold(0.1, f64::max);
    Ok((lines, (0.72 * pitch.width / widest).min(0.48 * pitch.height)))
}

/// The grid above its instructions, if it has any, and the size of its type. `None` if it could not be read.
pub fn face(
    grid: &Grid,
    words: &str,
    room: Size,
    options: &Options,
) -> Result<Option<(Frame, f64)>> {
    let (mut frame, side, dress) = (Frame::new(room), grid.rows.len(), options.dress());
    let palette = dress.palette;
    let small = (room.width / 26.0).clamp(SMALLEST_TYPE, 13.0);
    let said = options.fonts.wrap(
        words,
        Style { size: small, ..dress.style([words]).coloured(palette.text) },
        0.92 * room.width,
    )?;
    let depth = if words.is_empty() { 0.0 } else { small * (1.3 * said.len() as f64 + 0.8) };
    let width = 0.94 * room.width / side as f64;
    let pitch = Size::new(width, (0.96 * (room.height - depth) / side as f64).min(1.1 * width));
    let table = Rect::from_center_size(
        (room.width / 2.0, (room.height - depth) / 2.0),
        pitch * side as f64,
    );
    let cells = Vec::from_iter(grid.cells().concat().iter().map(usize::to_string));
    let (lines, size) = fitted(
        &Vec::from_iter(cells.iter().map(String::as_str)),
        dress.style(["0"]).coloured(palette.text),
        pitch,
        options,
    )?;
    for line in (1..side).map(|line| line as f64) {
        let (x, y, stroke) =
            (table.x0 + line * pitch.width, table.y0 + line * pitch.height, || {
                Stroke::new(palette.faint, 0.6)
            });
        frame.rule((x, table.y0), (x, table.y1), stroke());
        frame.rule((table.x0, y), (table.x1, y), stroke());
    }
    for (row, lines) in lines.chunks(side).enumerate() {
        frame.with(Role::Paragraph, |it| {
            for (column, line) in lines.iter().enumerate() {
                let centre = table.origin()
                    + ((column as f64 + 0.5) * pitch.width, (row as f64 + 0.5) * pitch.height);
                it.scaled_text(centre + (-line.width * size / 2.0, 0.34 * size), line, size, None);
            }
        });
    }
    if !words.is_empty() {
        frame.with(Role::Paragraph, |it| {
            it.centred_lines(
                (room.width / 2.0, room.height - depth + 1.1 * small),
                1.3 * small,
                &said,
            )
        });
    }
    Ok((size >= SMALLEST_TYPE).then_some((frame, size)))
}

/// `rows` has semicolons between rows, and ? for a gap. If it starts with +, its first row and column
/// are headings. `rings` is the ringed column of each row.
pub fn diagram(tag: &DrawTag, options: &Options) -> Result<Frame> {
    let cells = Vec::from_iter(tag.text("rows").split([' ', ';']).filter(|it| !it.is_empty()));
    let (side, is_headed, height) =
        (cells.len().isqrt(), cells[0] == "+", tag.value::<f64>("pitch")? * MM);
    let longest = cells.iter().map(|cell| cell.len()).max().unwrap_or(1);
    let pitch = Size::new(height * (0.36 * longest as f64).max(1.1), height);
    let (mut frame, palette) =
        (Frame::new(pitch * side as f64 + Size::new(height, 2.0)), options.on_white());
    let (lines, size) = fitted(&cells, Style::new(1.0).bold(), pitch, options)?;
    let rings = Vec::from_iter(
        tag.text("rings").bytes().map(|digit| usize::from(digit - b'0') + usize::from(is_headed)),
    );
    for (index, line) in lines.iter().enumerate() {
        let (row, column) = (index / side, index % side);
        let place = Rect::from_origin_size(
            (height / 2.0 + column as f64 * pitch.width, 1.0 + row as f64 * pitch.height),
            pitch,
        );
        let (is_a_heading, is_a_gap) = (is_headed && row.min(column) == 0, cells[index] == "?");
        match is_a_heading {
            false => frame.stroke(rectangle(place), Stroke::new(Colour::BLACK, 0.6)),
            true if is_a_gap => frame.stroke(
                rounded_rectangle(place.inset(-1.5), MM),
                Stroke::new(palette.accent, 0.6).dashed(&[2.0, 1.5]),
            ),
            true => {}
        }
        if !is_a_gap {
            frame.scaled_text(
                place.center() + (-line.width * size / 2.0, 0.34 * size),
                line,
                size,
                is_a_heading.then_some(palette.accent),
            );
        }
        if row.checked_sub(is_headed.into()).and_then(|row| rings.get(row)) == Some(&column) {
            frame.stroke(
                rounded_rectangle(place.inset(-1.5), height),
                Stroke::new(palette.hue(1), 1.4),
            );
        }
    }
    Ok(frame)
}
