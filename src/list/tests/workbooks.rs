//! Workbooks: their kinds of cell, their sheets, and files that are damaged or out of all proportion.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use super::*;
use crate::list::limits::MAX_UNPACKED_BYTES;

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn read_bytes(bytes: &[u8]) -> Result<List> {
    read("words.xlsx", bytes, Words, None)
}

fn read_book(mut book: Workbook) -> Result<List> {
    read_bytes(&book.save_to_buffer().unwrap())
}

/// Reads a workbook after a change to its first sheet.
fn read_changed(sheets: &[&str], change: impl FnOnce(&mut Worksheet)) -> Result<List> {
    let mut book = workbook(sheets);
    change(book.worksheet_from_index(0).unwrap());
    read_book(book)
}

/// Reads a one-word workbook with XML put in before the end of an element.
fn read_with_xml(part: &str, element: &str, xml: &str) -> Result<List> {
    let mut parts = parts_of(workbook(&["cat"]));
    let (_, content) = parts.iter_mut().find(|(name, _)| name == part).unwrap();
    let end = format!("</{element}>");
    *content = str::from_utf8(content).unwrap().replace(&end, &format!("{xml}{end}")).into_bytes();
    read_bytes(&zipped(&parts))
}

fn format(code: &str) -> Format {
    Format::new().set_num_format(code)
}

#[test]
fn a_sheet_is_read_like_any_table() {
    let list =
        read_book(workbook(&["Class 7B\n\n,No.,Surname,Forename\n,1,Lee ,Zoë\n\n,2,Ray,Bob"]))
            .unwrap();
    assert_eq!(lines(&list), [4, 6]);
    assert_eq!(texts(Ok(list)), ["Zoë Lee", "Bob Ray"]);
    assert_refused(read_book(workbook(&["cat\ndog\ncat"])), &["rows 1 and 3"]);
}

#[test]
fn cells_are_read_as_they_are_shown() {
    let list = read_changed(&["=SUM(A1)\n<b>\nice\tcream"], |sheet| {
        let numbers = [
            (1066.0, "General"),
            (0.1 + 0.2, "General"),
            (7.0, "000"),
            (-1.125, "0.00"),
            (0.07, "0%"),
        ];
        for ((number, code), row) in numbers.into_iter().zip(3..) {
            sheet.write_number_with_format(row, 0, number, &format(code)).unwrap();
        }
        sheet.write_boolean(8, 0, true).unwrap();
        sheet.write_formula(9, 0, Formula::new("=UPPER(\"a\")").set_result("A")).unwrap();
    });
    assert_eq!(
        texts(list),
        ["=SUM(A1)", "<b>", "ice cream", "1066", "0.3", "007", "-1.13", "7%", "TRUE", "A"]
    );
}

#[test]
fn cells_that_cannot_be_shown_are_refused_only_in_the_column_read() {
    let with_date = |column| {
        read_changed(&["Word\ncat"], |sheet| {
            let date = ExcelDateTime::from_ymd(2025, 2, 1).unwrap();
            sheet.write_datetime_with_format(1, column, date, &format("d-mmm")).unwrap();
        })
    };
    assert_refused(with_date(0), &["row 2", "column A", "date"]);
    assert_eq!(texts(with_date(1)), ["cat"]);

    let fraction = read_changed(&["cat"], |sheet| {
        drop(sheet.write_number_with_format(1, 0, 0.5, &format("# ?/?")))
    });
    assert_refused(fraction, &["row 2", "0.5"]);
    let with_cell = |cell| {
        read_with_xml(SHEET, "sheetData", &format!("<row r=\"2\"><c r=\"A2\" {cell}</c></row>"))
    };
    assert_refused(with_cell("t=\"e\"><v>#N/A</v>"), &["row 2", "#N/A"]);
    assert_refused(with_cell("><f>SUM(A1)</f><v></v>"), &["row 2", "no saved result"]);
    assert_eq!(texts(with_cell("t=\"str\"><f>\"\"</f><v></v>")), ["cat"]);
}

