//! Word files, unzipped and read as XML, and opened in LibreOffice.

use std::process::Command;

use roxmltree::Document;

use crate::support::*;

const CLASS: &str = "Name,Level\nZoë <w:b/> & Martin,1\nSam Lee,2\nAda King,3\n";

fn main_part(bytes: Vec<u8>) -> String {
    String::from_utf8(unzipped(bytes).remove("word/document.xml").unwrap()).unwrap()
}

fn words_of(xml: &str) -> String {
    let tree = Document::parse(xml).unwrap();
    let runs = tree.descendants().filter(|node| node.has_tag_name("t"));
    runs.filter_map(|run| run.text()).collect::<String>().replace('\u{a0}', " ")
}

#[test]
fn a_word_file_is_whole_and_the_same_every_time() {
    let ws = Workspace::new();
    let line = "docx worksheet --level starter --sets 2 --text-font readable";
    let files = unzipped(ws.file(line));
    assert_eq!(ws.file(line), ws.file(line));
    let xml = |name: &str| str::from_utf8(&files[name]).unwrap();
    for name in files.keys().filter(|name| name.ends_with(".xml") || name.ends_with(".rels")) {
        for link in Document::parse(xml(name))
            .unwrap()
            .descendants()
            .filter_map(|it| it.attribute("Target"))
        {
            let folder = name.split("_rels/").next().unwrap();
            assert!(files.contains_key(&format!("{folder}{link}")), "{name}: {link}");
        }
    }
    let values = |name: &str, start: &str| -> Vec<String> {
        xml(name).split(start).skip(1).map(|rest| rest.split('"').next().unwrap().into()).collect()
    };
    for (used, name, defined) in [
        ("pStyle w:val=\"", "word/styles.xml", "styleId=\""),
        ("numId w:val=\"", "word/numbering.xml", "w:numId=\""),
        ("r:embed=\"", "word/_rels/document.xml.rels", "Id=\""),
    ] {
        let (used, defined) = (values("word/document.xml", used), values(name, defined));
        assert!(!used.is_empty() && used.iter().all(|it| defined.contains(it)), "{name}");
    }
    let pictures = files.iter().filter(|file| file.0.ends_with(".png"));
    assert!(
        pictures.clone().count() > 4
            && pictures.clone().all(|file| image::load_from_memory(file.1).is_ok())
    );
}

#[test]
fn it_has_real_headings_lists_and_tables() {
    let ws = Workspace::new();
    let (word, html) =
        (main_part(ws.file("docx lesson --sets 1")), ws.text("html lesson --sets 1"));
    for (ours, theirs) in [
        ("\"Heading2\"", "<h2>"),
        ("\"Heading3\"", "<h3>"),
        ("<w:numPr>", "<li>"),
        ("<w:tblHeader/>", "<thead>"),
    ] {
        assert_eq!(word.matches(ours).count(), html.matches(theirs).count(), "{theirs}");
    }
}

#[test]
fn each_pupil_has_a_section_and_the_answers_are_only_in_the_key() {
    let ws = Workspace::new();
    ws.write("class.csv", CLASS);
    let options = "--roster class.csv --level-column level";
    let [sheets, key] =
        ["worksheet", "answers"].map(|part| main_part(ws.file(&format!("docx {part} {options}"))));
    assert_eq!(sheets.matches("<w:type w:val=\"nextPage\"/>").count(), 3);
    assert!(words_of(&sheets).contains("Zoë <w:b/> & Martin"));
    for giveaway in ["It belongs", "All the other keys are even", "Double it."] {
        assert!(words_of(&key).contains(giveaway) && !words_of(&sheets).contains(giveaway));
    }
}

#[test]
fn what_is_drawn_to_size_stays_a_pdf() {
    let ws = Workspace::new();
    ws.refuses("docx cards", 2, "cardgen pdf cards");
    ws.refuses("pdf handout -o notes.docx", 2, "cardgen docx handout");
    let made = ws.run("pack classroom --sets 1 --max 7 --format docx --out-dir p").stdout;
    assert!(
        ["lesson.docx", "worksheets.docx", "cards.pdf", "slides.pdf"]
            .iter()
            .all(|it| made.contains(it))
    );
    assert!(!made.contains("lesson.pdf") && !made.contains("cards.docx"));
}

#[test]
#[ignore = "needs LibreOffice and openxml-audit; .ci/run runs it"]
fn libreoffice_opens_each_file_and_shows_all_its_words() {
    let ws = Workspace::new();
    ws.write("class.csv", CLASS);
    ws.run("pack classroom --roster class.csv --level-column level --format docx --out-dir p");
    ws.run("docx chart -o p/chart.docx");
    ws.run("docx script -o p/script.docx");
    ws.run("docx worksheet --text-font readable --text-size 20 -o p/large.docx");
    let names: Vec<String> =
        ws.list("p").into_iter().filter(|name| name.ends_with(".docx")).collect();
    assert_eq!(names.len(), 12);
    audit_and_open(&ws, &names);

    let run = |program: &str, name: &str, last: &[&str]| {
        let pdf = ws.path(format!("opened/{}", name.replace(".docx", ".pdf")));
        let output =
            Command::new(program).arg(pdf).args(last).output().expect("poppler is installed");
        assert!(output.status.success(), "{name}");
        String::from_utf8(output.stdout).unwrap()
    };
    for name in &names {
        let shown = run("pdftotext", name, &["-raw", "-"]).replace(char::is_whitespace, "");
        let xml = main_part(ws.read(&format!("p/{name}"))).replace("</w:t>", " </w:t>");
        let written = words_of(&xml);
        let mut words = written.split(|c: char| !c.is_ascii_alphanumeric());
        assert_eq!(words.find(|word| !shown.contains(word)), None, "{name}");
    }
    let sheets = run("pdftotext", "worksheets.docx", &["-raw", "-"]);
    let starts = Vec::from_iter(
        sheets
            .split('\u{c}')
            .filter_map(|page| page.strip_prefix("Guess my number\n")?.lines().next()),
    );
    assert_eq!(starts, ["Zoë <w:b/> & Martin", "Sam Lee", "Ada King"]);
    assert!(run("pdffonts", "large.docx", &[]).contains("AtkinsonHyperlegibleNext"));
}
