//! The calibration sheet: a cross on the front, and scales on the back to read it against.
//!
//! The cross is at the centre, which any flip leaves in place. Seen from the back, it appears just
//! as far off the scales' zero as the backs must move, whichever edge the printer turns about.

use crate::prelude::*;

/// The scales read this many millimetres either way.
const RANGE: i8 = 5;
/// How far the cross and the scales reach from the centre.
pub const REACH: f64 = 36.0 * MM;

pub fn cross(frame: &mut Frame) {
    let centre = frame.bounds().center();
    for arm in [(REACH, 0.0), (0.0, REACH)] {
        frame.rule(centre - arm, centre + arm, Stroke::new(Colour::BLACK, 1.0));
    }
}

/// The lines are a millimetre apart, so each has a length of its own to make room for its number.
pub fn scales(frame: &mut Frame, zero: Point, fonts: &Fonts) -> Result<()> {
    let style = Style::new(8.0);
    for step in -RANGE..=RANGE {
        let stroke = Stroke::new(Colour::BLACK, if step == 0 { 0.7 } else { 0.3 });
        let label = fonts.line(&step.to_string().replace('-', "−"), style)?;
        let (shift, start) = (f64::from(step) * MM, 7.0 * MM);
        let end = REACH - (4.0 + 4.0 * f64::from(step.abs())) * MM;
        // Each number stands at the tip of its line, on the side away from zero.
        let away = f64::from(step.signum());
        frame.rule(zero + (shift, -start), zero + (shift, -end), stroke);
        frame.centred_text(zero + (shift + away * label.width / 2.0, -end - 1.5), &label);
        frame.rule(zero + (start, shift), zero + (end, shift), stroke);
        frame.text(zero + (end + 1.5, shift + (0.32 + 0.3 * away) * style.size), &label);
    }
    let name = |axis| fonts.line(axis, Style::new(14.0).bold());
    frame.text(zero + (-14.0 * MM, -0.7 * REACH), &name("X")?);
    frame.text(zero + (0.7 * REACH, 14.0 * MM), &name("Y")?);
    Ok(())
}
