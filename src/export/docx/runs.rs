//! Running text as Word's runs.

use crate::text::document::{Emphasis, Script};

/// Less the two characters that users' text may hold and XML may not.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace(['\u{fffe}', '\u{ffff}'], "")).into()
}

pub fn text(text: &str, emphasis: Emphasis) -> String {
    let properties = [
        ("<w:b/><w:bCs/>", emphasis.strong),
        ("<w:i/><w:iCs/>", emphasis.italic),
        // Word neither hyphenates these nor marks them as misspelt.
        ("<w:noProof/>", emphasis.isolated),
        (r#"<w:vertAlign w:val="superscript"/>"#, emphasis.script == Script::Super),
        (r#"<w:vertAlign w:val="subscript"/>"#, emphasis.script == Script::Sub),
    ];
    let properties: String = properties.iter().filter(|row| row.1).map(|row| row.0).collect();
    let line = |line| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escaped(line));
    let lines: Vec<String> = text.split('\n').map(line).collect();
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", lines.join("<w:br/>"))
}

/// A line to write on, about so many ems long.
pub fn blank(ems: f64) -> String {
    text(&"_".repeat((2.0 * ems).round() as usize), Emphasis::default())
}

pub const TAB: &str = "<w:r><w:tab/></w:r>";
