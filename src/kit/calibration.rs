//! The sheets that measure how far a printer's backs drift.

use askama::Template;

use super::BODY_TYPE;
use crate::export::publication::Publication;
use crate::graphics::geom::turned;
use crate::layout::calibration::{REACH, cross, scales};
use crate::layout::figure::Figures;
use crate::layout::flow::{Leaf, Setting};
use crate::options::Duplex;
use crate::prelude::*;

#[derive(Template)]
#[template(path = "kit/calibration.xml")]
struct Calibration {
    lang: Language,
    front: bool,
    sideways: bool,
    flip: Duplex,
    /// The offset that the sheet was made with, if there was one.
    offset: Option<(Length, Length)>,
}

/// The calibration sheet's scales are in millimetres, whatever the language's units.
fn millimetres(length: &Length) -> f64 {
    rounded(length.points() / MM, 2)
}

/// Two leaves, since a printer's drift is measured along a page's own edges: one upright and one
/// sideways, as sheets of cards may be either.
pub fn calibration(options: &Options) -> Result<Publication> {
    let (lang, flip) = (options.lang, options.duplex.unwrap_or_default());
    let offset = Some(options.back_offset).filter(|offset| *offset != Default::default());
    let shift = (options.back_offset.0.points(), options.back_offset.1.points());
    let (upright, mut title, mut pages) = (options.paper.upright(), String::new(), Vec::new());
    let top = Leaf::upright(options.paper)?.area.y0.min(12.0 * MM);
    for (size, front) in
        [upright, turned(upright)].into_iter().flat_map(|size| [(size, true), (size, false)])
    {
        let steps = Calibration { lang, front, sideways: size != upright, flip, offset };
        let document = Figures::new(options).illustrate(&steps)?;
        let room = Size::new(0.8 * size.width, size.height / 2.0 - REACH - top);
        let too_small = || {
            Error::failure("sheet-too-small-to-calibrate")
                .with("paper", options.paper)
                .about(Field::PAPER)
                .advise(Hint::set(
                    Field::PAPER,
                    if options.paper.is_in_inches() { "letter" } else { "a4" },
                ))
        };
        let words = Setting::new(options, BODY_TYPE)
            .fitted(&document.blocks, room, 0.0)?
            .ok_or_else(too_small)?;
        let mut frame = Frame::new(size);
        frame.place((0.1 * size.width, top), words);
        let centre = size.to_rect().center();
        let figure = Role::Figure(Rect::from_center_size(centre, (2.0 * REACH, 2.0 * REACH)));
        let said = lang.say(if front { "calibration-cross" } else { "calibration-scales" });
        match front {
            true => frame.with(figure.read_as(said.text()), cross),
            false => frame.with(figure.read_as(said.text()), |frame| {
                scales(frame, centre + shift, &options.fonts)
            })?,
        }
        pages.push(Page::from(frame));
        title = document.title;
    }
    let summary =
        vec![Message::new("summary-calibration").with("paper", options.paper).with("edge", flip)];
    Ok(Publication {
        summary,
        duplex: Some(flip),
        ..Publication::of_sheets(title, pages.into(), lang)
    })
}
