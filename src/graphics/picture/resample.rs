//! Scaling down, a row at a time and with no copy of the original. `image` takes several times as long.

use image::{DynamicImage, ImageBuffer, Pixel, RgbaImage};

/// From this many old pixels to a new one, plain averaging is as good as Catmull-Rom, and quicker.
const AVERAGED: f64 = 3.0;

type Image<P> = ImageBuffer<P, Vec<u8>>;

pub fn resampled(image: &DynamicImage, scale: f64) -> DynamicImage {
    match image {
        DynamicImage::ImageRgb8(image) => resample::<_, 3, false>(image, scale).into(),
        DynamicImage::ImageRgba8(image) => resample::<_, 4, true>(image, scale).into(),
        other => resample::<_, 4, true>(&other.to_rgba8(), scale).into(),
    }
}

/// For four channels of which none is opacity.
pub fn resampled_inks(inks: &RgbaImage, scale: f64) -> RgbaImage {
    resample::<_, 4, false>(inks, scale)
}

/// With `OPACITY`, colours are weighted by it, or those hidden in clear pixels would fringe the edges.
fn resample<P: Pixel<Subpixel = u8>, const CHANNELS: usize, const OPACITY: bool>(
    image: &Image<P>,
    scale: f64,
) -> Image<P> {
    let [width, height] = [image.width(), image.height()]
        .map(|side| (f64::from(side) * scale).ceil().max(1.0) as u32);
    let (columns, rows) = (windows(image.width(), width), windows(image.height(), height));
    let mut result = Image::<P>::new(width, height);
    let mut blend = vec![0.0_f32; CHANNELS * image.width() as usize];
    for (row, window) in result.chunks_exact_mut(CHANNELS * width as usize).zip(rows) {
        blend.fill(0.0);
        let sources = image.chunks_exact(blend.len()).skip(window.first);
        for (source, &weight) in sources.zip(&window.weights) {
            if OPACITY {
                add_by_opacity(&mut blend, source, weight);
            } else {
                blend
                    .iter_mut()
                    .zip(source)
                    .for_each(|(sum, &value)| *sum += weight * f32::from(value));
            }
        }
        let blended = blend.as_chunks::<CHANNELS>().0;
        for (pixel, window) in row.chunks_exact_mut(CHANNELS).zip(&columns) {
            let mut sums = [0.0; CHANNELS];
            for (source, weight) in blended[window.first..].iter().zip(&window.weights) {
                sums.iter_mut().zip(source).for_each(|(sum, value)| *sum += weight * value);
            }
            if OPACITY {
                let opacity = sums[CHANNELS - 1].max(f32::MIN_POSITIVE);
                sums[..CHANNELS - 1].iter_mut().for_each(|sum| *sum /= opacity);
            }
            pixel.iter_mut().zip(sums).for_each(|(value, sum)| *value = (sum + 0.5) as u8);
        }
    }
    result
}

fn add_by_opacity(blend: &mut [f32], source: &[u8], weight: f32) {
    let pixels = source.as_chunks::<4>().0;
    for (sums, &[red, green, blue, opacity]) in blend.chunks_exact_mut(4).zip(pixels) {
        let weight = weight * f32::from(opacity);
        for (sum, value) in sums.iter_mut().zip([red, green, blue, 1]) {
            *sum += weight * f32::from(value);
        }
    }
}

/// The old pixels that make one new one, along one axis.
struct Window {
    first: usize,
    weights: Vec<f32>,
}

fn windows(old: u32, new: u32) -> Vec<Window> {
    let step = f64::from(old) / f64::from(new);
    let window = |index| {
        let centre = (f64::from(index) + 0.5) * step;
        let reach = if step >= AVERAGED { step / 2.0 + 0.5 } else { 2.0 * step };
        let (first, end) =
            ((centre - reach).round() as u32, ((centre + reach).round() as u32).min(old));
        let weights = (first..end).map(|at| match (f64::from(at) + 0.5 - centre).abs() {
            distance if step >= AVERAGED => (reach - distance).min(1.0),
            distance => catmull_rom(distance / step),
        });
        let total: f64 = weights.clone().sum();
        let weights = weights.map(|weight| (weight / total) as f32).collect();
        Window { first: first as usize, weights }
    };
    (0..new).map(window).collect()
}

fn catmull_rom(distance: f64) -> f64 {
    match distance {
        x @ ..1.0 => (1.5 * x - 2.5) * x * x + 1.0,
        x @ ..2.0 => ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0,
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use image::imageops::{FilterType, resize};
    use image::{Rgb, RgbImage, Rgba};

    use super::*;

    #[test]
    fn it_agrees_with_the_image_crate() {
        let busy =
            |x: u32, y: u32| Rgb([x * 37 + y * y, x * y, 255 * (x / 9 % 2)].map(|n| n as u8));
        let image = RgbImage::from_fn(101, 67, busy);
        for scale in [0.35, 0.6, 0.99] {
            let ours = resampled(&image.clone().into(), scale).into_rgb8();
            let theirs = resize(&image, ours.width(), ours.height(), FilterType::CatmullRom);
            assert!(ours.iter().zip(theirs.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{scale}");
        }
    }

    #[test]
    fn averaging_counts_a_pixel_on_a_boundary_half_to_each_side() {
        let row = RgbImage::from_fn(7, 1, |x, _| Rgb([[70, 0, 0, 140, 0, 0, 0][x as usize]; 3]));
        assert_eq!(resampled(&row.into(), 0.25).as_bytes(), [40, 40, 40, 20, 20, 20]);
    }

    #[test]
    fn the_colour_of_clear_pixels_stays_hidden() {
        let half = |x, _| Rgba(if x < 25 { [255, 0, 0, 0] } else { [0, 0, 255, 255] });
        let small = resampled(&RgbaImage::from_fn(50, 50, half).into(), 0.1).into_rgba8();
        assert_eq!(small.get_pixel(2, 2).0[..3], [0, 0, 255]);
        assert!((126..=129).contains(&small.get_pixel(2, 2)[3]));
    }
}
