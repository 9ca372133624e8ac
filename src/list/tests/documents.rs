//! Word's and LibreOffice's documents, and web pages.

use super::*;

macro_rules! sample {
    ($name:literal) => {
        &include_bytes!(concat!("../../../tests/data/lists/", $name))[..]
    };
}

fn word(body: &str, purpose: Purpose) -> Result<List> {
    let mut parts = unzipped(sample!("bullets.docx"));
    let (_, main) = parts.iter_mut().find(|(name, _)| name == "word/document.xml").unwrap();
    *main = format!("<w:document><w:body>{body}</w:body></w:document>").into();
    read("a.docx", &zipped(&parts), purpose, None)
}

fn page(html: &str) -> Result<List> {
    read("export.xls", html.as_bytes(), Roster, None)
}

#[test]
fn a_documents_list_is_read_without_its_heading_or_instructions() {
    for bytes in [sample!("bullets.docx"), sample!("bullets.odt")] {
        let list = read("a", bytes, Words, None).unwrap();
        assert_noted(&list, "line 1 (“Fractions”)");
        assert_noted(&list, "no bullet or number");
        assert_eq!(texts(Ok(list)), ["half", "third & quarter", "ice cream"]);
        assert_refused(read("a", &bytes[..bytes.len() / 2], Words, None), &["damaged"]);
    }
    assert_eq!(
        texts(read("a", sample!("word-file-a.docx"), Words, None))[..2],
        ["island", "answer"]
    );
}

#[test]
fn a_documents_table_is_read_like_a_sheet() {
    for bytes in [sample!("table.docx"), sample!("table.odt")] {
        assert_eq!(texts(read("a", bytes, Roster, None)), ["Ada Quill", "Ben Okoro", "Zoë Marsh"]);
    }
    let table = |rows: &[&str]| {
        let cell = |text: &str| {
            format!(
                "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>",
                str::replace(text, '/', "</w:t></w:r></w:p><w:p><w:r><w:t>")
            )
        };
        let row =
            |row: &&str| format!("<w:tr>{}</w:tr>", String::from_iter(row.split(',').map(cell)));
        format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row)))
    };
    let (badge, class) = (table(&["Oak School,Autumn"]), table(&["Name", "Ada", "Ben"]));
    assert_eq!(
        texts(word(&format!("{badge}{class}{}", table(&["Name", "Cleo"])), Roster)),
        ["Ada", "Ben", "Cleo"]
    );
    assert_eq!(
        proposals(word(&(table(&["owl", "fox"]) + &table(&["hen", "cat"])), Words)),
        ["1: owl", "2: hen"]
    );
    assert_eq!(texts(word(&table(&["owl/fox/hen"]), Words)), ["owl", "fox", "hen"]);
}

#[test]
fn only_what_word_shows_is_read() {
    let run = |text| format!("<w:r><w:t>{text}</w:t></w:r>");
    let body = format!(
        "<w:p>{}{}<w:r><w:br/></w:r>{}</w:p><w:p><w:del>{}</w:del><w:ins>{}</w:ins></w:p>\
         <w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{}<w:r><w:rPr><w:vanish/></w:rPr><w:t>!</w:t></w:r></w:p>",
        run("is"),
        run("land"),
        run("caf&#233;"),
        run("gone"),
        run("new"),
        run("owl")
    );
    assert_eq!(texts(word(&body, Words)), ["island", "café", "new", "owl"]);
    assert_refused(word("", Words), &["empty"]);
    assert_refused(word(&"<w:tbl>".repeat(60), Words), &["too many"]);
}

#[test]
fn a_web_pages_table_is_read_however_loosely_it_is_written() {
    assert_eq!(
        texts(read("a.xls", sample!("html-as-xls-a.xls"), Roster, None)),
        ["Ada Quill", "Ben Okoro"]
    );
    let loose = "<HTML><title>Name</title><style>td{}</style><script>if (a<b) x='<td>'</script><h1>7A</h1>\
        <table><tr><td><table border=1><tr><th>Class<th colspan=2>Surname<th>First\n name\
        <tr><td rowspan=3>7A<td>O&#39;Neil<td>&nbsp;<td><b>Zo&euml;</b>\
        <tr style='display: none'><td>Gone<td><td>Ann<tr><td>Lee<td><td>Bo</table></table>";
    assert_eq!(texts(page(loose)), ["Zoë O'Neil", "Bo Lee"]);
    assert_eq!(
        texts(read("a.html", b"<p>Ours:<ol><li>Ada<li><p>Ben</ol>", Roster, None)),
        ["Ada", "Ben"]
    );
    let excel = "<?xml version='1.0'?><Workbook><Worksheet><Table><Row><Cell><Data>Year</Data></Cell><Cell><Data>Name</Data></Cell></Row>\
        <Row><Cell ss:Index='2'><Data>Ada</Data></Cell></Row></Table></Worksheet></Workbook>";
    assert_eq!(texts(page(excel)), ["Ada"]);
    assert_refused(
        page(&format!("<table><tr>{}</table>", "<td rowspan=65000>x".repeat(20))),
        &["500,000"],
    );
}
