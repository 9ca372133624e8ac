//! Decks of words, and the user's own font.

use crate::formats::assert_formats_agree;
use crate::support::*;

const WORDS: [&str; 11] = [
    "Paris",
    "007",
    "1/2 tart",
    "=SUM(A1)",
    "<b>",
    "Zürich",
    "Port of Spain",
    "Αθήνα",
    "it's",
    "Smith, Jo",
    "Ouagadougou",
];

/// The entries of each card but a menu. Its question is the first thing on it.
fn entries(ws: &Workspace, options: &str) -> Vec<Vec<String>> {
    let cards = printed_cards(&ws.pages(&format!("pdf {options}")));
    cards
        .iter()
        .filter(|card| card.words.iter().all(|word| word.text != "Menu"))
        .map(|card| card.words[1..].iter().map(|word| word.text.clone()).collect())
        .collect()
}

#[test]
fn every_word_is_found_from_the_cards_and_the_crib() {
    let ws = Workspace::new();
    ws.write("list.txt", WORDS.join("\n"));
    for scheme in ["binary", "base3", "fibonacci", "prime"] {
        let made = ws.run(&format!("pdf --words list.txt --scheme {scheme}"));
        assert!(made.stderr.contains("read 11 words from list.txt: 'Paris' to 'Ouagadougou'"));
        let crib =
            format!(" {}", read_pdf(&ws.read(made.stdout.lines().nth(1).unwrap()))[0].text());
        let number_of = |word: &str| {
            (1..=11).find(|number| crib.contains(&format!(" {number} {word} "))).unwrap()
        };
        let cards = entries(
            &ws,
            &format!("--words list.txt --scheme {scheme} --order shuffled --card-size a6"),
        );
        for word in WORDS {
            let keys = cards
                .iter()
                .filter(|card| card.iter().any(|entry| entry == word))
                .map(|card| number_of(&card[0]));
            assert_eq!(
                if scheme == "prime" { keys.product::<u32>() } else { keys.sum() },
                number_of(word)
            );
        }
    }
    assert_eq!(ws.run("pdf --words list.txt -o one.pdf").stdout, "one.pdf\n");
}

#[test]
fn files_as_people_save_them_give_the_same_cards() {
    let ws = Workspace::new();
    let words = ["café", "007", "1/2 tart", "owl"];
    let utf16: Vec<u8> = "\u{feff}Word\tNote\r\ncafé\tx\r\n007\t\r\n1/2 tart\t\r\nowl\t\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write(0, 0, "Spelling list")
        .unwrap()
        .write(2, 1, "Word")
        .unwrap()
        .write_column(3, 1, words)
        .unwrap();
    let files: [(&str, &[u8]); 5] = [
        ("padded.txt", "\u{feff}  cafe\u{301} \r\n\r\n007\r\n1/2 tart\r\nowl\r\n\r\n".as_bytes()),
        ("excel.csv", b"sep=;\r\nNo.;Word\r\n1;caf\xe9\r\n2;007\r\n;\r\n3;1/2 tart\r\n4;owl\r\n"),
        (
            "titled.csv",
            "Week 3,\n\nName,Meaning\ncafé,\"a, b\"\n007,c\n1/2 tart,d\nowl,e\n".as_bytes(),
        ),
        ("unicode.tsv", &utf16),
        ("book.xlsx", &workbook.save_to_buffer().unwrap()),
    ];
    let clean = ws.write("clean.txt", words.join("\n")).file("pdf --words clean.txt");
    for (name, bytes) in files {
        assert!(ws.write(name, bytes).file(&format!("pdf --words {name}")) == clean, "{name}");
    }
    assert_eq!(
        ws.json("show --words titled.csv --column meaning")["labels"],
        serde_json::json!(["a, b", "c", "d", "e"])
    );
}

#[test]
fn long_phrases_wrap_at_one_size_inside_their_card() {
    let ws = Workspace::new();
    ws.write(
        "list.txt",
        "Saint Vincent and the Grenadines\nThe Federated States of Micronesia\nChad\nPeru\nMali\n",
    );
    let cards = printed_cards(&ws.pages("pdf --words list.txt --card-size poker"));
    let lines: Vec<&str> = cards[0].words[1..].iter().map(|word| word.text.trim()).collect();
    assert!(lines.len() > 3 && lines.join(" ") == "Saint Vincent and the Grenadines Chad Mali");
    for card in &cards {
        assert!(card.words[1..].iter().all(|word| word.size == cards[0].words[1].size
            && card.trim.inset(-4.0 * MM).contains_rect(word.ink)));
    }
}

