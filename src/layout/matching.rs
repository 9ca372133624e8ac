//! The cards and diagrams of "last two cards match".

use super::card::Wording;
use super::face::{CardFace, edged};
use super::flow::{share, text_width};
use crate::error::{Error, Hint, Result};
use crate::graphics::colour::{Colour, GROUP_COLOURS};
use crate::graphics::font::Style;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{
    Affine, BezPath, CardSize, MM, Point, Rect, Size, circle, polyline, rectangle,
    rounded_rectangle, star,
};
use crate::locale::Field;
use crate::options::Options;
use crate::text::document::DrawTag;
use crate::text::spelling::{Motif, motifs};

/// One face for each pair.
pub fn faces(pairs: usize, card: CardSize, options: &Options) -> Result<Vec<CardFace>> {
    let motifs = motifs(pairs, options.lang);
    let mut wording = Wording::new(options, &[], options.ink.of(Colour::NAVY), false)?;
    let tags =
        wording.make_room_for(&motifs.iter().map(|motif| motif.name.into()).collect::<Vec<_>>())?;
    let border = wording.border(card.size(), true).ok_or_else(|| {
        card.blame(Error::failure("misfit-title"))
            .about(Field::TITLE)
            .advise("misfit-shorten")
            .advise(Hint::omit(Field::TITLE))
    })?;
    let face = |(pair, (motif, tag))| {
        let mut frame = border.frame(0);
        draw_motif(
            &mut frame,
            pair,
            motif,
            border.area.center(),
            0.78 * border.area.size().min_side(),
            options,
        )?;
        border.write_tag(&mut frame, tag);
        Ok(CardFace { frame, holes: Vec::new() })
    };
    motifs.into_iter().zip(&tags).enumerate().map(face).collect()
}

fn draw_motif(
    frame: &mut Frame,
    pair: usize,
    motif: Motif,
    centre: Point,
    side: f64,
    options: &Options,
) -> Result<()> {
    let colour = options.ink.of(GROUP_COLOURS[pair % GROUP_COLOURS.len()]);
    let Some(emoji) = motif.emoji else {
        let place = Affine::translate(centre.to_vec2()).pre_scale(side / 100.0);
        frame.stroke(place * esp_symbol(pair), Stroke::new(colour, 0.075 * side));
        return Ok(());
    };
    let line = options.fonts.line(emoji, Style::new(1.0))?;
    let scale = side / line.ink().size().max_side();
    frame.symbol(centre, &line, scale, Some(colour));
    Ok(())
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

pub fn figure(tag: &DrawTag, options: &Options) -> Result<Frame> {
    match tag.text("kind") {
        "mate" => small_mate(tag, options),
        "playing-card" => playing_card(tag.text("rank"), tag.text("suit"), options),
        _ => place(tag.text("label"), !tag.text("wide").is_empty(), options),
    }
}

fn small_mate(tag: &DrawTag, options: &Options) -> Result<Frame> {
    let (pair, width) = (tag.value::<usize>("pair")?, tag.value::<f64>("width")? * MM);
    let motif = motifs(tag.value("of")?, options.lang)
        .get(pair)
        .copied()
        .ok_or_else(|| tag.fault("has no such pair"))?;
    let letter = options.fonts.line(tag.text("letter"), Style::new(0.34 * width).bold())?;
    let mut frame = Frame::new((width, 1.4 * width));
    let lift = if letter.spans.is_empty() { 0.0 } else { 0.17 * width };
    draw_motif(
        &mut frame,
        pair,
        motif,
        Point::new(width / 2.0, 0.7 * width - lift),
        0.66 * width,
        options,
    )?;
    frame.centred_text((width / 2.0, 1.25 * width), &letter);
    Ok(edged(frame))
}

/// Thirteen make a row, so a suit is a line.
fn playing_card(rank: &str, suit: &str, options: &Options) -> Result<Frame> {
    let width = share(text_width(options.paper), 13);
    let colour =
        if matches!(suit, "♥" | "♦") { options.ink.of(Colour::RED) } else { Colour::BLACK };
    let mut frame = Frame::new((width, 1.45 * width));
    for (text, baseline) in [(rank, 0.6), (suit, 1.22)] {
        let line = options.fonts.line(text, Style::new(0.56 * width).bold().coloured(colour))?;
        frame.centred_text((width / 2.0, baseline * width), &line);
    }
    Ok(edged(frame))
}

/// A place on the mat: for a pile, a little larger than a card; or a band for the pairs set aside.
fn place(label: &str, wide: bool, options: &Options) -> Result<Frame> {
    let room = text_width(options.paper);
    let card = options.card_size.unwrap_or(CardSize::POKER).size() + Size::new(3.0 * MM, 3.0 * MM);
    let pile = card * (share(room, 2) / card.width).min(1.0);
    let mut frame =
        Frame::new(if wide { (room, 0.3 * room) } else { (share(room, 2), pile.height) });
    let outline = if wide {
        Rect { y0: 4.0 * MM, ..frame.bounds() }
    } else {
        Rect::from_center_size(frame.bounds().center(), pile)
    };
    let colour = options.ink.of(Colour::NAVY);
    frame.stroke(
        rounded_rectangle(outline.inset(-0.6), 4.0 * MM),
        Stroke::new(colour, 1.2).dashed(&[6.0, 4.0]),
    );
    frame.centred_text(
        outline.center() + (0.0, 5.0),
        &options.fonts.line(label, Style::new(15.0).bold().coloured(colour))?,
    );
    Ok(frame)
}