#[test]
fn of_several_sheets_the_only_one_marked_is_read() {
    assert_eq!(texts(read_book(workbook(&["", "cat", ""]))), ["cat"]);
    let list = read_book(workbook(&["How to use this file", "Word\ncat"])).unwrap();
    assert_noted(&list, "sheet “Sheet2” was read");
    assert_eq!(texts(Ok(list)), ["cat"]);

    let mut both = workbook(&["Word\ncat", "Word,Meaning\ndog,barks"]);
    assert_eq!(
        texts(read("a.xlsx", &both.save_to_buffer().unwrap(), Words, Some("meaning"))),
        ["barks"]
    );
    assert_eq!(proposals(read_book(both)), ["Sheet1", "Sheet2"]);
    assert_refused(read_book(workbook(&[""])), &["the list is empty"]);
}

#[test]
fn hidden_sheets_and_each_sheets_own_hidden_rows_are_passed_over() {
    let mut book = workbook(&["Word\ncat", "Word\ndog\npig"]);
    book.worksheet_from_index(0).unwrap().set_hidden(true).set_row_hidden(1).unwrap();
    book.worksheet_from_index(1).unwrap().set_active(true).set_row_hidden(2).unwrap();
    let list = read_book(book).unwrap();
    assert_noted(&list, "hidden sheet “Sheet1”");
    assert_noted(&list, "row 3 (“pig”): this was passed over, as it is hidden");
    assert_eq!(texts(Ok(list)), ["dog"]);
    let all_hidden = read_changed(&["Word\ncat"], |sheet| drop(sheet.set_row_hidden(1)));
    assert_refused(all_hidden, &["all its rows are hidden"]);
}

#[test]
fn a_filtered_list_gives_the_rows_in_view_in_every_format() {
    let ods = include_bytes!("../../../tests/data/lists/filtered-rows-a.ods");
    let xls = include_bytes!("../../../tests/data/lists/filtered-rows-a.xls");
    let xlsx = include_bytes!("../../../tests/data/lists/filtered-rows-a.xlsx");
    let in_view = ["Ada Quill", "Cleo Marsh", "Eve Lund"];
    for bytes in [&ods[..], xls, xlsx] {
        let list = read("year", bytes, Roster, None).unwrap();
        assert_noted(&list, "rows 3 (“Ben Okoro”) and 5 (“Dev Rana”)");
        assert_eq!(texts(Ok(list)), in_view);
    }
    let mut zip = ZipArchive::new(Cursor::new(ods)).unwrap();
    let shown = |name: &str| {
        let text = std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
        let text = text.replace("\"filter\"", "\"visible\"").replace("\"collapse\"", "\"visible\"");
        (name.to_owned(), text.into_bytes())
    };
    let parts = ["mimetype", "META-INF/manifest.xml", "content.xml"].map(shown).to_vec();
    let list = read("year", &zipped(&parts), Roster, None).unwrap();
    assert_eq!((list.entries.len(), notes(&list)), (5, Vec::new()));
}

#[test]
fn the_farthest_cell_costs_nothing() {
    let with_far_cell =
        |text| read_changed(&[text], |sheet| drop(sheet.write(1_048_575, 16_383, "stray")));
    assert_eq!(lines(&with_far_cell("").unwrap()), [1_048_576]);
    assert_eq!(texts(with_far_cell("Word\ncat")), ["cat"]);
    assert_refused(with_far_cell("cat\ndog"), &["row 1048576", "XFD"]);
}

