//! Glyphs that stand on one baseline, as one operator.
//!
//! printpdf can join runs itself, but spells each glyph in hexadecimal, and that was half the time
//! that a thousand sheets took.

use printpdf::{DictItem, Op, TextMatrix};

use super::fonts::Kept;

/// Measures along it are in thousandths of an em.
pub struct Row {
    matrix: [f32; 6],
    pen: f64,
    items: Vec<DictItem>,
}

impl Row {
    pub fn new(matrix: [f32; 6]) -> Self {
        Self { matrix, pen: 0.0, items: Vec::with_capacity(16) }
    }

    /// How far along this row text of this size would start, if it is on the row at all.
    pub fn place_of(&self, matrix: [f32; 6], size: f32) -> Option<f64> {
        let is_upright = |matrix: [f32; 6]| matrix[..4] == [1.0, 0.0, 0.0, 1.0];
        let is_level = is_upright(self.matrix) && is_upright(matrix) && self.matrix[5] == matrix[5];
        is_level.then(|| 1000.0 * f64::from(matrix[4] - self.matrix[4]) / f64::from(size))
    }

    pub fn add(&mut self, place: f64, glyph: &Kept) {
        let back = self.pen - place.round();
        self.pen += glyph.width - back;
        if back != 0.0 {
            self.items.push(DictItem::Int(back as i64));
        }
        let code = glyph.code.to_be_bytes();
        match self.items.last_mut() {
            Some(DictItem::String { data, .. }) => data.extend(code),
            _ => {
                let mut data = Vec::with_capacity(16);
                data.extend(code);
                self.items.push(DictItem::String { data, literal: true });
            }
        }
    }

    pub fn operators(self) -> [Op; 2] {
        let shown = Op::Unknown { key: "TJ".into(), value: vec![DictItem::Array(self.items)] };
        [Op::SetTextMatrix { matrix: TextMatrix::Raw(self.matrix) }, shown]
    }
}
