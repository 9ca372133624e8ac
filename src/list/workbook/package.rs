//! Looks through a workbook's zip archive before calamine, whose limits are far above ours, does.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::hidden::Watch;
use crate::error::Result;
use crate::list::format::{damaged, unreadable};
use crate::list::limits::{MAX_AREA, MAX_UNPACKED_BYTES, check};

const MAX_PARTS: usize = 5_000;
/// Tiny elements cost far more time and memory than their bytes suggest.
const MAX_XML_EVENTS: usize = 4_000_000;
/// Roughly what calamine keeps for a cell style, besides its font's name and its number format.
const STYLE_BYTES: usize = 400;

/// What calamine does not tell.
#[derive(Default)]
pub struct Survey {
    pub is_ods: bool,
    pub hidden: Watch,
    events: usize,
}

pub fn survey(bytes: &[u8]) -> Result<Survey> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has_part = |name| archive.index_for_name(name).is_some();
    let mut survey = Survey { is_ods: has_part("content.xml"), ..Survey::default() };
    if has_part("word/document.xml") {
        return Err(unreadable("document"));
    } else if !survey.is_ods && !has_part("[Content_Types].xml") && !has_part("_rels/.rels") {
        return Err(unreadable("other"));
    }
    check(archive.len(), MAX_PARTS, "listlimit-complex")?;
    let mut unpacked = 0usize;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let (size, name) = (part.size(), part.name().map_err(damaged)?.to_lowercase());
        unpacked = unpacked.saturating_add(size.try_into().unwrap_or(usize::MAX));
        check(unpacked, MAX_UNPACKED_BYTES, "listlimit-unpacked")?;
        // The stated size may be false, so a byte more is asked for. The end checks the checksum.
        let mut part = part.take(size + 1);
        survey.scan(&name, &mut part)?;
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if part.limit() == 0 {
            return Err(damaged(()));
        }
    }
    Ok(survey)
}

impl Survey {
    /// Reads as much of a part as is XML. Any part may be named as a sheet, so all are tried.
    fn scan(&mut self, name: &str, part: impl Read) -> Result<()> {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
        // As lenient as calamine, or the scan could stop short of what that reads.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        let (mut buffer, mut styles, mut longest) = (Vec::new(), 0usize, 0);
        let mut spread = Spread::default();
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "xf" => styles += 1,
                    // calamine counts a format's brackets in a byte.
                    "numFmt" if tag.matches(['[', '&']).count() > 255 => return Err(damaged(())),
                    "numFmt" | "name" => longest = longest.max(tag.len()),
                    _ => {
                        self.hidden.enter(name, &tag);
                        spread.enter(&tag);
                    }
                },
                Err(quick_xml::Error::Io(cause)) => return Err(damaged(cause)),
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
            self.events += 1;
            spread.bytes += spread.copies * buffer.len() as f64;
            let style_bytes = styles.saturating_mul(STYLE_BYTES + 2 * longest);
            check(self.events, MAX_XML_EVENTS, "listlimit-complex")?;
            check(style_bytes, MAX_UNPACKED_BYTES, "listlimit-complex")?;
            check(spread.bytes as usize, MAX_UNPACKED_BYTES, "listlimit-unpacked")?;
            check(spread.area as usize, MAX_AREA, "listlimit-area")?;
        }
    }
}

/// What an ODS file grows to once its repeated rows and cells are copied. Floats cannot overflow.
#[derive(Default)]
struct Spread {
    /// The last row and column reached, and the same for filled cells.
    place: (f64, f64),
    filled: (f64, f64),
    row_copies: f64,
    /// Of the present cell, or none if it is blank.
    copies: f64,
    area: f64,
    bytes: f64,
}

impl Spread {
    fn enter(&mut self, tag: &BytesStart) {
        let count = |name: &str| match tag.try_get_attribute(name) {
            Ok(Some(count)) => count.value.parse().unwrap_or(u32::MAX).max(1).into(),
            _ => 1.0,
        };
        match tag.name().as_ref() {
            "table:table" => (self.place, self.filled, self.copies) = Default::default(),
            "table:table-row" => {
                self.row_copies = count("table:number-rows-repeated");
                (self.place, self.copies) = ((self.place.0 + self.row_copies, 0.0), 0.0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = count("table:number-columns-repeated");
                (self.place.1, self.copies) = (self.place.1 + columns, 0.0);
                if ["office:", "value-type", "formula"].iter().any(|name| tag.contains(name)) {
                    let filled = (self.place.0, self.filled.1.max(self.place.1));
                    self.area += filled.0 * filled.1 - self.filled.0 * self.filled.1;
                    (self.filled, self.copies) = (filled, self.row_copies * columns);
                }
            }
            "text:s" => self.bytes += self.copies * count("text:c"),
            _ => {}
        }
    }
}
