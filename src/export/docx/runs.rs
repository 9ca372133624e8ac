//! Running text as Word's runs.

use crate::export::office::{UNITS_PER_POINT, escaped};
use crate::prelude::*;
use crate::text::document::{Drawing, Emphasis, Script};

/// `size` is for a reader who has their own, in place of the styles'.
pub fn text(text: &str, emphasis: Emphasis, size: Option<f64>) -> String {
    let own = self::size(size);
    let properties = [
        ("<w:b/><w:bCs/>", emphasis.strong),
        ("<w:i/><w:iCs/>", emphasis.italic),
        // Word neither hyphenates these nor marks them as misspelt.
        ("<w:noProof/>", emphasis.isolated),
        (&own, true),
        (r#"<w:vertAlign w:val="superscript"/>"#, emphasis.script == Script::Super),
        (r#"<w:vertAlign w:val="subscript"/>"#, emphasis.script == Script::Sub),
    ];
    let properties: String = properties.iter().filter(|row| row.1).map(|row| row.0).collect();
    let line = |line| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escaped(line));
    let lines: Vec<String> = text.split('\n').map(line).collect();
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", lines.join("<w:br/>"))
}

/// A line to write on, about so many ems long.
pub fn blank(ems: f64, size: Option<f64>) -> String {
    text(&"_".repeat((2.0 * ems).round() as usize), Emphasis::default(), size)
}

pub const TAB: &str = "<w:r><w:tab/></w:r>";

pub fn size(points: Option<f64>) -> String {
    points
        .map(|points| format!(r#"<w:sz w:val="{}"/>"#, (2.0 * points).round()))
        .unwrap_or_default()
}

/// The markup that puts a drawing in a run, no larger than `room`.
pub fn picture(drawing: &Drawing, file: usize, id: usize, room: Size) -> String {
    let size = drawing.frame.size;
    let scale = (room.width / size.width).min(room.height / size.height).min(1.0);
    let Size { width, height } = (size * scale * UNITS_PER_POINT).round();
    let description = escaped(&drawing.description);
    format!(
        "<w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\">\
             <wp:extent cx=\"{width}\" cy=\"{height}\"/>\
             <wp:docPr id=\"{id}\" name=\"{id}\" descr=\"{description}\"/><a:graphic>\
             <a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
             <pic:nvPicPr><pic:cNvPr id=\"{id}\" name=\"image{file}.png\"/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"image{file}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext cx=\"{width}\" cy=\"{height}\"/></a:xfrm>\
             <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
             </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>"
    )
}
