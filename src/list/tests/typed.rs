//! Lists that were typed, pasted or exported from flashcards.

use super::*;

const WORDS: [&str; 3] = ["cat", "dog", "hen"];

fn typed(text: &str, purpose: Purpose) -> Result<List> {
    read("list.txt", text.as_bytes(), purpose, None)
}

#[test]
fn markers_are_not_text() {
    for markers in [
        "1. |2. |3. ",
        "1.|2.|3.",
        "1) |2) |3) ",
        "(1) |(2) |(3) ",
        "1.\t|2.\t|3.\t",
        "1 - |2 - |3 - ",
        "1: |2: |3: ",
        "1.- |2.- |3.- ",
        "1 |2 |3 ",
        "1\t|2\t|3\t",
        "9. |10. |11. ",
        "1. |1. |1. ",
        "|2. |3. ",
        "a) |b) |c) ",
        "a.\t|b.\t|c.\t",
        "A. |B. |C. ",
        "(i) |(ii) |(iii) ",
        "- |- |- ",
        "* |* |* ",
        "•|•|•",
        "o\t|o\t|o\t",
        "\u{F0B7}\t|\u{F0B7}\t|\u{F0B7}\t",
        "☐ |☐ |☐ ",
        "– |– |– ",
    ] {
        let lines = markers.split('|').zip(WORDS).map(|(marker, word)| format!("{marker}{word}\n"));
        let text: String = lines.collect();
        assert_eq!(texts(typed(&text, Words)), WORDS, "{text:?}");
        assert_eq!(texts(words(&text)), WORDS, "{text:?}");
    }
    assert_eq!(texts(typed("A. Ann Lee\nB. Bob Ray", Roster)), ["Ann Lee", "Bob Ray"]);
}

#[test]
fn what_only_looks_like_a_marker_or_a_heading_is_kept() {
    for text in [
        "1/2 tart\n1/3 pie\n1/4 bun",
        "007\n008\n009",
        "1.5\n2.5\n3.5",
        "1 x 7\n2 x 7\n3 x 7",
        "1 + 1\n2 + 2\n3 + 3",
        "1 - 1\n2 - 2\n3 - 3",
        "1st\n2nd\n3rd",
        "5 pence\n10 pence\n20 pence",
        "3. Oktober\n9. November\n24. Dezember",
        "A. Smith\nB. Jones\nC. Patel",
        "E. coli\nT. rex\nC. elegans",
        "a cat\na dog\na hen",
        "-ing\n-ed\n-ly",
        "-1\n-2\n-3",
        "#love\n#cat\n#dog",
        "first\nsecond\nthird",
        "First\nSecond\nThird",
        "Last\nfast\npast",
        "name\ngame\nsame",
        "Name\nGame\nSame",
        "nom\nprénom\nâge",
        "student\nteacher\ndesk",
        "Table\nChair\nDesk",
        "La table\nLe lit\nLa porte",
        "Group 1 metals\nNoble gases\nHalogens",
        "New Year\nEaster\nDiwali",
        "Year 1\nYear 2\nYear 3",
        "mean\naverage\ntotal",
    ] {
        assert_eq!(texts(typed(text, Words)).join("\n"), text);
        assert_eq!(texts(words(text)).join("\n"), text);
    }
    assert_eq!(texts(typed("word\nwork\nworm", Words)), ["word", "work", "worm"]);
    assert_noted(&words("word\nwork\nworm").unwrap(), "“word” was taken for a heading");
    assert_noted(&typed("A. Smith\nB. Jones", Roster).unwrap(), "may be a list marker");
    for table in ["first\tpremier\nsecond\tdeuxième", "name\tnom\nage\tâge"] {
        assert_eq!(texts(read("a.txt", table.as_bytes(), Words, Some("A"))).len(), 2, "{table:?}");
    }
}

#[test]
fn titles_among_typed_words_are_passed_over() {
    for text in [
        "Week 3 spellings\ncat\ndog\nhen",
        "Pets\n1. cat\n2. dog\nBirds\n1. hen",
        "Here is your list:\n\n- cat\n- dog\n- hen",
        "# Pets\n- cat\n- dog\n- hen",
        "Week 1\ncat\ndog\n\nWeek 2\nhen",
        "Word\ncat\ndog\nhen",
    ] {
        let list = typed(text, Words).unwrap();
        assert_eq!(list.passed_over[0].0.line, 1);
        assert_eq!(texts(Ok(list)), WORDS, "{text:?}");
    }
    let table = "| Word | Meaning |\n|:---|---|\n| cat | purrs |\n| dog | barks |\n| hen | lays |";
    assert_eq!(texts(typed(table, Words)), WORDS);
}

#[test]
fn one_line_is_split_and_a_grid_gets_a_message() {
    for text in
        ["cat, dog, hen", "cat;dog;hen;", "cat\tdog\then", "cat dog  hen", "cat | dog | hen"]
    {
        for list in [typed(text, Words), words(text)] {
            assert_noted(list.as_ref().unwrap(), "split into 3 entries");
            assert_eq!(texts(list), WORDS, "{text:?}");
        }
    }
    assert_eq!(texts(words("first,last,name")), ["first", "last", "name"]);
    assert_eq!(texts(typed("Ann Lee, Bob Ray, Cy Oke", Roster)), ["Ann Lee", "Bob Ray", "Cy Oke"]);
    assert_eq!(texts(typed("Lee, Ann May", Roster)), ["Lee, Ann May"]);
    for grid in [
        "cat, dog, hen\nfox, owl, pig",
        "cat   dog\nhen   fox",
        "cat dog hen\nfox owl pig",
        "cat, dog\nhen, fox",
        "cat - pet\nhen - bird",
    ] {
        assert_noted(&typed(grid, Words).unwrap(), "seems to hold more");
    }
    assert_refused(typed("cat\tdog\nhen\tfox", Words), &["down one column"]);
}

#[test]
fn flashcards_give_what_their_faces_show() {
    let deck = "#separator:Semicolon\n#html:true\n#deck column:1\n\
                Pets;<div><b>cat</b></div>\nPets;\"dog&nbsp;[sound:dog.mp3]\"\nPets;hen<img src=x>\nPets;<br>";
    let list = read("deck.txt", deck.as_bytes(), Words, Some("B")).unwrap();
    assert_eq!(Vec::from_iter(list.passed_over.iter().map(|row| row.0.line)), [1, 2, 3, 7]);
    assert_eq!(texts(Ok(list)), WORDS);
    assert_eq!(texts(read("set.txt", b"cat,purrs\ndog,barks\nhen,lays", Words, Some("A"))), WORDS);
}
