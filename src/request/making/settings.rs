//! Turns the fields that shape the output into `Options`.

use std::path::Path;

use super::cutters;
use crate::prelude::*;
use crate::request::choices::kind::{self, BACKS};
use crate::request::choices::values::blamed;
use crate::request::input::class::{class, only};
use crate::request::input::inputs::{Class, Inputs};
use crate::request::input::pictures;

pub fn options(inputs: &mut Inputs) -> Result<Options> {
    let (request, target, usual) = (inputs.request, inputs.target, Options::default());
    let Class { roster, text_sizes, level, mix } = class(inputs)?;
    let paper = request.parsed(Field::PAPER)?.unwrap_or_else(|| request.usual_paper());
    let options = Options {
        card_size: request.read(Field::CARD_SIZE, kind::card_size)?.flatten(),
        order: request.parsed(Field::ORDER)?,
        key: request.parsed(Field::KEY)?.unwrap_or(usual.key),
        look: request.parsed(Field::LOOK)?.unwrap_or(usual.look),
        logo: request.get(Field::LOGO).map(|name| pictures::logo(inputs, name)).transpose()?,
        byline: request.get(Field::BYLINE).map(String::from),
        link: request.get(Field::LINK).map(String::from),
        ink: request.parsed(Field::INK)?.unwrap_or(usual.ink),
        title: request.get(Field::TITLE).map(String::from),
        lang: request.language(),
        fonts: inputs.fonts.clone(),
        paper,
        cut_area: cutters::area_to_keep(inputs, paper),
        layout: request.layout(),
        margin: request.parsed(Field::MARGIN)?.unwrap_or(usual.margin),
        gap: request.parsed(Field::GAP)?.unwrap_or(usual.gap),
        bleed: request.parsed(Field::BLEED)?.unwrap_or_else(|| request.usual_bleed(target)),
        marks: request.parsed(Field::MARKS)?.unwrap_or(usual.marks),
        duplex: request.parsed(Field::DUPLEX)?,
        back_offset: request.read(Field::BACK_OFFSET, kind::offset)?.unwrap_or(usual.back_offset),
        stock: request.parsed(Field::STOCK)?,
        shop: request.parsed(Field::SHOP)?,
        copies: request.read(Field::COPIES, kind::count)?.unwrap_or(usual.copies),
        sets: request.read(Field::SETS, kind::count)?.unwrap_or_else(|| request.usual_sets(target)),
        roster,
        text_sizes,
        level,
        mix,
        only: None,
        text_size: request.read(Field::TEXT_SIZE, kind::text_size)?,
        seed: request.read(Field::SEED, kind::whole_number)?.unwrap_or(usual.seed),
        back: request
            .get(Field::BACK)
            .map_or_else(|| Ok(request.usual_back(target)), |name| back(inputs, name))?,
    };
    let options = options.checked()?;
    Ok(Options { only: only(request, &options)?, ..options })
}

fn back(inputs: &mut Inputs, name: &str) -> Result<Back> {
    names::find(name, BACKS).or_else(|unknown| {
        let path = Path::new(name);
        let looks_like_a_file = path.extension().is_some() || path.components().count() > 1;
        let is_a_file = || {
            inputs
                .files
                .read(name, 0)
                .err()
                .is_none_or(|why| why.kind() == std::io::ErrorKind::FileTooLarge)
        };
        match looks_like_a_file || is_a_file() {
            true => pictures::back(inputs, name).map(Back::Picture),
            false => Err(blamed(unknown.advise("name-or-picture"), Field::BACK)),
        }
    })
}
