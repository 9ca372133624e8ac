//! Turns bytes into text with LF line ends, from UTF-8, UTF-16 or Windows-1252.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::format::unreadable;
use super::wording::quoted;
use crate::error::{Error, Result};

/// How much of a file is looked at to tell UTF-16 and binary data from the rest.
const SAMPLE_BYTES: usize = 4096;
const SAVE_AS_UTF_8: &str = "save it as UTF-8 (in Excel, \"CSV UTF-8\") or as XLSX";

pub struct Decoded {
    pub text: String,
    pub note: Option<String>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(Error::new("the text is in UTF-32, which is not read").hint(SAVE_AS_UTF_8));
    }
    let (declared, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (unmarked_utf_16(&bytes[..bytes.len().min(SAMPLE_BYTES)]), bytes),
    };
    let encoding = declared.unwrap_or(UTF_8);
    let (text, malformed) = encoding.decode_without_bom_handling(body);
    if looks_binary(&text) {
        return Err(unreadable("a binary file"));
    }
    let text = with_plain_line_ends(&text);
    if !malformed {
        return Ok(Decoded { text, note: None });
    }
    let is_broken = |line: &str| line.contains(char::REPLACEMENT_CHARACTER);
    // Accents that are sound UTF-8 on another line would be garbled by Windows-1252.
    if declared.is_some() || text.lines().any(|line| !line.is_ascii() && !is_broken(line)) {
        let line = text.lines().position(is_broken).unwrap_or(0) + 1;
        return Err(Error::new(format!(
            "line {line} is not valid {}, unlike the rest of the file",
            encoding.name()
        ))
        .hint("type that line again, or export the list afresh")
        .hint(SAVE_AS_UTF_8));
    }
    windows_1252(body)
}

/// Nothing in a file says which old code page it uses, so a poor fit is refused and a fair one is shown to the user.
fn windows_1252(bytes: &[u8]) -> Result<Decoded> {
    let text = with_plain_line_ends(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
    if let Some(index) = text.lines().position(is_another_code_page) {
        return Err(Error::new(format!(
            "line {} is not in UTF-8, UTF-16 or Windows-1252",
            index + 1
        ))
        .hint(SAVE_AS_UTF_8));
    }
    let note = text.lines().zip(1..).find_map(|(line, number)| {
        let word =
            line.split([' ', ',', ';', '\t', '"', '\u{A0}']).find(|word| !word.is_ascii())?;
        Some(format!(
            "read as Windows-1252: if {} on line {number} looks wrong, save the file as UTF-8",
            quoted(word)
        ))
    });
    Ok(Decoded { text, note })
}

/// Western words never have four accented letters running, whereas misread Greek or Cyrillic has little else.
fn is_another_code_page(line: &str) -> bool {
    let mut run = 0;
    line.chars().any(|c| {
        run = if c.is_ascii() || c.is_whitespace() { 0 } else { run + 1 };
        run == 4 || ('\u{80}'..='\u{9F}').contains(&c)
    })
}

/// UTF-16 shows itself by ASCII characters, if only the line ends, each paired with a zero byte.
fn unmarked_utf_16(sample: &[u8]) -> Option<&'static Encoding> {
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let ascii_at = |low: usize| -> Vec<u8> {
        let is_ascii = |unit: &&[u8]| unit[1 - low] == 0 && (1..0x80).contains(&unit[low]);
        sample.chunks_exact(2).filter(is_ascii).map(|unit| unit[low]).collect()
    };
    let (little, big) = (ascii_at(0), ascii_at(1));
    let (encoding, ascii) =
        if little.len() >= big.len() { (UTF_16LE, little) } else { (UTF_16BE, big) };
    let mostly_ascii = ascii.len() * 4 > sample.len();

    // One stray zero in an 8-bit file can pair with a line end too, so other scripts need more evidence.
    let line_ends = ascii.iter().filter(|byte| is_line_end(byte)).count();
    let has_control_bytes =
        sample.iter().any(|&byte| byte.is_ascii() && is_binary(char::from(byte)));
    let is_utf_8 =
        str::from_utf8(sample).map_or_else(|error| error.error_len().is_none(), |_| true);
    let line_ends_pair_up = line_ends * 2 > sample.iter().filter(|byte| is_line_end(byte)).count();
    let other_script = line_ends > 0 && (has_control_bytes || (!is_utf_8 && line_ends_pair_up));
    let decodes = || {
        !encoding
            .decode_without_bom_handling(sample)
            .0
            .trim_end_matches('\u{FFFD}')
            .contains('\u{FFFD}')
    };
    (mostly_ascii || (other_script && decodes())).then_some(encoding)
}

/// Zeros pad fixed-width exports, Ctrl-Z ends a DOS file and escapes colour a terminal's text, so none counts.
fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1A' | '\x1B')
}

fn looks_binary(text: &str) -> bool {
    let controls = text.chars().take(SAMPLE_BYTES).filter(|&c| is_binary(c)).count();
    controls > 2 && controls * 50 > text.len().min(SAMPLE_BYTES)
}

fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';

    for c in text.trim_end_matches('\x1A').chars() {
        match (previous, c) {
            ('\r', '\n') => {}
            (_, '\r') => plain.push('\n'),
            _ => plain.push(c),
        }
        previous = c;
    }
    plain
}
