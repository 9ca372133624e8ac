//! The foot of a sheet: what it is, how to print it, and a ruler to prove the scale.

use std::sync::Arc;

use super::{FOOTER_DEPTH, SheetPlan};
use crate::graphics::geom::{quarter_turns, turned};
use crate::prelude::*;

const STYLE: Style = Style::new(7.5).coloured(Colour::SLATE);
/// Room at the right of the text for the name of the set.
const SET_ROOM: f64 = 14.0 * MM;

#[derive(Default)]
pub struct Footer {
    art: Option<(Affine, Arc<Frame>)>,
    /// Where each set's letter goes, if there are several.
    set_label: Option<(Point, Fonts, Language)>,
}

impl Footer {
    /// `about` names what is on the sheet; `note` goes above the rest, in a deepened band.
    pub fn new(
        plan: &SheetPlan,
        about: &str,
        two_sided: bool,
        note: Option<Frame>,
        options: &Options,
    ) -> Result<Self> {
        let Some(band) = plan.footer else { return Ok(Self::default()) };
        let sideways = band.height() > band.width();
        let size = if sideways { turned(band.size()) } else { band.size() };
        let place = quarter_turns(if sideways { 3 } else { 0 }, size)
            .then_translate(band.origin().to_vec2());
        // Its ends line up with the cards' edges, unless they are too few to give it room.
        let cards = if sideways { plan.block().height() } else { plan.block().width() };
        let inset = if cards > 0.85 * size.width { (size.width - cards) / 2.0 } else { 0.0 };
        let (left, right) = (inset, size.width - inset);

        let mut art = Frame::new(size);
        if let Some(note) = note {
            art.place(
                (
                    (size.width - note.size.width) / 2.0,
                    size.height - FOOTER_DEPTH - note.size.height,
                ),
                note,
            );
        }
        let baseline = size.height - 0.3 * STYLE.size;
        let ruler = ruler(plan.paper, right - left, options)?;
        let ruler_left = right - ruler.size.width;
        if ruler_left >= left {
            art.place((ruler_left, baseline - ruler.size.height), ruler);
        }
        let set_room = if options.sets > 1 { SET_ROOM } else { 0.0 };
        let sides = match options.layout {
            Layout::Fold => "folded".into(),
            _ if two_sided => options.duplex.unwrap_or_default().to_string(),
            _ => "one".into(),
        };
        let (lang, paper) = (options.lang, plan.paper.to_argument());
        let printing =
            lang.say("footer-how-to-print").with("paper", &paper).with("sides", sides).text();
        let wordings = [format!("{about}  ·  {printing}"), printing, paper.text(&lang)];
        let lines: Vec<Line> =
            wordings.iter().map(|text| options.fonts.line(text, STYLE)).collect::<Result<_>>()?;
        let line = lines.iter().find(|line| left + line.width + set_room + 3.0 * MM <= ruler_left);
        if let Some(line) = line {
            art.with(Role::Paragraph, |art| art.text((left, baseline), line));
        }
        let set_label = line.filter(|_| options.sets > 1).map(|line| {
            (Point::new(left + line.width + 3.0 * MM, baseline), options.fonts.clone(), lang)
        });
        Ok(Self { art: Some((place, Arc::new(art))), set_label })
    }

    /// After the first sheet it is only a running foot, which a listener is spared.
    pub fn draw(&self, page: &mut Frame, set: usize, is_first: bool) {
        let Some((place, art)) = &self.art else { return };
        let mut frame = Frame::new(art.size);
        frame.repeat(Point::ZERO, art, is_first);
        if let Some((at, fonts, lang)) = &self.set_label {
            let name = lang.say("footer-set").with("letters", lettered(set)).text();
            // The bundled fonts have every letter that a set is named with.
            let name = fonts.line(&name, STYLE.bold()).unwrap_or_default();
            frame.with(Role::Paragraph, |frame| frame.text(*at, &name));
        }
        page.place_with(*place, frame.meaning(Role::Furniture));
    }
}

/// A ruler in the paper's own units, standing on the bottom edge of its frame.
fn ruler(paper: Paper, room: f64, options: &Options) -> Result<Frame> {
    let short = room < 130.0 * MM;
    let (length, steps, id, count) = match paper.is_in_inches() {
        true if short => (INCH, 4, "footer-inches", 1),
        true => (2.0 * INCH, 8, "footer-inches", 2),
        false if short => (20.0 * MM, 4, "footer-millimetres", 20),
        false => (50.0 * MM, 10, "footer-millimetres", 50),
    };
    let label = options.fonts.line(&options.lang.say(id).with("count", count).text(), STYLE)?;
    let (start, height) = (label.width + 1.5 * MM, 2.0 * MM);
    let mut frame = Frame::new(Size::new(start + length + 0.25, height));
    frame.text((0.0, height), &label);
    let mut path = polyline([(start, height), (start + length, height)]);
    for step in 0..=steps {
        let x = start + length * f64::from(step) / f64::from(steps);
        let reach = if step % steps == 0 {
            1.0
        } else if step % 2 == 0 {
            0.7
        } else {
            0.4
        };
        path.extend(polyline([(x, height), (x, height * (1.0 - reach))]));
    }
    frame.stroke(path, Stroke::new(Colour::BLACK, 0.4));
    Ok(frame.meaning(Role::Decoration))
}
