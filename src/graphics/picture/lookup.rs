//! The tables with which a profile describes a press or a scanner: ICC's `lut8`, `lut16` and `lutAToB`.

use moxcms::{
    LutDataType, LutMultidimensionalType, LutStore, LutType, LutWarehouse, ToneReprCurve,
};

use super::curve::{Curve, locate};

/// The white of ICC's connection space, as XYZ.
pub const D50: [f32; 3] = [0.9642, 1.0, 0.8249];

pub struct Lookup {
    steps: Vec<Step>,
    gives_lab: bool,
}

enum Step {
    Curves(Vec<Curve>),
    /// The points along each axis, and the colour at each point. The last axis varies fastest.
    Grid(Vec<usize>, Vec<[f32; 3]>),
    /// Rows of three factors and an offset.
    Matrix([[f32; 4]; 3]),
}

impl Lookup {
    /// `None` unless the table is whole, and takes so many inputs.
    pub fn new(table: &LutWarehouse, inputs: usize, gives_lab: bool) -> Option<Self> {
        let (shape, steps) = match table {
            LutWarehouse::Lut(table) => {
                ([table.num_input_channels, table.num_output_channels], older(table, gives_lab)?)
            }
            LutWarehouse::Multidimensional(table) => {
                ([table.num_input_channels, table.num_output_channels], newer(table)?)
            }
        };
        (shape.map(usize::from) == [inputs, 3]).then_some(Self { steps, gives_lab })
    }

    pub fn xyz(&self, device: [f32; 4]) -> [f32; 3] {
        let [a, b, c, _] = self.steps.iter().fold(device, |values, step| step.apply(values));
        if !self.gives_lab {
            return [a, b, c].map(|value| value * (65535.0 / 32768.0));
        }
        let y = (100.0 * a + 16.0) / 116.0;
        let (x, z) = (y + (255.0 * b - 128.0) / 500.0, y - (255.0 * c - 128.0) / 200.0);
        [D50[0] * from_lab(x), from_lab(y), D50[2] * from_lab(z)]
    }
}

/// Undoes the cube root by which Lab is made from XYZ.
pub fn from_lab(root: f32) -> f32 {
    if root > 6.0 / 29.0 { root * root * root } else { 108.0 / 841.0 * (root - 4.0 / 29.0) }
}

impl Step {
    fn apply(&self, mut values: [f32; 4]) -> [f32; 4] {
        let [a, b, c] = match self {
            Self::Curves(curves) => {
                values.iter_mut().zip(curves).for_each(|(value, curve)| *value = curve.at(*value));
                return values;
            }
            Self::Grid(points, colours) => interpolate(points, colours, &values),
            Self::Matrix(rows) => rows
                .map(|row| row[0] * values[0] + row[1] * values[1] + row[2] * values[2] + row[3]),
        };
        [a, b, c, 0.0]
    }
}

/// Walks from a cell's first corner to its last, along the axes in order of how far the point lies
/// along each. This needs five corners of a CMYK cell and not sixteen, and keeps greys grey.
fn interpolate(points: &[usize], colours: &[[f32; 3]], at: &[f32; 4]) -> [f32; 3] {
    let (mut corner, mut stride, mut moves) = (0, 1, [(0.0, 0); 4]);
    for (axis, &count) in points.iter().enumerate().rev() {
        let (index, beyond) = locate(at[axis], count);
        moves[axis] = (beyond, stride);
        corner += index * stride;
        stride *= count;
    }
    moves.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut colour = colours[corner];
    for (beyond, stride) in moves {
        let (from, to) = (colours[corner], colours[corner + stride]);
        colour = [0, 1, 2].map(|channel| colour[channel] + beyond * (to[channel] - from[channel]));
        corner += stride;
    }
    colour
}

fn older(table: &LutDataType, gives_lab: bool) -> Option<Vec<Step>> {
    let inputs = usize::from(table.num_input_channels);
    let curves = |store: &LutStore, count: usize, scale: f32| {
        let values: Vec<f32> = fractions(store).iter().map(|value| value * scale).collect();
        let each = values.len().checked_div(count).filter(|&each| each > 0)?;
        let curves = values.chunks(each).map(|values| Curve::of_values(values.into()));
        curves.collect::<Option<_>>().map(Step::Curves)
    };
    // In 16 bits, these tables put Lab's white at 0xff00.
    let scale = if gives_lab && table.lut_type == LutType::Lut16 { 65535.0 / 65280.0 } else { 1.0 };
    Some(vec![
        curves(&table.input_table, inputs, 1.0)?,
        grid(&vec![table.num_clut_grid_points; inputs], &table.clut_table)?,
        curves(&table.output_table, 3, scale)?,
    ])
}

fn newer(table: &LutMultidimensionalType) -> Option<Vec<Step>> {
    let curves = |curves: &[ToneReprCurve]| {
        curves.iter().map(Curve::new).collect::<Option<_>>().map(Step::Curves)
    };
    let mut steps = vec![curves(&table.a_curves)?];
    match &table.clut {
        Some(store) => {
            steps.push(grid(table.grid_points.get(..table.num_input_channels.into())?, store)?)
        }
        None if table.num_input_channels != 3 => return None,
        None => {}
    }
    if !table.m_curves.is_empty() {
        let rows = [0, 1, 2].map(|row| {
            let [a, b, c] = table.matrix.v[row];
            [a, b, c, table.bias.v[row]].map(|value| value as f32)
        });
        steps.extend([curves(&table.m_curves)?, Step::Matrix(rows)]);
    }
    steps.push(curves(&table.b_curves)?);
    Some(steps)
}

fn grid(points: &[u8], store: &LutStore) -> Option<Step> {
    let points: Vec<usize> = points.iter().copied().map(usize::from).collect();
    let colours = fractions(store).as_chunks().0.to_vec();
    let size = points.iter().try_fold(1_usize, |size, &count| size.checked_mul(count))?;
    let is_whole = size == colours.len() && points.iter().all(|&count| count >= 2);
    is_whole.then_some(Step::Grid(points, colours))
}

fn fractions(store: &LutStore) -> Vec<f32> {
    match store {
        LutStore::Store8(values) => values.iter().map(|&v| f32::from(v) / 255.0).collect(),
        LutStore::Store16(values) => values.iter().map(|&v| f32::from(v) / 65535.0).collect(),
    }
}
