//! What the documents for young readers need to know of a deck.

use crate::options::Level;
use crate::trick::guess::prose::{Example, Narrator, Working};

/// More dots than this are a chore to count.
const MOST_DOTS: u32 = 64;

impl Narrator {
    pub fn is_for_beginners(&self) -> bool {
        self.options.level == Level::Starter
    }

    pub fn has_dots(&self) -> bool {
        self.is_for_beginners() && self.max <= MOST_DOTS && self.deck.profile().has_plain_keys()
    }

    /// Keys that are multiplied are not so many things to be counted.
    pub fn has_dots_for_keys(&self) -> bool {
        self.has_dots() && self.adds()
    }

    /// How many columns the numbered list can take, with a picture beside each entry that has one.
    pub fn picture_columns(&self) -> u32 {
        let columns = self.list_columns();
        if self.deck.labels().have_thumbnails() {
            (columns * 3).div_ceil(4).min(4)
        } else {
            columns
        }
    }

    /// Small secrets with keys to combine, the most instructive first.
    pub fn worked_examples(&self) -> Vec<u32> {
        let all = (1..=self.max.min(MOST_DOTS)).map(|secret| self.working(secret));
        let mut combined: Vec<Working> = all.filter(|w| w.keys.len() > 1).collect();
        let main = self.example(Example::Main).secret;
        combined.sort_by_key(|w| (std::cmp::Reverse(w.interest()), w.secret.abs_diff(main)));
        combined.iter().map(|w| w.secret).collect()
    }

    /// The heaps of dots that make a secret, each with its number of rows. A key that is counted
    /// twice has two heaps, and keys that are multiplied make one array.
    pub fn heaps(&self, w: &Working) -> Vec<(u32, u32)> {
        if !self.adds() {
            return vec![(w.secret, w.keys.first().copied().unwrap_or(1))];
        }
        let keyed = w.yeses().into_iter().filter(|reply| reply.value > 0);
        let heaps = keyed.flat_map(|reply| match self.has_colour_digits() {
            true => vec![(reply.card, 2); reply.group + 1],
            false => vec![(reply.value, 2)],
        });
        heaps.collect()
    }
}
