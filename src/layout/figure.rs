//! Draws what documents ask for with `<draw>`.

use std::sync::OnceLock;

use super::card::Design;
use super::chart::{self, Titles};
use super::face::edged;
use super::flow::{share, text_width};
use super::grid::Grid;
use super::spread::Spread;
use super::thumbnails::Thumbnails;
use super::{COMFORTABLE_TYPE, back, badge, counting, matching, plaque, writing};
use crate::error::Result;
use crate::graphics::blacken::Blackener;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{MM, Rect, rectangle};
use crate::guess::deck::Deck;
use crate::options::{Ink, Options};
use crate::text::document::{Document, DrawTag};

/// Labels would collide on less. A chart that is wider than its page is scaled down, type and all.
const NARROWEST_CHART: f64 = 102.0 * MM;
const NARROWEST_PANEL: f64 = 37.0 * MM;

pub struct Figures<'a> {
    options: &'a Options,
    /// The deck and its companion, at a size for the page. Empty if they cannot be shown.
    designs: Vec<(Deck, Design)>,
    thumbnails: Thumbnails,
    blackener: Blackener,
    /// Scaled once, so that a file stores it once however many worksheets show it.
    logo: OnceLock<Frame>,
}

impl<'a> Figures<'a> {
    /// For documents that show no cards.
    pub fn new(options: &'a Options) -> Self {
        let (designs, thumbnails, blackener, logo) = Default::default();
        Self { options, designs, thumbnails, blackener, logo }
    }

    /// Able to draw the deck's pictures, for a list on a page.
    pub fn with_pictures(self, deck: &Deck) -> Self {
        let side = self.zoom() * if deck.labels().have_own_pictures() { 10.0 } else { 7.0 } * MM;
        self.with_pictures_at(deck, side)
    }

    /// The same, each in a square of this side.
    pub fn with_pictures_at(self, deck: &Deck, side: f64) -> Self {
        Self { thumbnails: Thumbnails::new(deck.labels(), side, self.options), ..self }
    }

    /// With the deck's cards as small as they can be while their type is `wanted` points.
    pub fn with_cards(deck: &Deck, wanted: f64, options: &'a Options) -> Result<Self> {
        let (wanted, width) = (options.text_size.unwrap_or(wanted), text_width(options.paper));
        let spread = Spread::new(deck, options)?;
        let designs =
            spread.and_then(|spread| Some(spread.designs(spread.flowing(wanted, width)?)));
        Ok(Self::new(options).showing(designs.transpose()?.unwrap_or_default()))
    }

    /// With these cards, whatever their size.
    pub fn showing(self, designs: Vec<(Deck, Design)>) -> Self {
        Self { designs, ..self }
    }

    /// How much larger than usual a drawing is, to keep pace with large print.
    pub fn zoom(&self) -> f64 {
        self.options.text_size.map_or(1.0, |size| size / COMFORTABLE_TYPE)
    }

    pub fn shows_cards(&self) -> bool {
        !self.designs.is_empty()
    }

    /// Reads a rendered template, drawing its figures.
    pub fn illustrate(&self, xml: &impl ToString) -> Result<Document> {
        let in_ink = |frame| match self.options.ink {
            Ink::Black => self.blackener.frame(&frame),
            Ink::Colour => frame,
        };
        Document::parse(&xml.to_string(), &|tag| self.draw(tag).map(in_ink))
    }

