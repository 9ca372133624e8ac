//! Guesses how many bytes the pictures on some pages will take, in formats with a file for each page.

use std::collections::HashSet;

use crate::graphics::frame::Paintable;
use crate::graphics::picture::Stored;
use crate::prelude::*;

/// Sets repeat, so the first pages stand for the rest.
const PAGES_SAMPLED: usize = 24;
/// What a pixel of a photograph takes in a PNG file, in bytes.
const PHOTOGRAPH_IN_PNG: f64 = 2.0;

/// With `dpi` the pages become pixels. Without it, each embeds its pictures once, in base64.
pub fn of_pictures(pages: &Pages, dpi: Option<u32>) -> Result<f64> {
    let samples = pages.count().min(PAGES_SAMPLED);
    let mut bytes = 0.0;
    for sample in 0..samples {
        let mut placed = Vec::new();
        let page = pages.get(sample);
        gather(&page.frame, Affine::IDENTITY, &mut placed);
        let mut seen = HashSet::new();
        for (picture, area) in placed {
            let stored = picture.stored()?;
            let density = match stored {
                Stored::Jpeg(_) => PHOTOGRAPH_IN_PNG,
                Stored::Png(file) => file.len() as f64 / picture.size().area(),
            };
            bytes += match dpi.map(|dpi| f64::from(dpi) / INCH) {
                Some(scale) => density * area * scale * scale,
                None if seen.insert(picture.id()) => stored.bytes().len() as f64 * 4.0 / 3.0,
                None => 0.0,
            };
        }
    }
    Ok(bytes * pages.count() as f64 / samples as f64)
}

/// Each picture, with the square points that it covers.
fn gather(frame: &Frame, transform: Affine, placed: &mut Vec<(Picture, f64)>) {
    frame.walk(transform, &mut |leaf, transform| match leaf {
        Paintable::Picture(rect, print) => {
            placed.push((print.picture.clone(), rect.area() * transform.determinant().abs()))
        }
        Paintable::Stamp(stamp) => gather(stamp, transform, placed),
        Paintable::Text(_) | Paintable::Shape(_) => {}
    });
}
