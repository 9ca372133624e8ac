use std::collections::HashSet;

use super::*;
use crate::trick::r#match::handling::always_matches;

fn pairs(n: u64) -> Pairs {
    Pairs::new(n).unwrap()
}

fn shown(n: u64, count: usize, with: Option<&str>, seed: u64) -> Vec<String> {
    suggest(pairs(n), count, with, seed, Language::default())
        .unwrap()
        .iter()
        .map(Phrase::to_string)
        .collect()
}

fn assert_sound(phrases: &[Phrase], pairs: Pairs) {
    assert_eq!(phrases.iter().collect::<HashSet<_>>().len(), phrases.len());
    for phrase in phrases {
        let text = phrase.to_string();
        assert!(always_matches(phrase, pairs), "{text}");
        assert_eq!(Phrase::parse(&text).as_ref(), Ok(phrase));
        assert!(text.ends_with(['.', '!', '?']) && !text.contains(" ,"), "{text}");
    }
}

#[test]
fn every_suggestion_survives_the_simulation() {
    for pairs in Pairs::all() {
        let count = if pairs.get() <= 8 { MOST_SUGGESTIONS } else { 60 };
        let phrases = suggest(pairs, count, None, 1, Language::default()).unwrap();
        assert_sound(&phrases, pairs);
        assert!(phrases.iter().all(|phrase| phrase.to_string().starts_with(char::is_uppercase)));
    }
}

#[test]
fn every_language_has_phrases_up_to_eight_pairs_that_survive_the_simulation() {
    for language in Language::all() {
        let usual = language.counted_data("examples.txt").lines().next().unwrap();
        assert!(always_matches(&Phrase::parse(usual).unwrap(), pairs(5)), "{usual}");
    }
    for language in Language::all().filter(|language| !language.is_english()) {
        for n in 2..=8 {
            let phrases = suggest(pairs(n), 60, None, 1, language).unwrap();
            assert!(phrases.len() >= 3, "{n} pairs in {language}");
            assert_sound(&phrases, pairs(n));
        }
        let takes_a_name = |name: &&str| suggest(pairs(5), 1, Some(name), 1, language).is_ok();
        assert!(["Eva", "Anna", "Maria"].iter().any(takes_a_name), "{language}");
    }
}

#[test]
fn an_apostrophe_makes_a_possessive_only_in_english() {
    let takes =
        |tag| Guest::new("amis", Language::nearest(tag).unwrap()).unwrap().takes_possessive();
    assert_eq!(["en-US", "fr"].map(takes), [false, true]);
}

#[test]
fn small_sizes_have_plenty_of_phrases_in_single_words() {
    for (n, at_least) in [(2, 10), (3, 35), (4, 50), (5, 50), (6, 50), (7, 50), (8, 50)] {
        let phrases = shown(n, MOST_SUGGESTIONS, None, 0);
        assert!(phrases.len() >= at_least, "only {} for {n} pairs", phrases.len());
        assert!(phrases.iter().all(|phrase| !phrase.contains('/')));
    }
}

#[test]
fn verses_do_not_run_out() {
    for n in [9, 10, 26] {
        assert_eq!(shown(n, MOST_SUGGESTIONS, None, 0).len(), MOST_SUGGESTIONS);
    }
}

#[test]
fn a_verse_repeats_no_line_and_no_long_word() {
    for phrase in suggest(pairs(26), 50, None, 2, Language::default()).unwrap() {
        let mut heard = HashSet::new();
        for step in phrase.steps() {
            let line = step.text.to_lowercase();
            let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 5);
            let mut once: HashSet<String> = words.map(str::to_owned).collect();
            once.insert(line);
            assert!(once.into_iter().all(|part| heard.insert(part)), "{phrase}");
        }
    }
}

#[test]
fn a_shorter_list_is_the_start_of_a_longer_one() {
    for (n, with) in [(5, None), (8, Some("Zoë")), (19, None)] {
        assert_eq!(shown(n, 3, with, 7), shown(n, 30, with, 7)[..3]);
    }
    assert_ne!(shown(12, 5, None, 1), shown(12, 5, None, 2));
}

