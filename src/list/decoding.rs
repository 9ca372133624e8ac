//! Turns bytes into text with LF line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::wording::{excerpt, line};
use crate::prelude::*;

/// The detector is slow, and is sure long before this.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Languages whose own code is not that of a country with their code page. The detector expects
/// ISO 8859-2 of Poland and Hungary, but spreadsheets there write the Czech Windows-1250.
const COUNTRIES: &str = "af:za ar:eg be:by cs:cz cy:uk el:gr eu:es fa:ir he:il hu:cz ja:jp ko:kr \
                         ms:uk pl:cz sl:cz sr:rs uk:ua vi:vn zh:cn";

/// `tag` is the user's language. The note is for a file whose encoding had to be guessed.
pub fn decode(bytes: &[u8], name: Option<&str>, tag: &str) -> Result<(String, Option<Diagnostic>)> {
    let named = |name: &str| Encoding::for_label_no_replacement(name.as_bytes());
    let Some(encoding) = name.map_or_else(|| Some(guess(bytes, tag)), named) else {
        let error = Error::refusal("listfile-unknown-encoding").about(Field::ENCODING);
        return Err(error.with("name", excerpt(name.unwrap_or(""))).advise("listfile-encodings"));
    };
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    let text = text.trim_matches(['\u{FEFF}', '\x1A']).replace("\r\n", "\n").replace('\r', "\n");
    let advice = || Hint::new("listfile-name-encoding").with("field", Field::ENCODING);
    if is_binary(&text) {
        let hint = Hint::new("listfile-if-utf-16").setting(Field::ENCODING, "utf-16le");
        return Err(Error::failure("listfile-binary").advise("listfile-save-as").advise(hint));
    }
    let mut lines = text.lines().zip(1..);
    if is_malformed {
        let number = lines.find(|(text, _)| text.contains('\u{FFFD}')).map_or(1, |found| found.1);
        let error = Error::failure("listfile-malformed").with("encoding", encoding.name());
        return Err(error.within(line(number)).about(Field::ENCODING).advise(advice()));
    }
    let was_guessed = name.is_none() && encoding.output_encoding() != UTF_8;
    let note = lines.filter(|_| was_guessed).find_map(|(text, number)| {
        let word = text.split([' ', ',', ';', '\t', '"', '\u{A0}']).find(|it| !it.is_ascii())?;
        let note = Diagnostic::new("listfile-guessed").with("encoding", encoding.name());
        Some(note.with("word", excerpt(word)).within(line(number)).advise(advice()))
    });
    Ok((text, note.map(|note| note.about(Field::ENCODING))))
}

fn guess(bytes: &[u8], tag: &str) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let language = tag.split('-').next().unwrap_or(tag).to_ascii_lowercase();
    let country = COUNTRIES.split(' ').find_map(|it| it.strip_prefix(&language)?.strip_prefix(':'));
    detector.guess(Some(country.unwrap_or(&language).as_bytes()), Utf8Detection::Allow)
}

/// Zeros may pad a value and escapes may colour it, but text has no control characters amid it.
fn is_binary(text: &str) -> bool {
    let is_odd = |byte: u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && byte != 0x1B;
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let odd = sample.windows(2).filter(|it| is_odd(it[0]) && !b"\0\n\t,;\"".contains(&it[1]));
    odd.count() > 2 + sample.len() / 50
}