#[test]
fn a_damaged_workbook_is_refused() {
    let mut parts = parts_of(workbook(&["cat"]));
    let whole = zipped(&parts);
    assert_refused(read_bytes(&whole[..whole.len() / 2]), &["damaged"]);
    parts.retain(|(name, _)| name != SHEET);
    assert_refused(read_bytes(&zipped(&parts)), &["damaged"]);
    assert_refused(read_with_xml(SHEET, "sheetData", "<row>"), &["damaged"]);
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_claims() {
    let mut parts = parts_of(workbook(&["cat"]));
    parts.retain(|(name, _)| name != SHEET);
    parts.push((SHEET.to_owned(), vec![b' '; MAX_UNPACKED_BYTES]));
    let mut bytes = zipped(&parts);
    assert_refused(read_bytes(&bytes), &["100 MB"]);

    let directory_entry =
        bytes.windows(4).rposition(|signature| signature == b"PK\x01\x02").unwrap();
    bytes[directory_entry + 24..][..4].copy_from_slice(&10u32.to_le_bytes());
    assert_refused(read_bytes(&bytes), &["damaged"]);
}

#[test]
fn a_small_file_cannot_multiply_in_memory() {
    let one_string_many_times = vec!["x".repeat(30_000); 1_000].join("\n");
    assert_refused(read_book(workbook(&[&one_string_many_times])), &["20 MB of text"]);
}

#[test]
fn ods_and_xls_are_read_by_sheet() {
    for bytes in [ODS, XLS] {
        let sheet = |sheet| crate::list::read("a", bytes, &HowToRead { sheet, ..reading(Roster) });
        let list = sheet(Some("7b")).unwrap();
        assert_eq!((lines(&list), list.sheet.as_deref()), (vec![4, 5], Some("7B")));
        assert_eq!(list.sheets, ["7B", "7C"]);
        assert_eq!(texts(Ok(list)), ["Zoë Lee", "Łukasz Wąsik"]);
        assert_eq!(texts(sheet(Some("2"))), ["Ann Ray"]);
        assert_eq!(proposals(sheet(None)), ["7B", "7C"]);
        assert_refused(sheet(Some("7D")), &["no sheet called \"7D\""]);
        assert!(read_bytes(&bytes[..bytes.len() / 2]).is_err());
    }
}

#[test]
fn an_ods_file_cannot_multiply_by_repeats() {
    let with_row = |rows: u64, blanks: u32, columns: u32, text: &str| {
        let row = format!(
            "<table:table-row table:number-rows-repeated='{rows}'>\
             <table:table-cell table:number-columns-repeated='{blanks}'/>\
             <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
             <text:p>{text}</text:p></table:table-cell></table:table-row>"
        );
        let mut parts = unzipped(ODS);
        let (_, content) = parts.iter_mut().find(|(name, _)| name == "content.xml").unwrap();
        *content =
            format!("<spreadsheet><table:table table:name='a'>{row}</table:table></spreadsheet>")
                .into_bytes();
        read("a.ods", &zipped(&parts), Roster, None)
    };
    assert_eq!(texts(with_row(2, 3, 1, "Ann")), ["Ann", "Ann"]);
    assert_eq!(texts(with_row(9_000, 9_000, 1, "Ann")).len(), 9_000);
    assert_refused(with_row(9_000, 1, 9_000, "Ann"), &["500,000 filled cells"]);
    assert_refused(with_row(u64::MAX, 1, 1, "Ann"), &["500,000 filled cells"]);
    assert_refused(with_row(1_000, 1, 100, &"x".repeat(9_000)), &["20 MB"]);
}

#[test]
fn ods_and_xls_cells_are_read_as_they_are_shown() {
    let ods = include_bytes!("../../../tests/data/lists/formats.ods");
    for bytes in [&ods[..], include_bytes!("../../../tests/data/lists/formats.xls")] {
        let column = |name| read("a", bytes, Words, Some(name));
        assert_eq!(
            texts(column("Word")),
            ["007", "1066", "10%", "-1.50", "ŻÓ", "TRUE", "1234567.891"]
        );
        assert_refused(column("Date"), &["row 2", "date"]);
        // These are more than one record of an XLS file can hold.
        let long = (2..62).map(|row| format!("{row} {}", ["ł", "é"][row % 2].repeat(180)));
        assert_eq!(texts(column("Long")), Vec::from_iter(long));
    }
}

#[test]
fn no_damage_to_an_xls_file_makes_a_panic() {
    let mut refused = 0;
    for (place, byte) in (0..XLS.len()).flat_map(|place| [0, 0x7F, 0xFF].map(|byte| (place, byte)))
    {
        let mut bytes = XLS.to_vec();
        bytes[place] = byte;
        let reading = HowToRead { sheet: Some("1"), ..reading(Roster) };
        refused += usize::from(crate::list::read("a.xls", &bytes, &reading).is_err());
    }
    assert!(refused > 300, "{refused}");
}
