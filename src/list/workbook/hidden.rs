//! The rows that a filter or the user has hidden, of which calamine says nothing.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::ops::Range;

use quick_xml::events::BytesStart;

/// The hidden rows of one sheet, counted from 0, in rising order.
pub type HiddenRows = Vec<Range<u32>>;

pub fn is_among(hidden: &[Range<u32>], row: u32) -> bool {
    hidden.get(hidden.partition_point(|run| run.end <= row)).is_some_and(|run| run.contains(&row))
}

/// Watches the tags of an XLSX or ODS file go by.
#[derive(Default)]
pub struct Watch {
    /// Of the rows in the present sheet, how many have gone by.
    rows: u32,
    /// An ODS file's sheets, in order.
    tables: Vec<HiddenRows>,
    /// An XLSX file's sheets: their ids in order, the part that each id names, and each part's rows.
    ids: Vec<String>,
    targets: HashMap<String, String>,
    parts: HashMap<String, HiddenRows>,
}

impl Watch {
    /// `part` is the name, in lower case, of the file that the tag is in.
    pub fn enter(&mut self, part: &str, tag: &BytesStart) {
        let get = |name: &str| {
            let mut attributes = tag.attributes().flatten();
            attributes
                .find(|it| it.key.local_name().as_ref() == name)
                .map(|it| it.value.to_string())
        };
        let number = |name| get(name).and_then(|number| number.parse::<u32>().ok());
        match tag.local_name().as_ref() {
            "sheet" if part.ends_with("workbook.xml") => {
                self.ids.push(get("id").unwrap_or_default())
            }
            "Relationship" if part.ends_with("workbook.xml.rels") => {
                self.targets.extend(get("Id").zip(get("Target")));
            }
            "sheetData" => self.rows = 0,
            "row" => {
                self.rows = number("r").unwrap_or(self.rows.saturating_add(1));
                if get("hidden").is_some_and(|it| it == "1" || it == "true") {
                    let row = self.rows.saturating_sub(1)..self.rows;
                    self.parts.entry(part.into()).or_default().push(row);
                }
            }
            _ if tag.name().as_ref() == "table:table" => {
                self.rows = 0;
                self.tables.push(Vec::new());
            }
            _ if tag.name().as_ref() == "table:table-row" => {
                let first = self.rows;
                self.rows = first.saturating_add(number("number-rows-repeated").unwrap_or(1));
                if let Some(table) = self.tables.last_mut() {
                    let is_hidden = get("visibility").is_some_and(|it| it != "visible");
                    table.extend(is_hidden.then_some(first..self.rows));
                }
            }
            _ => {}
        }
    }

    /// For each sheet in the workbook's order.
    pub fn finish(mut self) -> Vec<HiddenRows> {
        let of_id = |id: &String| {
            let target = self.targets.get(id)?.to_lowercase();
            let name = target.trim_start_matches(['/', '.']);
            self.parts.remove(name).or_else(|| self.parts.remove(&format!("xl/{name}")))
        };
        self.tables.extend(self.ids.iter().map(of_id).map(Option::unwrap_or_default));
        self.tables
    }
}

/// For each sheet of an XLS file, in order. The numbers are those of Microsoft's [MS-XLS].
pub fn in_xls(bytes: &[u8]) -> Option<Vec<HiddenRows>> {
    const END: u16 = 0x000A;
    const SHEET: u16 = 0x0085;
    const ROW: u16 = 0x0208;
    const IS_HIDDEN: u8 = 0x20;
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    let mut workbook = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).ok()?;
    workbook.read_to_end(&mut stream).ok()?;
    let records = |start: usize, wanted: u16| {
        let mut rest = stream.get(start..).unwrap_or_default();
        let next = move || {
            let (&[a, b, c, d], after) = rest.split_first_chunk()?;
            let (data, after) = after.split_at_checked(u16::from_le_bytes([c, d]).into())?;
            rest = after;
            Some((u16::from_le_bytes([a, b]), data)).filter(|record| record.0 != END)
        };
        std::iter::from_fn(next).filter(move |record| record.0 == wanted).map(|record| record.1)
    };
    let hidden = |data: &[u8]| {
        let row = u32::from(u16::from_le_bytes(*data.first_chunk()?));
        (data.get(12)? & IS_HIDDEN != 0).then_some(row..row + 1)
    };
    let of_sheet = |data: &[u8]| {
        let start = u32::from_le_bytes(*data.first_chunk()?) as usize;
        Some(records(start, ROW).filter_map(hidden).collect())
    };
    records(0, SHEET).map(of_sheet).collect()
}
