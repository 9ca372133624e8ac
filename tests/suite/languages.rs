//! Every language's catalogue, and what is printed from it.

mod catalogue;
mod hyphens;
mod page;
mod phrases;
mod pseudo;
mod source;
mod walk;

use cardgen::Language;

use crate::support::*;

/// The tag of every language, and of the pseudo-language.
fn tags() -> impl Iterator<Item = &'static str> {
    Language::all().map(Language::tag).chain(["en-XA"])
}

/// Those that are not a kind of English.
fn translations() -> impl Iterator<Item = &'static str> {
    tags().filter(|tag| !tag.starts_with("en-"))
}

/// Whether a language takes its turn at one of several jobs, when each does one job in `every`.
/// With `SWEEP_ALL=1` each does them all.
fn takes_turn(tag: &str, job: usize, every: usize) -> bool {
    let place = tags().position(|other| other == tag).unwrap();
    (place + job).is_multiple_of(every) || std::env::var_os("SWEEP_ALL").is_some()
}

#[test]
fn a_reply_in_the_terminal_needs_no_accents() {
    let line = "play --scheme base4 --colour --lang es";
    let played = Workspace::new().attempt_with_input(line, "circulo\nCírculo\nno\n").stdout;
    assert!(played.contains("1 + 4 = 5"), "{played}");
}

#[test]
fn a_file_states_its_language() {
    let ws = Workspace::new();
    for (tag, part) in tags().zip(["cards", "crib", "handout"].into_iter().cycle()) {
        let options = format!("{part} --max 7 --lang {tag}");
        let pdf = ws.file(&format!("pdf {options}"));
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Lang({tag})")), "{options}");
        assert!(ws.text(&format!("html {options}")).contains(&format!("<html lang=\"{tag}\">")));
    }
}

#[test]
fn a_seed_gives_the_same_numbers_in_every_language() {
    let ws = Workspace::new();
    ws.write("class.txt", "Zoë\nSam\nSam\n");
    // A language may put the parts of a sentence in its own order.
    let in_any_order = |text: &String| {
        let mut numbers = numbers_in(text);
        numbers.sort_unstable();
        numbers
    };
    let numbers = |tag| {
        let mut numbers: Vec<Vec<u32>> = Vec::new();
        for options in ["--sets 2", "--roster class.txt --scheme base4 --colour", "--theme animals"]
        {
            let key = questions(&ws.text(&format!("html answers {options} --seed 7 --lang {tag}")));
            numbers.extend(key.concat().iter().map(in_any_order));
        }
        let cards =
            format!("pdf --order shuffled --seed 7 --card-size poker --paper a4 --lang {tag}");
        numbers.extend(printed_cards(&ws.pages(&cards)).iter().take(6).map(PrintedCard::numbers));
        numbers
    };
    let british = numbers("en-GB");
    assert!(british.concat().len() > 500);
    tags().for_each(|tag| assert_eq!(numbers(tag), british, "{tag}"));
}

#[test]
fn a_users_text_stays_text_inside_a_message() {
    const TEXT: &str = "{ $x } <b> & \"";
    let ws = Workspace::new();
    ws.write("twins.txt", format!("{TEXT}\n{TEXT}\n")).write("one.txt", format!("Word\n{TEXT}\n"));
    let in_xml = |text: &str| {
        let document = roxmltree::Document::parse(text).unwrap();
        document.descendants().filter_map(|node| node.text()).collect::<String>()
    };
    for tag in tags() {
        let cases = [
            ("worksheet --roster twins.txt".into(), format!("{TEXT} (2)")),
            ("answers --roster twins.txt".into(), format!("{TEXT} (2)")),
            ("handout --words one.txt".into(), TEXT.into()),
            (format!("handout --title '{TEXT}'"), TEXT.into()),
        ];
        for (_, (options, expected)) in (0..).zip(cases).filter(|case| takes_turn(tag, case.0, 2)) {
            let options: String = format!("{options} --lang {tag}");
            let pages = ws.pages(&format!("pdf {options}"));
            assert!(pages.iter().any(|page| page.text().contains(&expected)), "{options}");
            let html = html_text(&ws.text(&format!("html {options}")));
            assert!(html.contains(&expected) && !html.contains("&amp;"), "{options}");
        }
        // The title of a script is a message with the user's title in it.
        let script = format!("script --title '{TEXT}' --lang {tag}");
        if tag.starts_with("en-") {
            assert!(in_xml(&ws.text(&format!("svg {script}"))).contains(&format!(": {TEXT}")));
        }
        assert!(ws.pages(&format!("pdf {script}"))[0].text().contains(&format!(": {TEXT}")));
        let words = format!("--words one.txt --lang {tag}");
        assert!(ws.run(&format!("explain 1 {words}")).stdout.contains(TEXT));
        let played = ws.attempt_with_input(&format!("play {words}"), "1\n").stdout;
        assert!(played.lines().last().unwrap().contains(TEXT), "{played}");
    }
}

#[test]
fn no_isolation_mark_or_message_id_reaches_a_page() {
    let ws = Workspace::new();
    let ids: Vec<String> = source::messages("en-GB").into_keys().collect();
    for tag in tags() {
        let packs = ["classroom --sets 1 --theme birthday", "magician --scheme hamming", "match"];
        for (_, pack) in (0..).zip(packs).filter(|(job, _)| takes_turn(tag, *job, 3)) {
            let paths = ws.run(&format!("pack {pack} --format html --lang {tag}")).stdout;
            for path in paths.lines().filter(|path| path.ends_with(".html")) {
                let (html, text) = (ws.read_text(path), html_text(&ws.read_text(path)));
                assert!(!html.contains(['\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}']), "{path}");
                assert!(!text.contains(['{', '$']), "{path}");
                let mut words = text.split([' ', '¶']).filter(|word| word.contains('-'));
                assert_eq!(words.find(|word| ids.iter().any(|id| id == word)), None, "{path}");
            }
        }
    }
}

