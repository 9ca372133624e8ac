//! Text and tables as people save them.

use super::*;
use crate::list::decoding::decode;

#[test]
fn a_text_file_has_one_entry_a_line() {
    let text = "Name\n\n salt, pepper\u{A0}\n007\n1/2 tart\n=SUM(A1)\n<b>\n\"Hi\n1. a;b";
    let list = read("w.TXT", text.as_bytes(), Words, None).unwrap();
    assert_eq!(lines(&list), [1, 3, 4, 5, 6, 7, 8, 9]);
    assert_noted(&list, "line 1: “Name” was read as an entry");
    assert_eq!(
        texts(Ok(list)),
        ["Name", "salt, pepper", "007", "1/2 tart", "=SUM(A1)", "<b>", "\"Hi", "1. a;b"]
    );
}

#[test]
fn every_encoding_and_line_end_gives_the_same_list() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = ["Name;Class", "Zoë O’Neil;7B", "", "Šárka Œil;7B", ""].join(line_end);
        let marked = format!("\u{FEFF}{text}");
        for bytes in [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        ] {
            let list = read("class.csv", &bytes, Roster, None).unwrap();
            assert_eq!(lines(&list), [2, 4]);
            assert_eq!(texts(Ok(list)), ["Zoë O’Neil", "Šárka Œil"]);
        }
    }
}

#[test]
fn a_code_page_is_known_from_the_language_or_the_encoding() {
    for (tag, name, text) in [
        ("en-GB", "windows-1252", "Siân Brontë\nRenée Muñoz"),
        ("cy", "windows-1252", "Siôn\nSiân"),
        ("pl", "windows-1250", "Łukasz Wąsik\nMałgorzata Żak\nPaweł Dąb"),
        ("pl-PL", "windows-1250", "Jan Bąk\nOla Śliwa"),
        ("tr", "windows-1254", "Ayşe Yılmaz\nÇağla Doğan\nİbrahim Şahin"),
        ("uk", "windows-1251", "Олена Коваль\nДмитро Бондар"),
    ] {
        let bytes = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap().encode(text).0;
        let (guessed, note) = decode(&bytes, None, tag).unwrap();
        assert_eq!((&*guessed, note.is_some()), (text, true), "{tag}");
        assert_eq!(decode(&bytes, Some(name), "en-GB"), Ok((text.into(), None)));
    }
    assert_noted(&read("w.txt", b"tea\ncaf\xE9", Words, None).unwrap(), "line 2: the file is not");
    assert!(decode(b"", Some("klingon"), "en").unwrap_err().is_wrong_usage());
}

#[test]
fn utf_16_with_no_mark_needs_its_name() {
    let bytes = utf_16("Ann Lee\nBob Ray", u16::to_le_bytes);
    let name = &proposals(read("a.txt", &bytes, Roster, None))[0];
    assert_eq!(decode(&bytes, Some(name), "en").unwrap().0, "Ann Lee\nBob Ray");
}

#[test]
fn accents_are_composed_and_padding_goes() {
    assert_eq!(texts(words("cafe\u{301}\0\n\u{200B}5 µm ㎡\u{3000}\n\x1A")), ["café", "5 µm ㎡"]);
}

