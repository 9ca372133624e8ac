//! Draws what documents ask for with `<draw>`.

use super::card::{Design, ShapedDeck};
use super::chart::{self, Titles};
use super::face::edged;
use super::flow::{share, text_width};
use super::grid::Grid;
use super::thumbnails::Thumbnails;
use super::{SMALLEST_TYPE, back, badge, matching, writing};
use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Frame, Stroke};
use crate::graphics::geom::{CardSize, MM, Rect, Size, rectangle};
use crate::guess::deck::Deck;
use crate::options::Options;
use crate::text::document::{Document, DrawTag};

/// Past these, the cards would swamp the text that they illustrate.
const MOST_CARDS_SHOWN: usize = 120;
const MOST_ENTRIES_SHOWN: usize = 8000;
/// Labels would collide on less. A chart that is wider than its page is scaled down, type and all.
const NARROWEST_CHART: f64 = 102.0 * MM;
const NARROWEST_PANEL: f64 = 37.0 * MM;

pub struct Figures<'a> {
    options: &'a Options,
    /// The deck and its companion, at a size for the page. Empty if they cannot be shown.
    designs: Vec<(Deck, Design)>,
    thumbnails: Thumbnails,
}

impl<'a> Figures<'a> {
    /// For documents that show no cards.
    pub fn new(options: &'a Options) -> Self {
        Self { options, designs: Vec::new(), thumbnails: Thumbnails::default() }
    }

    /// Able to draw the deck's pictures, for a list on a page.
    pub fn with_pictures(self, deck: &Deck) -> Self {
        self.with_pictures_at(deck, 10.0 * MM)
    }

    /// The same, each in a square of this side.
    pub fn with_pictures_at(self, deck: &Deck, side: f64) -> Self {
        Self { thumbnails: Thumbnails::new(deck.labels(), side), ..self }
    }

    /// With the deck's cards as small as they can be while their type is `wanted` points.
    pub fn with_cards(deck: &Deck, wanted: f64, options: &'a Options) -> Result<Self> {
        let entries: usize = deck.cards().iter().map(|card| card.count()).sum();
        if deck.cards().len() > MOST_CARDS_SHOWN || entries > MOST_ENTRIES_SHOWN {
            return Ok(Self::new(options));
        }
        let plain = Options { title: None, ..options.plain() };
        let mut designs = Vec::new();
        for deck in deck.with_companion() {
            let shaped = ShapedDeck::new(deck, &plain)?;
            let Some(size) = size_for_page(&shaped, wanted, text_width(options.paper)) else {
                return Ok(Self::new(options));
            };
            designs.push((deck.clone(), shaped.design(CardSize::of(size))?));
        }
        Ok(Self { designs, ..Self::new(options) })
    }

    pub fn shows_cards(&self) -> bool {
        !self.designs.is_empty()
    }

    /// Reads a rendered template, drawing its figures.
    pub fn illustrate(&self, xml: &impl ToString) -> Result<Document> {
        Document::parse(&xml.to_string(), &|tag| self.draw(tag))
    }

    fn draw(&self, tag: &DrawTag) -> Result<Frame> {
        let (options, width) = (self.options, text_width(self.options.paper));
        let titles = Titles { x: tag.text("x"), y: tag.text("y") };
        let design = || {
            let index = tag.values("deck")?.first().copied().unwrap_or(0_usize);
            self.designs.get(index).ok_or_else(|| tag.fault("has no deck to draw"))
        };
        match tag.text("kind") {
            "badge" => Ok(badge::sample(tag.value("group")?, 6.0 * MM, &options.dress().palette)),
            "bullet" => Ok(badge::sample(tag.value("group")?, 4.2 * MM, &options.dress().palette)),
            "blank" => Ok(writing::blank((tag.value::<f64>("width")? * MM).min(0.6 * width))),
            "box" => Ok(writing::answer_box(
                (0.9 * width / tag.value::<f64>("across")? - 7.0 * MM).min(34.0 * MM),
            )),
            "strip" => writing::strip(&tag.values("cells")?, 0.9 * width, &options.fonts),
            "boxes" => writing::boxes_under(
                &tag.values("heads")?,
                tag.value::<f64>("pitch")? * MM,
                13.0,
                &options.fonts,
            ),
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
            "card" => Ok(edged(design()?.1.face(tag.value("index")?, 0).frame)),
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
}

/// The size that takes least of the page's height, of those with type large enough.
fn size_for_page(shaped: &ShapedDeck, wanted: f64, width: f64) -> Option<Size> {
    let across = (1..=5).filter(|&count| count == 1 || share(width, count) >= 30.0 * MM);
    let sizes = across.flat_map(|count| {
        let width = share(width, count);
        [0.66, 0.8, 1.0, 1.2, 1.4].map(|shape| {
            let size = Size::new(width, width * shape);
            // A last row with gaps in it looks careless, so it counts as taller than it is.
            let rows = shaped.faces().div_ceil(count);
            let gaps = (rows * count - shaped.faces()) as f64 / count as f64;
            let squareness = if (0.9..1.1).contains(&shape) { 1.15 } else { 1.0 };
            (size, shaped.type_size(size), (rows as f64 + 0.7 * gaps) * size.height * squareness)
        })
    });
    let sizes: Vec<_> = sizes
        .filter(|(size, ..)| size.height >= 36.0 * MM && size.height <= 1.21 * width)
        .collect();
    [wanted, 0.8 * wanted, SMALLEST_TYPE].into_iter().find_map(|least| {
        let legible =
            sizes.iter().filter(|(_, type_size, _)| *type_size >= least.max(SMALLEST_TYPE));
        legible.min_by(|a, b| a.2.total_cmp(&b.2)).map(|&(size, ..)| size)
    })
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
