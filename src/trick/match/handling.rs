//! The handling, card by card. It knows nothing of the letter-count rule, so it can test it.

use super::Pairs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// Which pair it belongs to, from 0: A and a are 0, B and b are 1.
    pub pair: usize,
    /// Whether it began in the lower half of the stack: a rather than A.
    pub second: bool,
}

/// The left pile lies face down. The right pile is the one turned face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// All the cards in one face-down stack, before the split.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet(Vec<Card>);

impl Packet {
    /// ABCDEabcde, from the top.
    pub fn stacked(pairs: Pairs) -> Self {
        let half = |second| (0..pairs.get()).map(move |pair| Card { pair, second });
        Self(half(false).chain(half(true)).collect())
    }

    /// Top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// Moves the top `depth` cards to the bottom.
    pub fn cut(&mut self, depth: usize) {
        let depth = depth % self.0.len();
        self.0.rotate_left(depth);
    }

    /// Lays the top half on the left, and turns the rest face up on the right.
    pub fn split(&self) -> Piles {
        let (top, bottom) = self.cards().split_at(self.0.len() / 2);
        let turned = bottom.iter().rev().copied().collect();
        Piles { piles: [top.to_vec(), turned], aside: Vec::new() }
    }
}

/// The two piles, and the pairs set aside so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piles {
    piles: [Vec<Card>; 2],
    aside: Vec<[Card; 2]>,
}

impl Piles {
    /// Top first.
    pub fn pile(&self, side: Side) -> &[Card] {
        &self.piles[side as usize]
    }

    /// Earliest first, each with its left card first.
    pub fn pairs_set_aside(&self) -> &[[Card; 2]] {
        &self.aside
    }

    /// One letter: the top card of the chosen pile goes to its bottom.
    pub fn spell_letter(&mut self, side: Side) {
        let pile = &mut self.piles[side as usize];
        if !pile.is_empty() {
            pile.rotate_left(1);
        }
    }

    /// Sets the two top cards aside, if there are any left.
    pub fn set_aside(&mut self) {
        if self.piles.iter().all(|pile| !pile.is_empty()) {
            self.aside.push(self.piles.each_mut().map(|pile| pile.remove(0)));
        }
    }
}

#[cfg(test)]
impl Piles {
    fn after_step(&self, choices: impl IntoIterator<Item = Side>) -> Self {
        let mut table = self.clone();
        choices.into_iter().for_each(|side| table.spell_letter(side));
        table.set_aside();
        table
    }

    fn all_mates(&self) -> bool {
        self.pairs_set_aside().iter().all(|[left, right]| left.pair == right.pair)
    }
}

/// Performs the phrase several times, with different cuts and choices.
#[cfg(test)]
pub(super) fn always_matches(phrase: &super::Phrase, pairs: Pairs) -> bool {
    let mut random = crate::basics::random::Random::new(0, &phrase.to_string());
    (0..4).all(|_| {
        let mut packet = Packet::stacked(pairs);
        packet.cut(random.below(52));
        let mut table = packet.split();
        for step in phrase.steps() {
            let choices = step.letters.iter().map(|_| [Side::Left, Side::Right][random.below(2)]);
            table = table.after_step(choices);
        }
        table.pile(Side::Left).len() == 1 && table.after_step([]).all_mates()
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Side::{Left, Right};
    use super::*;
    use crate::trick::r#match::pairs::{count_works, counts_that_work};

    fn after_every_cut(pairs: Pairs) -> impl Iterator<Item = Piles> {
        (0..2 * pairs.get()).map(move |depth| {
            let mut packet = Packet::stacked(pairs);
            packet.cut(depth);
            packet.split()
        })
    }

    fn mirrored(table: &Piles) -> bool {
        let pairs = |side| table.pile(side).iter().map(|card| card.pair);
        pairs(Left).eq(pairs(Right).rev())
    }

    #[test]
    fn a_worked_example() {
        let names = |cards: &[Card]| -> String {
            let name = |card: &Card| (if card.second { b'a' } else { b'A' }) + card.pair as u8;
            cards.iter().map(|card| char::from(name(card))).collect()
        };
        let mut packet = Packet::stacked(Pairs::new(5).unwrap());
        packet.cut(12);
        assert_eq!(names(packet.cards()), "CDEabcdeAB");
        let table = packet.split().after_step([Left, Right, Right, Right]);
        assert_eq!([names(table.pile(Left)), names(table.pile(Right))], ["EabC", "cBAe"]);
        assert_eq!(names(&table.pairs_set_aside()[0]), "Dd");
    }

    #[test]
    fn every_sequence_of_choices_ends_in_matches() {
        for pairs in Pairs::all().take_while(|pairs| pairs.get() <= 5) {
            let mut tables: HashSet<Piles> = after_every_cut(pairs).collect();
            for pile in pairs.piles() {
                let mut next = HashSet::new();
                for letters in counts_that_work(pile).take(2) {
                    for bits in 0..1usize << letters {
                        let choices = (0..letters).map(|at| [Left, Right][bits >> at & 1]);
                        next.extend(tables.iter().map(|table| table.after_step(choices.clone())));
                    }
                }
                tables = next;
            }
            assert!(tables.iter().all(|table| table.after_step([]).all_mates()));
        }
    }

    /// Mirrored piles stay mirrored, so by induction one step at each size proves whole phrases.
    #[test]
    fn a_step_finds_mates_exactly_when_its_count_works() {
        for pairs in Pairs::all() {
            for table in after_every_cut(pairs) {
                assert!(mirrored(&table));
                let mut spelt_left = table;
                for left in 0..2 * pairs.get() {
                    let mut spelt = spelt_left.clone();
                    for letters in left..2 * pairs.get() {
                        let after = spelt.after_step([]);
                        assert_eq!(after.all_mates(), count_works(letters, pairs.get()));
                        assert!(!after.all_mates() || mirrored(&after));
                        spelt.spell_letter(Right);
                    }
                    spelt_left.spell_letter(Left);
                }
            }
        }
    }

    #[test]
    fn moves_on_an_empty_table_do_nothing() {
        let table = Packet::stacked(Pairs::new(2).unwrap()).split().after_step([]).after_step([]);
        assert_eq!(table.after_step([Left, Right]), table);
    }
}
