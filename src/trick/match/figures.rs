//! The diagrams, and the mat.

use super::Phrase;

use super::prose::motifs;
use crate::kit::bordered::Bordered;
use crate::kit::impose::{impose, plain_sheet};
use crate::label::Art;
use crate::layout::label_face::{draw_motif, miniature};
use crate::trick::prelude::*;

pub fn illustrate(xml: &impl ToString, options: &Options) -> Result<Document> {
    let shared = Figures::new(options);
    shared.illustrate_with(xml, &|tag| match tag.text("kind") {
        "mate" => small_mate(tag, options),
        "playing-card" => playing_card(tag.text("rank"), tag.text("suit"), options),
        "place" => place(tag.text("label"), !tag.text("wide").is_empty(), options),
        _ => shared.draw(tag),
    })
}

fn small_mate(tag: &DrawTag, options: &Options) -> Result<Frame> {
    let (pair, width) = (tag.value::<usize>("pair")?, tag.value::<f64>("width")? * MM);
    let motifs = motifs(tag.value("of")?, options.lang);
    let art = motifs.get(pair).and_then(|motif| motif.art.as_ref());
    let (mut frame, palette) = (Frame::new((width, 1.4 * width)), options.dress().palette);
    let style = Style::new(0.34 * width).bold().coloured(palette.text);
    let letter = options.fonts.line(tag.text("letter"), style)?;
    frame.fill(rounded_rectangle(frame.bounds().inset(-0.5), 0.06 * width), palette.paper);
    let lift = if letter.spans.is_empty() { 0.0 } else { 0.17 * width };
    let room =
        Rect::from_center_size((width / 2.0, 0.7 * width - lift), (0.7 * width, 0.7 * width));
    draw_motif(&mut frame, art.ok_or_else(|| tag.fault("has no such pair"))?, pair, room, options)?;
    frame.centred_text((width / 2.0, 1.25 * width), &letter);
    Ok(edged(frame))
}

/// Thirteen make a row, so a suit is a line.
fn playing_card(rank: &str, suit: &str, options: &Options) -> Result<Frame> {
    let art = Some(Art::Index { rank: rank.into(), suit: suit.into() });
    miniature(&Label { text: String::new(), art }, share(text_width(options.paper), 13), options)
}

/// A place on the mat: for a pile, a little larger than a card; or a band for the pairs set aside.
fn place(label: &str, wide: bool, options: &Options) -> Result<Frame> {
    let room = text_width(options.paper);
    let card =
        options.fixed_card_size().unwrap_or(CardSize::POKER).size() + Size::new(3.0 * MM, 3.0 * MM);
    let pile = card * (share(room, 2) / card.width).min(1.0);
    let mut frame =
        Frame::new(if wide { (room, 0.3 * room) } else { (share(room, 2), pile.height) });
    let outline = if wide {
        Rect { y0: 4.0 * MM, ..frame.bounds() }
    } else {
        Rect::from_center_size(frame.bounds().center(), pile)
    };
    let colour = options.dress().palette.accent;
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

/// A step to a line, to stand where the spectator can spell from it.
pub fn phrase_card(phrase: &Phrase, title: String, options: &Options) -> Result<Publication> {
    let steps = Vec::from_iter(phrase.steps().iter().map(|step| step.text.clone()));
    let paint = move |room: Size, _, options: &Options| {
        let (mut frame, dress) = (Frame::new(room), options.dress());
        let style = dress.style(steps.iter().map(String::as_str)).bold();
        let lines: Vec<Line> =
            steps.iter().map(|step| options.fonts.line(step, style)).collect::<Result<_>>()?;
        let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        let size = (0.86 * room.width / widest)
            .min(0.92 * room.height / (1.6 * lines.len() as f64))
            .min(40.0);
        let top = room.height / 2.0 - 0.8 * size * lines.len() as f64;
        for (line, row) in lines.iter().zip(0_u32..) {
            let y = top + 1.6 * size * f64::from(row);
            let start = Point::new((room.width - line.width * size) / 2.0, y + 1.1 * size);
            frame.with(Role::Paragraph, |it| it.scaled_text(start, line, size, None));
            if row > 0 {
                frame.rule(
                    (0.4 * room.width, y),
                    (0.6 * room.width, y),
                    Stroke::new(dress.palette.faint, 0.6),
                );
            }
        }
        Ok((size >= SMALLEST_TYPE).then_some(frame))
    };
    let (options, about) = (
        &Options { card_size: options.card_size, ..plain_sheet(options, Marks::Crop) },
        title.clone(),
    );
    let usual = CardSize::of(if phrase.steps().len() > 12 {
        Size::new(180.0, 240.0) * MM
    } else {
        Size::new(127.0, 178.0) * MM
    });
    let faces = Bordered { usual, about, paint: Box::new(paint) }.faces(Usage::Hand, options)?;
    let card = faces.prop_size(options);
    impose(faces.draw(card)?.stack, card, title.clone(), &title, None, options)
}
