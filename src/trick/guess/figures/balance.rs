//! A pair of scales, with a parcel and the weights that balance it.

use crate::graphics::geom::polygon;
use crate::trick::prelude::*;

const BLOCK: f64 = 13.0 * MM;

/// A weight that is taken away stands beside the parcel.
pub fn balance(parcel: u32, worths: &[i64], options: &Options) -> Result<Frame> {
    let palette = options.on_white();
    let weights = |sign| {
        worths.iter().filter(move |it| it.signum() == sign).map(|it| (it.unsigned_abs(), true))
    };
    let pans = [
        Vec::from_iter([(parcel.into(), false)].into_iter().chain(weights(-1))),
        weights(1).collect(),
    ];
    let arm = BLOCK * (pans.iter().map(Vec::len).fold(2, usize::max) as f64 + 0.6);
    let mut frame = Frame::new((2.0 * arm + BLOCK, 2.2 * BLOCK));
    let (middle, top, pen) =
        (frame.size.width / 2.0, 1.15 * BLOCK, Stroke::new(Colour::SLATE, 2.0));
    frame.fill(
        polygon([
            (middle, 1.5 * BLOCK),
            (middle + 0.5 * BLOCK, 2.2 * BLOCK),
            (middle - 0.5 * BLOCK, 2.2 * BLOCK),
        ]),
        Colour::SLATE,
    );
    let centres = [arm / 2.0, frame.size.width - arm / 2.0];
    frame.stroke(
        polyline([
            (centres[0], top),
            (centres[0], 1.5 * BLOCK),
            (centres[1], 1.5 * BLOCK),
            (centres[1], top),
        ]),
        pen,
    );
    for (load, centre) in pans.iter().zip(centres) {
        frame.rule((centre - arm / 2.0, top), (centre + arm / 2.0, top), pen);
        for (place, &(mass, is_a_weight)) in load.iter().enumerate() {
            let x = centre + BLOCK * (place as f64 - (load.len() - 1) as f64 / 2.0);
            let (half, lean, foot) =
                (0.45 * BLOCK, if is_a_weight { 0.12 * BLOCK } else { 0.0 }, top - 2.0);
            let head = foot - BLOCK * if is_a_weight { 0.7 } else { 1.0 };
            let outline = polygon([
                (x - half, foot),
                (x - half + lean, head),
                (x + half - lean, head),
                (x + half, foot),
            ]);
            frame.shape(
                outline,
                is_a_weight.then(|| palette.accent.over(Colour::WHITE, 0.15)),
                Some(Stroke::new(palette.accent, 1.0)),
            );
            let line = options.fonts.line(&mass.to_string(), Style::new(1.0).bold())?;
            frame.symbol(
                Point::new(x, (head + foot) / 2.0),
                &line,
                (0.42 * BLOCK).min(0.6 * BLOCK / line.width),
                None,
            );
        }
    }
    Ok(frame)
}