#[test]
fn a_seed_pins_the_phrases() {
    assert_eq!(shown(5, 2, None, 0), ["True friends never quarrel.", "Your two cards match."]);
    assert_eq!(shown(6, 1, Some("Zoë"), 0), ["Watch them all match, Zoë!"]);
    assert_eq!(
        shown(9, 1, None, 0),
        ["Draw near: / it's time. / Try not to blink, / or even think. / A wave of the wand / \
          will seal the bond. / And now, one, two, three: / the last cards agree!"]
    );
}

/// A pattern that never fits has been miscounted.
#[test]
fn every_pattern_is_of_some_use() {
    let names = (1..=12).map(|letters| "X".repeat(letters));
    let occasions = "Eid,Xmas,Purim,Diwali,Ramadan,Hanukkah,Christmas,\
                     Happy Eid,Happy Holi,Happy Easter,Happy Birthday,\
                     love,joy,peace,wisdom,courage,kindness,Priya and Tom,Anna and James,Oliver and Tom,Rebecca and Tom,Jo & Max";
    let words = names.chain(occasions.split(',').map(String::from));
    let guests: Vec<_> =
        words.map(|word| Guest::new(&word, Language::default()).ok()).chain([None]).collect();
    for (grammar, sizes) in [
        (bank::sentences(Language::default()), &[2, 3, 4, 5, 6, 7, 8][..]),
        (bank::verses(Language::default()), &[12, 25, 26]),
    ] {
        let mut unused: HashSet<usize> = (0..grammar.patterns.len()).collect();
        for (&n, guest) in sizes.iter().flat_map(|n| guests.iter().map(move |guest| (n, guest))) {
            let both = [Repertoire::new, Repertoire::later]
                .map(|of| of(pairs(n), guest.as_ref(), Language::default()));
            for family in both.iter().flat_map(|repertoire| &repertoire.slots).flatten() {
                unused.remove(&family.pattern);
            }
        }
        let unused = unused.iter().map(|&index| &grammar.patterns[index]);
        let unused: Vec<_> = unused.filter(|pattern| pattern.section != "spare opening").collect();
        assert!(unused.is_empty(), "{unused:?}");
    }
}

#[test]
fn the_word_is_worked_in_as_typed_at_every_size_from_four() {
    for word in ["Jo", "Zoë", "mcKay", "Oliver", "Ms Patel", "Christopher", "birthday", "Diwali"] {
        for pairs in Pairs::all().skip(2) {
            let phrases = suggest(pairs, 5, Some(word), 0, Language::default()).unwrap();
            assert_sound(&phrases, pairs);
            assert!(phrases.iter().all(|phrase| phrase.to_string().matches(word).count() == 1));
        }
    }
}

#[test]
fn an_occasion_is_not_taken_for_a_person() {
    assert!(shown(3, 9, Some("Christmas"), 0).contains(&"Merry Christmas!".to_owned()));
    for (word, role) in [
        ("BIRTHDAY", "greeting"),
        ("10th birthday", "greeting"),
        ("new year’s eve", "festival"),
        ("Christmas party", "occasion"),
        ("Zoë's birthday", "honoured"),
        ("our wedding", "honoured"),
        ("Happy New Year", "wish"),
        ("football", "occasion"),
    ] {
        let guest = Guest::new(word, Language::default()).unwrap();
        assert!(guest.plays(role) && !guest.plays("name"), "{word}");
    }
    assert!(!Guest::new("Christmas", Language::default()).unwrap().takes_possessive());
    assert!(Guest::new("James", Language::default()).unwrap().takes_possessive());
}

