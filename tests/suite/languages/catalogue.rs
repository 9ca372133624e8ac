//! The catalogue agrees with the code, and each language with British English.

use std::collections::BTreeSet;

use cardgen::Language;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use super::source::{Message, files, in_folder, messages, text_of};
use super::translations;

/// What any message about a deck or a secret may choose by, or use to inflect a word.
const AMBIENT: [&str; 11] = [
    "look",
    "subject",
    "gender",
    "ink",
    "paper",
    "level",
    "corner",
    "forms",
    "colour",
    "shape",
    "key-count",
];
/// Ids that are made from the table of fields, whose own tests cover them.
const BUILT: [&str; 3] = ["field-", "value-", "group-"];
/// What comes just before an id in the code.
const CALLS: [&str; 8] = [
    ".say(",
    ".say_where(",
    ".advise(",
    "Message::new(",
    "Diagnostic::new(",
    "Hint::new(",
    "Error::failure(",
    "Error::refusal(",
];

/// Each string literal that has the form of an id, and whether it is plainly used as one.
fn literals() -> BTreeSet<(String, bool)> {
    let mut literals = BTreeSet::new();
    let paths = ["src", "templates", "web"].into_iter().flat_map(files);
    let is_a_test = |path: &str| path.contains("/tests") || path.ends_with(".lock");
    for path in
        paths.filter(|path| !is_a_test(&path.to_string_lossy()[env!("CARGO_MANIFEST_DIR").len()..]))
    {
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for pair in code.split('"').collect::<Vec<_>>().windows(2) {
            let in_an_id =
                |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
            if pair[1].starts_with(char::is_alphabetic) && pair[1].chars().all(in_an_id) {
                let called = CALLS.iter().any(|call| pair[0].trim_end().ends_with(call));
                literals.insert((pair[1].into(), called));
            }
        }
    }
    literals
}

