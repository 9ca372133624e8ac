//! Chooses the secrets that the prose works through.

use std::cmp::Reverse;

use super::{Narrator, Working};

/// What an example is for. Earlier ones have first pick of the secrets.
#[derive(Clone, Copy)]
pub enum Example {
    Main,
    Why,
    Second,
    Quiz,
    Puzzle,
    Exercise,
}

/// For each example in turn, how far up the range to look for it.
const PERCENTS: [u32; 6] = [82, 70, 35, 60, 93, 45];

impl Narrator {
    /// An instructive secret, and if the range allows, one that no other example has.
    pub fn example(&self, example: Example) -> Working {
        let mut taken = Vec::new();
        let mut pick = |index: usize| {
            let aim = (self.max * PERCENTS[index]).div_ceil(100).clamp(1, self.max);
            let reach = (self.max / 10).clamp(3, 8);
            let near = aim.saturating_sub(reach).max(1)..=(aim + reach).min(self.max);
            let best = near.map(|secret| self.working(secret)).max_by_key(|working| {
                // To explain the trick, a repeat is better than having nothing to combine.
                let explains = index <= Example::Why as usize && working.keys.len() > 1;
                let fresh = !taken.contains(&working.secret);
                (explains, fresh, working.interest(), Reverse(working.secret.abs_diff(aim)))
            });
            let best = best.unwrap_or_else(|| self.working(aim));
            taken.push(best.secret);
            best
        };
        (1..=example as usize).fold(pick(0), |_, index| pick(index))
    }
}
