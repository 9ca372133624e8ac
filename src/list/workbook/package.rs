//! Looks through a workbook's zip archive before calamine, which has no limits of its own, is given it.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::damaged;
use crate::error::Result;
use crate::list::MAX_UNPACKED_BYTES;
use crate::list::format::unreadable;
use crate::list::limits::{too_large, unpacks_too_large};

const MAX_PARTS: usize = 5_000;
/// Tiny elements cost far more time and memory than their bytes suggest.
const MAX_XML_EVENTS: usize = 4_000_000;
/// Roughly what calamine keeps for each cell style, besides its own copy of the font's name and the number format.
const STYLE_BYTES: usize = 400;

/// Parts that give away the other kinds of document kept in zip archives.
const OTHER_KINDS: [(&str, &str); 5] = [
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("xl/workbook.bin", "a binary workbook (.xlsb)"),
    ("content.xml", "an OpenDocument file (.ods or .odt)"),
    ("Index/Document.iwa", "a Numbers or Pages document"),
];

/// What calamine does not tell, or tells only at the cost of reading a sheet twice.
#[derive(Default)]
pub struct Survey {
    pub has_hidden_rows: bool,
    pub has_formulas: bool,
    events: usize,
}

pub fn survey(bytes: &[u8]) -> Result<Survey> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has_part = |name| archive.index_for_name(name).is_some();
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(part, _)| has_part(*part)) {
        return Err(unreadable(kind));
    }
    if archive.len() > MAX_PARTS {
        return Err(too_large(format!("the workbook has more than {MAX_PARTS} parts")));
    }
    let is_office_file = has_part("[Content_Types].xml") || has_part("_rels/.rels");
    let mut unpacked = 0u64;
    for index in 0..archive.len() {
        unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
    }
    if unpacked > MAX_UNPACKED_BYTES as u64 {
        return Err(unpacks_too_large());
    }
    if !is_office_file {
        return Err(unreadable("a zip archive"));
    }

    let mut survey = Survey::default();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        // The stated size may be false, so one byte more is asked for. Reading to the end also checks the checksum.
        let allowed = part.size() + 1;
        let mut part = part.take(allowed);
        survey.scan(&mut part)?;
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if part.limit() == 0 {
            return Err(damaged(()));
        }
    }
    Ok(survey)
}

impl Survey {
    /// Reads as much of a part as is XML. Any part may be named as a sheet, so all are tried.
    fn scan(&mut self, part: impl Read) -> Result<()> {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
        // As lenient as calamine, or the scan could stop short of what that reads.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        let mut buffer = Vec::new();
        let (mut styles, mut longest) = (0usize, 0);
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "xf" => styles += 1,
                    "f" => self.has_formulas = true,
                    "row" => self.has_hidden_rows |= is_hidden(&tag),
                    // calamine counts a format's brackets in a byte.
                    "numFmt" if tag.matches(['[', '&']).count() > usize::from(u8::MAX) => {
                        return Err(damaged(()));
                    }
                    "numFmt" | "name" => longest = longest.max(tag.len()),
                    _ => {}
                },
                Err(quick_xml::Error::Io(cause)) => return Err(damaged(cause)),
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
            self.events += 1;
            if self.events > MAX_XML_EVENTS
                || styles.saturating_mul(STYLE_BYTES + 2 * longest) > MAX_UNPACKED_BYTES
            {
                return Err(too_large("the workbook has too many cells or styles"));
            }
        }
    }
}

fn is_hidden(row: &BytesStart) -> bool {
    matches!(row.try_get_attribute("hidden"), Ok(Some(hidden)) if matches!(&*hidden.value, "1" | "true"))
}
