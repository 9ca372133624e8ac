//! The terms on which we deal with parley.

/// Text is shaped this many times too large, so that tiny sizes lose nothing to rounding.
const ENLARGEMENT: f64 = 16.0;

/// The brush that parley carries for us is the index of the piece.
pub type Brush = usize;

pub fn enlarged(points: f64) -> f32 {
    (points * ENLARGEMENT) as f32
}

pub fn points(enlarged: f32) -> f64 {
    f64::from(enlarged) / ENLARGEMENT
}
