//! Cards that each show one word or picture.

use super::art::{draw_emoji, draw_picture, for_print};
use super::border::{Border, Wording};
use super::face::{CardFace, edged};
use super::{SMALLEST_TYPE, playing_card};
use crate::graphics::font::Piece;
use crate::graphics::geom::star;
use crate::label::{Art, Label};
use crate::prelude::*;

/// The largest type, as a share of the card's width, and the most of its height that the lines take.
const WORD: (f64, f64) = (0.2, 0.3);
const CAPTION: (f64, f64) = (0.11, 0.14);

/// A face for each label, with its name under any picture if it is captioned, and their border.
/// The colours start again after every `hues`.
pub fn faces(
    labels: &[Label],
    hues: usize,
    is_captioned: bool,
    wording: &Wording,
    card: CardSize,
    options: &Options,
) -> Result<(Vec<CardFace>, Border)> {
    let measures = wording.measure(card.size(), true).ok_or_else(|| {
        card.blame(Error::failure("misfit-title"))
            .about(Field::TITLE)
            .advise("misfit-shorten")
            .advise(Hint::omit(Field::TITLE))
    })?;
    let (border, area) = (wording.paint(&measures), measures.area());
    let words = Vec::from_iter(
        labels
            .iter()
            .filter(|it| is_captioned && !matches!(it.art, Some(Art::Index { .. })))
            .map(|label| label.text.as_str()),
    );
    let has_art = labels.iter().any(|label| label.art.is_some());
    let style = style_to_fit(&words, area, if has_art { CAPTION } else { WORD }, card, options)?;
    let face = |(index, label): (usize, &Label)| {
        let mut frame = Frame::new(card.size());
        if let Some(Art::Index { rank, suit }) = &label.art {
            let mut whole = border.frame(0);
            let face = playing_card::face(rank, suit, area.size(), options)?;
            whole.place(area.origin(), face.meaning(Role::Paragraph.read_as(label.text.as_str())));
            return Ok(CardFace { frame: whole, holes: Vec::new() });
        }
        let text = is_captioned.then(|| centred(&label.text, style, area, options)).transpose()?;
        let text = text.unwrap_or_default();
        let middle = match &label.art {
            Some(art) => {
                let inside = area.inset(-0.07 * area.size().min_side());
                let gap = if is_captioned { 0.6 * style.size } else { 0.0 };
                let room = Rect { y1: inside.y1 - text.size.height - gap, ..inside };
                let bottom = draw_motif(&mut frame, art, index % hues, room, options)?;
                bottom + gap + text.size.height / 2.0
            }
            None => {
                draw_emblems(&mut frame, text.size.height, area, options);
                area.center().y
            }
        };
        frame.place((area.x0, middle - text.size.height / 2.0), text);
        let mut whole = border.frame(0);
        whole.place(Point::ZERO, frame.meaning(Role::Paragraph.read_as(label.text.as_str())));
        Ok(CardFace { frame: whole, holes: Vec::new() })
    };
    Ok((labels.iter().enumerate().map(face).collect::<Result<_>>()?, border))
}

/// A small plain card, for a diagram or a game.
pub fn miniature(label: &Label, width: f64, options: &Options) -> Result<Frame> {
    let (mut frame, palette) = (Frame::new((width, 1.4 * width)), options.dress().palette);
    let room = frame.bounds().inset(-0.08 * width);
    match &label.art {
        Some(Art::Index { rank, suit }) => {
            playing_card::index(rank, suit, &mut frame, &options.on_white(), &options.fonts)?
        }
        Some(art) => {
            frame.fill(rounded_rectangle(frame.bounds().inset(-0.5), 0.06 * width), palette.paper);
            draw_motif(&mut frame, art, 0, room, options)?;
        }
        None => {
            let style = Style::new(1.0).bold().on_card();
            let widths = options.fonts.widths(&[Piece::Text(&label.text, style)]);
            let size = (0.9 * room.width() / widths.least)
                .min((0.4 * room.area() / widths.most).sqrt())
                .min(0.5 * width);
            let text = centred(&label.text, Style { size, ..style }, room, options)?;
            frame.place((room.x0, room.center().y - text.size.height / 2.0), text);
        }
    }
    Ok(edged(frame))
}