#[test]
fn themes_need_no_file() {
    let ws = Workspace::new();
    let firsts = |theme: &str| {
        entries(&ws, &format!("--theme {theme}"))
            .into_iter()
            .map(|card| card[0].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        firsts("birthday"),
        ["1", "2", "4", "8", "16", "January", "February", "April", "August"]
    );
    assert_eq!(firsts("alphabet"), ["A", "B", "D", "H", "P"]);
    assert_eq!(firsts("zodiac"), ["♈", "♉", "♋", "♏"]);
    assert_eq!(firsts("animals"), ["cat", "dog", "horse", "owl"]);
    assert_eq!(firsts("fruit"), ["apple", "banana", "grapes", "peach"]);
    assert!(ws.run("explain 25 december --theme birthday").stdout.contains("4 + 8 = 12"));
}

#[test]
fn a_users_font_leads_and_ours_fill_its_gaps() {
    let ws = Workspace::new();
    ws.write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf"))
        .write("list.txt", "owl\nfox 🦊\nhen\n");
    let fonts =
        String::from_utf8_lossy(&ws.file("pdf --words list.txt --font own.ttf --layout single"))
            .into_owned();
    assert!(
        fonts.contains("+SourceSans3-It")
            && fonts.contains("+NotoEmoji")
            && !fonts.contains("Semibold")
    );
    assert_formats_agree(&ws, "--words list.txt --font own.ttf", 0);
}

#[test]
fn a_bad_list_or_font_is_named_and_nothing_is_written() {
    let ws = Workspace::new();
    let font = include_bytes!("../../fonts/SourceSans3-It.ttf");
    ws.write("twice.txt", "owl\nfox\n\nowl\n")
        .write("empty.txt", "\n \n")
        .write("unknown.txt", "owl\n\u{378}\n");
    ws.write("long.txt", format!("owl\n{}\n", "w".repeat(60)))
        .write("broken.xlsx", b"PK\x03\x04 and no more");
    ws.write("short.ttf", &font[..9000]).write("text.ttf", "hello");
    ws.refuses("pdf --words twice.txt", 1, "twice.txt: ");
    assert_eq!(
        numbers_in(ws.attempt("pdf --words twice.txt").stderr.lines().next().unwrap()),
        [1, 4]
    );
    ws.refuses("pdf --words empty.txt", 1, "empty.txt: ");
    ws.refuses(
        "pdf --words unknown.txt",
        1,
        "unknown.txt: line 2: \u{378}: no font has the character '\\u{378}' (U+0378)",
    );
    ws.refuses("pdf --words unknown.txt", 1, "--font");
    ws.refuses("pdf --words long.txt --card-size poker", 1, "long.txt: 'wwww");
    let endless: String = (0..2000).map(|n| format!("{n} {}\n", "and so on ".repeat(15))).collect();
    ws.write("endless.txt", endless).refuses("pdf --words endless.txt", 1, "1,000 entries of");
    ws.refuses("pack classroom --roster broken.xlsx", 1, "broken.xlsx: ");
    ws.refuses("pdf --font short.ttf", 1, "short.ttf: this is not a font, or it is damaged");
    ws.refuses("pdf --font text.ttf", 1, "text.ttf: ");
}

#[test]
fn a_font_whose_outlines_are_wiped_is_refused() {
    let mut font = include_bytes!("../../fonts/SourceSans3-It.ttf").to_vec();
    // The table's record is its tag, a checksum, its offset and its length.
    let record = font.windows(4).position(|tag| tag == b"glyf").unwrap();
    let [offset, length] =
        [8, 12].map(|at| u32::from_be_bytes(font[record + at..][..4].try_into().unwrap()) as usize);
    font[offset..][..length].fill(0);
    Workspace::new().write("blank.ttf", font).refuses("png --font blank.ttf", 1, "damaged");
}