#[test]
fn a_theme_has_the_same_pictures_in_every_language_but_an_alphabet_is_its_own() {
    let ws = Workspace::new();
    let pictures = |tag, theme: &str| -> Vec<String> {
        let entries = source::data(tag, &format!("{theme}.txt"));
        // A playing card's rank has the language's own letter, and its suit follows.
        let picture = |line: &str| Some(line.split('\t').nth(1)?.rsplit(' ').next()?.into());
        entries.lines().map(|line| picture(line).unwrap_or_default()).collect()
    };
    for tag in translations() {
        for theme in
            ["months", "zodiac", "animals", "fruit", "playing-cards", "pictures", "symbols"]
        {
            assert_eq!(pictures(tag, theme), pictures("en-GB", theme), "{theme} in {tag}");
        }
    }
    for (tag, letters, last) in
        [("en-GB", 26, "Z"), ("it", 21, "Z"), ("es", 27, "Z"), ("pl", 32, "Ż")]
    {
        let options = format!("--theme alphabet --lang {tag}");
        assert_eq!(ws.json(&format!("show {options}"))["max"], letters);
        assert!(ws.run(&format!("explain {last} {options}")).stdout.contains(&letters.to_string()));
    }
}

#[test]
fn only_an_english_lesson_cites_the_curricula_of_england_and_the_united_states() {
    let ws = Workspace::new();
    for (tag, cites) in [("en-US", true), ("fr", false)] {
        for trick in ["guess --max 7", "match"] {
            let pack = format!("pack classroom --trick {trick} --sets 1 --format html");
            let paths = ws.run(&format!("{pack} --lang {tag}")).stdout;
            let lesson = paths.lines().find(|path| path.ends_with("lesson.html")).unwrap();
            assert_eq!(ws.read_text(lesson).contains("Common Core"), cites, "{tag}");
        }
    }
}

/// Whole words or phrases; a `*` stands for any ending.
const BRITISH: &str = "colour*, neighbour*, favour*, parlour, behaviour*, grey*, centre*, metre*, \
    millimetre*, licence, catalogue, programme, factoris*, recognis*, organis*, practise*, maths, \
    pupil*, learnt, spelt, whilst, towards, afterwards, anticlockwise, conjuror*, a3, a4, leaf, \
    cracker*, tick, ticked, mend, marking, the working, year group, full stop, ring the, star sign, \
    round the, round it, turn* round, way round, right way up, units place, units digit, \
    last but one, many happy returns, steel rule, index notation, roll up, this pack";

fn british_in(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is = |(wanted, word): (&str, &&str)| {
        wanted.strip_suffix('*').map_or(wanted == *word, |start| word.starts_with(start))
    };
    let found = |phrase: &&str| {
        words.windows(phrase.split(' ').count()).any(|run| phrase.split(' ').zip(run).all(is))
    };
    BRITISH.split(", ").filter(found).collect()
}

#[test]
fn an_american_finds_nothing_foreign() {
    let foreign = |tag| {
        // A list of papers has to name them all.
        let messages =
            source::messages(tag).into_iter().filter(|(id, _)| !id.starts_with("value-paper"));
        let found = messages.map(|(id, message)| (id, british_in(&message.text)));
        found.filter(|(_, words)| !words.is_empty()).collect::<Vec<_>>()
    };
    assert!(foreign("en-GB").len() > 50);
    assert_eq!(foreign("en-US"), []);

    let ws = Workspace::new();
    for pairs in [3, 4, 5, 6, 7, 8, 12, 26] {
        let phrases = ws.run(&format!("match suggest --pairs {pairs} --count 100 --lang en-US"));
        // A clock ticks in America too.
        assert!(
            british_in(&phrases.stdout).iter().all(|word| *word == "tick"),
            "{}",
            phrases.stdout
        );
    }
}

#[test]
fn american_lists_and_dates_are_in_the_american_style() {
    let ws = Workspace::new();
    let explained =
        ["3", "7"].map(|secret| ws.run(&format!("explain {secret} --lang en-US")).stdout);
    assert!(explained[0].contains("keys 1 and 2.") && explained[1].contains("keys 1, 2, and 4."));
    let replies = "y\nn\nn\ny\ny\nn\nn\ny\ny\n";
    let played = ws.attempt_with_input("play --theme birthday --lang en-US", replies);
    assert!(played.stdout.ends_with("You are thinking of December 25.\n"));
}

#[test]
fn a_mention_of_paper_follows_the_paper_in_use() {
    let ws = Workspace::new();
    for (options, advice) in [
        ("", "enlarge them to A3."),
        ("--paper letter", "enlarge them to Tabloid."),
        ("--paper a3", "enlarge them."),
        ("--lang en-US", "enlarge them to 11 × 17."),
        ("--lang en-US --paper tabloid", "enlarge them."),
    ] {
        let lesson = html_text(&ws.text(&format!("html lesson --sets 1 --max 7 {options}")));
        assert!(lesson.contains(advice), "{options}");
    }
}
