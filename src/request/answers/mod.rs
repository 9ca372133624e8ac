//! The requests that are answered in text.

mod list_report;
pub mod text;
pub mod topics;

use super::Plan;
use super::choices::target::Question;
use super::choices::target::role::SHOWN;
use super::input::inputs::Inputs;
use super::listing::Answer;
use crate::prelude::*;
use crate::trick::REGISTRY;

const READING: &[Field] =
    &[Field::AS, Field::COLUMN, Field::WHERE, Field::SHEET, Field::ENCODING, Field::JSON];

/// Those that are no one trick's.
const SHARED: &[(Question, Answer)] = &[
    (
        Question::new("read", 0, READING, "Show what a list gives, and each row passed over")
            .of(Field::FILE),
        list_report::report,
    ),
    (
        Question::new("list", 0, &[], "List the tricks, papers, sizes and other names")
            .of(Field::TOPIC),
        topics::list,
    ),
    (Question::new("show", SHOWN, &[Field::JSON], "Print a trick's cards as text"), show),
];

impl Question {
    pub fn all() -> impl Iterator<Item = &'static (Self, Answer)> {
        SHARED.iter().chain(REGISTRY.iter().flat_map(|trick| trick.questions))
    }
}

fn show(inputs: &mut Inputs) -> Result<Plan> {
    let (listing, lang) = (inputs.request.trick(), inputs.request.language());
    let (mut facts, xml) =
        (listing.prepare)(inputs)?.0.show(&Options { lang, ..Options::default() });
    facts["trick"] = listing.name.into();
    match inputs.request.has(Field::JSON) {
        true => text::in_json("deck", &facts),
        false => Ok(Plan::of_text("deck.txt", text::worded(&xml)?)),
    }
}
