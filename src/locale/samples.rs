//! Scraps of Polish and French, model-made, for testing that the messages can be translated well.

use super::language::File;

const fn file(language: &'static str, name: &'static str, text: &'static str) -> File {
    File { language, name, text }
}

macro_rules! samples {
    ($($language:literal: $($name:literal)*;)*) => {&[$($(
        file($language, $name, include_str!(concat!("../../tests/data/", $language, "/", $name))),
    )*)*]};
}

pub const FILES: &[File] = samples! {
    "pl": "animals.txt" "card.ftl" "grammar.ftl" "handout.ftl" "language.ftl" "where.ftl";
    "fr": "animals.txt" "card.ftl" "dialogue.ftl" "grammar.ftl" "handout.ftl";
};
