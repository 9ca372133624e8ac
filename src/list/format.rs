//! Tells the kind of a file from its content and its name.

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Tsv,
    /// Text whose name says nothing of its kind.
    Unnamed,
    /// A workbook or a document.
    Zipped,
    Xls,
    Page,
}

impl Format {
    /// Content outranks the name: school systems call tabbed text `.xls`, and people rename files.
    pub fn of(file_name: &str, bytes: &[u8]) -> Result<Self> {
        let ending = file_name.rsplit_once('.').map_or("", |(_, ending)| ending);
        Ok(match (bytes, &*ending.to_ascii_lowercase()) {
            ([b'P', b'K', 3 | 5, ..], _) => Self::Zipped,
            ([0xD0, 0xCF, 0x11, 0xE0, ..], _) => Self::Xls,
            _ if bytes.starts_with(b"%PDF-") => return Err(unreadable("pdf")),
            _ if bytes.starts_with(b"{\\rtf") => return Err(unreadable("document")),
            (_, "json" | "xml" | "gsheet" | "gdoc") => return Err(unreadable("other")),
            ([_, ..], "xlsx" | "xlsm" | "ods" | "docx" | "odt") => return Err(damaged(())),
            (_, "htm" | "html") => Self::Page,
            (_, "txt" | "text") => Self::Text,
            (_, "csv" | "xls") => Self::Csv,
            (_, "tsv" | "tab") => Self::Tsv,
            _ => Self::Unnamed,
        })
    }
}

pub fn unreadable(kind: &str) -> Error {
    Error::failure("listfile-unreadable").with("kind", kind).advise("listfile-save-as")
}

/// The cause is left out, as it speaks of records and XML that the user never sees.
pub fn damaged<Cause>(_: Cause) -> Error {
    Error::failure("listfile-damaged").advise("listfile-export-again")
}
