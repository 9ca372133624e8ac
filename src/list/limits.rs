//! Limits well above real use, and the refusals that go with them.

use crate::error::{Error, Result};

const MEGABYTE: usize = 1_000_000;

/// The largest file read.
pub const MAX_FILE_BYTES: usize = 20 * MEGABYTE;
/// The most that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 100 * MEGABYTE;
/// The longest list.
pub const MAX_ENTRIES: usize = 10_000;
/// The longest entry, in characters.
pub const MAX_ENTRY_CHARS: usize = 200;

/// Filled rows of a table, which may hold titles and gaps as well as entries.
pub(super) const MAX_ROWS: usize = 2 * MAX_ENTRIES;
/// Filled cells of a row.
pub(super) const MAX_COLUMNS: usize = 1_000;
/// Filled cells of a file.
const MAX_CELLS: usize = 50 * MAX_ENTRIES;

const COPY_THE_LIST: &str = "copy the list alone into a new file";

/// Counts the cells kept from one file. Their text is counted too, as a workbook can use one long string many times.
#[derive(Default)]
pub(super) struct CellBudget {
    cells: usize,
    bytes: usize,
}

impl CellBudget {
    pub fn spend(&mut self, text: &str) -> Result<()> {
        self.cells += 1;
        self.bytes += text.len();
        if self.cells > MAX_CELLS {
            Err(too_large(format!("there are more than {MAX_CELLS} filled cells")))
        } else if self.bytes > MAX_FILE_BYTES {
            Err(too_large(format!(
                "the cells hold more than {} MB of text",
                MAX_FILE_BYTES / MEGABYTE
            )))
        } else {
            Ok(())
        }
    }
}

pub(super) fn too_large(cause: impl Into<String>) -> Error {
    Error::new(cause).hint(COPY_THE_LIST)
}

pub(super) fn file_too_large() -> Error {
    too_large(format!("the file is larger than the limit of {} MB", MAX_FILE_BYTES / MEGABYTE))
}

pub(super) fn unpacks_too_large() -> Error {
    too_large(format!(
        "the workbook unpacks to more than the limit of {} MB",
        MAX_UNPACKED_BYTES / MEGABYTE
    ))
}

pub(super) fn too_many_entries() -> Error {
    Error::new(format!("the list is longer than the limit of {MAX_ENTRIES} entries"))
        .hint("split it into shorter lists")
}
