//! Turns the options that shape the output into the library's `Options`.

use std::path::Path;

use super::conflicts;
use super::flags::*;
use super::inputs::Inputs;
use super::target::{Pack, Target};
use crate::basics::limits::MAX_PICTURE_BYTES;
use crate::basics::names;
use crate::error::{Error, Result};
use crate::graphics::geom::Length;
use crate::graphics::picture::Picture;
use crate::layout::sheet::perforations;
use crate::list::Purpose;
use crate::options::{Back, Layout, Options};
use crate::part::Part;

const BACKS: &[(&str, Back)] =
    &[("none", Back::None), ("pattern", Back::Pattern), ("marked", Back::Marked)];

/// `can_be_marked` says whether the cards have keys for a marked back to tell.
pub fn options(inputs: &mut Inputs, can_be_marked: bool) -> Result<Options> {
    let given = inputs.given;
    let defaults = Options::default();
    let chosen_size = given.text(CARD_SIZE)?.is_some_and(|size| !size.eq_ignore_ascii_case("auto"));
    let mut options = Options {
        card_size: if chosen_size { given.parsed(CARD_SIZE)? } else { None },
        order: given.parsed(ORDER)?,
        key: given.parsed(KEY)?.unwrap_or_default(),
        back: Back::None,
        ink: given.parsed(INK)?.unwrap_or_default(),
        title: given.text(TITLE)?.map(String::from),
        lang: defaults.lang,
        fonts: inputs.fonts.clone(),
        paper: standing(inputs, PAPER, "CARDGEN_PAPER", str::parse)?.unwrap_or_default(),
        layout: given.parsed(LAYOUT)?.unwrap_or_default(),
        margin: given.parsed(MARGIN)?.unwrap_or(defaults.margin),
        gap: given.parsed(GAP)?.unwrap_or_default(),
        bleed: given.parsed(BLEED)?.unwrap_or_default(),
        marks: given.parsed(MARKS)?.unwrap_or_default(),
        duplex: given.parsed(DUPLEX)?,
        back_offset: defaults.back_offset,
        stock: given.parsed(STOCK)?,
        shop: given.parsed(SHOP)?,
        copies: given.count(COPIES)?.unwrap_or(1),
        sets: given.count(SETS)?.unwrap_or(1),
        roster: given
            .path(ROSTER)
            .map(|path| inputs.list(path, Purpose::Roster))
            .transpose()?
            .unwrap_or_default(),
        level: given.parsed(LEVEL)?.unwrap_or_default(),
        seed: given.number(SEED)?.unwrap_or(defaults.seed),
    };
    if let Some(stock) = perforations(&options) {
        options.paper = stock.paper;
    }

    let asks_for_two_sides =
        options.duplex.is_some() || options.shop.is_some() || options.layout == Layout::Fold;
    let needs_backs = given.target.is_a_prop() || given.target == Target::Pack(Pack::Match);
    options.back = match given.path(BACK) {
        Some(choice) => back(inputs, choice)?,
        None if given.target.is_a_prop() && can_be_marked => Back::Marked,
        None if needs_backs || (asks_for_two_sides && given.target.takes(BACK)) => Back::Pattern,
        None => Back::None,
    };
    conflicts::of_layout(given, &options)?;
    let is_calibration = matches!(given.target, Target::Print(_, Part::Calibration));
    if is_calibration
        || (options.has_backs() && options.layout == Layout::Sheet && options.shop.is_none())
    {
        options.back_offset =
            standing(inputs, BACK_OFFSET, "CARDGEN_BACK_OFFSET", offset)?.unwrap_or_default();
    }
    options.checked()
}

/// An option, or failing that the user's standing choice in the environment.
fn standing<T>(
    inputs: &Inputs,
    flag: Flag,
    variable: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    if let Some(text) = inputs.given.text(flag)? {
        return parse(text).map(Some).map_err(|error| error.within(flag.to_string()));
    }
    let value = std::env::var_os(variable)
        .filter(|value| !value.is_empty() && inputs.given.target.takes(flag));
    value
        .map(|value| parse(&value.to_string_lossy()).map_err(|error| error.within(variable)))
        .transpose()
}

fn offset(text: &str) -> Result<(Length, Length)> {
    Length::pair(text, &[',']).unwrap_or_else(|| {
        Err(Error::usage(format!("'{}' is not two lengths", text.escape_debug()))
            .hint("give how far right, then how far down, such as 1mm,-0.5mm"))
    })
}

fn back(inputs: &mut Inputs, choice: &Path) -> Result<Back> {
    let named = names::find("back", &choice.to_string_lossy(), BACKS);
    let looks_like_a_file =
        choice.extension().is_some() || choice.components().count() > 1 || choice.is_file();
    match named {
        Err(_) if looks_like_a_file => inputs
            .load(choice, MAX_PICTURE_BYTES, |bytes| Picture::decode(&bytes))
            .map(Back::Picture),
        named => named.map_err(|error| error.hint("or name a picture file")),
    }
}
