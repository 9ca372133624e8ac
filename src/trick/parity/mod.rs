//! The turned tile: every line is made even, so one turn shows where two odd lines cross.

mod act;
mod drawing;
mod tiles;

use super::prelude::*;
use crate::request::choices::exclusions::Rules;

const USUAL_SIDE: usize = 5;

pub const LISTING: Listing = Listing {
    shares: &[Field::GRID],
    examples: include_str!("../../../templates/parity/examples.txt"),
    rules,
    needs_a_crib: |_| true,
    usual: |_, _, field| (field == Field::GRID).then(|| USUAL_SIDE.to_string()),
    ..Listing::new("parity", "the turned tile", Parity::PARTS, prepare)
};

struct Parity {
    /// Of the spectator's square.
    side: usize,
}

fn rules(rules: &mut Rules) {
    // A tile's back is its dark side.
    rules.have_no_use_for(&[Field::BACK]);
}

fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let side = inputs.request.within(Field::GRID, 3..=8, USUAL_SIDE as u64)?.unwrap_or(USUAL_SIDE);
    tiles::Tiles::even(side + 1, &mut Random::new(0, "proof")).prove()?;
    Ok((Box::new(Parity { side }), format!("parity-{side}x{side}")))
}