#[test]
fn two_names_take_a_plural_verb_and_may_be_spelt_apart() {
    for n in 3..=12 {
        let phrases = suggest(pairs(n), 60, Some("Priya and Tom"), 1, Language::default()).unwrap();
        assert_sound(&phrases, pairs(n));
        for text in phrases.iter().map(|phrase| phrase.to_string().replace(" /", "")) {
            let singular =
                ["Tom works", "Tom makes", "Tom rules", "the wizard", "the magician", "the star"];
            assert!(text.contains("Priya") && text.contains("Tom"), "{text}");
            assert!(!singular.iter().any(|words| text.contains(words)), "{text}");
        }
    }
    assert!(shown(5, 60, Some("Priya, Tom"), 1).contains(&"Look, Tom finds Priya!".into()));
}

#[test]
fn names_with_only_a_comma_between_them_are_joined_unless_they_are_spoken_to() {
    for n in 3..=10 {
        let phrases = suggest(pairs(n), 40, Some("Priya, Tom"), 1, Language::default()).unwrap();
        assert_sound(&phrases, pairs(n));
        for text in phrases.iter().map(|phrase| phrase.to_string().replace(" /", "")) {
            let faults = ["Priya, Tom's", "Priya, Tom ", "for Priya, Tom", "is Priya, Tom"];
            assert!(!faults.iter().any(|fault| text.contains(fault)), "{text}");
        }
        assert_eq!(shown(n, 3, Some("Priya, Tom"), 1), shown(n, 40, Some("Priya, Tom"), 1)[..3]);
    }
}

#[test]
fn a_name_in_small_letters_is_told_so() {
    let error = suggest(pairs(5), 1, Some("oliver"), 0, Language::default()).unwrap_err();
    assert!(error.to_string().contains("has no capital"), "{error}");
    assert!(error.hints()[0].contains("Oliver"));
    let doubted = |word| doubt_about(word, Language::default()).is_some();
    assert!(["oliver", "priya and tom"].into_iter().all(doubted));
    assert!(
        !["Oliver", "birthday", "our wedding", "love", "10th birthday"].into_iter().any(doubted)
    );
}

#[test]
fn a_sound_phrase_keeps_its_place_when_an_unsound_one_is_withheld() {
    let phrases = shown(5, 5, Some("Priya and Tom"), 1);
    assert_eq!(
        [&phrases[2], &phrases[4]],
        ["Last / two / match, / Priya and Tom!", "Just / say / abracadabra, / Priya and Tom!"]
    );
    assert_eq!(shown(6, 1, Some("wedding"), 1), ["Cheer when wedding cards match!"]);
}

#[test]
fn feelings_and_weddings_make_sense() {
    for (word, n) in
        ["love", "wedding"].into_iter().flat_map(|word| (5..=8).map(move |n| (word, n)))
    {
        let phrases = suggest(pairs(n), 20, Some(word), 1, Language::default()).unwrap();
        assert_sound(&phrases, pairs(n));
        let is_odd =
            |text: String| text.contains("love wonders") || text.starts_with(char::is_lowercase);
        assert!(!phrases.iter().map(Phrase::to_string).any(is_odd), "{phrases:?}");
    }
}

#[test]
fn a_word_that_cannot_fit_is_told_where_it_would() {
    let error = suggest(pairs(3), 1, Some("Oliver"), 0, Language::default()).unwrap_err();
    assert!(error.to_string().ends_with("no sentence has a place for 6 letters"));
    assert_eq!(error.hints(), ["it fits with 4 to 26 pairs"]);
    assert_eq!(in_ranges(&[2, 4, 5, 7, 8, 9]).text(&Language::default()), "2, 4, 5 or 7 to 9");
}

#[test]
fn bad_requests_are_refused_with_a_hint() {
    let long = "x".repeat(61);
    let words = ["", " 42 ", "a/b", "Zoë!", "a\0b", &long].map(|word| (1, Some(word)));
    for (count, with) in words.into_iter().chain([(0, None), (usize::MAX, None)]) {
        let error = suggest(pairs(5), count, with, 0, Language::default()).unwrap_err();
        assert!(error.is_wrong_usage() && !error.hints().is_empty(), "{with:?}");
    }
}
