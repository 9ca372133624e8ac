//! SVG files, as pixels. Painting them is the only way to keep their gradients, masks and filters.

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Resolvers, Tree};

use crate::basics::limits::{LOGO_PIXELS, MAX_DRAWING_BYTES};
use crate::error::{Error, Result};

/// Resolvers that load nothing from outside the file.
pub fn sealed() -> Resolvers<'static> {
    let image_href =
        ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..Default::default() };
    Resolvers { image_href }
}

pub fn paint(bytes: &[u8]) -> Result<DynamicImage> {
    let damaged = |why: &dyn std::fmt::Display| {
        Error::failure("picture-damaged").with("why", why.to_string()).advise("picture-hint-export")
    };
    if bytes.len() > MAX_DRAWING_BYTES {
        let error = Error::failure("request-file-too-large").advise("picture-hint-export");
        return Err(error.with("megabytes", MAX_DRAWING_BYTES / 1_000_000));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(&text, options).map_err(|why| damaged(&why))?;
    check_whole(&xml)?;
    let tree =
        Tree::from_xmltree(&xml, &Default::default(), &sealed()).map_err(|why| damaged(&why))?;

    // An editor's page is often far larger than the drawing on it.
    let page = tree.size().to_rect(0.0, 0.0);
    let drawn = page.zip(tree.root().abs_layer_bounding_box());
    let drawn = drawn.and_then(|(page, drawn)| drawn.to_rect().intersect(&page));
    let blank = || Error::failure("picture-blank").advise("picture-hint-export");
    let drawn = drawn.filter(|_| tree.root().has_children()).ok_or_else(blank)?;
    let scale = f32::from(LOGO_PIXELS) / drawn.width().max(drawn.height());
    let [width, height] = [drawn.width(), drawn.height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(blank)?;
    let place = Transform::from_scale(scale, scale).pre_translate(-drawn.x(), -drawn.y());
    resvg::render(&tree, place, &mut pixmap.as_mut());
    Ok(RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(blank)?.into())
}

/// Refuses a drawing that would print with a piece missing.
fn check_whole(xml: &roxmltree::Document) -> Result<()> {
    for node in xml.descendants() {
        let link = node.attributes().find(|attribute| attribute.name() == "href");
        let is_outside = link.is_some_and(|link| {
            !["#", "data:"].iter().any(|start| link.value().trim_start().starts_with(start))
        });
        let has_words = || {
            node.descendants()
                .any(|it| it.is_text() && it.text().is_some_and(|text| !text.trim().is_empty()))
        };
        match node.tag_name().name() {
            "text" if has_words() => {
                return Err(Error::failure("picture-has-text").advise("picture-hint-outline-text"));
            }
            "image" | "use" | "feImage" if is_outside => {
                return Err(Error::failure("picture-links-out").advise("picture-hint-embed"));
            }
            _ => {}
        }
    }
    Ok(())
}
