//! The face of a playing card.

use crate::graphics::geom::quarter_turns;
use crate::look::Palette;
use crate::prelude::*;

/// Where the pips of 2 to 10 stand, from -1 to 1 each way. Each has a twin across the centre.
fn pips(count: u8) -> Vec<(f64, f64)> {
    let corners = [(-1.0, -1.0), (1.0, -1.0)];
    let half: &[&[_]] = match count {
        2 | 3 => &[&[(0.0, -1.0)]],
        4 | 5 => &[&corners],
        6 | 7 => &[&corners, &[(-1.0, 0.0)]],
        8 => &[&corners, &[(-1.0, 0.0), (0.0, -0.5)]],
        9 => &[&corners, &[(-1.0, -0.33), (1.0, -0.33)]],
        _ => &[&corners, &[(-1.0, -0.33), (1.0, -0.33), (0.0, -0.67)]],
    };
    let odd = (count % 2 == 1).then_some((0.0, if count == 7 { -0.5 } else { 0.0 }));
    half.concat().into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(odd).collect()
}

/// With an index at each end. A card with no number shows its letter large.
pub fn face(rank: &str, suit: &str, size: Size, options: &Options) -> Result<Frame> {
    let (mut frame, dress, unit) =
        (Frame::new(size), options.dress(), size.width.min(size.height / 1.4));
    let style = dress.style([rank]).bold().coloured(dress.palette.of_suit(suit));
    let (letter, pip) = (
        options.fonts.line(rank, style)?,
        options.fonts.line(suit, Style::new(1.0).coloured(style.colour))?,
    );
    let (mut index, tall) = (Frame::new(size), pip.ink().height());
    index.symbol(
        Point::new(0.11 * unit, 0.13 * unit),
        &letter,
        (0.2 * unit).min(0.17 * unit / letter.width),
        None,
    );
    index.symbol(Point::new(0.11 * unit, 0.29 * unit), &pip, 0.11 * unit / tall, None);
    frame.place_with(quarter_turns(2, size), index.clone());
    frame.place(Point::ZERO, index);
    let centre = frame.bounds().center();
    let Ok(count @ 2..) = rank.parse() else {
        frame.symbol(centre - (0.0, 0.2 * unit), &letter, 0.5 * unit, None);
        frame.symbol(centre + (0.0, 0.22 * unit), &pip, 0.3 * unit / tall, None);
        return Ok(frame);
    };
    for (x, y) in pips(count) {
        let way = if y > 0.0 { -1.0 } else { 1.0 };
        frame.symbol(
            centre + (0.185 * unit * x, 0.3 * size.height * y),
            &pip,
            way * 0.18 * unit / tall,
            None,
        );
    }
    Ok(frame)
}

/// Only its rank above its suit, for a diagram.
pub fn index(
    rank: &str,
    suit: &str,
    frame: &mut Frame,
    palette: &Palette,
    fonts: &Fonts,
) -> Result<()> {
    let Size { width, height } = frame.size;
    for (text, baseline) in [(rank, 0.43), (suit, 0.85)] {
        let line =
            fonts.line(text, Style::new(0.56 * width).bold().coloured(palette.of_suit(suit)))?;
        frame.centred_text((width / 2.0, baseline * height), &line);
    }
    Ok(())
}
