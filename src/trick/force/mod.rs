//! The forced total: a grid that is an addition table, so that any ringing gives one sum.

mod act;
mod drawing;
mod grid;

use super::prelude::*;
use crate::request::choices::fields::fields;
use crate::request::choices::kind::Type;
use crate::request::choices::target::role::*;
use grid::least_total;

const USUAL_TOTAL: usize = 100;
const MOST_TOTAL: u64 = 1_000_000;

fields! {
    "forcing" {
        /// The total to foretell, from 15 to 1,000,000
        TOTAL "total" "N" Type::NUMBER, CHOICES;
    }
}

pub const LISTING: Listing = Listing {
    fields: FIELDS,
    shares: &[Field::GRID],
    examples: include_str!("../../../templates/force/examples.txt"),
    varies: true,
    fits_a_pocket: true,
    usual,
    needs_a_crib: |_| true,
    ..Listing::new("force", "the lucky total", Force::PARTS, prepare)
};

#[derive(Clone, Copy)]
struct Force {
    total: usize,
    side: usize,
}

/// Near its least total, a grid is a run of numbers, which gives it away.
fn best_side(total: usize) -> usize {
    [5, 4].into_iter().find(|&side| total >= 2 * least_total(side)).unwrap_or(3)
}

fn total(request: &Request) -> Result<usize> {
    Ok(request
        .within(Field::TOTAL, least_total(3) as u64..=MOST_TOTAL, USUAL_TOTAL as u64)?
        .unwrap_or(USUAL_TOTAL))
}

fn usual(request: &Request, _: Target, field: Field) -> Option<String> {
    match field {
        Field::TOTAL => Some(USUAL_TOTAL.to_string()),
        Field::GRID => Some(best_side(total(request).ok()?).to_string()),
        _ => None,
    }
}

fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let (request, total) = (inputs.request, total(inputs.request)?);
    let side =
        request.within(Field::GRID, 3..=6, best_side(total) as u64)?.unwrap_or(best_side(total));
    let least = least_total(side);
    if total < least {
        let error = Error::refusal("force-too-small")
            .with("side", side)
            .with("total", total)
            .with("least", least);
        return Err(error
            .about(Field::GRID)
            .advise(Hint::omit(Field::GRID))
            .advise(Hint::set(Field::TOTAL, least)));
    }
    Ok((Box::new(Force { total, side }), format!("force-{total}")))
}
