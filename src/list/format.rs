//! Tells the kind of a file from its content and its name, and refuses the kinds that are not read.

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Tsv,
    Workbook,
    /// Text whose name says nothing of its kind.
    Unnamed,
}

const SIGNATURES: [(&[u8], &str); 5] = [
    (b"\xD0\xCF\x11\xE0", "an old Office file (.xls or .doc) or a workbook with a password"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

const OTHER_EXTENSIONS: [&str; 13] = [
    "xls", "xlsb", "ods", "numbers", "gsheet", "doc", "docx", "odt", "pages", "pdf", "rtf", "json",
    "xml",
];

impl Format {
    /// Content outranks the name, since people rename files in the hope of converting them.
    pub fn of(file_name: &str, bytes: &[u8]) -> Result<Self> {
        if let Some((_, kind)) =
            SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
        {
            return Err(unreadable(kind));
        }
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            return Ok(Self::Workbook);
        }
        let extension =
            file_name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
        match extension.as_str() {
            "txt" | "text" => Ok(Self::Text),
            "csv" => Ok(Self::Csv),
            "tsv" | "tab" => Ok(Self::Tsv),
            "xlsx" | "xlsm" if !bytes.is_empty() => Err(Error::new(
                "the workbook is damaged, or is another kind of file with a workbook's name",
            )
            .hint("open it in a spreadsheet and save it as CSV or XLSX")),
            other if OTHER_EXTENSIONS.contains(&other) => {
                Err(unreadable(&format!("a .{other} file")))
            }
            _ => Ok(Self::Unnamed),
        }
    }
}

/// Some school systems export a web page under the name of a spreadsheet.
pub fn refuse_markup(text: &str) -> Result<()> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    let opens = ["<!doctype", "<?xml", "<html", "<table"].iter().any(|tag| start.starts_with(tag));
    // A list of tags to be learnt has one a line, and no closing ones.
    if opens && text.contains("</") { Err(unreadable("a web page or XML")) } else { Ok(()) }
}

/// Blanks the code fence that comes with a list copied from a chat. Lines keep their numbers.
pub fn without_fence(text: &str) -> &str {
    let fenced = || {
        let opened = text.strip_prefix("```")?;
        opened[opened.find('\n')?..].trim_end().strip_suffix("\n```")
    };
    fenced().unwrap_or(text)
}

pub fn unreadable(kind: &str) -> Error {
    Error::new(format!("this is {kind}, which cannot be read as a list"))
        .hint("save it as CSV or XLSX, or as plain text with one entry a line")
}
