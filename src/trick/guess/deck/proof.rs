//! The proof that a deck works, by trying every secret.

use super::{Deck, Reading};
use crate::basics::limits::MAX_GROUPS;
use crate::error::{Error, Result};
use crate::trick::guess::scheme::{Card, Rule};

/// There are four suits to print marks with.
const MARK_BITS: u32 = 4;
/// The stencil has a cell for each pattern of answers, so it doubles with every card.
const MOST_WINDOW_CARDS: usize = 8;

/// A rule that returns each secret from its answers also shows that no two share a pattern.
pub fn prove(deck: &Deck) -> Result<()> {
    // Only a programmer can meet these faults, so they stay in English.
    find_fault(deck).map_err(|fault| {
        Error::new(format!("the scheme '{}' does not work: {fault}", deck.name)).hint(
            "its rule must turn the keys of the cards that hold a secret back into that secret",
        )
    })
}

fn find_fault(deck: &Deck) -> Result<(), String> {
    if deck.rule == Rule::Overlay && deck.cards.len() > MOST_WINDOW_CARDS {
        return Err(format!("at most {MOST_WINDOW_CARDS} window cards can be stacked"));
    }
    for (yeses, secret) in yeses_by_secret(deck)?.iter().zip(1..) {
        if deck.apply_rule(yeses) != Some(Reading { secret, lie: None }) {
            return Err(format!("the answers for {secret} do not lead back to it"));
        }
        if deck.rule != Rule::CorrectThenSum {
            continue;
        }
        for lie in 0..deck.cards.len() {
            let mut told: Vec<_> = yeses.iter().copied().filter(|yes| yes.0 != lie).collect();
            if told.len() == yeses.len() {
                told.push((lie, 0));
            }
            if deck.apply_rule(&told) != Some(Reading { secret, lie: Some(lie) }) {
                return Err(format!("a lie about {secret} on card {} is not caught", lie + 1));
            }
        }
    }
    Ok(())
}

/// For each secret, the cards and groups that hold it. Checks on the way that each card is sound.
fn yeses_by_secret(deck: &Deck) -> Result<Vec<Vec<(usize, usize)>>, String> {
    let most_groups = match deck.rule {
        Rule::Sum | Rule::SumModulo | Rule::Product => MAX_GROUPS,
        Rule::CorrectThenSum | Rule::Overlay => 1,
    };
    let mut yeses = vec![Vec::new(); deck.max as usize];
    for (index, card) in deck.cards.iter().enumerate() {
        let fault = |what: String| Err(format!("card {} {what}", index + 1));
        if card.groups.len() > most_groups {
            return fault(format!("has more groups than the {most_groups} that can be printed"));
        }
        if card.marks >> MARK_BITS != 0 {
            return fault(format!("has more marks than the {MARK_BITS} that can be printed"));
        }
        let is_taken = |other: &Card| other.key() == card.key();
        if card.divisor.is_some() && deck.cards[..index].iter().any(is_taken) {
            return fault("has another's key".into());
        }
        for (group_index, group) in card.groups.iter().enumerate() {
            let only_checks = group.key == 0 && deck.rule == Rule::CorrectThenSum;
            if !group.members.is_sorted() {
                return fault("has numbers out of order".into());
            }
            if group.worth.is_some() && card.group_of(group.key).is_none() {
                return fault(format!("does not show the key {}", group.key));
            }
            if group.worth.is_none() && group.members.first() != Some(&group.key) && !only_checks {
                return fault(format!(
                    "has the key {}, which is not its group's least number",
                    group.key
                ));
            }
            for &number in &group.members {
                let Some(held) = yeses.get_mut((number as usize).wrapping_sub(1)) else {
                    return fault(format!("holds {number}, which is out of range"));
                };
                if held.last().is_some_and(|&(last, _)| last == index) {
                    return fault(format!("holds {number} twice"));
                }
                held.push((index, group_index));
            }
        }
    }
    Ok(yeses)
}
