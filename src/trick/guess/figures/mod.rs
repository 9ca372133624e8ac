//! Draws a deck's cards, pictures and charts in its documents.

mod balance;
mod chart;
pub mod counting;
pub mod spread;

use super::card::grid::Grid;
use super::card::{Design, badge};
use super::deck::Deck;
use crate::layout::thumbnails::Thumbnails;
use crate::trick::prelude::*;
use chart::Titles;
use spread::Spread;

/// Labels would collide on less. A chart that is wider than its page is scaled down, type and all.
const NARROWEST_CHART: f64 = 102.0 * MM;
const NARROWEST_PANEL: f64 = 37.0 * MM;

pub struct DeckFigures<'a> {
    options: &'a Options,
    /// The deck and its companion, at a size for the page. Empty if they cannot be shown.
    designs: Vec<(Deck, Design)>,
    thumbnails: Thumbnails,
    shared: Figures<'a>,
}

impl<'a> DeckFigures<'a> {
    /// For documents that show no cards.
    pub fn new(options: &'a Options) -> Self {
        let (designs, thumbnails) = Default::default();
        Self { options, designs, thumbnails, shared: Figures::new(options) }
    }

    /// Able to draw the deck's pictures, for a list on a page.
    pub fn with_pictures(self, deck: &Deck) -> Self {
        let side =
            self.shared.zoom() * if deck.labels().have_own_pictures() { 10.0 } else { 7.0 } * MM;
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

    pub fn shows_cards(&self) -> bool {
        !self.designs.is_empty()
    }

    /// Reads a rendered template, drawing its figures.
    pub fn illustrate(&self, xml: &impl ToString) -> Result<Document> {
        self.shared.illustrate_with(xml, &|tag| self.draw(tag))
    }

    fn draw(&self, tag: &DrawTag) -> Result<Frame> {
        let (options, width) = (self.options, text_width(self.options.paper));
        let (zoom, palette) = (self.shared.zoom(), &options.dress().palette);
        let titles = Titles { x: tag.text("x"), y: tag.text("y") };
        let design = || {
            let index = tag.values("deck")?.first().copied().unwrap_or(0_usize);
            self.designs.get(index).ok_or_else(|| tag.fault("has no deck to draw"))
        };
        // How much larger than usual the type of a chart should be.
        let (kind, print) =
            (tag.text("kind"), options.text_size.map_or(1.0, |size| size / chart::TEXT));
        match kind {
            "badge" => {
                let side = tag.values("size")?.first().copied().unwrap_or(6.0);
                Ok(badge::sample(tag.value("group")?, zoom * side * MM, palette))
            }
            "bullet" => Ok(badge::sample(tag.value("group")?, zoom * 4.2 * MM, palette)),
            "pip" => Ok(badge::bullet(tag.value("group")?, zoom * 2.6 * MM, palette)),
            "dots" => {
                let (count, rows, in_tens) =
                    (tag.value("count")?, tag.value("rows")?, tag.value("tens")?);
                Ok(counting::dots(count, rows, in_tens, palette.accent).scaled(zoom))
            }
            "picture" => {
                self.thumbnails.get(tag.value("secret")?).ok_or_else(|| tag.fault("has no picture"))
            }
            "balance" => balance::balance(tag.value("parcel")?, &tag.values("worths")?, options)
                .map(|it| it.scaled(zoom.sqrt())),
            "card" => self.card(design()?, tag),
            "overlay" => {
                Ok(open_places(&design()?.0, tag.value("secret")?, tag.value("cards")?, width))
            }
            "cards-by-range" | "range-by-cards" => {
                let scale = print.min(width / NARROWEST_CHART).max(1.0);
                let draw = if kind == "cards-by-range" {
                    chart::cards_by_range
                } else {
                    chart::range_by_cards
                };
                Ok(draw((width / scale).max(NARROWEST_CHART), titles, options)?.scaled(scale))
            }
            "cards-by-base" => {
                let across = (1..=3).rfind(|&count| share(width, count) >= print * NARROWEST_PANEL);
                let across = across.unwrap_or(1).max(if print > 1.0 { 1 } else { 2 });
                let (max, side) = (tag.value("max")?, share(width, across) / print);
                Ok(chart::cards_by_base(max, side, tag.text("title"), titles, options)?
                    .scaled(print))
            }
            _ => self.shared.draw(tag),
        }
    }

    fn card(&self, (deck, design): &(Deck, Design), tag: &DrawTag) -> Result<Frame> {
        let index: usize = tag.value("index")?;
        let mut card = edged(design.face(index, 0).frame);
        // Where each shape has a key of its own, that of the ringed secret is the one to mark.
        let (shown, ringed) = (deck.cards().get(index), tag.values("ringed")?.first().copied());
        let group = shown
            .filter(|it| it.divisor.is_some())
            .and_then(|it| Some(&it.groups[it.group_of(ringed?)?]));
        let own_key = group.map(|it| it.key);
        if !tag.text("keyed").is_empty() && group.is_none_or(|it| it.key == it.size()) {
            counting::mark_key(
                &mut card,
                design.cell_of(index, own_key),
                deck.colours() > 0,
                self.options,
            );
        }
        if let Some(secret) = ringed {
            counting::mark_key(&mut card, design.cell_of(index, Some(secret)), false, self.options);
        }
        match (tag.text("label"), tag.values("dots")?.first()) {
            ("", _) => Ok(card),
            (label, dots) => {
                counting::labelled(card, label, dots.copied(), self.shared.zoom(), self.options)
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
