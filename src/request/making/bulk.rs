//! Warns of pictures that would make very large files.

use crate::export::format::Format;
use crate::export::weight;
use crate::prelude::*;
use crate::request::choices::target::Target;
use crate::request::input::inputs::Inputs;
use crate::request::outcome::output::Edition;

/// The bytes of output that call for a warning.
const BULKY: f64 = 100e6;

/// A PDF or a web page holds each picture once, but a file for each page holds it again and again.
pub fn warn_of_bulk(inputs: &mut Inputs, editions: &[Edition], dpi: u32) -> Result<()> {
    let request = inputs.request;
    if !request.paths().any(|(field, _)| field == Field::PICTURES || field == Field::BACK) {
        return Ok(());
    }
    let mut bytes = 0.0;
    for Edition { publication, format, .. } in editions {
        if format.traits().has_a_file_per_page {
            let dpi = format.traits().has_pixels.then_some(dpi);
            bytes += weight::of_pictures(&publication.pages, dpi)?;
        }
    }
    if bytes < BULKY {
        return Ok(());
    }
    let megabytes = 10 * (bytes / 10e6).round() as u64;
    let warning = Diagnostic::new("picture-bulky").with("megabytes", megabytes);
    let pdf = Hint::new("picture-hint-pdf").omitting(Field::DPI).omitting(Field::CUT);
    inputs.warnings.push(match inputs.target {
        // A shop takes only its own format.
        _ if request.has(Field::SHOP) => warning,
        Target::Part(_, part) => {
            warning.advise(pdf.setting(Field::MAKE, format!("{} {part}", Format::Pdf)))
        }
        _ => warning.advise(pdf.setting(Field::FORMAT, Format::Pdf)),
    });
    Ok(())
}
