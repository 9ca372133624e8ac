//! A card that folds once, along the top: a cover and the secret outside, and the trick inside.

use std::sync::Arc;

use kurbo::Circle;

use crate::graphics::geom::quarter_turns;
use crate::layout::back::{patterned, unit_of};
use crate::layout::flow::Setting;
use crate::layout::plaque::{Plaque, reading_plaque, spoken};
use crate::trick::guess::card::panels;
use crate::trick::guess::deck::Deck;
use crate::trick::prelude::*;

/// Clear of the cut, and of the drift between a printer's two sides.
const MARGIN: f64 = 3.5 * MM;
const QUESTION_TYPE: f64 = 10.0;
/// Of the inside's height.
const MENU_SHARE: f64 = 0.22;

pub struct Leaflet<'a> {
    folded: Size,
    bleed: f64,
    options: &'a Options,
}

impl<'a> Leaflet<'a> {
    pub fn new(folded: Size, bleed: f64, options: &'a Options) -> Self {
        Self { folded, bleed, options }
    }

    fn open(&self) -> Size {
        Size::new(self.folded.width, 2.0 * self.folded.height)
    }

    /// With the size of its entries. `None` if they do not fit.
    pub fn inside(&self, deck: &Deck, question: &str) -> Result<Option<(Frame, f64)>> {
        let (mut frame, dress) = (Frame::new(self.open()), self.options.dress());
        let (area, palette) = (frame.bounds().inset(-MARGIN), dress.palette);
        frame.fill(rectangle(frame.bounds().inset(self.bleed)), palette.paper);
        let colour = if deck.colours() > 0 { palette.text } else { palette.line };
        let style =
            Style { size: QUESTION_TYPE, ..dress.style([question]).bold().coloured(colour) };
        let mut top = area.y0;
        let mut menu = deck.leaves_an_entry_out().then(|| deck.menu(self.options.seed));
        for sentence in question.split_inclusive(['.', '?']).map(str::trim) {
            let lines = self.options.fonts.wrap(sentence, style, area.width())?;
            let (first, leading) =
                ((area.center().x, top + 0.8 * QUESTION_TYPE), 1.15 * QUESTION_TYPE);
            frame.with(Role::Paragraph, |frame| frame.centred_lines(first, leading, &lines));
            top += leading * lines.len() as f64;
            // It goes between the invitation to choose and the question about the cards.
            if let Some(menu) = menu.take() {
                let room = Size::new(area.width(), MENU_SHARE * area.height());
                let Some((list, _)) = panels(&menu, room, self.options)? else { return Ok(None) };
                frame.place((area.x0, top), list);
                top += room.height + MM;
            }
        }
        let room = Rect { y0: top + MM, ..area };
        let Some((panels, type_size)) = panels(deck, room.size(), self.options)? else {
            return Ok(None);
        };
        frame.place(room.origin(), panels);
        // The fold is shown only in the bleed and the margin, so no line crosses the trick.
        let (y, tick) = (self.folded.height, Stroke::new(palette.faint, 0.5).dashed(&[2.0, 1.5]));
        frame.rule((-self.bleed, y), (0.5 * MARGIN, y), tick);
        frame.rule(
            (self.folded.width + self.bleed, y),
            (self.folded.width - 0.5 * MARGIN, y),
            tick,
        );
        Ok(Some((frame, type_size)))
    }

    /// Larger than the card by its bleed. `None` if the secret does not fit.
    pub fn outside(&self, title: &str, secret: &[Block]) -> Result<Option<Frame>> {
        let (options, dress) = (self.options, self.options.dress());
        let Some(text) =
            Setting::new(options, 9.0).fitted(secret, self.folded, MARGIN + 1.8 * MM)?
        else {
            return Ok(None);
        };
        let mut frame = Frame::new(self.open().to_rect().inset(self.bleed).size());
        frame.fill(rectangle(frame.bounds()), dress.palette.ground);
        let mut rear = reading_plaque(self.folded.to_rect().inset(-MARGIN + 0.5 * MM), &dress);
        rear.place(Point::ZERO, text);
        // It is printed upside down, and so is upright once folded.
        let shift = (self.bleed, self.bleed).into();
        frame.place_with(quarter_turns(2, self.folded).then_translate(shift), rear);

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
        Ok(Some(frame.meaning(Role::Section)))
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
