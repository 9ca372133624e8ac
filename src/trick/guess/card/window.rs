//! Window cards. The stencil is centred on the card, so that a half turn maps it on to itself, and
//! each card's list runs in bands above and below it.

use super::arrange::Cell;
use super::entries::{Entries, Kind, Placed};
use super::grid::Grid;
use crate::layout::border::Measures;
use crate::look::Palette;
use crate::trick::guess::scheme::{Card, Stencil};
use crate::trick::prelude::*;

/// Paper left between a band and the stencil, in rows.
const CLEARANCE: f64 = 0.35;
/// How far a hole stops short of its cells' edge, as a share of a cell. Opposite holes then
/// overlap on paper, not on a slit, when the stack is a little out of true.
const LIP: f64 = 0.06;
/// How far a revealed numeral may be condensed, so that it can be taller.
const NARROWEST: f64 = 0.76;
/// The depth of the bar under it, with the gap between them, in ems.
const BAR: f64 = 0.13;

/// What the stencil and its bands may take: as much above the card's centre as below.
fn height_about(centre: Point, area: Rect) -> f64 {
    2.0 * (centre.y - area.y0).min(area.y1 - centre.y)
}

/// The two bands and the paper beside them, in rows.
fn listed_rows(stencil: Stencil) -> f64 {
    2.0 * (band_rows(stencil) as f64 + CLEARANCE)
}

fn band_rows(stencil: Stencil) -> usize {
    stencil.rows.div_ceil(4) as usize
}

/// The stencil's grid, and the largest scale of entry that it holds.
pub fn grid(stencil: Stencil, cell: Size, measures: &Measures) -> (Grid, f64) {
    let (centre, width) = (measures.card().to_rect().center(), measures.area().width());
    let height = height_about(centre, measures.area());
    let (columns, rows) = (stencil.columns as usize, stencil.rows as usize);
    let all_rows = rows as f64 + listed_rows(stencil);
    let scale = (width / columns as f64 / cell.width).min(height / all_rows / cell.height);
    // The lists take only what they need, and the windows have the rest.
    let stencil_height = height - listed_rows(stencil) * cell.height * scale;
    (Grid::over(Rect::from_center_size(centre, (width, stencil_height)), columns, rows), scale)
}

/// Each secret's cell has its number.
pub fn secrets(stencil: Stencil, max: u32) -> impl Iterator<Item = u32> {
    stencil.cells().filter(move |cell| (1..=max).contains(cell))
}

/// The card at the bottom of the stack, which shows every secret as large as a window allows. A
/// numeral is reversed out of a colour, and has a bar under it to say which way up it is.
pub fn reveal(
    frame: &mut Frame,
    grid: Grid,
    secrets: impl Iterator<Item = u32>,
    entries: &Entries,
    palette: &Palette,
) {
    let window = grid.pitch - Size::new(3.0, 3.6) * LIP * grid.pitch.min_side();
    let is_a_numeral = entries.kind == Kind::Numerals;
    let (narrowest, bar) = if is_a_numeral { (NARROWEST, BAR) } else { (1.0, 0.0) };
    let size = (window.width / entries.extent.width / narrowest)
        .min(window.height / (entries.extent.height + bar));
    let pen = entries.pen(size);
    let is_reversed = is_a_numeral && !palette.is_thrifty;
    let ink = if is_reversed { palette.paper } else { palette.text };
    if is_reversed {
        let cells = Rect::from_points(grid.first, grid.centre(grid.cells() - 1));
        frame.fill(
            rounded_rectangle(
                cells.inflate(0.6 * grid.pitch.width, 0.65 * grid.pitch.height),
                0.2 * grid.pitch.min_side(),
            ),
            palette.line,
        );
    }
    let centre = Point::new(0.0, -bar * size / 2.0);
    let all = Vec::from_iter(secrets.map(|secret| Placed {
        secret,
        group: 0,
        centre,
        column_width: 0.0,
    }));
    let mut revealed = Frame::default();
    for &placed in &all {
        let width = entries.width(placed.secret) * size;
        let mut shown = Frame::default();
        entries.draw_art(&mut shown, &pen, placed);
        entries.write(&mut shown, &pen, placed, is_a_numeral.then_some(ink));
        if is_a_numeral {
            let bottom = (entries.extent.height + bar) * size / 2.0;
            let bar = Rect::new(-0.45 * width, bottom - 0.5 * bar * size, 0.45 * width, bottom);
            shown.fill(rectangle(bar), ink);
        }
        let squeeze = Affine::scale_non_uniform((window.width / width).min(1.0), 1.0);
        let cell = grid.centre(placed.secret as usize);
        revealed.place_with(squeeze.then_translate(cell.to_vec2()), shown);
    }
    frame.place(Point::ZERO, revealed.meaning(entries.spoken(&all)));
}

/// A card's list, in the band above the stencil and the band below.
pub fn bands(stencil: Stencil, card: &Card, grid: Grid, area: Rect) -> [(Grid, Vec<Cell>); 2] {
    let (rows, centre) = (band_rows(stencil), grid.first.midpoint(grid.centre(grid.cells() - 1)));
    let (height, stencil_height) =
        (height_about(centre, area), grid.pitch.height * grid.rows as f64);
    let depth = rows as f64 * (height - stencil_height) / listed_rows(stencil);
    let mut listed = card.entries().into_iter().map(Cell::Entry);
    let spare = if grid.rows < 4 { Cell::Empty } else { Cell::Spare };
    [-1.0, 1.0].map(|side: f64| {
        let middle = centre + (0.0, side * (height - depth) / 2.0);
        let band =
            Grid::over(Rect::from_center_size(middle, (area.width(), depth)), grid.columns, rows);
        (band, (0..band.cells()).map(|_| listed.next().unwrap_or(spare)).collect())
    })
}

pub fn holes(stencil: Stencil, key: u32, grid: Grid) -> Vec<BezPath> {
    let lip = LIP * grid.pitch.min_side();
    let hole = |rect: Rect| rounded_rectangle(rect.inset(-lip), 0.12 * grid.pitch.min_side());
    slots(stencil, key, grid).into_iter().map(hole).collect()
}

/// The open cells, merged into slots: a few long cuts in place of dozens of small holes. They are
/// always whole columns or whole rows, with as much paper between them as they are wide.
fn slots(stencil: Stencil, key: u32, grid: Grid) -> Vec<Rect> {
    let open = stencil.cells().filter(|&cell| stencil.is_open(key, true, cell));
    let mut slots: Vec<Rect> = Vec::new();
    for cell in open.map(|cell| Rect::from_center_size(grid.centre(cell as usize), grid.pitch)) {
        match slots.iter_mut().find(|slot| slot.inflate(0.1, 0.1).overlaps(cell)) {
            Some(slot) => *slot = slot.union(cell),
            None => slots.push(cell),
        }
    }
    slots
}
