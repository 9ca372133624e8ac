//! People, circles and the graph.

use std::f64::consts::TAU;

use crate::trick::prelude::*;

fn label(
    frame: &mut Frame,
    centre: Point,
    text: &str,
    style: Style,
    options: &Options,
) -> Result<()> {
    frame.centred_text(centre + (0.0, 0.34 * style.size), &options.fonts.line(text, style)?);
    Ok(())
}

/// Each above their mark.
pub fn people(marks: &str, options: &Options) -> Result<Frame> {
    let (mut frame, accent) =
        (Frame::new((13.0 * MM * marks.len() as f64, 27.0 * MM)), options.on_white().accent);
    for (index, mark) in marks.chars().enumerate() {
        let (x, top) = ((6.5 + 13.0 * index as f64) * MM, if mark == '1' { MM } else { 9.0 * MM });
        for path in [
            circle((x, top + 2.5 * MM), 2.5 * MM),
            rounded_rectangle(
                Rect::new(x - 3.5 * MM, top + 5.7 * MM, x + 3.5 * MM, 21.0 * MM),
                2.0 * MM,
            ),
        ] {
            frame.shape(path, (mark == '1').then_some(accent), Some(Stroke::new(accent, 0.9)));
        }
        label(
            &mut frame,
            Point::new(x, 24.5 * MM),
            &mark.to_string(),
            Style::new(11.0).bold(),
            options,
        )?;
    }
    Ok(frame)
}

/// Clockwise from the top, with the places numbered outside. A ? is a gap.
pub fn beads(marks: &str, width: f64, options: &Options) -> Result<Frame> {
    let (mut frame, accent) = (Frame::new((width, width)), options.on_white().accent);
    let centre = frame.bounds().center();
    frame.stroke(circle(centre, 0.3 * width), Stroke::new(Colour::GREY, 0.8));
    for (index, mark) in marks.chars().enumerate() {
        let outwards = Vec2::from_angle(TAU * (index as f64 / marks.len() as f64 - 0.25)) * width;
        let (fill, ink) =
            if mark == '1' { (accent, Colour::WHITE) } else { (Colour::WHITE, Colour::BLACK) };
        frame.shape(
            circle(centre + 0.3 * outwards, 0.088 * width),
            Some(fill),
            Some(Stroke::new(Colour::BLACK, 0.6)),
        );
        if mark != '?' {
            label(
                &mut frame,
                centre + 0.3 * outwards,
                &mark.to_string(),
                Style::new(0.11 * width).bold().coloured(ink),
                options,
            )?;
        }
        label(
            &mut frame,
            centre + 0.45 * outwards,
            &(index + 1).to_string(),
            Style::new(0.08 * width),
            options,
        )?;
    }
    Ok(frame)
}

/// A point for each pair of marks, and an arrow for each three.
pub fn graph(options: &Options) -> Result<Frame> {
    let (mut frame, accent, radius) =
        (Frame::new((116.0 * MM, 46.0 * MM)), options.on_white().accent, 4.5 * MM);
    let points = [(26.0, 23.0), (58.0, 6.0), (58.0, 40.0), (90.0, 23.0)]
        .map(|(x, y)| Point::new(x * MM, y * MM));
    for pattern in 0..8 {
        let (from, to) = (points[pattern >> 1], points[pattern & 3]);
        // Each arrow bows to its left, and a loop stands away from the middle.
        let (pulls, written) = if from == to {
            let away = Vec2::new((from.x - 58.0 * MM).signum() * 18.0 * MM, 0.0);
            ([from + away + (0.0, 10.0 * MM), from + away - (0.0, 10.0 * MM)], from + 1.14 * away)
        } else {
            let left = Vec2::new(to.y - from.y, from.x - to.x).normalize() * MM;
            (
                [from.lerp(to, 0.33) + 4.0 * left, from.lerp(to, 0.67) + 4.0 * left],
                from.midpoint(to) + 7.5 * left,
            )
        };
        let back = (pulls[1] - to).normalize();
        let (tip, across, mut path) =
            (to + radius * back, Vec2::new(-back.y, back.x) * MM, BezPath::new());
        path.move_to(from + radius * (pulls[0] - from).normalize());
        path.curve_to(pulls[0], pulls[1], tip);
        frame.stroke(path, Stroke::new(Colour::BLACK, 0.8));
        frame.fill(
            polyline([tip, tip + 2.6 * MM * back + across, tip + 2.6 * MM * back - across]),
            Colour::BLACK,
        );
        label(&mut frame, written, &format!("{pattern:03b}"), Style::new(10.0), options)?;
    }
    for (pair, centre) in points.into_iter().enumerate() {
        frame.fill(circle(centre, radius), accent);
        label(
            &mut frame,
            centre,
            &format!("{pair:02b}"),
            Style::new(11.0).bold().coloured(Colour::WHITE),
            options,
        )?;
    }
    Ok(frame)
}
