//! The variables that messages are given must be enough for grammars that English lacks.

use super::dialogue::Dialogue;
use super::{Section, Trick};
use crate::guess::deck::Deck;
use crate::guess::label::Labels;
use crate::guess::scheme::{self, REGISTRY, Scheme};
use crate::guess::theme::Theme;
use crate::locale::Language;
use crate::options::Options;

fn polish() -> Language {
    Language::nearest("pl").unwrap()
}

fn french() -> Language {
    Language::nearest("fr").unwrap()
}

fn trick(deck: Deck, lang: Language) -> Trick {
    Trick::new(&deck, &Options { lang, ..Options::default() })
}

fn numbers(name: &str, max: u32, lang: Language) -> Trick {
    trick(Deck::new(scheme::named(name).unwrap(), max).unwrap(), lang)
}

fn themed(theme: Theme, lang: Language) -> Trick {
    trick(theme.deck_in(REGISTRY[0], lang).unwrap(), lang)
}

fn thinks_of(t: &Trick, secret: u32) -> String {
    let markup = t.say("handout-thinks-of").about(t.working(secret)).to_string();
    markup.replace("<bdi>", "").replace("</bdi>", "")
}

#[test]
fn words_agree_with_the_gender_of_the_subject() {
    let tricks = [
        numbers("binary", 7, polish()),
        themed(Theme::Months, polish()),
        themed(Theme::Animals, polish()),
        numbers("binary", 7, french()),
        themed(Theme::Alphabet, french()),
    ];
    let questions = [
        "Czy twoja liczba jest tutaj?",
        "Czy twój miesiąc jest tutaj?",
        "Czy twoje zwierzę jest tutaj?",
        "Ton nombre est-il ici\u{202f}?",
        "Ta lettre est-elle ici\u{202f}?",
    ];
    assert_eq!(tricks.map(|t| t.questions().remove(0)), questions);
}

#[test]
fn counts_take_their_plural_case_and_gender() {
    let shown = [1, 3, 31].map(|max| numbers("binary", max, polish()).say("handout-show").text());
    assert_eq!(
        shown,
        ["Pokazujesz jedną kartę.", "Pokazujesz dwie karty.", "Pokazujesz pięć kart."]
    );
    let t = &numbers("binary", 7, french());
    let cards = [0, 1].map(|index| Dialogue::Card { t, index }.to_string());
    assert_eq!(cards, ["1re carte sur 3", "2e carte sur 3"]);
}

#[test]
fn each_entry_of_a_theme_has_its_own_grammar_and_a_users_word_has_none() {
    let (polish, french) = (themed(Theme::Animals, polish()), themed(Theme::Animals, french()));
    assert_eq!(
        [1, 2].map(|secret| thinks_of(&polish, secret)),
        ["Myślisz o krabie", "Myślisz o sowie"]
    );
    assert_eq!(
        [1, 2, 3].map(|secret| thinks_of(&french, secret).replace("Ton ami pense ", "")),
        ["au crabe", "à la girafe", "à l’éléphant"]
    );
    let words = Deck::labelled(REGISTRY[0], Labels::words(["Paris", "le"]).unwrap()).unwrap();
    let words = trick(words, self::french());
    assert_eq!(
        [1, 2].map(|secret| thinks_of(&words, secret)),
        ["Ton ami pense à Paris", "Ton ami pense à le"]
    );
}

#[test]
fn shapes_agree_and_lists_and_signs_are_the_languages_own() {
    let place = |t: Trick, secret| t.say_where("handout-it-is", &t.working(secret)).text();
    assert_eq!(place(numbers("binary", 7, polish()), 7), "Jest na kartach z kluczami 1, 2 i 4.");
    assert_eq!(
        place(numbers("base3-colour", 8, polish()), 7),
        "Jest w niebieskim kole na karcie 1 i w pomarańczowym kwadracie na karcie 3."
    );
    let t = numbers("base5-colour", 24, french());
    assert_eq!([0, 3].map(|group| t.hue(group).name), ["cercle bleu", "maison verte"]);

    assert_eq!(numbers("prime", 6, polish()).working(6).sum(), "2 · 3 = 6");
    assert_eq!(
        [1000, 10_000].map(|number| polish().grouped(number).text()),
        ["1000", "10\u{a0}000"]
    );
    assert_eq!(
        [polish(), french()].map(|lang| lang.speech(" Ha! ").text()),
        ["„Ha!”", "«\u{a0}Ha!\u{a0}»"]
    );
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
