//! Plaques that hold a title, a logo, a byline and a QR code, in any selection.

use qrcode::{EcLevel, QrCode};

use super::SMALLEST_TYPE;
use crate::look::Dress;
use crate::prelude::*;

/// A phone reads a home printer's modules at the first size, and has an easy time at the second.
const SMALLEST_MODULE: f64 = 0.36 * MM;
const AMPLE_MODULE: f64 = 0.62 * MM;
/// The standard's clear border, in modules.
const QUIET_ZONE: usize = 4;
const SMALLEST_LOGO: f64 = 5.0 * MM;

/// What a plaque holds, from top to bottom.
#[derive(Clone, Copy, Default)]
pub struct Plaque<'a> {
    pub logo: Option<&'a Picture>,
    pub title: Option<&'a str>,
    pub byline: Option<&'a str>,
    pub link: Option<&'a str>,
}

impl Plaque<'_> {
    pub fn is_empty(&self) -> bool {
        self.logo.is_none() && [self.title, self.byline, self.link] == [None; 3]
    }

    /// No larger than it needs to be. `unit` is 1 on a playing card.
    pub fn draw(&self, room: Size, unit: f64, options: &Options) -> Result<Frame> {
        let dress = options.dress();
        let ground = self.logo.map_or(dress.palette.paper, |logo| ground_for(logo, options));
        let padding = Size::new(3.2, 2.9) * MM * unit.min(1.3);
        let contents = self.contents(room - 2.0 * padding, ground, unit, options)?;
        let mut frame = Frame::new(contents.size + 2.0 * padding);
        let outline = |inset: f64| dress.artist.plaque(frame.bounds().inset(-inset), unit);
        let (edge, inner) = (outline(0.5), outline(0.9 * MM * unit.min(1.3)));
        let rim = if ground.is_dark() == dress.palette.ground.is_dark() {
            dress.palette.figure
        } else {
            dress.palette.ground
        };
        frame.shape(edge, Some(ground), Some(Stroke::new(rim, 1.0)));
        frame.stroke(inner, Stroke::new(ink_on(ground, options), 0.35));
        frame.place(padding.to_vec2().to_point(), contents);
        Ok(frame)
    }

    /// The words are set as large as leaves the pictures their room.
    fn contents(&self, room: Size, ground: Colour, unit: f64, options: &Options) -> Result<Frame> {
        let (colour, gap) = (ink_on(ground, options), 1.5 * MM * unit);
        let code = self.link.map(|link| code(link, room, self.logo.is_some())).transpose()?;
        let mut fault = Field::LOGO;
        for scale in [1.0, 0.85, 0.7, 0.58, 0.47, 0.0] {
            let texts = [(self.title, 15.0, Field::TITLE), (self.byline, 9.5, Field::BYLINE)];
            let (mut pieces, mut is_broken) = (Vec::new(), false);
            for (text, size, field) in texts {
                let Some(text) = text else { continue };
                let size = (size * unit * scale).max(SMALLEST_TYPE);
                let (words, breaks) = words(text, size, room.width, colour, options)
                    .map_err(|error| error.about(field))?;
                // A name or an address should not be split while smaller type would save it.
                is_broken |= breaks && size > SMALLEST_TYPE;
                fault = if words.size.height > 0.3 * room.height || fault == Field::LOGO {
                    field
                } else {
                    fault
                };
                pieces.push(words);
            }
            pieces.extend(code.clone());
            let left =
                room.height - pieces.iter().map(|piece| piece.size.height + gap).sum::<f64>();
            let wanted = if scale > 0.5 { 0.4 * room.height } else { SMALLEST_LOGO };
            if is_broken
                || room.width <= 0.0
                || left < self.logo.map_or(-gap, |_| wanted.min(room.height))
            {
                continue;
            }
            let logo = self
                .logo
                .map(|logo| whole(logo, Size::new(room.width, left.min(0.7 * room.width)), ground));
            return Ok(stacked(logo.into_iter().chain(pieces).collect(), gap));
        }
        let error = Error::failure("misfit-label").with("field", fault).about(fault);
        let shorten = (fault != Field::LOGO).then_some("misfit-shorten".into());
        Err(error.advise_each(shorten).advise(Hint::omit(fault)))
    }
}

/// What a listener hears of a cover: its title, the byline, and the address in its QR code.
pub fn spoken(title: &str, options: &Options) -> String {
    let own = [&options.byline, &options.link].into_iter().flatten().map(String::as_str);
    Vec::from_iter(std::iter::once(title).chain(own)).join("; ")
}

/// A pale plaque, for small print in black.
pub fn reading_plaque(place: Rect, dress: &Dress) -> Frame {
    let (mut frame, edge) = (Frame::default(), Stroke::new(dress.palette.trim, 0.6));
    frame.shape(dress.artist.plaque(place, 0.7), Some(dress.palette.light()), Some(edge));
    frame
}

