//! The variables that messages are given must be enough for grammars that English lacks.

use super::{Narrator, Section};
use crate::label::Theme;
use crate::trick::guess::deck::Deck;
use crate::trick::guess::scheme::{self, REGISTRY, Scheme};
use crate::trick::prelude::*;

fn polish() -> Language {
    Language::nearest("pl").unwrap()
}

fn french() -> Language {
    Language::nearest("fr").unwrap()
}

fn trick(deck: Deck, lang: Language) -> Narrator {
    Narrator::new(&deck, &Options { lang, ..Options::default() })
}

fn numbers(name: &str, max: u32, lang: Language) -> Narrator {
    trick(Deck::new(scheme::named(name).unwrap(), max).unwrap(), lang)
}

fn themed(theme: Theme, lang: Language) -> Narrator {
    trick(theme.deck_in(REGISTRY[0], lang).unwrap(), lang)
}

fn thinks_of(t: &Narrator, secret: u32) -> String {
    let markup = t.say("handout-thinks-of").about(t.working(secret)).to_string();
    markup.replace("<bdi>", "").replace("</bdi>", "")
}

/// Only the grammar is pinned, so that a translation can be reworded.
#[track_caller]
fn assert_has(text: String, words: &str) {
    assert!(text.replace('\u{a0}', " ").contains(words), "{text}");
}

#[test]
fn words_agree_with_the_gender_of_the_subject() {
    for (t, words) in [
        (numbers("binary", 7, polish()), "twoja liczba"),
        (themed(Theme::Months, polish()), "twój miesiąc"),
        (themed(Theme::Animals, polish()), "twoje zwierzę"),
        (numbers("binary", 7, french()), "est-il"),
        (themed(Theme::Alphabet, french()), "est-elle"),
    ] {
        assert_has(t.questions().remove(0), words);
    }
}

#[test]
fn counts_take_their_plural_case_and_gender() {
    for (max, words) in [(1, "jedną kartę"), (3, "dwie karty"), (31, "pięć kart")] {
        assert_has(numbers("binary", max, polish()).say("handout-show").text(), words);
    }
}

#[test]
fn each_entry_of_a_theme_has_its_own_grammar_and_a_users_word_has_none() {
    let animals = themed(Theme::Animals, french());
    for (secret, words) in [(10, "au crabe"), (12, "à l’éléphant"), (13, "à la girafe")] {
        assert_has(thinks_of(&animals, secret), words);
    }
    let words = Deck::labelled(REGISTRY[0], Labels::words(["crabe", "le"]).unwrap()).unwrap();
    assert_has(thinks_of(&trick(words, french()), 1), "à « crabe »");
}

#[test]
fn shapes_agree_and_lists_and_signs_are_the_languages_own() {
    let place = |t: Narrator, secret| t.say_where("handout-it-is", &t.working(secret)).text();
    assert_has(place(numbers("binary", 7, polish()), 7), "1, 2 i 4");
    assert_has(place(numbers("base3-colour", 8, polish()), 7), "w pomarańczowym kwadracie");
    assert_has(numbers("base5-colour", 24, french()).hue(3).name, "maison verte");

    assert_eq!(numbers("prime", 6, polish()).working(6).sum(), "2 · 3 = 6");
    assert_eq!([1000, 10_000].map(|n| polish().grouped(n).text()), ["1000", "10\u{a0}000"]);
    assert_eq!(polish().say("verbatim").with("text", 2.5).text(), "2,5");
    let languages = [polish(), french()];
    assert_eq!(languages.map(|lang| lang.speech(" Ha! ").text()), ["„Ha!”", "«\u{a0}Ha!\u{a0}»"]);
    assert_eq!(languages.map(|lang| lang.speech("Ha. ").text()), ["„Ha”.", "«\u{a0}Ha.\u{a0}»"]);
    assert_eq!(languages.map(|lang| lang.with_a_colon(4)), ["4:", "4\u{a0}:"]);
}

#[test]
fn no_built_in_scheme_falls_to_the_prose_for_a_library_users() {
    let keys = scheme::from_keys(&[1, 2, 3]).unwrap();
    let schemes =
        REGISTRY.iter().map(|scheme| *scheme as &dyn Scheme).chain([&keys as &dyn Scheme]);
    for scheme in schemes {
        let t = trick(Deck::new(scheme, scheme.default_max()).unwrap(), Language::default());
        let topics = t.passage(Section::Topics).to_string();
        assert_ne!(topics.trim(), t.say("own-topics").to_string(), "{}", scheme.name());
    }
}
