//! Bad input and limits.

use super::*;
use crate::list::limits::{MAX_ENTRIES, MAX_ENTRY_CHARS, MAX_FILE_BYTES};

#[test]
fn a_repeated_word_names_both_lines() {
    assert_refused(words("Word\ncafé\ntea\n\n cafe\u{301}"), &["\"café\"", "lines 2 and 5"]);
    assert_refused(words("ice cream\nice\u{A0} cream"), &["lines 1 and 2"]);
    assert_refused(words("owl\n\u{200b}owl"), &["lines 1 and 2"]);
    assert_eq!(texts(words("Polish\npolish")), ["Polish", "polish"]);
}

#[test]
fn an_empty_list_is_refused() {
    for name in ["a.txt", "a.csv", "a.tsv", "a.xlsx", "a"] {
        assert_refused(read(name, b"", Words, None), &["the list is empty"]);
    }
    for table in ["\u{FEFF}", " \n\u{A0}\n", ",,\n,,", "sep=;", "Word\n", "Word,Meaning\n,purrs"] {
        assert_refused(words(table), &["the list is empty"]);
    }
}

#[test]
fn an_unclosed_quote_names_the_line_where_it_opens() {
    for table in ["Word\ncat\n\"dog\npig", "Word,N\ncat,1\n\"dog,2\n\"pig\",3", "cat\r\r\"dog"] {
        assert_refused(words(table), &["line 3", "quote"]);
    }
}

#[test]
fn a_control_character_matters_only_in_an_entry() {
    assert_refused(words("cat\n\x1B[31mdog"), &["line 2", "U+001B"]);
    assert_eq!(texts(words("Word,Note\ncat,\x1B[31m")), ["cat"]);
}

#[test]
fn other_kinds_of_file_are_named() {
    let archive = |part: &str| zipped(&vec![(part.to_owned(), b"x".to_vec())]);
    let container = |stream| {
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream(stream).unwrap();
        file.into_inner().into_inner()
    };
    let locked = vec![("META-INF/manifest.xml".into(), b"<manifest:encryption-data/>".to_vec())];
    for (name, bytes, kind) in [
        ("a.xlsx", container("EncryptedPackage"), "password"),
        ("a.doc", container("WordDocument"), "old Word"),
        ("a.csv", b"%PDF-1.7".to_vec(), "PDF"),
        ("a.txt", b"{\\rtf1 cat}".to_vec(), "RTF"),
        ("a.json", b"[\"cat\"]".to_vec(), "this kind of file"),
        ("a.csv", (0..=255).collect(), "binary"),
        ("a.odt", zipped(&locked), "password"),
        ("a.numbers", archive("Index/Document.iwa"), "this kind of file"),
    ] {
        assert_refused(read(name, &bytes, Words, None), &[kind, "save it as CSV"]);
    }
    for name in ["a.xlsx", "a.docx"] {
        assert_refused(read(name, b"cat\ndog", Words, None), &["damaged"]);
    }
}

#[test]
fn text_that_would_be_garbled_is_refused() {
    let cut_short = &utf_16("\u{FEFF}Ann\nBob", u16::to_le_bytes)[..15];
    for bytes in [cut_short, b"\xEF\xBB\xBFAnn\nJos\xE9"] {
        assert_refused(read("a.txt", bytes, Roster, None), &["line 2", "UTF-8"]);
    }
}

#[test]
fn limits_are_exact() {
    let longest = "e\u{301}".repeat(MAX_ENTRY_CHARS);
    assert!(words(&longest).is_ok());
    assert_refused(words(&format!("cat\n{longest}s")), &["line 2", "200 characters"]);

    let fullest = "Ann\n".repeat(MAX_ENTRIES);
    assert_eq!(texts(roster(&fullest)).len(), MAX_ENTRIES);
    assert_refused(roster(&format!("{fullest}Bob")), &["10,000 entries"]);
    assert_refused(roster(&fullest.repeat(10)), &["20,000 filled rows"]);

    assert_refused(
        roster(&format!("Name,ID\n{}", "a,".repeat(2_000))),
        &["line 2", "1,000 columns"],
    );
    assert_refused(read("a.txt", &vec![b'a'; MAX_FILE_BYTES + 1], Words, None), &["20 MB"]);
}
