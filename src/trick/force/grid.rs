//! Addition tables that do not look like them.

use std::collections::HashSet;

use crate::prelude::*;

const STEPS: usize = 400;
const SHUFFLES: usize = 12;
/// After so many repeats running, there are taken to be no new grids.
const MOST_REPEATS: usize = 200;

/// The hidden headings. Every cell is positive, and no two are the same.
#[derive(Clone)]
pub struct Grid {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// That of a grid of the numbers from 1.
pub fn least_total(side: usize) -> usize {
    side * (side * side + 1) / 2
}

impl Grid {
    /// `total` must be at least the least.
    pub fn new(total: usize, side: usize, random: &mut Random) -> Self {
        let spare = total - least_total(side);
        let mut grid = Self {
            rows: Vec::from_iter((0..side).map(|row| row * side)),
            columns: Vec::from_iter(1..=side),
        };
        // Half of the rest goes to each kind of heading, so that both have room to wander.
        grid.rows.iter_mut().for_each(|row| *row += spare / side / 2);
        grid.columns.iter_mut().for_each(|column| *column += (spare / side).div_ceil(2));
        grid.rows[side - 1] += spare % side;
        // Large cells stay of like size.
        let (floor, stride) =
            (1 + (spare / side).saturating_sub(20) * 3 / 5, (total / side / 5).max(3));
        for _ in 0..STEPS {
            let ([from, to], by) =
                ([(); 2].map(|()| random.below(2 * side)), 1 + random.below(stride));
            let mut moved = grid.clone();
            let Some(less) = moved.heading(from).checked_sub(by) else { continue };
            *moved.heading(from) = less;
            *moved.heading(to) += by;
            if moved.is_spread_from(floor) && (moved.runs() <= grid.runs() || random.below(8) == 0)
            {
                grid = moved;
            }
        }
        if random.below(2) == 0 {
            std::mem::swap(&mut grid.rows, &mut grid.columns);
        }
        for headings in [&mut grid.rows, &mut grid.columns] {
            for _ in 0..SHUFFLES {
                random.shuffle(headings);
                if !headings.is_sorted() && !headings.iter().rev().is_sorted() {
                    break;
                }
            }
        }
        grid
    }

    /// So many different grids, each proved. The first are the same however many there are.
    pub fn several(total: usize, side: usize, count: usize, seed: u64) -> Result<Vec<Self>> {
        let (random, mut seen) = (&mut Random::new(seed, "grids"), HashSet::new());
        let too_few = || {
            Error::failure("force-too-few")
                .with("total", total)
                .with("count", count)
                .about(Field::TOTAL)
                .advise("force-larger-total")
        };
        let next = |_| {
            let mut tried = (0..MOST_REPEATS).map(|_| Self::new(total, side, random));
            tried.find(|grid| seen.insert(grid.cells())).ok_or_else(too_few)?.proved(total)
        };
        (0..count).map(next).collect()
    }

    /// Every ringing takes each heading once, so one sum speaks for them all.
    fn proved(self, total: usize) -> Result<Self> {
        (self.total() == total && self.is_spread_from(1))
            .then_some(self)
            .ok_or_else(|| Error::bug("a grid misses its total"))
    }

    pub fn total(&self) -> usize {
        self.rows.iter().chain(&self.columns).sum()
    }

    pub fn cells(&self) -> Vec<Vec<usize>> {
        self.rows
            .iter()
            .map(|row| self.columns.iter().map(|column| row + column).collect())
            .collect()
    }

    fn heading(&mut self, index: usize) -> &mut usize {
        let side = self.rows.len();
        if index < side { &mut self.rows[index] } else { &mut self.columns[index - side] }
    }

    fn is_spread_from(&self, floor: usize) -> bool {
        let mut cells = self.cells().concat();
        cells.sort_unstable();
        cells[0] >= floor && cells.is_sorted_by(|a, b| a < b)
    }

    /// How many pairs of lines are one apart all along, which the eye picks out.
    fn runs(&self) -> usize {
        [&self.rows, &self.columns]
            .iter()
            .map(|all| all.iter().filter(|&&it| all.contains(&(it + 1))).count())
            .sum()
    }
}
