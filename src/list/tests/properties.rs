//! Any list survives being saved, and no bytes cause a panic or a malformed answer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::*;
use crate::list::{grid::trim, limits::MAX_ENTRY_CHARS};

const TABLE: &str = "Class 7B\n\nNo.,Surname,First name,Word\n1,Lee,Zoë,cat\n2,Ray,Bob,007\n";
const AWKWARD: [char; 6] = [',', ';', '"', ' ', 'é', '|'];
const PIECES: &str = "Name~Word~Surname~First name~Pupil~Parent~Known as~Total~1. ~•~a)~#html:true\n~sep=~1~2~0~Ann~é~\u{301}~Ж~\
                      ,~,~,~;~\t~\n~\n~\n~\r~\"~\"~ ~\u{A0}~\0~\u{85}~<~>~[~&~/~t=\"e\"~<f/>~XFD~9999999999";

fn piece() -> impl Strategy<Value = &'static str> {
    select(PIECES.split('~').collect::<Vec<_>>())
}

/// Where to cut, how much, and what to put there.
type Edit = (Index, usize, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let bytes = prop_oneof![piece().prop_map(Vec::from), prop::collection::vec(any::<u8>(), 0..4)];
    prop::collection::vec((any::<Index>(), 0..4usize, bytes), 1..4)
}

fn edited(mut bytes: Vec<u8>, edits: Vec<Edit>) -> Vec<u8> {
    for (place, cut, new) in edits {
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + cut), new);
    }
    bytes
}

fn assert_well_formed(name: &str, bytes: &[u8]) {
    for (purpose, column) in
        [(Roster, None), (Words, None), (Words, Some("name")), (Roster, Some("B+1"))]
    {
        let messages = match read(name, bytes, purpose, column) {
            Ok(list) => {
                assert!(!list.entries.is_empty() && lines(&list).is_sorted());
                for text in list.entries.iter().map(|entry| &entry.text) {
                    assert!((1..=MAX_ENTRY_CHARS).contains(&text.chars().count()), "{text:?}");
                    assert!(
                        trim(text) == text && is_nfc(text) && !text.contains(char::is_control),
                        "{text:?}"
                    );
                }
                let rows = list.passed_over.iter().map(|row| row.0.text.clone());
                [notes(&list), rows.collect(), list.headings].concat()
            }
            Err(error) => {
                assert!(!error.hints().is_empty(), "{error}");
                [&[error.to_string()], error.hints()].concat()
            }
        };
        assert!(!messages.concat().contains(char::is_control), "{messages:?}");
    }
}

proptest! {
    #![proptest_config(crate::basics::random::seeded_cases())]

    #[test]
    fn quoted_entries_come_back_as_typed(
        middles in prop::collection::vec(prop::collection::vec(select(&AWKWARD[..]), 0..6), 1..8),
        separator in select(&[",", ";", "\t", ", "][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let entries: Vec<_> =
            middles.iter().zip(0..).map(|(middle, n)| format!("a{}{n}", String::from_iter(middle))).collect();
        let rows = entries.iter().map(|entry| format!("{line_end}x{separator}\"{}\"", entry.replace('"', "\"\"")));
        prop_assert_eq!(texts(words(&format!("Note{separator}Word{}", rows.collect::<String>()))), entries);
    }

    #[test]
    fn a_quoted_column_that_is_asked_for_by_its_heading_is_read_verbatim(
        rows in prop::collection::vec(prop::collection::vec(piece(), 1..4), 1..8),
    ) {
        let rows = rows.iter().map(|pieces| pieces.concat().replace(char::is_control, ""));
        let mut entries: Vec<String> = rows.map(|text| trim(&text).nfc().collect()).collect();
        entries.retain(|entry| !entry.is_empty());
        entries.extend(["Total", "1. a, b", "Name", "0"].map(String::from));
        let rows = entries.iter().map(|entry| format!("\n\"{}\"", entry.replace('"', "\"\"")));
        let table = format!("\"Name\"{}", rows.collect::<String>());
        prop_assert_eq!(texts(read("a.csv", table.as_bytes(), Roster, Some("Name"))), entries);
    }

    #[test]
    fn every_line_is_an_entry_or_is_passed_over(pieces in prop::collection::vec(piece(), 0..30)) {
        let text = pieces.concat().replace(['"', '\r', '<'], "");
        if let Ok(list) = read("a.csv", text.as_bytes(), Roster, None) {
            let mut seen = lines(&list);
            seen.extend(list.passed_over.iter().map(|row| row.0.line));
            for (text, line) in text.lines().zip(1..) {
                prop_assert!(!text.contains(char::is_alphabetic) || seen.contains(&line));
            }
        }
    }

    #[test]
    fn jumbled_text_gets_an_answer(pieces in prop::collection::vec(piece(), 0..30)) {
        for name in ["a.csv", "a.tsv", "a.txt", "a"] {
            assert_well_formed(name, pieces.concat().as_bytes());
        }
    }

    #[test]
    fn a_mutated_table_gets_an_answer(edits in edits()) {
        assert_well_formed("a.csv", &edited(TABLE.into(), edits.clone()));
        assert_well_formed("a.csv", &edited(utf_16(TABLE, u16::to_le_bytes), edits));
    }

    #[test]
    fn a_mutated_workbook_gets_an_answer(edits in edits(), part: Index) {
        let mut parts = parts_of(workbook(&[TABLE]));
        assert_well_formed("a.xls", &edited(XLS.into(), edits.clone()));
        assert_well_formed("a.xlsx", &edited(zipped(&parts), edits.clone()));
        // Editing a part and packing it again gets past the checksums.
        let (_, content) = part.get_mut(&mut parts);
        *content = edited(content.clone(), edits);
        assert_well_formed("a.xlsx", &zipped(&parts));
    }
}
