//! The diagrams, and the mat.

use super::prose::motifs;
use crate::layout::label_face::draw_motif;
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
    let width = share(text_width(options.paper), 13);
    let colour = options.on_white().of_suit(suit);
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
