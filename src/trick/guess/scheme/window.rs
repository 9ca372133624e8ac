//! Window cards: binary cards with holes, stacked over a card of all the numbers.

use super::base::Base;
use super::{Card, Notation, Profile, Rule, Scheme};
use crate::trick::prelude::*;

const LARGEST_MAX: u32 = 63;

pub struct Window;

impl Scheme for Window {
    fn name(&self) -> String {
        "window".into()
    }

    fn default_max(&self) -> u32 {
        LARGEST_MAX
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        if max > LARGEST_MAX {
            return Err(Error::refusal("deck-too-many-windows")
                .with("most", LARGEST_MAX)
                .about(Field::MAX)
                .advise(Hint::set(Field::MAX, LARGEST_MAX)));
        }
        Base(2).cards(max)
    }

    fn rule(&self) -> Rule {
        Rule::Overlay
    }

    fn profile(&self) -> Profile {
        Profile::new("window", Notation::Places(2), [15, LARGEST_MAX])
    }
}

/// The grid of cells, numbered from 0 in reading order, that the windows open on to.
#[derive(Clone, Copy, Debug)]
pub struct Stencil {
    pub columns: u32,
    pub rows: u32,
}

impl Stencil {
    pub fn for_cards(count: usize) -> Self {
        let bits = count as u32;
        Self { columns: 1 << bits.div_ceil(2), rows: 1 << (bits / 2) }
    }

    pub fn cells(self) -> std::ops::Range<u32> {
        0..self.columns * self.rows
    }

    /// Whether the card with this key lets `cell` show. A half turn reverses reading order.
    pub fn is_open(self, key: u32, upright: bool, cell: u32) -> bool {
        let cell = if upright { cell } else { self.cells().end - 1 - cell };
        cell & key != 0
    }
}
