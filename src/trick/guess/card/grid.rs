//! Choosing rows and columns. This knows sizes and counts, and nothing of what fills the cells.

use crate::graphics::geom::{Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The centre of the upper left cell.
    pub first: Point,
    /// From one centre to the next.
    pub pitch: Size,
}

impl Grid {
    /// The grid that holds `count` cells at the largest scale, and that scale. A grid with fewer
    /// spare cells wins if it costs only a little, since a full last row looks better. It has
    /// `least` columns and rows or more.
    pub fn best(count: usize, least: usize, cell: Size, area: Rect) -> (Self, f64) {
        let count = count.max(least * least);
        let most = count.div_ceil(least);
        let scale = |columns: usize| {
            let rows = count.div_ceil(columns);
            (area.width() / (columns as f64 * cell.width))
                .min(area.height() / (rows as f64 * cell.height))
        };
        let merit = |&columns: &usize| {
            let spare = columns * count.div_ceil(columns) - count;
            let untidiness =
                if spare == 0 { 0.0 } else { 0.06 + 0.85 * spare as f64 / count as f64 };
            scale(columns) * (1.0 - untidiness)
        };
        // Far from the count that makes cells fill the area exactly, no grid can win.
        let ideal =
            (count as f64 * area.width() * cell.height / (area.height() * cell.width)).sqrt();
        let ideal = (ideal as usize).clamp(least, most);
        let near = (ideal * 3 / 4).max(least)..=(ideal * 4 / 3 + 2).min(most);
        let columns = near.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(least);
        (Self::over(area, columns, count.div_ceil(columns)), scale(columns))
    }

    /// Equal cells that fill an area.
    pub fn over(area: Rect, columns: usize, rows: usize) -> Self {
        let pitch = Size::new(area.width() / columns as f64, area.height() / rows as f64);
        Self { columns, rows, first: area.origin() + pitch.to_vec2() / 2.0, pitch }
    }

    /// A looser grid for a card with fewer entries. No card is drawn on it, but a hidden key's place
    /// is chosen by it, so a change here would change what a seed gives.
    pub fn relaxed_for(self, count: usize) -> Self {
        if count + self.columns.div_ceil(2) > self.cells() {
            return self;
        }
        // Below about half the rows and columns, entries would drift too far apart to read as one.
        let range = |full: usize| (full / 2 + 1).max(3).min(full)..=full;
        let shapes = range(self.columns)
            .flat_map(|columns| range(self.rows).map(move |rows| (columns, rows)));
        let candidates = shapes.filter(|(columns, rows)| columns * rows >= count);
        let fault = |grid: &Self| {
            let stretch =
                (grid.pitch.width / self.pitch.width) / (grid.pitch.height / self.pitch.height);
            (grid.cells() - count) as f64 / grid.columns as f64 + 2.5 * stretch.ln().abs()
        };
        let spread = candidates.map(|(columns, rows)| self.spread(columns, rows));
        spread.min_by(|a, b| fault(a).total_cmp(&fault(b))).unwrap_or(self)
    }

    /// Other rows and columns between the same corners, so the key keeps its place on every card.
    pub fn spread(self, columns: usize, rows: usize) -> Self {
        let stretch = |full: usize, fewer: usize| (full - 1) as f64 / (fewer.max(2) - 1) as f64;
        let pitch = Size::new(
            self.pitch.width * stretch(self.columns, columns),
            self.pitch.height * stretch(self.rows, rows),
        );
        Self { columns, rows, pitch, ..self }
    }

    pub fn cells(self) -> usize {
        self.columns * self.rows
    }

    /// The centre of a cell, counted in reading order.
    pub fn centre(self, cell: usize) -> Point {
        let (column, row) = (cell % self.columns, cell / self.columns);
        self.first + (column as f64 * self.pitch.width, row as f64 * self.pitch.height)
    }

    /// Upper left, upper right, lower left, lower right.
    pub fn corners(self) -> [usize; 4] {
        [0, self.columns - 1, self.cells() - self.columns, self.cells() - 1]
    }
}
