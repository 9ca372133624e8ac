//! What a screen reader finds in a PDF. veraPDF judges the form of it in `outside_readers`.

use crate::support::*;

fn tags(ws: &Workspace, line: &str) -> Tag {
    read_tags(&ws.file(&format!("pdf {line}")))
}

fn heard(tags: Vec<&Tag>) -> Vec<String> {
    tags.iter().map(|tag| tag.heard().trim().into()).collect()
}

#[test]
fn a_card_reads_its_question_and_then_its_entries_with_their_shapes() {
    let ws = Workspace::new();
    let shapes = ["", "blue circle", "orange square", "black diamond"];
    let sheet = tags(&ws, "--scheme base4 --colour");
    for (card, place) in sheet.tags().zip([1, 4, 16]) {
        let entries = (1..=63).filter(|number| number / place % 4 > 0);
        let entries = entries.map(|number| format!("{number}: {}", shapes[number / place % 4]));
        let question = "Is your number here? Tell me its colour or shape.";
        assert_eq!(card.heard(), format!("{question}\n{}\n", Vec::from_iter(entries).join("; ")));
    }
    let black = tags(&ws, "--scheme base3 --colour --ink black --max 8").heard();
    assert!(black.contains("\n1: circle; 2: square; 4: circle;"), "{black}");
    let pictures = tags(&ws, "--theme animals --layout single").heard();
    assert!(pictures.starts_with("Is your animal here?\ncat, rabbit, "), "{pictures}");
    let marked = tags(&ws, "--scheme hamming --layout single");
    assert!(marked.tags().all(|card| card.heard().contains(['♠', '♥', '♣', '♦'])));
}

#[test]
fn shuffled_entries_are_read_in_the_order_that_they_are_printed() {
    let ws = Workspace::new();
    let pdf = ws.file("pdf --order shuffled --card-size poker --sets 2");
    let (sheets, cards) = (read_tags(&pdf), printed_cards(&read_pdf(&pdf)));
    let asked = sheets.tags().filter(|card| card.heard().starts_with("Is your"));
    let printed = cards.iter().map(PrintedCard::numbers).filter(|numbers| numbers.len() == 32);
    let asked = Vec::from_iter(asked.map(|card| numbers_in(&card.heard())));
    assert_eq!((asked.len(), &asked), (12, &Vec::from_iter(printed)));
}

#[test]
fn a_handout_is_heard_whole_and_in_order_without_its_running_feet() {
    let ws = Workspace::new();
    for options in ["--scheme base4 --colour", "--scheme hamming", "--text-size 18pt --max 15"] {
        let (document, html) =
            (tags(&ws, &format!("handout {options}")), ws.text(&format!("html handout {options}")));
        let spoken: String = document.heard().split_whitespace().collect();
        let mut rest = spoken.as_str();
        let text = html_text(&html).replace('*', "");
        // Large print deals a wide table into several, and so changes the order of its cells.
        let sentences = text.split('¶').filter(|block| block.len() > 60 && block.ends_with('.'));
        let mut count = 0;
        for word in sentences
            .flat_map(|sentence| sentence.split(|c: char| !c.is_alphabetic()))
            .filter(|word| !word.is_empty())
        {
            rest = rest.split_once(word).unwrap_or_else(|| panic!("{options}: {word}")).1;
            count += 1;
        }
        assert!(count > 300, "{count}");
        assert_eq!(document.heard().matches("Guess my number\n").count(), 1, "{options}");
        assert_eq!(document.all("H1").len(), 1);
        assert!(document.all("Figure").iter().all(|figure| figure.spoken.is_some()));
        for item in document.all("LI") {
            assert_eq!(Vec::from_iter(item.tags().map(|tag| &tag.name)), ["Lbl", "LBody"]);
        }
    }
}

#[test]
fn a_table_that_runs_over_pages_is_one_table_with_one_header() {
    let ws = Workspace::new();
    let pdf = ws.file("pdf marking-grid --sets 60");
    assert!(read_pdf(&pdf).len() > 1);
    let document = read_tags(&pdf);
    let [table] = document.all("Table")[..] else { panic!("there is not one table") };
    let rows = Vec::from_iter(table.tags());
    assert_eq!(rows.len(), 61);
    assert!(rows[0].tags().all(|cell| cell.name == "TH"));
    assert!(rows[1..].iter().all(|row| row.all("TH").len() == 1));
}

#[test]
fn a_drawing_in_a_sentence_is_read_where_it_stands() {
    let document = tags(&Workspace::new(), "crib --scheme base4 --colour");
    let said = document.heard().replace(['\u{a0}', '\u{2003}'], " ");
    assert!(said.contains("blue circle × 1 orange square × 2 black diamond × 3"), "{said}");
}

#[test]
fn powers_and_bases_are_put_into_words() {
    let said =
        tags(&Workspace::new(), "handout --scheme base4 --colour").heard().replace('\u{a0}', " ");
    assert!(
        said.contains("written 231 in base 4:") && said.contains("5 to the power 3 − 1"),
        "{said}"
    );
}

#[test]
fn a_pupils_tags_hold_no_answers() {
    let ws = Workspace::new();
    for options in ["--seed 3", "--scheme prime --level extension", "--level starter"] {
        let pdf = ws.file(&format!("pdf worksheet --sets 1 {options}"));
        let printed = read_pdf(&pdf).iter().map(Page::text).collect::<Vec<_>>().join(" ");
        let (printed, document) = (numbers_in(&printed), read_tags(&pdf));
        for figure in heard(document.all("Figure")) {
            assert!(numbers_in(&figure).iter().all(|number| printed.contains(number)), "{figure}");
        }
        let key = tags(&ws, &format!("answers --sets 1 {options}"));
        let answers = heard(key.all("LBody"));
        assert!(answers.len() > 5);
        let said = document.heard();
        for answer in answers.iter().filter_map(|answer| answer.lines().next()) {
            assert!(answer.len() < 8 || !said.contains(answer), "{answer}");
        }
    }
}

#[test]
fn the_tags_of_marked_backs_are_all_alike() {
    let ws = Workspace::new();
    for layout in ["sheet", "fold", "single"] {
        let document = tags(&ws, &format!("--back marked --byline Zoë --layout {layout}"));
        let backs = document.all("Figure");
        assert_eq!(heard(backs.clone()), ["The back of a card: Zoë"; 6], "{layout}");
        assert!(backs.iter().all(|back| back == &backs[0]));
    }
}

#[test]
fn a_title_stays_text_in_the_metadata() {
    let pdf = Workspace::new().file("pdf --title '<b> & ]]> Zoë'");
    let file = String::from_utf8_lossy(&pdf);
    let packet = &file[file.find("<x:xmpmeta").unwrap()..file.find("<?xpacket end").unwrap()];
    let packet = roxmltree::Document::parse(packet).unwrap();
    let title = packet.descendants().find(|node| node.tag_name().name() == "li").unwrap();
    assert_eq!(title.text(), Some("<b> & ]]> Zoë"));
}
