//! Options that apply to the command, but that the other options leave with nothing to do.

use super::flags::*;
use super::given::Given;
use super::target::Target;
use crate::error::{Error, Result};
use crate::layout::sheet::perforations;
use crate::options::{Layout, Marks, Options};
use crate::part::Part;

/// Refuses any of `flags` that was given, since `cause` rules it out.
pub fn rule_out(
    given: &Given,
    flags: &[Flag],
    cause: impl std::fmt::Display,
    why: &str,
) -> Result<()> {
    match flags.iter().find(|&&flag| given.has(flag)) {
        Some(flag) => Err(Error::usage(format!("{flag} does not go with {cause}"))
            .hint(format!("{why}: leave one of them out"))),
        None => Ok(()),
    }
}

fn needs(given: &Given, flag: Flag, met: bool, what: &str, hint: &str) -> Result<()> {
    match given.has(flag) && !met {
        true => Err(Error::usage(format!("{flag} has nothing to do without {what}")).hint(hint)),
        false => Ok(()),
    }
}

/// Among the options that choose a deck.
pub fn of_deck(given: &Given) -> Result<()> {
    if given.has(KEYS) {
        rule_out(given, &[SCHEME, COLOUR], KEYS, "your keys are a scheme of their own")?;
    }
    let sources = [THEME, PICTURES, WORDS];
    for (index, &source) in sources.iter().enumerate().filter(|(_, source)| given.has(**source)) {
        rule_out(given, &sources[index + 1..], source, "a deck shows one kind of thing")?;
        rule_out(given, &[MAX], source, "the length of the list sets the range")?;
    }
    needs(
        given,
        COLUMN,
        given.has(WORDS) || given.has(ROSTER),
        "a list",
        "name the file with --words or --roster",
    )?;
    let sets_questions =
        given.target.takes(ROSTER) && !matches!(given.target, Target::Print(_, Part::Cards));
    let fills_in = matches!(given.target, Target::Print(_, Part::BlankCards));
    if given.has(LEVEL) && !sets_questions && !fills_in {
        rule_out(
            given,
            &[MAX, THEME, PICTURES, WORDS],
            LEVEL,
            "here the level only chooses the range",
        )?;
    }
    Ok(())
}

/// Among the options that shape the output.
pub fn of_layout(given: &Given, options: &Options) -> Result<()> {
    if given.has(ROSTER) {
        rule_out(given, &[SETS, COPIES], ROSTER, "the roster says how many")?;
    }
    if !given.target.takes(LAYOUT) && !matches!(given.target, Target::Print(_, Part::Display)) {
        return Ok(());
    }
    // A pack's other parts still need paper.
    let paper: &[Flag] =
        if matches!(given.target, Target::Pack(_)) { &[] } else { &[PAPER, MARGIN] };
    let marks: &[Flag] = if options.marks == Marks::None { &[] } else { &[MARKS] };
    let sheet_only = [paper, marks, &[GAP, DUPLEX, BACK_OFFSET, STOCK]].concat();
    if given.has(SHOP) {
        let layout: &[Flag] = if options.layout == Layout::Single { &[] } else { &[LAYOUT] };
        rule_out(
            given,
            &[&sheet_only[..], layout, &[BLEED, DPI]].concat(),
            SHOP,
            "the shop's template settles that",
        )?;
    }
    if options.layout == Layout::Single {
        rule_out(
            given,
            &sheet_only,
            "--layout single",
            "each page is just a card, with no sheet round it",
        )?;
    }
    if options.layout == Layout::Fold {
        rule_out(
            given,
            &[DUPLEX, BACK_OFFSET],
            "--layout fold",
            "folded cards are printed on one side",
        )?;
    }
    if let Some(stock) = perforations(options) {
        let other_paper = given.parsed(PAPER)?.is_some_and(|paper| stock.paper != paper);
        let other_card = options.card_size.is_some_and(|card| card.size() != stock.card.size());
        let differing =
            [(PAPER, other_paper), (CARD_SIZE, other_card)].into_iter().filter(|pair| pair.1);
        let fixed: Vec<Flag> = differing
            .map(|pair| pair.0)
            .chain([GAP, MARGIN])
            .chain(marks.iter().copied())
            .collect();
        rule_out(given, &fixed, STOCK, "the perforations settle that")?;
    }
    if given.has(ROSTER) {
        let folded: &[Flag] = if options.layout == Layout::Fold { &[LAYOUT] } else { &[] };
        rule_out(
            given,
            &[&[BACK, DUPLEX, SHOP], folded].concat(),
            ROSTER,
            "pupils' cards are printed on one side of plain sheets",
        )?;
    }
    for flag in [DUPLEX, BACK_OFFSET] {
        needs(given, flag, options.has_backs(), "backs", "add --back pattern, or leave it out")?;
    }

    needs(given, SEED, options.is_shuffled(), "shuffling", "add --order shuffled, or leave it out")
}
