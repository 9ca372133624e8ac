//! Excel's workbooks from 1993 to 2003. The records and their layouts are those of Microsoft's [MS-XLS].

use std::collections::HashSet;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::book::Book;
use super::number::Formats;
use crate::error::Result;
use crate::list::format::{damaged, unreadable};
use crate::list::grid::Cell;
use crate::list::limits::MAX_FILE_BYTES;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CONTINUE: u16 = 0x003C;
const CODE_PAGE: u16 = 0x0042;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00BD;
const RICH_TEXT: u16 = 0x00D6;
const STYLE: u16 = 0x00E0;
const STRINGS: u16 = 0x00FC;
const SHARED_TEXT: u16 = 0x00FD;
const NUMBER: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULAS_TEXT: u16 = 0x0207;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;
const START: u16 = 0x0809;

pub fn read(bytes: &[u8], book: &mut Book) -> Result<()> {
    let (mut file, mut stream) =
        (cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?, Vec::new());
    // A newer file with a password is wrapped in the same container.
    let other = unreadable(if file.exists("WordDocument") { "document" } else { "office" });
    let workbook =
        file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).map_err(|_| other)?;
    workbook.take(MAX_FILE_BYTES as u64).read_to_end(&mut stream).map_err(damaged)?;
    let mut shared = Shared::default();
    for record in records(&stream) {
        let (kind, record) = record?;
        if kind == PASSWORD {
            return Err(unreadable("office"));
        }
        shared.take(kind, record).ok_or_else(|| damaged(()))?;
    }
    for (name, start, is_hidden) in &shared.sheets {
        let mut sheet = book.sheet(name.clone(), *is_hidden);
        let (mut hidden, mut formula, is_wanted) = (HashSet::new(), (0, 0), sheet.is_wanted);
        for record in records(stream.get(*start..).unwrap_or_default()).take_while(|_| is_wanted) {
            let (kind, record) = record?;
            let (row, cells) =
                shared.cells(kind, record, &mut hidden, &mut formula).ok_or_else(|| damaged(()))?;
            cells
                .into_iter()
                .try_for_each(|cell| book.put(&mut sheet, row + 1, hidden.contains(&row), cell))?;
        }
        book.add(sheet)?;
    }
    Ok(())
}

/// What is left of a record, and of the records that continue it, the last first.
struct Record<'a> {
    bytes: &'a [u8],
    more: Vec<&'a [u8]>,
}

/// Those of the workbook or of one sheet. Only a chart inside a sheet has an end of its own, and it follows the cells.
fn records(mut rest: &[u8]) -> impl Iterator<Item = Result<(u16, Record<'_>)>> {
    let split = |bytes| {
        let (&[a, b, c, d], after) = <[u8]>::split_first_chunk(bytes)?;
        Some((
            u16::from_le_bytes([a, b]),
            after.split_at_checked(u16::from_le_bytes([c, d]).into())?,
        ))
    };
    std::iter::from_fn(move || {
        let Some((kind, (bytes, after))) = split(rest) else { return Some(Err(damaged(()))) };
        let mut more = Vec::new();
        rest = after;
        while let Some((CONTINUE, (bytes, after))) = split(rest) {
            more.push(bytes);
            rest = after;
        }
        more.reverse();
        (kind != END).then_some(Ok((kind, Record { bytes, more })))
    })
}

impl Record<'_> {
    fn byte(&mut self) -> Option<u8> {
        while self.bytes.is_empty() {
            self.bytes = self.more.pop()?;
        }
        self.bytes.split_off_first().copied()
    }

    /// Of so many bytes.
    fn number(&mut self, length: usize) -> Option<u64> {
        (0..length)
            .try_fold(0, |number, place| Some(number | u64::from(self.byte()?) << (8 * place)))
    }

    fn count(&mut self, length: usize) -> Option<usize> {
        self.number(length)?.try_into().ok()
    }

    /// A number packed into 30 bits: whole or the top of a float, and perhaps in hundredths.
    fn short_number(&mut self) -> Option<f64> {
        let bits = self.number(4)?;
        let number = if bits & 2 == 0 {
            f64::from_bits((bits & !3) << 32)
        } else {
            f64::from(bits as i32 >> 2)
        };
        Some(if bits & 1 == 0 { number } else { number / 100.0 })
    }

    /// Text whose length takes so many bytes. Before 1997 it was in a code page.
    fn text(&mut self, length: usize, code_page: Option<&'static Encoding>) -> Option<String> {
        let length = self.count(length)?;
        if let Some(encoding) = code_page {
            let bytes: Vec<u8> = (0..length).map(|_| self.byte()).collect::<Option<_>>()?;
            return Some(encoding.decode_without_bom_handling(&bytes).0.into());
        }
        let (mut flags, mut units) = (self.byte()?, Vec::new());
        let runs = self.count(if flags & 8 == 0 { 0 } else { 2 })?;
        let extra = self.count(if flags & 4 == 0 { 0 } else { 4 })?;
        for _ in 0..length {
            // Each continuation says afresh how wide the characters are.
            if self.bytes.is_empty() {
                flags = self.byte()?;
            }
            units.push(self.number(1 + usize::from(flags & 1))? as u16);
        }
        (0..extra.checked_add(4 * runs)?).try_for_each(|_| self.byte().map(drop))?;
        Some(String::from_utf16_lossy(&units))
    }
}

