//! The tone curves of a colour profile.

use moxcms::{ParametricCurve, ToneReprCurve};

/// Steps in a curve that is given by a formula. Each 8-bit value falls on one.
const STEPS: u16 = 255 * 16;

/// Two or more values at even steps from 0 to 1.
#[derive(Clone)]
pub struct Curve(Vec<f32>);

impl Curve {
    pub fn of_values(values: Vec<f32>) -> Option<Self> {
        (values.len() >= 2 && values.iter().all(|value| value.is_finite())).then_some(Self(values))
    }

    pub fn new(curve: &ToneReprCurve) -> Option<Self> {
        let formula = match curve {
            ToneReprCurve::Parametric(terms) if !terms.is_empty() => ParametricCurve::new(terms)?,
            ToneReprCurve::Parametric(_) => return None,
            ToneReprCurve::Lut(values) => match values[..] {
                [] => return Self::of_values(vec![0.0, 1.0]),
                [gamma] => ParametricCurve::new(&[f32::from(gamma) / 256.0])?,
                _ => {
                    return Self::of_values(
                        values.iter().map(|&v| f32::from(v) / 65535.0).collect(),
                    );
                }
            },
        };
        // Its powers are correctly rounded, and so are the same on every processor.
        let values = (0..=STEPS).map(|step| formula.eval(f32::from(step) / f32::from(STEPS)));
        Self::of_values(values.collect())
    }

    pub fn at(&self, x: f32) -> f32 {
        let (index, beyond) = locate(x, self.0.len());
        self.0[index] + beyond * (self.0[index + 1] - self.0[index])
    }
}

/// Among two or more points at even steps from 0 to 1, the one before `x`, and how far `x` is
/// towards the next.
pub fn locate(x: f32, points: usize) -> (usize, f32) {
    let place = x.clamp(0.0, 1.0) * (points - 1) as f32;
    let index = (place as usize).min(points - 2);
    (index, place - index as f32)
}
