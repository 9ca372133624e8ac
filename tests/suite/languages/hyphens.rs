//! Which words are broken at the ends of lines, and by whom.

use std::io::{Cursor, Read};

use crate::support::*;

#[test]
fn a_broken_word_is_read_from_the_pdf_with_a_soft_hyphen() {
    let ws = Workspace::new();
    for (tag, is_hyphenated) in [("de", true), ("pl", true), ("en-GB", false)] {
        let options = format!("handout --paper a5 --max 15 --lang {tag}");
        let printed: String = ws.pages(&format!("pdf {options}")).iter().map(Page::text).collect();
        let whole = html_text(&ws.text(&format!("html {options}"))).replace('*', "");
        assert_eq!(printed.contains('\u{ad}'), is_hyphenated, "{tag}");
        for (place, hyphen) in printed.match_indices("\u{ad} ") {
            let start = printed[..place].rsplit(' ').next().unwrap();
            let end = printed[place + hyphen.len()..].split(' ').next().unwrap();
            assert!(whole.contains(&format!("{start}{end}")), "{start}-{end}");
        }
    }
}

#[test]
fn a_users_words_and_the_words_to_spell_are_never_broken() {
    const WORD: &str = "Donaudampfschiffe";
    let ws = Workspace::new();
    let words = (1..=7).map(|number| format!("{WORD} {number}\n"));
    ws.write("words.txt", words.collect::<String>());
    let phrase = format!("--phrase '{WORD} {WORD} a / {WORD} / {WORD}'");
    for command in [
        "pdf handout --words words.txt".into(),
        "pdf script --words words.txt".into(),
        "pdf answers --words words.txt --roster words.txt".into(),
        format!("pack match {phrase}"),
    ] {
        let paths = ws.run(&format!("{command} --paper a5 --lang de")).stdout;
        let pdfs = paths.lines().filter(|path| path.ends_with(".pdf"));
        let pages = pdfs.flat_map(|path| read_pdf(&ws.read(path)));
        let text: String = pages.map(|page| page.text()).collect();
        assert!(text.contains(WORD), "{command}");
        assert_eq!(text.matches("Donau").count(), text.matches(WORD).count(), "{command}");
    }
}

#[test]
fn no_polish_line_ends_in_a_word_of_one_letter() {
    let pages = Workspace::new().pages("pdf handout --paper a5 --lang pl");
    let lines = pages.iter().flat_map(|page| &page.words).map(|line| line.text.trim_end());
    let last_words: Vec<_> = lines.filter_map(|line| Some(line.rsplit_once(' ')?.1)).collect();
    assert!(last_words.len() > 100);
    assert_eq!(last_words.iter().find(|word| ["a", "i", "o", "u", "w", "z"].contains(word)), None);
}

#[test]
fn web_pages_and_word_files_are_told_to_hyphenate_for_themselves() {
    let ws = Workspace::new();
    for (tag, is_hyphenated) in [("de", true), ("en-GB", false)] {
        let html = ws.text(&format!("html worksheet --lang {tag}"));
        assert_eq!(html.contains("hyphens: auto"), is_hyphenated);
        assert!(!html.contains('\u{ad}'));
        let file = Cursor::new(ws.file(&format!("docx worksheet --lang {tag}")));
        let (mut archive, mut settings) = (zip::ZipArchive::new(file).unwrap(), String::new());
        archive.by_name("word/settings.xml").unwrap().read_to_string(&mut settings).unwrap();
        assert_eq!(settings.contains("<w:autoHyphenation/>"), is_hyphenated);
    }
}
