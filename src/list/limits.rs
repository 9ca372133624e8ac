//! Limits well above real use.

use crate::error::{Error, Result};

const MEGABYTE: usize = 1_000_000;

pub const MAX_FILE_BYTES: usize = 20 * MEGABYTE;
pub const MAX_UNPACKED_BYTES: usize = 100 * MEGABYTE;
pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_ENTRY_CHARS: usize = 200;
/// Filled rows, which may be titles and totals as well as entries.
pub const MAX_ROWS: usize = 2 * MAX_ENTRIES;
pub const MAX_COLUMNS: usize = 1_000;
const MAX_CELLS: usize = 50 * MAX_ENTRIES;

pub fn check(count: usize, limit: usize, id: &'static str) -> Result<()> {
    let error = || Error::failure(id).with("limit", limit).with("megabytes", limit / MEGABYTE);
    if count <= limit { Ok(()) } else { Err(error().advise("listlimit-copy")) }
}

/// Counts the cells kept from a file, and their text, as a workbook can use one string many times.
#[derive(Default)]
pub struct CellBudget {
    cells: usize,
    bytes: usize,
}

impl CellBudget {
    pub fn spend(&mut self, text: &str) -> Result<()> {
        self.cells += 1;
        self.bytes += text.len();
        check(self.cells, MAX_CELLS, "listlimit-cells")?;
        check(self.bytes, MAX_FILE_BYTES, "listlimit-text")
    }
}
