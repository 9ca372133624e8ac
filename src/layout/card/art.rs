//! The picture or emoji above an entry's caption.

use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::font::{Fonts, Style};
use crate::graphics::frame::{Frame, Item};
use crate::graphics::geom::Rect;
use crate::guess::label::Art;

/// An emoji or a picture, as large as fits a unit square. A picture is centred, unless it
/// `stands` on a caption or a bullet.
pub fn draw_art(art: &Art, stands: bool, fonts: &Fonts) -> Result<Frame> {
    let mut frame = Frame::new((1.0, 1.0));
    match art {
        Art::Emoji(emoji) => {
            let line = fonts.line(emoji, Style::new(1.0))?;
            let scale = 0.94 / line.ink().size().max_side();
            frame.symbol(frame.bounds().center(), &line, scale, None);
        }
        Art::Picture(picture) => {
            let size = picture.size() / picture.size().max_side();
            let top = (1.0 - size.height) / if stands { 1.0 } else { 2.0 };
            let rect = Rect::from_origin_size(((1.0 - size.width) / 2.0, top), size);
            frame.items.push(Item::Picture(rect, picture.clone()));
        }
    }
    Ok(frame)
}

pub fn recoloured(mut art: Frame, colour: Colour) -> Frame {
    for item in &mut art.items {
        if let Item::Text(text) = item {
            text.colour = colour;
        }
    }
    art
}

pub fn for_print(mut art: Frame, size: f64) -> Frame {
    for item in &mut art.items {
        if let Item::Picture(rect, picture) = item {
            *picture = picture.for_print(rect.width() * size);
        }
    }
    art
}
