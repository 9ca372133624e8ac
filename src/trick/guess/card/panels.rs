//! A whole deck on one surface, with a ruled panel for each card.

use super::arrange::in_order;
use super::entries::{Entries, Placed};
use super::grid::Grid;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::{Card, suits};
use crate::trick::prelude::*;

const LARGEST_TYPE: f64 = 16.0;
const GAP: f64 = 1.1 * MM;
const PADDING: f64 = 0.7 * MM;
/// The space between entries, as a share of what they have on a card.
const SPACING: f64 = 0.58;

struct Panel<'a> {
    card: &'a Card,
    entries: &'a Entries,
    columns: usize,
    place: Rect,
}

/// The panels of a deck and its companion, and their type size. `None` if they cannot fit.
pub fn panels(deck: &Deck, room: Size, options: &Options) -> Result<Option<(Frame, f64)>> {
    let compact = |deck| Ok((deck, Entries::compact(deck, options)?));
    let decks: Vec<(&Deck, Entries)> = deck.with_companion().map(compact).collect::<Result<_>>()?;
    let sizes = std::iter::successors(Some(LARGEST_TYPE), |size| Some(size - 0.25));
    let sizes = sizes.take_while(|&size| size >= SMALLEST_TYPE);
    let tried = sizes.flat_map(|size| (1..=5).map(move |abreast| (size, abreast)));
    let fitting =
        tried.filter_map(|(size, abreast)| Some((size, shelve(abreast, &decks, size, room)?)));
    let merit = |(size, panels): &(f64, Vec<Panel>)| size * tidiness(panels);
    let Some((size, shelves)) = fitting.max_by(|a, b| merit(a).total_cmp(&merit(b))) else {
        return Ok(None);
    };
    let (mut frame, palette) = (Frame::new(room), options.dress().palette);
    for Panel { card, entries, columns, place } in shelves {
        // A menu has neither key nor suits, and must not look like a card to be asked about.
        if card.key() > 0 || card.marks > 0 {
            frame.stroke(rounded_rectangle(place, 1.2 * MM), Stroke::new(palette.line, 0.45));
        }
        let (inside, rows) = (place.inset(-PADDING), cells_for(card).div_ceil(columns));
        let grid = Grid::over(inside, columns, rows);
        let (pen, column_width) = (entries.pen(size), entries.extent.width);
        let place = |(cell, (secret, group))| Placed {
            secret,
            group,
            centre: grid.centre(cell),
            column_width,
        };
        let placed = Vec::from_iter(
            in_order(card, grid, 0, KeyPlace::TopLeft, None).into_iter().enumerate().map(place),
        );
        frame.with(entries.spoken(&placed), |frame| entries.draw(frame, &pen, &placed));
        for (suit, cell) in suits(card.marks).chars().rev().zip((0..grid.cells()).rev()) {
            let suit = &suit.to_string();
            let line =
                options.fonts.line(suit, Style::new(size).coloured(palette.of_suit(suit)))?;
            frame.symbol(grid.centre(cell), &line, 1.0, None);
        }
    }
    Ok(Some((frame, size)))
}

/// A card's suits take the last cells of its panel.
fn cells_for(card: &Card) -> usize {
    card.count() + card.marks.count_ones() as usize
}

/// What a layout's type size is worth, given its spare cells and its panels of unlike widths.
fn tidiness(panels: &[Panel]) -> f64 {
    let filled: usize = panels.iter().map(|panel| cells_for(panel.card)).sum();
    let cells: usize =
        panels.iter().map(|panel| cells_for(panel.card).next_multiple_of(panel.columns)).sum();
    let steps =
        panels.windows(2).filter(|pair| (pair[0].place.width() - pair[1].place.width()).abs() > MM);
    filled as f64 / cells as f64 * 0.9_f64.powi(steps.count().min(4) as i32)
}

fn shelve<'a>(
    abreast: usize,
    decks: &'a [(&Deck, Entries)],
    size: f64,
    room: Size,
) -> Option<Vec<Panel<'a>>> {
    let mut shelves: Vec<Vec<Panel>> = Vec::new();
    for (deck, entries) in decks {
        let cell = entries.cell(SPACING) * size;
        let widest = (room.width + GAP) / abreast as f64 - GAP - 2.0 * PADDING;
        let most = Some((widest / cell.width) as usize).filter(|&most| most > 0)?;
        // A companion starts a shelf of its own.
        let mut used = f64::INFINITY;
        for card in deck.cards() {
            let rows = cells_for(card).div_ceil(most);
            let columns = cells_for(card).div_ceil(rows);
            let needed = Size::new(columns as f64 * cell.width, rows as f64 * cell.height);
            let place = needed.to_rect().inset(PADDING).with_origin(Point::ZERO);
            let is_full = |shelf: &Vec<Panel>| shelf.len() >= abreast && rows > 1;
            if used + GAP + place.width() > room.width || shelves.last().is_some_and(is_full) {
                shelves.push(Vec::new());
                used = -GAP;
            }
            used += GAP + place.width();
            shelves.last_mut()?.push(Panel { card, entries, columns, place });
        }
    }
    justify(shelves, room)
}

/// Stretches the panels to fill the room, unless they overflow it.
fn justify(shelves: Vec<Vec<Panel>>, room: Size) -> Option<Vec<Panel>> {
    let depth =
        |shelf: &Vec<Panel>| shelf.iter().map(|panel| panel.place.height()).fold(0.0, f64::max);
    let gaps = |count: usize| GAP * (count - 1) as f64;
    let deepen = (room.height - gaps(shelves.len())) / shelves.iter().map(depth).sum::<f64>();
    let (mut panels, mut y) = (Vec::new(), 0.0);
    for shelf in shelves {
        let (height, mut x) = (deepen * depth(&shelf), 0.0);
        let taken: f64 = shelf.iter().map(|panel| panel.place.width()).sum();
        let widen = (room.width - gaps(shelf.len())) / taken;
        for panel in shelf {
            let place = Rect::from_origin_size((x, y), (widen * panel.place.width(), height));
            x = place.x1 + GAP;
            panels.push(Panel { place, ..panel });
        }
        y += height + GAP;
    }
    (deepen >= 1.0).then_some(panels)
}
