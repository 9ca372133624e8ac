//! A card that folds once, along the top, with a cover and a rear outside.

use crate::graphics::geom::quarter_turns;
use crate::layout::back::{patterned, unit_of};
use crate::layout::plaque::{Plaque, reading_plaque, spoken};
use crate::prelude::*;
use kurbo::Circle;
use std::sync::Arc;

/// Clear of the cut, and of the drift between a printer's two sides.
pub const MARGIN: f64 = 3.5 * MM;

pub struct Leaflet<'a> {
    pub folded: Size,
    pub bleed: f64,
    pub options: &'a Options,
}

impl Leaflet<'_> {
    pub fn open(&self) -> Size {
        Size::new(self.folded.width, 2.0 * self.folded.height)
    }

    /// `content` is as large as the open card, and is for white paper.
    pub fn inside(&self, content: Frame) -> Frame {
        let (mut frame, dress) = (Frame::new(self.open()), self.options.dress());
        frame.fill(rectangle(frame.bounds().inset(self.bleed)), dress.palette.ground);
        frame.place(Point::ZERO, reading_plaque(frame.bounds().inset(-MARGIN + 0.5 * MM), &dress));
        frame.place(Point::ZERO, content);
        // The fold is shown only in the margins, so that no line crosses what is written.
        let (y, tick) = (self.folded.height, Stroke::new(Colour::GREY, 0.5).dashed(&[2.0, 1.5]));
        for (edge, inward) in [(0.0, 1.0), (self.folded.width, -1.0)] {
            frame.rule((edge - inward * self.bleed, y), (edge + inward * 1.5 * MARGIN, y), tick);
        }
        frame
    }

    /// Larger than the card by its bleed. `rear` fits within the margins, and is for the look's paper.
    pub fn outside(&self, title: &str, rear: Frame) -> Result<Frame> {
        let (options, dress) = (self.options, self.options.dress());
        let mut frame = Frame::new(self.open().to_rect().inset(self.bleed).size());
        frame.fill(
            rectangle(frame.bounds()),
            if rear.items.is_empty() { dress.palette.ground } else { dress.palette.paper },
        );
        // It is printed upside down, and so is upright once folded.
        let turned = quarter_turns(2, self.folded).then_translate((self.bleed, self.bleed).into());
        frame.place_with(turned.pre_translate((MARGIN, MARGIN).into()), rear);

        let (cover, unit) =
            (Rect::from_origin_size((self.bleed, 0.0), self.folded), unit_of(self.folded));
        let size = Size::new(frame.size.width, self.folded.height + self.bleed);
        let medallion = Circle::new(cover.center(), 0.3 * cover.height());
        let medallion = (!options.has_own_details()).then_some(medallion);
        let mut art = patterned(size, cover, medallion.as_slice(), unit, &dress);
        medallion
            .into_iter()
            .for_each(|place| dress.artist.medallion(&mut art, place, &dress.palette));
        self.label(&mut art, cover.inset(-7.5 * MM), title)?;
        let said = spoken(title, options);
        let centre = Point::new(frame.size.width / 2.0, frame.size.height - size.height / 2.0);
        frame.with(Role::Paragraph.read_as(said), |frame| frame.stamp(centre, &Arc::new(art)));
        Ok(frame.meaning(Role::Section))
    }

    /// The performer's details, with the QR code beside them.
    fn label(&self, art: &mut Frame, room: Rect, title: &str) -> Result<()> {
        const GAP: f64 = 1.5 * MM;
        let options = self.options;
        let link = Plaque { link: options.link.as_deref(), ..Plaque::default() };
        let square = Size::new(0.46 * room.width(), room.height());
        let code = (!link.is_empty()).then(|| link.draw(square, 0.6, options)).transpose()?;
        let taken = code.as_ref().map_or(0.0, |code| code.size.width + GAP);
        let (logo, byline) = (options.logo.as_ref(), options.byline.as_deref());
        // A logo says more than the trick's own name.
        let title = Some(title).filter(|_| options.title.is_some() || logo.is_none());
        let details = Plaque { logo, title, byline, link: None };
        let details = details.draw(Size::new(room.width() - taken, room.height()), 0.9, options)?;
        let mut left = room.center().x - (details.size.width + taken) / 2.0;
        for piece in [details].into_iter().chain(code) {
            let size = piece.size;
            art.place((left, room.center().y - size.height / 2.0), piece);
            left += size.width + GAP;
        }
        Ok(())
    }
}