#[test]
fn every_message_that_is_used_exists() {
    let (defined, literals) = (messages("en-GB"), literals());
    let topics: BTreeSet<&str> = defined.values().map(|message| message.topic.as_str()).collect();
    // An id may also be chosen first and said later. Then it is known by its topic.
    let has_a_topic = |text: &str| {
        let is_an_option = defined.contains_key(&format!("field-{text}"));
        let is_another_name = [
            "stacking-order",
            "phrase-card",
            "value-type",
            "list-item",
            "table-cell",
            "table-properties",
            "table-row",
        ]
        .contains(&text);
        text.split_once('-').is_some_and(|(topic, _)| topics.contains(topic))
            && !is_an_option
            && !is_another_name
            && !text.ends_with('-')
    };
    let used: Vec<_> =
        literals.iter().filter(|(text, called)| *called || has_a_topic(text)).collect();
    assert!(used.len() > 500);
    let missing: Vec<_> = used.iter().filter(|(id, _)| !defined.contains_key(id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_message_that_exists_is_used() {
    let defined = messages("en-GB");
    let mut used: BTreeSet<String> = literals().into_iter().map(|(text, _)| text).collect();
    used.extend(defined.values().flat_map(|message| message.references.clone()));
    let templates =
        files("templates/kit/act").into_iter().map(|path| std::fs::read_to_string(path).unwrap());
    // Each act has its own version of these.
    for template in templates.chain([r#"own("name")"#.into()]) {
        for rest in template.split("own(\"").skip(1).filter_map(|call| call.split('"').next()) {
            used.extend(
                cardgen::Field::TRICK.choices().iter().map(|trick| format!("{trick}-{rest}")),
            );
        }
    }
    let is_used = |id: &str| {
        used.contains(id.trim_end_matches(".answer"))
            || BUILT.iter().any(|start| id.starts_with(start))
    };
    let unused: Vec<_> = defined.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_message_is_in_the_file_that_its_id_names_and_can_reach_what_it_refers_to() {
    for tag in Language::all().map(Language::tag) {
        let lists = files(format!("locales/{tag}")).into_iter();
        let lists = Vec::from_iter(lists.filter(|path| path.extension().unwrap() == "txt"));
        let names: BTreeSet<_> = lists.iter().map(|path| path.file_name()).collect();
        assert_eq!(names.len(), lists.len(), "two lists of {tag} have one name");

        let all = messages(tag);
        for (id, Message { topic, references, .. }) in &all {
            assert!(topic == "grammar" || id.split('-').next() == Some(topic), "{id} in {tag}");
            for other in references {
                let in_reach = |other: &Message| other.topic == *topic || other.topic == "grammar";
                assert!(all.get(other).is_some_and(in_reach), "{id} in {tag} refers to {other}");
            }
        }
    }
}

/// Fails unless the text is well-formed, which a bare `&` or `<` is not.
fn tags_in(id: &str, text: &str) -> BTreeSet<String> {
    let xml = format!("<message>{text}</message>");
    let tree = roxmltree::Document::parse(&xml).unwrap_or_else(|why| panic!("{id}: {why}"));
    let tags = tree.root_element().descendants().skip(1).filter(|node| node.is_element());
    let name = |tag: roxmltree::Node| {
        let name = tag.tag_name().name();
        assert!(
            ["b", "i", "sup", "sub", "bdi"].contains(&name) && tag.attributes().len() == 0,
            "{id}"
        );
        name.to_owned()
    };
    tags.map(name).collect()
}

#[test]
fn every_message_is_well_formed_and_has_only_the_tags_of_running_text() {
    for (id, message) in Language::all().flat_map(|language| messages(language.tag())) {
        tags_in(&id, &message.text);
        // Many messages are also printed as plain text, where an entity would show.
        assert!(!message.text.contains('&'), "{id}");
    }
}

#[test]
fn each_language_has_the_variables_and_the_markup_of_british_english() {
    let british = messages("en-GB");
    let own_variables = |names: &BTreeSet<String>| -> BTreeSet<String> {
        names.iter().filter(|name| !AMBIENT.contains(&name.as_str())).cloned().collect()
    };
    for tag in Language::all().map(Language::tag).filter(|tag| *tag != "en-GB") {
        let (all, own) = (messages(tag), in_folder(&format!("locales/{tag}")));
        let referred_to: BTreeSet<_> =
            all.values().flat_map(|message| &message.references).collect();
        for (id, message) in &own {
            let Some(model) = british.get(id).map(|model| model.expanded(&british)) else {
                let is_a_form = referred_to.contains(id) || id.starts_with("number-in-words.");
                assert!(is_a_form, "{id} in {tag} is never used");
                continue;
            };
            let message = message.expanded(&all);
            assert_eq!(
                own_variables(&message.printed),
                own_variables(&model.printed),
                "{id} in {tag}"
            );
            let mut given = &model.printed | &model.chosen_by;
            // Every list is given its length, which British English does not need.
            given.extend(["join-and", "join-or"].contains(&id.as_str()).then(|| "count".into()));
            assert!(own_variables(&message.chosen_by).is_subset(&given), "{id} in {tag}");
            assert_eq!(tags_in(id, &message.text), tags_in(id, &model.text), "{id} in {tag}");
        }
        let is_a_form = |id: &str| british.values().any(|model| model.references.contains(id));
        let lost: Vec<_> =
            british.keys().filter(|id| !all.contains_key(*id) && !is_a_form(id)).collect();
        assert!(lost.is_empty(), "{tag} lacks {lost:?}");
    }
}

#[test]
fn a_translation_has_every_message_and_every_list_of_its_own() {
    let british = messages("en-GB");
    let is_a_form = |id: &str| british.values().any(|model| model.references.contains(id));
    let names = |tag: &str| -> BTreeSet<_> {
        let paths = files(format!("locales/{tag}"));
        paths.iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect()
    };
    let words = |text: &str| -> Vec<String> {
        let words = text.split_whitespace().filter(|word| word.starts_with(char::is_lowercase));
        words.map(String::from).collect()
    };
    for tag in translations() {
        assert_eq!(Vec::from_iter(&names("en-GB") - &names(tag)), ["curriculum.ftl"], "{tag}");
        let own = in_folder(&format!("locales/{tag}"));
        let is_lacking = |(id, model): &(&String, &Message)| match own.get(*id) {
            Some(message) => {
                words(&model.text).len() > 3 && words(&model.text) == words(&message.text)
            }
            None => model.topic != "curriculum" && !(id.contains('.') && is_a_form(id)),
        };
        let lacking: Vec<_> = british.iter().filter(is_lacking).map(|(id, _)| id).collect();
        assert!(lacking.is_empty(), "{tag} has only English for {lacking:?}");
    }
}

#[test]
fn every_typeface_has_the_letters_of_every_language_and_the_usual_one_has_all_else() {
    let fonts = files("fonts");
    let lacking = |name: &str, wanted: &BTreeSet<char>| -> String {
        let path = fonts.iter().find(|path| path.ends_with(format!("{name}.ttf"))).unwrap();
        let bytes = std::fs::read(path).unwrap();
        let map = FontRef::new(&bytes).unwrap().charmap();
        let has = |character: char| map.map(character).is_some();
        wanted.iter().filter(|&&it| !has(it) && !it.nfd().all(has)).collect()
    };
    let in_english: BTreeSet<char> = text_of("en-GB").chars().collect();
    for tag in translations() {
        let added = &text_of(tag).chars().collect() - &in_english;
        for name in ["Regular", "Semibold", "It"] {
            assert_eq!(lacking(&format!("SourceSans3-{name}"), &added), "", "{tag}");
        }
        // Raised letters, as in 1ᵉʳ, come from the usual typeface.
        let letters =
            added.into_iter().filter(|it| it.is_alphabetic() && *it < '\u{250}').collect();
        for name in [
            "AtkinsonHyperlegibleNext-Regular",
            "AtkinsonHyperlegibleNext-Bold",
            "AtkinsonHyperlegibleNext-Italic",
            "DMSerifDisplay-Regular",
            "Fredoka-SemiBold",
            "Jost-Medium",
        ] {
            assert_eq!(lacking(name, &letters), "", "{name} in {tag}");
        }
    }
}

#[test]
fn american_english_overrides_only_what_differs() {
    let british = messages("en-GB");
    let words = |message: &Message| message.text.split_whitespace().collect::<Vec<_>>().join(" ");
    let own = in_folder("locales/en-US");
    let differs = |id: &String| {
        let parts = own.iter().filter(|(part, _)| part.split('.').next() == Some(id));
        parts.into_iter().any(|(part, message)| words(message) != words(&british[part]))
    };
    // This only changes the order of a date's variables.
    let reordered = ["dialogue-found-birthday"];
    let copies: Vec<_> = own.keys().filter(|id| !id.contains('.') && !differs(id)).collect();
    assert_eq!(copies, reordered);
}
