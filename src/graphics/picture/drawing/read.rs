//! From an SVG file's bytes to its tree, with every picture that it embeds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::ImageFormat;
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

use super::survey::{self, Tally};
use super::text::AtHand;
use crate::basics::limits::MAX_DRAWING_DEPTH;
use crate::error::{Error, Result};
use crate::graphics::picture::{decode, format};

/// A drawing inside another counts as so many levels, as the outer one's are still on the stack.
const DEPTH_OF_A_DRAWING: usize = MAX_DRAWING_DEPTH / 4;

/// Resolvers that load nothing from outside the file.
pub fn sealed() -> Resolvers<'static> {
    let image_href =
        ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..Default::default() };
    Resolvers { image_href, ..Default::default() }
}

pub fn read(bytes: &[u8], fonts: &AtHand) -> Result<Tree> {
    Reader { fonts, tally: Mutex::default(), fault: Mutex::default() }.drawing(bytes, 0)
}

/// What a drawing shares with those inside it. usvg's callbacks can neither change nor fail.
struct Reader<'a> {
    fonts: &'a AtHand<'a>,
    tally: Mutex<Tally>,
    fault: Mutex<Option<Error>>,
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

fn damaged(why: impl ToString) -> Error {
    Error::failure("picture-damaged").with("why", why.to_string()).advise("picture-hint-export")
}

impl Reader<'_> {
    fn drawing(&self, bytes: &[u8], depth: usize) -> Result<Tree> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        held(&self.tally).add_bytes(bytes_of_entities(&text))?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let xml = roxmltree::Document::parse_with_options(&text, options).map_err(damaged)?;
        survey::check(&xml, depth, &mut held(&self.tally))?;

        let mut resolvers = Resolvers { font: self.fonts, ..sealed() };
        resolvers.image_href.resolve_data = Box::new(|_, data, _, _| {
            if held(&self.fault).is_some() {
                return None;
            }
            self.embedded(data, depth).map_err(|fault| *held(&self.fault) = Some(fault)).ok()
        });
        // usvg goes round some circles of clones until it reaches this. A clone counts twice.
        let options = Options {
            max_depth: 2 * MAX_DRAWING_DEPTH as u32,
            font_family: "Source Sans".into(),
            ..Options::default()
        };
        let tree = Tree::from_xmltree(&xml, &options, &resolvers).map_err(damaged);
        held(&self.fault).take().map_or(tree, Err)
    }

    /// Goes by the bytes, as a browser does, since exporters mislabel them.
    fn embedded(&self, data: Arc<Vec<u8>>, depth: usize) -> Result<ImageKind> {
        let inside = |why: Error| {
            let error = Error::failure("picture-embeds-unreadable").with("why", why.diagnostic());
            error.advise("picture-hint-export")
        };
        let kind = match image::guess_format(&data) {
            Ok(ImageFormat::Png) => ImageKind::PNG,
            Ok(ImageFormat::Jpeg) => ImageKind::JPEG,
            Ok(ImageFormat::WebP) => ImageKind::WEBP,
            Ok(ImageFormat::Gif) => ImageKind::GIF,
            _ if format::is_markup(&data) => {
                return self.drawing(&data, depth + DEPTH_OF_A_DRAWING).map(ImageKind::SVG);
            }
            _ => return Err(inside(format::unknown(&data))),
        };
        held(&self.tally).add_picture(decode::memory_to_decode(&data, f64::INFINITY))?;
        decode::decode(&data, 1.0).map_err(inside)?;
        Ok(kind(data))
    }
}

/// The most that the entities of a DTD could grow to. Illustrator uses them for names and styles.
fn bytes_of_entities(text: &str) -> u64 {
    /// roxmltree follows this many references inside one entity.
    const INNER_REFERENCES: u64 = 256;
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let (value, quote) = declaration.match_indices(['"', '\'']).next()?;
        declaration[value + 1..].split(quote).next()
    });
    let (longest, nests) = values.fold((0, false), |(most, nests), value| {
        (value.len().max(most), nests || value.contains('&'))
    });
    longest as u64 * text.matches('&').count() as u64 * if nests { INNER_REFERENCES } else { 1 }
}