/// What comes before the sheets.
#[derive(Default)]
struct Shared {
    code_page: Option<&'static Encoding>,
    /// Each one's name and start, and whether it is hidden.
    sheets: Vec<(String, usize, bool)>,
    strings: Vec<String>,
    formats: Formats,
}

impl Shared {
    fn take(&mut self, kind: u16, mut record: Record) -> Option<()> {
        const OF_1997: u64 = 0x0600;
        match kind {
            START => self.code_page = (record.number(2)? != OF_1997).then_some(WINDOWS_1252),
            CODE_PAGE => {
                let named =
                    Encoding::for_label(format!("windows-{}", record.number(2)?).as_bytes());
                self.code_page = self.code_page.map(|usual| named.unwrap_or(usual));
            }
            SHEET => {
                let (start, state, _) = (record.count(4)?, record.byte()?, record.byte()?);
                self.sheets.push((record.text(1, self.code_page)?, start, state & 3 != 0));
            }
            FORMAT => {
                let length = if self.code_page.is_some() { 1 } else { 2 };
                self.formats.codes.insert(record.count(2)?, record.text(length, self.code_page)?);
            }
            STYLE => self.formats.of_styles.push(record.count(4)? >> 16),
            STRINGS => {
                // Some programs miscount them.
                record.number(8)?;
                self.strings = std::iter::from_fn(|| record.text(2, None)).collect();
            }
            _ => {}
        }
        Some(())
    }

    /// A record's row, and any cells in it. `formula` is the place of the last, whose text may follow it.
    fn cells(
        &self,
        kind: u16,
        mut record: Record,
        hidden: &mut HashSet<usize>,
        formula: &mut (usize, usize),
    ) -> Option<(usize, Vec<Cell>)> {
        const IS_HIDDEN: u8 = 0x20;
        let (row, column) = match kind {
            FORMULAS_TEXT => *formula,
            ROW | FORMULA | NUMBER | SHORT_NUMBER | SHORT_NUMBERS | TEXT | RICH_TEXT
            | SHARED_TEXT | TRUTH_OR_ERROR => (record.count(2)?, record.count(2)?),
            _ => return Some((0, Vec::new())),
        };
        if let SHORT_NUMBER | SHORT_NUMBERS = kind {
            let cell = |column| {
                record
                    .count(2)
                    .zip(record.short_number())
                    .map(|(style, it)| self.formats.cell(column, it, style))
            };
            return Some((row, (column..).map_while(cell).collect()));
        }
        let style = record.count(if kind == FORMULAS_TEXT { 0 } else { 2 })?;
        let truth = |value| Cell::of(column, if value == 0 { "FALSE" } else { "TRUE" });
        let error = || Some(Cell { column, text: "#".into(), flaw: Some("list-cell-error") });
        let cell = match kind {
            ROW => {
                hidden.extend((record.bytes.get(6)? & IS_HIDDEN != 0).then_some(row));
                None
            }
            SHARED_TEXT => Cell::of(column, self.strings.get(record.count(4)?)?),
            TRUTH_OR_ERROR => match (record.byte()?, record.byte()?) {
                (value, 0) => truth(value),
                _ => error(),
            },
            NUMBER | FORMULA => {
                *formula = (row, column);
                match record.number(8)?.to_le_bytes() {
                    [1, _, value, .., 0xFF, 0xFF] => truth(value),
                    [2, .., 0xFF, 0xFF] => error(),
                    [.., 0xFF, 0xFF] => None,
                    bytes => Some(self.formats.cell(column, f64::from_le_bytes(bytes), style)),
                }
            }
            _ => Cell::of(column, &record.text(2, self.code_page)?),
        };
        Some((row, Vec::from_iter(cell)))
    }
}
