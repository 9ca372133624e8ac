//! From the colours of an ICC profile to sRGB.
//!
//! moxcms reads the profile. Its own transforms round differently from one processor to another.

use std::sync::LazyLock;

use moxcms::{ColorProfile, DataColorSpace, ParametricCurve};

use super::curve::Curve;
use super::lookup::{D50, Lookup, from_lab};

/// Steps of light from black to white: enough that the darkest values of sRGB each have several.
const LEVELS: u16 = 16_383;

/// From XYZ under D50 to linear sRGB, by rows.
static FROM_XYZ: LazyLock<[[f32; 3]; 3]> = LazyLock::new(|| {
    let matrix = ColorProfile::new_srgb().colorant_matrix().inverse();
    matrix.v.map(|row| row.map(|value| value as f32))
});

/// The sRGB value of each level of light.
static ENCODED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let curve = ParametricCurve {
        g: 2.4,
        a: 1.0 / 1.055,
        b: 0.055 / 1.055,
        c: 1.0 / 12.92,
        d: 0.04045,
        e: 0.0,
        f: 0.0,
    };
    let bounds: Vec<f32> =
        (0..u8::MAX).map(|value| curve.eval((f32::from(value) + 0.5) / 255.0)).collect();
    let value = |light: f32| bounds.partition_point(|&bound| bound <= light) as u8;
    (0..=LEVELS).map(|level| value(f32::from(level) / f32::from(LEVELS))).collect()
});

pub enum Conversion {
    /// For each channel and each of its values, the linear sRGB that it adds.
    Sum(Box<[[[f32; 3]; 256]; 3]>),
    /// A table, and the share of white in the darkest colour that it can give.
    Table(Lookup, f32),
}

impl Conversion {
    /// `None` if the profile is incomplete, or is for another kind of picture.
    pub fn new(profile: &ColorProfile, is_ink: bool) -> Option<Self> {
        let gives_lab = profile.pcs == DataColorSpace::Lab;
        let table = |inputs, darkest| {
            let table = profile.lut_a_to_b_perceptual.as_ref();
            let lookup = Lookup::new(
                table.or(profile.lut_a_to_b_colorimetric.as_ref())?,
                inputs,
                gives_lab,
            )?;
            let black = lookup.xyz([darkest; 4])[1].clamp(0.0, 0.18);
            Some(Self::Table(lookup, black))
        };
        match (profile.color_space, is_ink) {
            (DataColorSpace::Cmyk, true) => table(4, 1.0),
            (DataColorSpace::Rgb, false) => table(3, 0.0).or_else(|| Self::of_primaries(profile)),
            (DataColorSpace::Gray, false) => {
                let curve = Curve::new(profile.gray_trc.as_ref()?)?;
                let light =
                    |tone| if gives_lab { from_lab((100.0 * tone + 16.0) / 116.0) } else { tone };
                Some(Self::sum(|channel, value| {
                    [0, 1, 2].map(|own| if own == channel { light(curve.at(value)) } else { 0.0 })
                }))
            }
            _ => None,
        }
    }

    fn of_primaries(profile: &ColorProfile) -> Option<Self> {
        let curves = [&profile.red_trc, &profile.green_trc, &profile.blue_trc];
        let curves: Vec<Curve> =
            curves.into_iter().map(|curve| Curve::new(curve.as_ref()?)).collect::<Option<_>>()?;
        let primaries = [profile.red_colorant, profile.green_colorant, profile.blue_colorant]
            .map(|xyz| linear([xyz.x, xyz.y, xyz.z].map(|value| value as f32)));
        // Together they should make something like white.
        let is_white =
            |own: usize| (0.3..3.0).contains(&primaries.iter().map(|rgb| rgb[own]).sum::<f32>());
        (0..3).all(is_white).then(|| {
            Self::sum(|channel, value| {
                primaries[channel].map(|full| full * curves[channel].at(value))
            })
        })
    }

    fn sum(light: impl Fn(usize, f32) -> [f32; 3]) -> Self {
        let table = |channel| std::array::from_fn(|value| light(channel, value as f32 / 255.0));
        Self::Sum(Box::new([0, 1, 2].map(table)))
    }

    /// Most RGB profiles are sRGB by another name, and differ from it only in their rounding.
    pub fn changes_colours(&self) -> bool {
        const PROBES: [u8; 7] = [0, 12, 40, 90, 150, 210, 255];
        let is_changed = |rgb @ [red, green, blue]: [u8; 3]| {
            self.srgb([red, green, blue, 0]).iter().zip(rgb).any(|(new, old)| new.abs_diff(old) > 2)
        };
        let pairs = PROBES.into_iter().flat_map(|red| PROBES.map(|green| (red, green)));
        pairs.flat_map(|(red, green)| PROBES.map(|blue| [red, green, blue])).any(is_changed)
    }

    /// The fourth value counts only for inks. Colours beyond sRGB are clipped.
    pub fn srgb(&self, device: [u8; 4]) -> [u8; 3] {
        let light = match self {
            Self::Sum(tables) => {
                let [a, b, c] =
                    [0, 1, 2].map(|channel| tables[channel][usize::from(device[channel])]);
                [a[0] + b[0] + c[0], a[1] + b[1] + c[1], a[2] + b[2] + c[2]]
            }
            // The press's darkest colour becomes black, or every shadow would print grey.
            Self::Table(lookup, black) => {
                let xyz = lookup.xyz(device.map(|value| f32::from(value) / 255.0));
                linear([0, 1, 2].map(|axis| (xyz[axis] - black * D50[axis]) / (1.0 - black)))
            }
        };
        let encoded = &ENCODED[..];
        light
            .map(|light| encoded[usize::from(LEVELS.min((light * f32::from(LEVELS) + 0.5) as u16))])
    }
}

fn linear([x, y, z]: [f32; 3]) -> [f32; 3] {
    FROM_XYZ.map(|row| row[0] * x + row[1] * y + row[2] * z)
}
