//! The picture or emoji above an entry's caption.

use crate::graphics::emoji;
use crate::graphics::frame::{Item, Print};
use crate::look::Palette;
use crate::prelude::*;

/// An emoji, as large as fits a unit square. It is an outline in `colour` unless the inks run to more.
pub fn draw_emoji(text: &str, colour: Colour, palette: &Palette, fonts: &Fonts) -> Result<Frame> {
    let mut frame = Frame::new((1.0, 1.0));
    let centre = frame.bounds().center();
    let Some(art) = emoji::in_colour(text).filter(|_| !palette.is_thrifty) else {
        let line = fonts.line(text, Style::new(1.0))?;
        frame.symbol(centre, &line, 0.94 / line.ink().size().max_side(), Some(colour));
        return Ok(frame);
    };
    // A penguin would be lost in the night.
    let share = if palette.paper.is_dark() { 0.7 } else { 0.9 };
    if palette.paper.is_dark() {
        frame.fill(circle(centre, 0.5), palette.light());
    }
    let place = Affine::translate(centre.to_vec2()).pre_scale(share / art.size.width);
    frame.items.push(Item::Stamp(place.pre_translate(art.size.to_vec2() / -2.0), art));
    Ok(frame)
}

/// A picture in a unit square. It is centred, unless it `stands` on a caption or a bullet.
pub fn draw_picture(picture: &Picture, stands: bool, palette: &Palette) -> Frame {
    let mut frame = Frame::new((1.0, 1.0));
    let size = picture.size() / picture.size().max_side();
    let top = (1.0 - size.height) / if stands { 1.0 } else { 2.0 };
    let rect = Rect::from_origin_size(((1.0 - size.width) / 2.0, top), size);
    if palette.paper.is_dark() && !picture.is_opaque() {
        frame.fill(rectangle(rect), palette.light());
    }
    frame.picture(rect, picture.clone(), palette.light());
    frame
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
        if let Item::Picture(rect, Print { picture, .. }) = item {
            *picture = picture.for_print(rect.width() * size);
        }
    }
    art
}
