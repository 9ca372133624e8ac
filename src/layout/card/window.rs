//! Window cards. The stencil is centred on the card, so that a half turn maps it on to itself, and
//! each card's list runs in bands above and below it.

use super::arrange::Cell;
use super::border::Border;
use crate::graphics::geom::{BezPath, Rect, Size, rounded_rectangle};
use crate::guess::scheme::{Card, Stencil};
use crate::layout::grid::Grid;

/// Paper left between a band and the stencil, in rows.
const CLEARANCE: f64 = 0.35;
/// How far a hole stops short of its cells' edge, as a share of a cell. Opposite holes then
/// overlap on paper, not on a slit, when the stack is a little out of true.
const LIP: f64 = 0.06;

fn band_rows(stencil: Stencil) -> usize {
    stencil.rows.div_ceil(4) as usize
}

/// The stencil's grid, and the largest scale of entry that it holds.
pub fn grid(stencil: Stencil, cell: Size, border: &Border) -> (Grid, f64) {
    let centre = border.size.to_rect().center();
    let height = 2.0 * (centre.y - border.area.y0).min(border.area.y1 - centre.y);
    let (columns, rows) = (stencil.columns as usize, stencil.rows as usize);
    let all_rows = (rows + 2 * band_rows(stencil)) as f64 + 2.0 * CLEARANCE;
    let pitch = Size::new(border.area.width() / columns as f64, height / all_rows);
    let area = Rect::from_center_size(centre, (border.area.width(), pitch.height * rows as f64));
    (Grid::over(area, columns, rows), (pitch.width / cell.width).min(pitch.height / cell.height))
}

/// The card at the bottom of the stack, which shows every secret.
pub fn base_cells(stencil: Stencil, max: u32) -> Vec<Cell> {
    let shown = |cell| (1..=max).contains(&cell).then_some(Cell::Entry((cell, 0)));
    stencil.cells().map(|cell| shown(cell).unwrap_or(Cell::Spare)).collect()
}

/// A card's list, in the band above the stencil and the band below.
pub fn bands(stencil: Stencil, card: &Card, grid: Grid) -> [(Grid, Vec<Cell>); 2] {
    let rows = band_rows(stencil);
    let mut listed = card.entries().into_iter().map(Cell::Entry);
    let spare = if grid.rows < 4 { Cell::Empty } else { Cell::Spare };
    [-(rows as f64) - CLEARANCE, grid.rows as f64 + CLEARANCE].map(|offset| {
        let band = Grid { rows, first: grid.first + (0.0, offset * grid.pitch.height), ..grid };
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