    fn draw(&self, tag: &DrawTag) -> Result<Frame> {
        let (options, width) = (self.options, text_width(self.options.paper));
        let (zoom, palette) = (self.zoom(), &options.dress().palette);
        // Less a question's number and its marks.
        let in_a_question = width - 3.5 * (zoom * COMFORTABLE_TYPE).max(14.0);
        let titles = Titles { x: tag.text("x"), y: tag.text("y") };
        let design = || {
            let index = tag.values("deck")?.first().copied().unwrap_or(0_usize);
            self.designs.get(index).ok_or_else(|| tag.fault("has no deck to draw"))
        };
        match tag.text("kind") {
            "badge" => {
                let side = tag.values("size")?.first().copied().unwrap_or(6.0);
                Ok(badge::sample(tag.value("group")?, zoom * side * MM, palette))
            }
            "logo" => {
                Ok(self.logo.get_or_init(|| plaque::letterhead(0.3 * width, options)).clone())
            }
            "bullet" => Ok(badge::sample(tag.value("group")?, zoom * 4.2 * MM, palette)),
            "pip" => Ok(badge::bullet(tag.value("group")?, zoom * 2.6 * MM, palette)),
            "blank" => {
                let length = zoom.sqrt() * tag.value::<f64>("width")? * MM;
                Ok(writing::blank(length.min(0.6 * width), zoom))
            }
            "box" => {
                let across = (tag.value::<f64>("across")? / zoom).floor().max(2.0);
                let side = share(in_a_question, across as usize).min(zoom * 36.0 * MM);
                writing::answer_box(tag.text("label"), side, zoom, &options.fonts)
            }
            "strip" => writing::strip(&tag.values("cells")?, in_a_question, zoom, &options.fonts),
            "boxes" => {
                let pitch = zoom * tag.value::<f64>("pitch")? * MM;
                writing::boxes_under(&tag.values("heads")?, pitch, zoom * 13.0, &options.fonts)
            }
            "dots" => {
                let (count, rows, in_tens) =
                    (tag.value("count")?, tag.value("rows")?, tag.value("tens")?);
                Ok(counting::dots(count, rows, in_tens, palette.accent).scaled(zoom))
            }
            "dial" => back::dial(
                tag.value("hour")?,
                tag.value::<f64>("width")? * MM,
                [tag.text("note"), tag.text("label")],
                options,
            ),
            "back" => back::specimen(tag.value::<f64>("width")? * MM, options),
            "mate" | "playing-card" | "place" => matching::figure(tag, options),
            "picture" => {
                self.thumbnails.get(tag.value("secret")?).ok_or_else(|| tag.fault("has no picture"))
            }
            "card" => self.card(design()?, tag),
            "stack" => {
                Ok(open_places(&design()?.0, tag.value("secret")?, tag.value("cards")?, width))
            }
            "cards-by-range" => chart::cards_by_range(width.max(NARROWEST_CHART), titles, options),
            "range-by-cards" => chart::range_by_cards(width.max(NARROWEST_CHART), titles, options),
            "cards-by-base" => chart::cards_by_base(
                tag.value("max")?,
                share(width, if share(width, 3) < NARROWEST_PANEL { 2 } else { 3 }),
                tag.text("title"),
                titles,
                options,
            ),
            _ => Err(tag.fault("is of an unknown kind")),
        }
    }

    fn card(&self, (deck, design): &(Deck, Design), tag: &DrawTag) -> Result<Frame> {
        let index = tag.value("index")?;
        let mut card = edged(design.face(index, 0).frame);
        if !tag.text("keyed").is_empty() {
            counting::mark_key(&mut card, design.key_cell(index), deck.colours() > 0, self.options);
        }
        match (tag.text("label"), tag.values("dots")?.first()) {
            ("", _) => Ok(card),
            (label, dots) => {
                counting::labelled(card, label, dots.copied(), self.zoom(), self.options)
            }
        }
    }
}

/// The base card's grid, shaded where the first `cards` window cards cover it.
fn open_places(deck: &Deck, secret: u32, cards: usize, width: f64) -> Frame {
    let Some(stencil) = deck.stencil() else { return Frame::default() };
    let side = (share(width, 6) - 1.0) / 8.0;
    let mut frame =
        Frame::new((side * f64::from(stencil.columns) + 1.0, side * f64::from(stencil.rows) + 1.0));
    let grid =
        Grid::over(frame.bounds().inset(-0.5), stencil.columns as usize, stencil.rows as usize);
    for cell in stencil.cells() {
        let mut stacked = deck.cards().iter().take(cards);
        let open =
            stacked.all(|card| stencil.is_open(card.key(), card.group_of(secret).is_some(), cell));
        let place = rectangle(Rect::from_center_size(grid.centre(cell as usize), grid.pitch));
        frame.shape(
            place,
            Some(if open { Colour::WHITE } else { Colour::GREY }),
            Some(Stroke::new(Colour::SLATE, 0.3)),
        );
    }
    frame
}