/// One size for all the words, the largest at which none is broken.
fn style_to_fit(
    words: &[&str],
    area: Rect,
    (largest, depth): (f64, f64),
    card: CardSize,
    options: &Options,
) -> Result<Style> {
    let (style, width) = (options.dress().style(words.iter().copied()), 0.9 * area.width());
    let mut size = (largest * area.size().min_side()).max(SMALLEST_TYPE);
    for &text in words {
        let widths = options.fonts.widths(&[Piece::Text(text, style)]);
        // A phrase takes room as the square of its size.
        size = size
            .min(width / widths.least)
            .min((depth * area.height() * width / widths.most).sqrt());
        if size < SMALLEST_TYPE {
            let error = card.blame(Error::failure("misfit-entry")).with("points", SMALLEST_TYPE);
            return Err(error
                .with("entry", text)
                .about(Field::CARD_SIZE)
                .advise("misfit-shorten")
                .advise(Hint::omit(Field::CARD_SIZE)));
        }
    }
    Ok(Style { size, ..style })
}

/// Lines as wide as the area, which start at its top.
fn centred(text: &str, style: Style, area: Rect, options: &Options) -> Result<Frame> {
    let lines = options.fonts.wrap(text, style, 0.9 * area.width() + 0.1)?;
    let mut frame = Frame::new((area.width(), 1.15 * style.size * lines.len() as f64));
    frame.centred_lines((area.width() / 2.0, 0.88 * style.size), 1.15 * style.size, &lines);
    Ok(frame)
}

/// Above and below words of this height.
fn draw_emblems(frame: &mut Frame, height: f64, area: Rect, options: &Options) {
    let dress = options.dress();
    let spare = (area.height() - height) / 2.0;
    let radius = (0.32 * spare).min(0.17 * area.width());
    for side in [-1.0, 1.0].into_iter().filter(|_| radius > 2.0 * MM) {
        let centre = area.center() + (0.0, side * (height + spare) / 2.0);
        frame.place(centre, dress.artist.emblem(radius, 0.0, &dress.palette));
    }
}

/// Returns where its lower edge is.
pub fn draw_motif(
    frame: &mut Frame,
    art: &Art,
    hue: usize,
    room: Rect,
    options: &Options,
) -> Result<f64> {
    let (palette, side) = (options.dress().palette, room.size().min_side());
    let colour =
        if options.dress().artist.traits().is_sober { palette.line } else { palette.hue(hue) };
    let drawn = match art {
        Art::Emoji(emoji) => draw_emoji(emoji, colour, &palette, &options.fonts)?.scaled(side),
        Art::Picture(picture) => {
            let scale =
                (room.width() / picture.size().width).min(room.height() / picture.size().height);
            let longest = scale * picture.size().max_side();
            let place = Rect::from_center_size(room.center(), picture.size() * scale);
            let art = for_print(draw_picture(picture, false, &palette), longest).scaled(longest);
            frame.place(room.center() - art.bounds().center().to_vec2(), art);
            for (gap, width) in
                [(0.4, 0.9), (0.8 * MM, 0.35)].into_iter().filter(|_| picture.is_opaque())
            {
                frame.stroke(rectangle(place.inset(gap)), Stroke::new(palette.line, width));
            }
            return Ok(place.y1 + MM);
        }
        Art::Symbol(index) => {
            let place = Affine::translate(room.center().to_vec2()).pre_scale(0.93 * side / 100.0);
            frame.stroke(place * esp_symbol(*index), Stroke::new(colour, 0.07 * side));
            return Ok(room.center().y + side / 2.0);
        }
        Art::Index { .. } => return Ok(room.y1),
    };
    frame.place(room.center() - drawn.bounds().center().to_vec2(), drawn);
    Ok(room.center().y + side / 2.0)
}

/// Karl Zener's five, within a square of 100 about the origin: circle, cross, waves, square, star.
fn esp_symbol(index: usize) -> BezPath {
    let wave = |x: f64| {
        let mut path = BezPath::new();
        path.move_to((x, -48.0));
        for (top, side) in [(-48.0, 1.0), (-16.0, -1.0), (16.0, 1.0)] {
            path.curve_to(
                (x + 10.0 * side, top + 11.0),
                (x + 10.0 * side, top + 21.0),
                (x, top + 32.0),
            );
        }
        path
    };
    match index {
        0 => circle(Point::ZERO, 44.0),
        1 => [[(-47.0, 0.0), (47.0, 0.0)], [(0.0, -47.0), (0.0, 47.0)]]
            .into_iter()
            .flat_map(polyline)
            .collect(),
        2 => [-30.0, -2.0, 26.0].into_iter().flat_map(wave).collect(),
        3 => rectangle(Rect::new(-40.0, -40.0, 40.0, 40.0)),
        _ => Affine::translate((0.0, 4.0)) * star(5, 49.0, 20.0),
    }
}
