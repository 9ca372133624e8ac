//! PowerPoint files, unzipped and read as XML, and opened in LibreOffice.

use std::collections::BTreeMap;

use roxmltree::Document;

use crate::support::*;

fn words_in(files: &BTreeMap<String, Vec<u8>>, name: &str) -> String {
    let tree = Document::parse(str::from_utf8(&files[name]).unwrap()).unwrap();
    let runs = tree.descendants().filter(|node| node.has_tag_name("t") || node.has_tag_name("p"));
    runs.map(|it| if it.has_tag_name("p") { " " } else { it.text().unwrap_or("") }).collect()
}

#[test]
fn every_slide_has_a_title_and_notes_and_every_card_is_sharp_and_described() {
    let ws = Workspace::new();
    for options in ["--max 7", "--trick match"] {
        let files = unzipped(ws.file(&format!("pptx slides {options}")));
        let count = ws.pages(&format!("pdf slides {options}")).len();
        assert!(
            files.contains_key("ppt/theme/theme1.xml")
                && !files.contains_key(&format!("ppt/slides/slide{}.xml", count + 1))
        );
        assert!(
            String::from_utf8_lossy(&files["ppt/presentation.xml"])
                .contains(r#"cx="12192000" cy="6858000""#)
        );
        let mut pictures = 0;
        for number in 1..=count {
            let xml = str::from_utf8(&files[&format!("ppt/slides/slide{number}.xml")]).unwrap();
            assert_eq!(xml.matches(r#"<p:ph type="title"/>"#).count(), 1, "{options} {number}");
            assert!(
                words_in(&files, &format!("ppt/notesSlides/notesSlide{number}.xml"))
                    .contains(" minutes")
            );
            for picture in
                Document::parse(xml).unwrap().descendants().filter(|it| it.has_tag_name("pic"))
            {
                let value = |name: &str| {
                    let mut all = picture.descendants().flat_map(|it| it.attributes());
                    all.find(|it| it.name() == name).unwrap().value()
                };
                // The fan on the first slide is an ornament.
                assert!(number == 1 || !value("descr").is_empty(), "{options} {number}");
                let image =
                    image::load_from_memory(&files[&format!("ppt/media/{}.png", value("embed"))])
                        .unwrap();
                assert!(
                    f64::from(image.width()) / value("cx").parse::<f64>().unwrap()
                        > 1920.0 / 12_192_000.0
                );
                pictures += 1;
            }
        }
        assert!(pictures > 10);
    }
}

#[test]
fn a_pack_takes_it_for_the_slides_alone_and_a_title_stays_text() {
    let ws = Workspace::new();
    let made = ws
        .run("pack classroom --sets 1 --max 3 --title '<a:br/> & co' --format pptx --out-dir p")
        .stdout;
    assert!(made.contains("lesson.pdf") && made.matches(".pptx").count() == 1);
    assert!(
        words_in(&unzipped(ws.read("p/slides.pptx")), "ppt/slides/slide1.xml")
            .contains("<a:br/> & co")
    );
    ws.refuses("pptx cards", 2, "cardgen pdf cards");
}

#[test]
#[ignore = "needs LibreOffice and openxml-audit; .ci/run runs it"]
fn libreoffice_shows_all_the_words_of_each_slide_on_that_slide() {
    let ws = Workspace::new();
    let shows = [
        "--scheme base4 --colour",
        "--trick match --lang pl",
        "--theme animals --level starter --lang de",
    ];
    let names = Vec::from_iter((0..shows.len()).map(|index| format!("{index}.pptx")));
    ws.write("p/.keep", "");
    for (options, name) in shows.iter().zip(&names) {
        ws.run(&format!("pptx slides {options} -o p/{name}"));
    }
    audit_and_open(&ws, &names);
    for name in &names {
        let files = unzipped(ws.read(&format!("p/{name}")));
        let pages = read_pdf(&ws.read(&format!("opened/{}", name.replace("pptx", "pdf"))));
        assert_eq!(
            pages.len(),
            files.keys().filter(|it| it.starts_with("ppt/slides/slide")).count()
        );
        for (page, number) in pages.iter().zip(1..) {
            let shown = page.text().replace(char::is_whitespace, "");
            let written = words_in(&files, &format!("ppt/slides/slide{number}.xml"));
            let mut words = written.split(|c: char| !c.is_ascii_alphanumeric());
            assert_eq!(words.find(|word| !shown.contains(word)), None, "{name} {number}");
            assert!(
                page.words.iter().all(|word| page.size.to_rect().contains_rect(word.ink)),
                "{name} {number}"
            );
        }
    }
}
