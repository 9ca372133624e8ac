//! The fields that choose the pairs and the phrase.

use crate::request::choices::exclusions::Rules;
use crate::request::choices::fields::fields;
use crate::request::choices::kind::Type;
use crate::request::choices::target::role::*;
use crate::trick::prelude::*;

/// Those of the published trick.
pub const USUAL_PAIRS: u64 = 5;
pub const SUGGESTIONS: u32 = 10;

fields! {
    "matching" {
        /// The number of pairs, from 2 to 26
        PAIRS "pairs" "P" Type::NUMBER, CHOICES;
        /// The phrase to spell; put / between steps of several words
        PHRASE "phrase" "TEXT" Type::TEXT, CHOICES;
        /// How many phrases (10 by default)
        COUNT "count" "K" Type::NUMBER, 0;
        /// A name, two names or an occasion to work in
        WITH "with" "WORD" Type::TEXT.in_series(), 0;
    }
}

pub fn rules(rules: &mut Rules) {
    for source in [Field::PICTURES, Field::WORDS] {
        rules.rule_out(&[Field::PAIRS], source, "request-list-sets-pairs");
    }
    if !rules.target.plays(CLASS | TICKETS | WORDED) {
        rules.have_no_use_for(&[Field::LEVEL]);
    }
}

pub fn usual(request: &Request, _: Target, field: Field) -> Option<String> {
    match field {
        Field::PAIRS if !request.has(Field::PHRASE) => Some(USUAL_PAIRS.to_string()),
        Field::COUNT => Some(SUGGESTIONS.to_string()),
        _ => None,
    }
}