/// Centred lines, and whether a word had to be broken.
fn words(
    text: &str,
    size: f64,
    width: f64,
    colour: Colour,
    options: &Options,
) -> Result<(Frame, bool)> {
    let style = Style { size, ..options.dress().style([text]).bold().coloured(colour) };
    let mut lines = Vec::new();
    let mut is_broken = false;
    // People part a name from its details with a bar or a dot.
    for part in text.split(['|', '·', '•']).map(str::trim).filter(|part| !part.is_empty()) {
        for word in part.split(' ') {
            is_broken |= options.fonts.line(word, style)?.width > width;
        }
        // A line may break after a slash or a hyphen, which would split an address.
        let mut line = String::new();
        for word in part.split(' ') {
            let longer = format!("{line} {word}").trim_start().to_owned();
            if !line.is_empty() && options.fonts.line(&longer, style)?.width > width {
                lines.extend(options.fonts.wrap(&line, style, width.max(1.0))?);
                line = word.into();
            } else {
                line = longer;
            }
        }
        lines.extend(options.fonts.wrap(&line, style, width.max(1.0))?);
    }
    let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
    let mut frame = Frame::new((widest, size * (1.24 * lines.len() as f64 - 0.24)));
    frame.centred_lines((widest / 2.0, 0.8 * size), 1.24 * size, &lines);
    Ok((frame, is_broken))
}

fn stacked(pieces: Vec<Frame>, gap: f64) -> Frame {
    let width = pieces.iter().map(|piece| piece.size.width).fold(0.0, f64::max);
    let mut frame = Frame::new((width, -gap));
    for piece in pieces {
        let top = frame.size.height + gap;
        frame.size.height = top + piece.size.height;
        frame.place(((width - piece.size.width) / 2.0, top), piece);
    }
    frame
}

/// A logo as large as fits, and never cropped.
pub fn whole(logo: &Picture, room: Size, ground: Colour) -> Frame {
    let size = logo.size() * (room.width / logo.size().width).min(room.height / logo.size().height);
    let mut frame = Frame::new(size);
    frame.picture(frame.bounds(), logo.for_print(size.width), ground);
    frame
}

/// The logo beside a document's heading, on a chip if it would not show on white paper.
pub fn letterhead(widest: f64, options: &Options) -> Frame {
    let Some(logo) = &options.logo else { return Frame::default() };
    let ground =
        Some(ground_for(logo, options)).filter(|ground| ground.is_dark() && !logo.is_opaque());
    let padding = Size::new(MM, MM) * if ground.is_some() { 1.2 } else { 0.0 };
    let drawn =
        whole(logo, Size::new(widest, 11.0 * MM) - 2.0 * padding, ground.unwrap_or(Colour::WHITE));
    let mut frame = Frame::new(drawn.size + 2.0 * padding);
    ground.into_iter().for_each(|ground| frame.fill(rounded_rectangle(frame.bounds(), MM), ground));
    frame.place(padding.to_vec2().to_point(), drawn);
    frame
}

/// A logo's own background if it has one, and otherwise whichever of the look's colours shows it.
pub fn ground_for(logo: &Picture, options: &Options) -> Colour {
    let palette = options.dress().palette;
    let small = logo.shrunk(48.0 / logo.size().max_side());
    let pixels: Vec<_> = small.pixels().collect();
    let colour = |pixel: &image::Rgba<u8>| Colour::of_screen([pixel[0], pixel[1], pixel[2]]);
    let width = small.dimensions().0 as usize;
    let corners = [0, width - 1, pixels.len() - width, pixels.len() - 1].map(|at| pixels[at]);
    let is_like_the_first =
        |pixel: &image::Rgba<u8>| (0..4).all(|at| pixel[at].abs_diff(corners[0][at]) < 6);
    if corners[0][3] == u8::MAX {
        return if corners.iter().all(is_like_the_first) {
            colour(&corners[0])
        } else {
            palette.light()
        };
    }
    let inked: Vec<Colour> = pixels.iter().filter(|pixel| pixel[3] > 127).map(colour).collect();
    // Even a little dark ink is probably lettering, which must not be lost.
    let dark = inked.iter().filter(|ink| ink.is_dark()).count();
    if 10 * dark < inked.len() { palette.dark() } else { palette.light() }
}

fn ink_on(ground: Colour, options: &Options) -> Colour {
    let palette = options.dress().palette;
    let choices = [palette.line, palette.accent, palette.light()];
    choices.into_iter().find(|ink| ink.is_dark() != ground.is_dark()).unwrap_or(Colour::BLACK)
}

/// Black on white in every look, which is what phones expect.
fn code(link: &str, room: Size, shares: bool) -> Result<Frame> {
    let too_dense = || {
        let error = Error::failure("misfit-link").about(Field::LINK);
        error.advise("misfit-shorter-link").advise(Hint::omit(Field::LINK))
    };
    let code = QrCode::with_error_correction_level(link, EcLevel::M).map_err(|_| too_dense())?;
    let (count, side) = (code.width(), (code.width() + 2 * QUIET_ZONE) as f64);
    let share = Size::new(room.width, room.height * if shares { 0.45 } else { 1.0 }).min_side();
    let module = (share / side).clamp(SMALLEST_MODULE, AMPLE_MODULE);
    if module * side > room.min_side() + 0.01 {
        return Err(too_dense());
    }
    let mut frame = Frame::new((module * side, module * side));
    frame.fill(rectangle(frame.bounds()), Colour::WHITE);
    let dark =
        (0..count * count).filter(|at| code[(at % count, at / count)] == qrcode::Color::Dark);
    let corner =
        |at: usize| [at % count, at / count].map(|place| (place + QUIET_ZONE) as f64 * module);
    let modules =
        dark.map(corner).flat_map(|[x, y]| rectangle(Rect::new(x, y, x + module, y + module)));
    frame.fill(modules.collect::<BezPath>(), Colour::BLACK);
    Ok(frame)
}