#[test]
fn untidy_tables_give_the_same_words() {
    for table in [
        "cat\ndog",
        "Word\ncat\ndog",
        "WORD \n\n\"cat\"\n\"dog\"\n\n",
        "Word,Meaning\ncat,\"purrs, sleeps\"\ndog,barks",
        "Meaning;Word\npurrs, sleeps;cat\nbarks, runs, digs;dog",
        "Meaning\tWord\n\tcat\nbarks\tdog",
        "Word|Meaning\ncat|purrs\ndog|barks",
        "Meaning, Word\n\"purrs, sleeps\", \"cat\"\nbarks, dog",
        "sep=;\nWord;Meaning\ncat;a,b,c\ndog;d,e,f",
        "\"sep=,\"\ncat\ndog",
        "Spellings, week 3\n\nWord\ncat\ndog",
        "Spelling list\nWord\ncat\ndog",
        "Spellings\n\nWord\ncat\ndog",
        "Exported,2024-09-01\nClass,7B\n\nNo.,Word\n1,cat\n2,dog",
        "Item,Word,Term\n1,cat,Autumn\n2,dog,Spring",
        ",,\n,cat,\n,,\n,dog,\n,,",
        "1,cat\n2,dog",
        "# Source: the register\ncat\ndog",
        "Week 3 spellings\n\ncat\ndog",
        "# Exported: 2024-09-01\n# By: Ann\n\ncat\ndog",
        "cat\ndog\n,\n,,",
        "Word\ncat,\ndog,",
        "```\ncat\ndog\n```\n",
        "1.;cat\n2.;dog\n3.;",
        "cat,1\ndog,2",
        "Pets\n\n#,Animal\n1,cat\n2,dog",
        "```csv\nWord,Meaning\ncat,purrs\ndog,barks\n```",
    ] {
        assert_eq!(texts(words(table)), ["cat", "dog"], "{table:?}");
    }
}

#[test]
fn a_single_column_keeps_unquoted_punctuation() {
    assert_eq!(
        texts(words("tea\nsalt, pepper\n\"Hi\" she said")),
        ["tea", "salt, pepper", "\"Hi\" she said"]
    );
    assert_eq!(texts(words("Word\n&amp;\nice\tcream\ntea")), ["&amp;", "ice cream", "tea"]);
    assert_eq!(texts(roster("Name\nLee, Ann\nRay, Bob")), ["Lee, Ann", "Ray, Bob"]);
    assert_eq!(texts(read("w.tsv", b"1,000\n2,000", Words, None)), ["1,000", "2,000"]);
}

#[test]
fn an_entry_spelt_like_a_heading_is_kept() {
    assert_eq!(texts(words("ice cream\nname\nword")), ["ice cream", "name", "word"]);
    assert_eq!(texts(words("Word\nName\nword")), ["Name", "word"]);
    assert_eq!(texts(words("1,word\n2,name")), ["word", "name"]);
    assert_noted(&words("Age\nName\nTown").unwrap(), "line 2: “Name” was read as an entry");
}

#[test]
fn content_decides_where_the_name_does_not() {
    let unicode_text = utf_16("\u{FEFF}Surname\tForename\r\nLee\tAnn\r\n", u16::to_le_bytes);
    assert_eq!(texts(read("class.txt", &unicode_text, Roster, None)), ["Ann Lee"]);
    assert_eq!(texts(read("class", b"Surname,Forename\nLee,Ann", Roster, None)), ["Ann Lee"]);
    assert_eq!(texts(read("class", b"Lee,Ann\nRay,Bob", Roster, None)), ["Lee,Ann", "Ray,Bob"]);
    assert_eq!(
        texts(read("class.csv", &workbook(&["Ann"]).save_to_buffer().unwrap(), Roster, None)),
        ["Ann"]
    );
}

#[test]
fn a_break_inside_a_cell_becomes_a_space_and_later_lines_keep_their_numbers() {
    let list = words("Word\r\n\"ice \r\ncream\"\r\n\"6\"\" nail\"").unwrap();
    assert_eq!(lines(&list), [2, 4]);
    assert_noted(&list, "line 2 (“ice  cream”): a line break");
    assert_eq!(texts(Ok(list)), ["ice cream", "6\" nail"]);
}

#[test]
fn the_user_is_told_of_rows_passed_over() {
    let list = words("Week 3\nWord,Meaning\ncat,purrs\n,barks").unwrap();
    assert_eq!(list.headings, ["Word"]);
    assert_eq!(
        notes(&list),
        [
            "line 1 (“Week 3”): this was passed over, as it is above the list",
            "line 4 (“barks”): this was passed over, as it has nothing in the column read"
        ]
    );
    assert_noted(&words("Pets\n\ncat\ndog").unwrap(), "may be a title");
    assert!(words("Word\ncat\n\ndog").unwrap().notes.is_empty());
}
