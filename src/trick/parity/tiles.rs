//! A square of tiles, and its odd lines.

use crate::prelude::*;

/// Rows, with 1 for dark.
#[derive(Clone)]
pub struct Tiles(pub Vec<Vec<u8>>);

impl Tiles {
    /// A random square, with the row and column that make every line even and bring it to `full`.
    pub fn even(full: usize, random: &mut Random) -> Self {
        // Half are dark, so that no example is a blank.
        let mut laid = Vec::from_iter((0..(full - 1).pow(2)).map(|index| (index % 2) as u8));
        random.shuffle(&mut laid);
        let evened = |row: &[u8]| [row, &[row.iter().sum::<u8>() % 2]].concat();
        let mut rows = Vec::from_iter(laid.chunks(full - 1).map(evened));
        rows.push(
            (0..full).map(|column| rows.iter().map(|row| row[column]).sum::<u8>() % 2).collect(),
        );
        Self(rows)
    }

    pub fn turned(&self, (row, column): (usize, usize)) -> Self {
        let mut tiles = self.clone();
        tiles.0[row][column] ^= 1;
        tiles
    }

    fn odd_lines(&self) -> [Vec<usize>; 2] {
        let all = 0..self.0.len();
        let odd = |at: &dyn Fn(usize, usize) -> u8| {
            all.clone()
                .filter(|&line| all.clone().map(|along| at(line, along)).sum::<u8>() % 2 == 1)
                .collect()
        };
        [odd(&|row, column| self.0[row][column]), odd(&|column, row| self.0[row][column])]
    }

    /// Turns each tile. What a turn does to the lines is the same for every pattern.
    pub fn prove(&self) -> Result<()> {
        let full = self.0.len();
        let is_found =
            |(row, column)| self.turned((row, column)).odd_lines() == [vec![row], vec![column]];
        let all_are_found =
            (0..full * full).map(|index| (index / full, index % full)).all(is_found);
        all_are_found.then_some(()).ok_or_else(|| Error::bug("a turned tile is not found"))
    }

    /// As a drawing's `rows`. The added tiles may be replaced by `added`.
    pub fn written(&self, added: Option<&str>) -> String {
        let last = self.0.len() - 1;
        let tile = |row, column, dark: &u8| {
            added.filter(|_| row == last || column == last).map_or(dark.to_string(), Into::into)
        };
        let rows = self.0.iter().enumerate().map(|(row, tiles)| {
            String::from_iter(
                tiles.iter().enumerate().map(|(column, dark)| tile(row, column, dark)),
            )
        });
        Vec::from_iter(rows).join(" ").trim_end().into()
    }
}

/// The ways to choose `some` of `all`.
pub fn choose(all: usize, some: usize) -> usize {
    (0..some).fold(1, |ways, taken| ways * (all - taken) / (taken + 1))
}

/// Four turns at the corners of one show nothing, and any three of those look like the fourth.
pub fn rectangles(full: usize) -> usize {
    choose(full, 2).pow(2)
}
