use proptest::prelude::*;

use super::*;
use crate::locale::Language;
use crate::trick::r#match::handling::always_matches;
use crate::trick::r#match::pairs::count_works;
use crate::trick::r#match::suggest;

fn fitted(pairs: u64, text: &str) -> Fit {
    fit(Pairs::new(pairs).unwrap(), text).unwrap()
}

fn found(pairs: u64, text: &str) -> Vec<(usize, String)> {
    let Fit::Found(runs) = fitted(pairs, text) else { panic!("nothing fits in {text:?}") };
    runs.iter().map(|run| (run.line, run.phrase.to_string())).collect()
}

#[test]
fn a_whole_sentence_beats_a_shorter_scrap() {
    let text = "So then you go a long way round.\r\n\r\n2.\r\nLast two cards match. Or so we hope.";
    assert_eq!(found(5, text)[0], (4, "Last two cards match.".to_owned()));
}

#[test]
fn any_alphabet_will_do() {
    assert_eq!(found(4, "Две карты равны.")[0].1, "Две карты равны.");
    assert_eq!(found(3, "\u{feff}Voila\u{300} l'as !")[0].1, "Voilà l'as !");
}

#[test]
fn a_refrain_is_listed_once() {
    assert_eq!(found(5, &"Last two cards match.\n".repeat(5000))[0].0, 1);
    assert_eq!(found(3, "Cards match.\nCards match.").len(), 1);
}

#[test]
fn a_verse_for_the_whole_deck_is_found_in_running_text() {
    let pairs = Pairs::new(26).unwrap();
    let verse =
        suggest(pairs, 1, None, 0, Language::default()).unwrap()[0].to_string().replace(" / ", " ");
    let Fit::Found(runs) = fitted(26, &verse) else { panic!("nothing fits") };
    assert!(always_matches(&runs[0].phrase, pairs));
}

#[test]
fn a_miss_says_how_far_it_got() {
    let Fit::Missed(miss) = fitted(5, "\nLast two pens") else { panic!("it fits") };
    let steps: Vec<&str> = miss.steps.iter().map(|step| step.text.as_str()).collect();
    assert_eq!((steps, miss.line, miss.pile), (vec!["Last", "two"], 2, 3));
    assert_eq!(miss.following, "pens");

    let Fit::Missed(miss) = fitted(2, "only even ones") else { panic!("it fits") };
    assert_eq!((miss.steps.len(), miss.pile), (0, 2));
}

#[test]
fn a_text_without_letters_is_an_error() {
    assert!(fit(Pairs::new(5).unwrap(), "1 2 3\n\0").is_err());
}

/// The most steps that can be taken from the first of these words, by trying every division.
fn most_steps(lengths: &[usize], pile: usize) -> usize {
    (1..=lengths.len())
        .filter(|&words| pile > 1 && count_works(lengths[..words].iter().sum(), pile))
        .map(|words| 1 + most_steps(&lengths[words..], pile - 1))
        .max()
        .unwrap_or(0)
}

proptest! {
    #![proptest_config(crate::basics::random::seeded_cases())]

    #[test]
    fn it_gets_as_far_as_brute_force(
        lengths in prop::collection::vec(1..7usize, 1..13),
        pile in 2..8usize,
    ) {
        let text: String = lengths.iter().map(|&length| "a".repeat(length) + " ").collect();
        let reached = match fitted(pile as u64, &text) {
            Fit::Found(runs) => runs[0].phrase.steps().len(),
            Fit::Missed(miss) => miss.steps.len(),
        };
        let best = (0..lengths.len()).map(|start| most_steps(&lengths[start..], pile)).max();
        prop_assert_eq!(Some(reached), best);
    }

    #[test]
    fn every_run_works_when_typed_back(text in "([a-e]{1,4}|[ /—\r\n\0.1\u{301}]|\\PC){0,60}") {
        let pairs = Pairs::new(4).unwrap();
        if let Ok(Fit::Found(runs)) = fit(pairs, &text) {
            for run in runs {
                let typed = Phrase::parse(&run.phrase.to_string()).unwrap();
                prop_assert!(always_matches(&typed, pairs));
            }
        }
    }
}
