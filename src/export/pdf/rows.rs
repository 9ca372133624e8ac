//! Spells the operators that place and show glyphs, with one for each baseline.
//!
//! printpdf can do this too, but makes several objects of every glyph, and that was half the time
//! that a thousand sheets took.

use printpdf::Op;

use super::fonts::Kept;
use crate::basics::numbers::nearest;

const UPRIGHT: [f32; 4] = [1.0, 0.0, 0.0, 1.0];

/// The rows of one stretch of text.
pub struct Rows {
    spelt: String,
    /// Where the last row started, in hundredths of a point, unless it was slanted or scaled.
    origin: Option<[i64; 2]>,
    /// How far along the open row the next glyph would go, in thousandths of an em.
    pen: Option<f64>,
    in_string: bool,
}

impl Default for Rows {
    fn default() -> Self {
        Self {
            spelt: String::with_capacity(1024),
            origin: Some([0, 0]),
            pen: None,
            in_string: false,
        }
    }
}

impl Rows {
    /// Starts a row, unless the open one will do. Returns how far along it the matrix leads, in
    /// thousandths of an em.
    pub fn go_to(&mut self, matrix: [f32; 6], size: f32) -> f64 {
        let place = [matrix[4], matrix[5]].map(|at| nearest(100.0 * f64::from(at)) as i64);
        let is_upright = matrix[..4] == UPRIGHT;
        match self.origin.filter(|_| is_upright) {
            Some([x, y]) if y == place[1] && self.pen.is_some() => {
                return nearest(10.0 * (place[0] - x) as f64 / f64::from(size));
            }
            Some(origin) => {
                self.end_row();
                (0..2).for_each(|axis| self.spell_hundredths(place[axis] - origin[axis]));
                self.spelt += "Td[";
            }
            None => {
                self.end_row();
                self.spelt.extend(matrix.map(|number| format!("{number} ")));
                self.spelt += "Tm[";
            }
        }
        (self.origin, self.pen) = (is_upright.then_some(place), Some(0.0));
        0.0
    }

    /// `place` is how far along the row the glyph goes, in the same measure.
    pub fn add(&mut self, place: f64, glyph: &Kept) {
        let back = self.pen.unwrap_or(0.0) - nearest(place);
        self.pen = Some(nearest(place) + glyph.width);
        if back != 0.0 {
            self.end_string();
            self.spell(back < 0.0, back.abs() as u64);
        }
        if !std::mem::replace(&mut self.in_string, true) {
            self.spelt.push('<');
        }
        for shift in [12, 8, 4, 0] {
            self.spelt.push(char::from(b"0123456789ABCDEF"[usize::from(glyph.code >> shift & 15)]));
        }
    }

    /// All that has been spelt since it was last taken.
    pub fn take(&mut self) -> Option<Op> {
        self.end_row();
        let key = Some(std::mem::take(&mut self.spelt)).filter(|spelt| !spelt.is_empty())?;
        // printpdf writes the name of an unknown operator as it stands.
        Some(Op::Unknown { key, value: Vec::new() })
    }

    fn spell_hundredths(&mut self, number: i64) {
        let size = number.unsigned_abs();
        self.spell(number < 0, size / 100);
        if size != 0 {
            self.spelt.push('.');
            self.spelt.push(last_digit(size / 10));
            self.spelt.push(last_digit(size));
        }
        self.spelt.push(' ');
    }

    /// `write!` takes several times as long.
    fn spell(&mut self, is_negative: bool, size: u64) {
        match size {
            10.. => self.spell(is_negative, size / 10),
            _ if is_negative => self.spelt.push('-'),
            _ => {}
        }
        self.spelt.push(last_digit(size));
    }

    fn end_string(&mut self) {
        if std::mem::take(&mut self.in_string) {
            self.spelt.push('>');
        }
    }

    fn end_row(&mut self) {
        self.end_string();
        if self.pen.take().is_some() {
            self.spelt += "]TJ ";
        }
    }
}

fn last_digit(number: u64) -> char {
    char::from(b'0' + (number % 10) as u8)
}
