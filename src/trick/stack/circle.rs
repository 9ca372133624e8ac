//! Circles of marks in which every run of some length occurs once.

use std::collections::HashSet;

use crate::prelude::*;

/// The marks, from the top of the pack. 1 is for the kind that stands.
#[derive(Clone)]
pub struct Circle(pub Vec<u8>);

impl Circle {
    /// For three to five spectators. That for five is the published one.
    pub fn new(spectators: usize) -> Self {
        let (tap, mut marks) = (if spectators == 5 { 2 } else { 1 }, vec![0; spectators]);
        for start in 0..(1 << spectators) - spectators {
            // The sum alone would never reach the run of noughts, nor leave it.
            let is_by_the_noughts = !marks[start + 1..].contains(&1);
            marks.push(marks[start] ^ marks[start + tap] ^ u8::from(is_by_the_noughts));
        }
        Self(marks)
    }

    pub fn proved(self) -> Result<Self> {
        let runs = HashSet::<_>::from_iter((0..self.0.len()).map(|start| self.run(start)));
        (runs.len() == self.0.len())
            .then_some(self)
            .ok_or_else(|| Error::bug("two cuts look alike"))
    }

    pub fn spectators(&self) -> usize {
        self.0.len().ilog2() as usize
    }

    /// The cards that are taken after a cut.
    pub fn taken(&self, start: usize) -> Vec<usize> {
        (start..start + self.spectators()).map(|place| place % self.0.len()).collect()
    }

    /// Their marks, in digits.
    pub fn run(&self, start: usize) -> String {
        self.taken(start).into_iter().map(|place| self.0[place].to_string()).collect()
    }

    pub fn written(&self) -> String {
        self.0.iter().map(u8::to_string).collect()
    }

    /// Another that is as good: started elsewhere, and perhaps read backwards.
    pub fn varied(mut self, random: &mut Random) -> Self {
        if random.below(2) == 0 {
            self.0.reverse();
        }
        let start = random.below(self.0.len());
        self.0.rotate_left(start);
        self
    }
}
